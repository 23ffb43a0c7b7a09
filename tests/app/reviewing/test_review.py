import json
import random

import pytest

from stinger.engine.position import hidden_cards
from stinger.keep import open_play
from stinger.keep.open_play import position_mark, write_line
from stinger.keep.plays import on_line
from tests.coach.games import wander
from tests.coach.review.games import KNOTTED


def mistake_in(tab):
    """Go to the knot, and give its number among the key moments."""
    moments = tab.view["review"]["moments"]
    number = [(one["kind"], one["index"]) for one in moments].index(("mistake", 12))
    tab.do("review_moment", number=number)
    return moments[number]


def test_the_review_comes_bit_by_bit_and_scrubs_a_copy_of_the_play(knotted):
    knotted.send("review")
    assert knotted.view["review"]["working"]
    before = knotted.stored
    knotted.ask("think")
    graph = knotted.view["review"]["graph"]
    assert not knotted.view["review"]["working"]
    assert (graph["length"], len(graph["chances"]), graph["lost_from"]) == (13, 14, 13)
    for asked, shown in [(4, 4), (-3, 0), (99, 13), (2, 2)]:
        knotted.do("review_move", cursor=asked)
        assert knotted.table["moves"] == knotted.view["review"]["graph"]["cursor"] == shown
    assert knotted.table["locked"]
    assert knotted.stored == before
    knotted.do("dismiss")
    assert (knotted.view["review"], knotted.table["moves"]) == (None, 13)


def test_a_review_names_no_card_that_is_still_hidden(knotted):
    knotted.do("review")
    hidden = hidden_cards(knotted.position)
    for number in range(len(knotted.view["review"]["moments"])):
        knotted.do("review_moment", number=number)
        shown = json.dumps(knotted.view["review"])
        assert '"card": "' in shown
        assert not [card for card in hidden if f'"{card}"' in shown]


def try_the_better_plan(tab):
    mistake_in(tab)
    tab.do("try_it")
    while tab.view["coach"]["advice"]:
        tab.do("play_hint")


def test_try_it_shows_the_plan_on_a_copy_and_leads_back_to_the_review(knotted):
    knotted.do("review")
    mistake_in(knotted)
    review, stored = knotted.view["review"], knotted.stored
    knotted.do("try_it")
    advice, arrow = knotted.view["coach"]["advice"], review["marks"]
    assert (knotted.view["review"], knotted.table["locked"], knotted.at[1]) == (None, False, 12)
    assert (advice["card"], advice["place"]) == (arrow["card"], arrow["place"])
    unseen = len(hidden_cards(knotted.position))
    while knotted.view["coach"]["advice"]:
        knotted.do("play_hint")
    assert len(hidden_cards(knotted.position)) < unseen
    assert (knotted.stored, "back_to_review" in knotted.can) == (stored, True)
    knotted.do("leave_trip")
    assert (knotted.view["review"], knotted.at[1]) == (review, 12)


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_studying_a_result_leaves_it_as_it_was(knotted, ending):
    play = knotted.stored.id
    if ending == "won":
        knotted.do("undo")
        knotted.win()
    knotted.do("new_deal")
    figures, (result,) = knotted.figures(), knotted.recent()
    assert result["state"] == ending
    for _ in range(2):
        knotted.do("review", play=play)
        assert knotted.at[1] == result["moves"]
        try_the_better_plan(knotted)
        assert knotted.win().view["win"] is None
        assert ("take_up_again" in knotted.can) == (ending == "lost")
        assert "go_on" not in knotted.can
        knotted.do("back_to_my_game")
        assert (knotted.figures(), knotted.recent(), knotted.unfinished()) == (
            figures,
            [result],
            [],
        )


def test_only_the_named_act_takes_a_game_up_from_a_trial_and_it_loses_no_line(knotted):
    play = knotted.stored.id
    knotted.do("new_deal")
    knotted.do("review", play=play)
    try_the_better_plan(knotted)
    tried = knotted.position
    knotted.do("play_on_from_here")
    stored = knotted.stored
    assert (stored.id, stored.state, knotted.position) == (play, "unfinished", tried)
    assert (stored.other_lines, stored.help.taken) == ((write_line(KNOTTED),), {"reviews": 1})
    assert not knotted.view["address"]["trips"]


def test_a_reload_comes_back_to_the_trial_and_under_it_to_the_review(knotted):
    knotted.do("review")
    mistake_in(knotted)
    review = knotted.view["review"]
    knotted.do("try_it")
    again = knotted.reload()
    assert (again.table, again.view["coach"]) == (knotted.table, knotted.view["coach"])
    again.do("leave_trip")
    assert again.view["review"] == review


@pytest.mark.parametrize("undone", [8, 13])
def test_moves_that_were_undone_are_shown_as_undone(knotted, undone):
    for _ in range(undone):
        knotted.do("undo")
    knotted.do("review")
    graph = knotted.view["review"]["graph"]
    assert (graph["cursor"], graph["stands"], graph["length"]) == (13 - undone, 13 - undone, 13)
    assert mistake_in(knotted)["taken_back"]


def test_a_mistake_that_was_taken_back_is_shown_on_its_own_line(knotted):
    knotted.do("undo")
    knotted.start_playing(3).do("review")
    assert mistake_in(knotted)["taken_back"]
    assert knotted.view["review"]["graph"]["length"] == 13
    knotted.do("review_overview")
    assert knotted.view["review"]["graph"]["length"] == 15


def test_a_hint_in_a_trial_comes_back_with_the_position_where_it_was_given(knotted):
    knotted.do("review")
    mistake_in(knotted)
    knotted.do("try_it")
    knotted.do("hint")
    knotted.do("play_on_from_here")
    assert position_mark(knotted.position) in knotted.stored.helped_at.split()


def test_after_restart_the_line_that_was_left_is_reviewed(knotted):
    knotted.do("restart")
    knotted.do("review")
    mistake_in(knotted)
    knotted.do("try_it")
    knotted.do("play_on_from_here")
    assert (knotted.stored.cursor, knotted.stored.line) == (12, write_line(KNOTTED))


def test_reviewing_another_play_changes_nothing_unseen(knotted):
    left = knotted.stored.id
    knotted.do("new_deal")
    knotted.start_playing().do("review", play=left)
    on_table = knotted.stored
    for request in ("new_deal", "hint", "undo", "restart", "deal", "show_me"):
        knotted.do(request)
    assert (knotted.table["play"], knotted.stored) == (left, on_table)


def test_a_review_is_help_only_in_a_game_that_is_played_on(knotted):
    knotted.do("review")
    knotted.do("dismiss")
    knotted.do("new_deal")
    assert knotted.recent()[0]["help"] == {}
    knotted.do("undo")
    knotted.do("undo")
    assert knotted.win().view["win"]["help"] == {"reviews": 1}


def test_an_ended_play_is_looked_over_unasked_and_that_is_no_help(knotted):
    knotted.do("undo")
    assert knotted.stored.mistakes is None
    knotted.win()
    assert knotted.stored.mistakes >= 1
    knotted.do("review")
    assert not knotted.stored.help.taken


def test_a_play_that_was_missed_is_counted_when_it_is_reviewed(knotted, device):
    left = knotted.stored.id
    knotted.send("new_deal")
    later = device.open()
    assert device.store().plays.get(later.player, left).mistakes is None
    later.do("review", play=left)
    assert device.store().plays.get(later.player, left).mistakes >= 1


def test_an_unplayed_deal_has_no_review(device):
    tab = device.open()
    for request in ("review", "try_it", "review_overview"):
        tab.do(request)
    assert tab.view["review"] is None


def test_no_reply_reads_more_than_a_few_of_300_lines_that_were_taken_back(knotted, monkeypatch):
    knotted.do("undo")
    knotted.thinks, session, dice = False, knotted.app.tab.session, random.Random(1)
    table, lines = session.table, set()
    while len(lines) < 300:
        strayed = [move for _, move, _ in wander(table.positions[5], dice, 8)]
        lines.add(write_line((*KNOTTED[:5], *strayed)))
    session.keep(table._replace(play=on_line(table.play, table.play.line, 12, also=lines)))
    *moves, last = knotted.line()
    knotted.play(*moves)
    read, read_line = [], open_play.read_line
    monkeypatch.setattr(open_play, "read_line", lambda line: read.append(line) or read_line(line))
    winning = {"card": str(last.card), "place": last.to, "play": knotted.table["play"]}
    for request, args in [("drop", winning), ("undo", {}), ("review", {}), *[("think", {})] * 50]:
        read.clear()
        knotted.send(request, **args)
        assert len(read) <= 15, request
    assert knotted.view["review"]["graph"]["stands"] == 12 + len(moves) + 1
    assert len(knotted.stored.lines) > 300
