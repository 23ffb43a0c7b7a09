import random

import pytest

from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import course_of, shipped
from stinger.engine.rules import GAMES
from stinger.keep.learning import FIRST_RATING, Learning
from tests.browser import other_device, text_of


def learning(tab, game="scorpion-head"):
    return tab.browser.store().get(f"learning/{tab.player}/{game}", Learning)


def lead(tab):
    """Presses the panel's main button."""
    (offer,) = [one for one in tab.view["review"]["offers"] if one["leads"]]
    tab.do(offer["request"], **offer["args"])


def solve(tab):
    puzzle = tab.app.tab.trip.puzzle
    for move in puzzle.right:
        if tab.view["review"]["mark"] != "right":
            tab.play(move)
    assert tab.view["review"]["mark"] == "right"
    return puzzle


def test_the_main_button_leads_through_a_whole_course_and_the_game_waits_untouched(device):
    tab = device.open().start_playing(2)
    game, first = tab.stored, taught("scorpion-head")[0].id
    assert tab.do("school")["next"]["request"] == "learn_exercise"
    tab.do("chapter", game="scorpion-head", principle=first)
    while tab.do("school")["next"]["request"] != "puzzle":
        if tab.view["review"]["kind"] == "puzzle":
            solve(tab)
        lead(tab)
    assert all(one["done"] for one in tab.do("school")["course"][1:])
    assert learning(tab).rating > FIRST_RATING
    tab.do("back_to_my_game")
    assert (tab.stored.line, tab.stored.help) == (game.line, game.help)


@pytest.mark.parametrize("game", GAMES)
def test_every_chapter_can_be_read_to_its_end(device, game):
    tab = device.open()
    for principle in taught(game):
        tab.do("chapter", game=game, principle=principle.id)
        while not tab.app.tab.trip.at_the_end:
            assert text_of(tab.view["review"]["summary"][0])
            tab.do("tour_next")
        assert principle.id in learning(tab, game).read


def test_only_the_first_answer_rates_and_a_wrong_one_is_shown_failing(device):
    tab = device.open()
    tab.do("puzzle")
    puzzle = tab.app.tab.trip.puzzle
    assert tab.play(puzzle.wrong[0]).view["review"]["mark"] == "wrong"
    told = [text_of(one) for one in tab.view["review"]["summary"]]
    assert told[1].startswith(("That takes your chances", "It cannot be won"))
    fallen = learning(tab).rating
    assert fallen < FIRST_RATING
    tab.do("puzzle_tour")
    assert tab.app.tab.trip.stop.coming == puzzle.wrong[:1]
    tab.do("leave_trip")
    solve(tab := tab.reload())
    assert (learning(tab).rating, learning(tab).has_solved(puzzle.id)) == (fallen, True)
    lead(tab)
    assert tab.app.tab.trip.puzzle != puzzle


def test_the_daily_puzzle_is_the_same_for_all_and_its_link_opens_it(device):
    tab, other = device.open(), other_device().open("?game=wasp")
    for one in (tab, other):
        one.do("puzzle", source="daily")
    puzzle = solve(tab)
    shared = tab.view["review"]["share"]
    assert other.position == other_device().open(shared["link"]).position == puzzle.spot.position
    assert not any("card" in part for line in shared["lines"] for part in line if part != str(part))
    assert [one.do("school")["puzzles"][1]["done"] for one in (tab, other)] == [True, False]


def test_a_link_to_no_puzzle_is_refused_and_a_game_is_dealt(device):
    tab = device.open("?game=wasp&puzzle=nothing")
    assert (tab.view["review"], bool(tab.table["deal"])) == (None, True)
    assert "puzzle" in str(tab.started["refusal"] or tab.messages).lower()


def test_puzzles_can_be_chosen_by_principle_and_are_not_the_chapters_own(device):
    tab, principle = device.open(), shipped("klondike")[0].principle
    tab.do("puzzle", source="principle", game="klondike", principle=principle)
    assert tab.app.tab.trip.puzzle.principle == principle
    assert tab.app.tab.trip.puzzle not in course_of("klondike", principle)


def test_what_was_learnt_on_two_devices_merges_in_backups(device):
    tab, other = device.open(), other_device().open()
    other.take(tab.start_playing().export())
    for one, principle in zip((tab, other), taught("scorpion-head"), strict=False):
        one.do("puzzle", source="principle", principle=principle.id)
        solve(one)
    backups = tab.export(), other.export()
    tab.take(backups[1])
    other.take(backups[0])
    assert learning(tab) == learning(other)
    assert len(learning(tab).answers) == 2


def test_learning_merges_alike_in_any_order_and_again():
    dice = random.Random(0)

    def record():
        one = Learning().having_read(dice.choice("abc"))
        for _ in range(4):
            puzzle = dice.randrange(5)
            one = one.with_answer(str(puzzle), 1000 + puzzle, puzzle, right=dice.random() < 0.5)
        return one

    for _ in range(100):
        a, b, c = record(), record(), record()
        assert a.merged(b).merged(c) == c.merged(a.merged(a)).merged(b)


def learn_something(tab, chapter):
    tab.do("puzzle", game="scorpion-head")
    tab.do("puzzle_tour")
    tab.do("chapter", game="scorpion-head", principle=taught("scorpion-head")[chapter].id)
    while not tab.app.tab.trip.at_the_end:
        tab.do("tour_next")
    tab.do("back_to_my_game")
    return tab


def learnt(tab):
    return set(learning(tab).answers), set(learning(tab).read)


def test_a_guest_who_has_only_learnt_loses_nothing_to_an_import_or_in_one(device):
    ann = device.open().start_playing()
    guest = learn_something(other_device().open(), 0)
    before, backup = learnt(guest), guest.export()
    assert all(before)
    guest.take(ann.export(), guest.player)
    about = ann.do("import_backup", text=backup)["question"]["about"]["about"]
    assert text_of(about[-1]) == "Puzzles answered: 1."
    ann.take(backup, ann.player)
    assert learnt(guest) == learnt(ann) == before


@pytest.mark.parametrize("has_played", [False, True])
def test_undoing_an_import_takes_its_learning_away_and_keeps_what_was_learnt_since(
    device, has_played
):
    backup = learn_something(device.open().start_playing(), 0).export()
    tab = other_device().open()
    tab.take(backup, *[tab.start_playing().player] if has_played else [])
    imported = learnt(tab)
    both = learnt(learn_something(tab, 1))
    tab.do("undo_change", receipt=tab.do("list_players")["undoable"]["receipt"])
    since = tuple(now - then for now, then in zip(both, imported, strict=True))
    assert all((*imported, *since))
    assert learnt(tab) == since


def test_a_daily_puzzle_is_shared_with_its_own_day_after_midnight(device):
    tab = device.open()
    tab.do("puzzle", source="daily")
    solve(tab)
    shared = tab.view["review"]["share"]
    device.wait(days=1)
    assert tab.reload().view["review"]["share"] == shared
