from dataclasses import replace

import pytest

from stinger import play_moves, read_position
from stinger.keep.puzzles import Puzzles
from stinger.keep.texts import to_text
from tests.browser import other_device
from tests.coach.review.games import KNOTTED, KNOTTED_DEAL
from tests.positions import position, run


def puzzles(tab):
    return tab.browser.store().get(f"puzzles/{tab.player}", Puzzles)


def keep_only(tab, puzzle):
    tab.browser.storage[f"2/puzzles/{tab.player}"] = to_text(Puzzles().holding(puzzle))


def due(tab, *, after_days=0):
    tab.browser.wait(days=after_days)
    tab.do("tick")
    return tab.view["controls"]["puzzles_due"]


@pytest.fixture
def puzzled(knotted):
    """The knot's puzzle is due, and no other."""
    before = str(knotted.app.tab.table.positions[12])
    knotted.do("new_deal")
    keep_only(
        knotted, next(one for one in puzzles(knotted).by_id.values() if one.position == before)
    )
    assert (due(knotted), due(knotted, after_days=1)) == (0, 1)
    return knotted


def the_puzzle(tab):
    (puzzle,) = puzzles(tab).by_id.values()
    return puzzle


def solve(tab):
    tab.do("practice")
    tab.play(the_puzzle(tab).better.split()[0])
    assert tab.view["review"]["mark"] == "right"


def test_a_mistake_comes_back_until_it_is_solved_on_two_days_and_counts_in_nothing(puzzled):
    figures, deal = puzzled.figures("scorpion"), puzzled.at
    solve(puzzled)
    puzzled.do("practice_again")
    puzzled.play(the_puzzle(puzzled).better.split()[0])
    assert (due(puzzled), due(puzzled, after_days=1)) == (0, 1)
    solve(puzzled)
    assert due(puzzled, after_days=30) == 0
    puzzled.do("back_to_my_game")
    assert (puzzled.figures("scorpion"), puzzled.at, puzzled.view["review"]) == (
        figures,
        deal,
        None,
    )
    puzzled.do("practice")
    assert puzzled.told_of("no_puzzle")


@pytest.mark.parametrize("first", ["mistake", "hint", "practice_answer"])
def test_a_second_try_or_one_with_help_is_no_solution(puzzled, first):
    puzzled.do("practice")
    assert puzzled.position == read_position(the_puzzle(puzzled).position)
    if first == "mistake":
        assert puzzled.play(KNOTTED[-1]).view["review"]["mark"] == "same-mistake"
        puzzled.do("practice_again")
    else:
        puzzled.do(first)
    assert puzzled.play(the_puzzle(puzzled).better.split()[0]).view["review"]["mark"] == "right"
    assert the_puzzle(puzzled).solved == ()
    assert (due(puzzled), due(puzzled, after_days=1)) == (0, 1)


def test_any_good_move_is_right_and_one_that_only_waits_decides_nothing(puzzled):
    start = position("scorpion", run("S", low="5"), "2S", "4S", "3S", "AS", foundations="KC KD KH")
    assert play_moves(start, "4S1", "3S1", "2S1", "AS1").won
    keep_only(
        puzzled, replace(the_puzzle(puzzled), position=str(start), mistake="2S4", better="4S1")
    )
    puzzled.do("practice")
    assert puzzled.play("KS6").view["review"]["mark"] is None
    assert puzzled.play("AS2").view["review"]["mark"] == "right"
    assert len(the_puzzle(puzzled).solved) == 1


def test_puzzles_travel_in_backups_with_what_was_solved(puzzled):
    second = other_device().open()
    second.take(puzzled.export())
    second.browser.wait(days=5)
    solve(second)
    solve(puzzled)
    one, two = puzzled.export(), second.export()
    puzzled.take(two)
    second.take(one)
    assert the_puzzle(puzzled) == the_puzzle(second)
    assert due(puzzled, after_days=30) == 0


@pytest.mark.parametrize(
    "damage", [{"position": "Game: wasp\n?"}, {"better": "KH1"}, {"mistake": ""}]
)
def test_a_damaged_puzzle_is_passed_over(puzzled, damage):
    keep_only(puzzled, replace(the_puzzle(puzzled), **damage))
    puzzled.do("practice")
    assert puzzled.told_of("no_puzzle")
    assert due(puzzled) == 0


def test_a_reload_keeps_the_puzzle_and_that_it_was_helped(puzzled):
    puzzled.do("practice")
    puzzled.do("hint")
    again = puzzled.reload()
    assert (again.position, again.view["review"]) == (puzzled.position, puzzled.view["review"])
    assert again.play(the_puzzle(again).better.split()[0]).view["review"]["mark"] == "right"
    assert the_puzzle(again).solved == ()


def test_one_made_while_the_clock_was_a_year_ahead_is_due_like_any_other(puzzled):
    keep_only(puzzled, replace(the_puzzle(puzzled), found="2027-06-10", tried="2027-06-11"))
    assert due(puzzled) == 1
    solve(puzzled)
    assert (due(puzzled), due(puzzled, after_days=1)) == (0, 1)


def test_one_of_a_later_releases_game_waits_untouched(puzzled):
    keep_only(puzzled, waiting := replace(the_puzzle(puzzled), position="Game: canfield\n1: AS"))
    puzzled.do("practice")
    assert (due(puzzled), the_puzzle(puzzled)) == (0, waiting)


def test_a_mistake_that_came_with_a_link_is_no_puzzle(device):
    tab = device.open(f"?game=scorpion&deal={KNOTTED_DEAL}&moves={','.join(map(str, KNOTTED))}")
    left = tab.play("deal").stored.id
    tab.do("new_deal")
    assert device.store().plays.get(tab.player, left).mistakes
    assert not puzzles(tab).by_id
