from dataclasses import replace

import pytest

from stinger import play_moves, read_position
from stinger.keep.puzzles import Puzzles
from stinger.keep.texts import to_text
from tests.browser import other_device
from tests.coach.review.games import THROWN, THROWN_DEAL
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
def puzzled(thrown):
    """The knot's puzzle is due, and no other."""
    before = str(thrown.app.tab.table.positions[-2])
    thrown.do("new_deal")
    keep_only(thrown, next(one for one in puzzles(thrown).by_id.values() if one.position == before))
    assert due(thrown) == 1
    return thrown


def the_puzzle(tab):
    (puzzle,) = puzzles(tab).by_id.values()
    return puzzle


def practise(tab):
    tab.do("puzzle", source="own")
    return tab


def solve(tab):
    tab.play(*the_puzzle(tab).better.split())
    assert tab.view["review"]["mark"] == "right"


def test_a_mistake_comes_back_at_growing_intervals_and_counts_in_nothing(puzzled):
    figures, deal = puzzled.figures("scorpion"), puzzled.at
    for rest in (3, 7, 21):
        solve(practise(puzzled))
        puzzled.do("restart")
        solve(puzzled)
        assert (due(puzzled, after_days=rest - 1), due(puzzled, after_days=1)) == (0, 1)
    solve(practise(puzzled))
    assert due(puzzled, after_days=300) == 0
    puzzled.do("back_to_my_game")
    assert (puzzled.figures("scorpion"), puzzled.at) == (figures, deal)
    assert puzzled.view["review"] is None
    assert practise(puzzled).told_of("no_puzzle")


@pytest.mark.parametrize("first", ["mistake", "answer"])
def test_a_second_try_or_one_after_the_answer_is_no_solution(puzzled, first):
    assert practise(puzzled).position == read_position(the_puzzle(puzzled).position)
    if first == "mistake":
        assert puzzled.play(THROWN[-1]).view["review"]["mark"] == "wrong"
        puzzled.do("restart")
    else:
        puzzled.do("puzzle_tour")
        puzzled.do("leave_trip")
    solve(puzzled.reload())
    assert the_puzzle(puzzled).solved == ()
    assert (due(puzzled), due(puzzled, after_days=1)) == (0, 1)


def test_any_good_line_is_right_and_a_move_that_only_waits_decides_nothing(puzzled):
    start = position("scorpion", run("S", low="5"), "2S", "4S", "3S", "AS", foundations="KC KD KH")
    better = ["4S1", "3S1", "2S1", "AS1"]
    assert play_moves(start, *better).won
    changed = {"position": str(start), "mistake": "AS2", "way_on": "", "better": " ".join(better)}
    keep_only(puzzled, replace(the_puzzle(puzzled), **changed))
    assert practise(puzzled).play("KS6").view["review"]["mark"] == "go-on"
    assert puzzled.play("3S3", "2S3", "AS3").view["review"]["mark"] == "right"
    assert len(the_puzzle(puzzled).solved) == 1


def test_puzzles_travel_in_backups_with_what_was_solved(puzzled):
    second = other_device().open()
    second.take(puzzled.export())
    second.browser.wait(days=5)
    solve(practise(second))
    solve(practise(puzzled))
    one, two = puzzled.export(), second.export()
    puzzled.take(two)
    second.take(one)
    assert the_puzzle(puzzled) == the_puzzle(second)
    assert len(the_puzzle(puzzled).solved) == 2


@pytest.mark.parametrize(
    "damage", [{"position": "Game: wasp\n?"}, {"better": "KH1"}, {"mistake": "", "way_on": ""}]
)
def test_a_damaged_puzzle_is_passed_over(puzzled, damage):
    keep_only(puzzled, replace(the_puzzle(puzzled), **damage))
    assert practise(puzzled).told_of("no_puzzle")
    assert due(puzzled) == 0


def test_one_made_while_the_clock_was_a_year_ahead_is_due_like_any_other(puzzled):
    keep_only(puzzled, replace(the_puzzle(puzzled), found="2027-06-10", tried="2027-06-11"))
    assert due(puzzled) == 1
    solve(practise(puzzled))
    assert (due(puzzled), due(puzzled, after_days=3)) == (0, 1)


def test_one_of_a_later_releases_game_waits_untouched(puzzled):
    keep_only(puzzled, waiting := replace(the_puzzle(puzzled), position="Game: canfield\n1: AS"))
    practise(puzzled)
    assert (due(puzzled), the_puzzle(puzzled)) == (0, waiting)


def test_a_mistake_that_came_with_a_link_is_no_puzzle(device):
    tab = device.open(f"?game=scorpion&deal={THROWN_DEAL}&moves={','.join(map(str, THROWN))}")
    left = tab.play("deal").stored.id
    tab.do("new_deal")
    assert device.store().plays.get(tab.player, left).mistakes
    assert not puzzles(tab).by_id


def test_a_mistake_is_a_puzzle_as_soon_as_a_review_has_shown_it(thrown):
    assert due(thrown) == 0
    thrown.do("review")
    thrown.do("leave_trip")
    assert due(thrown) > 0
    assert thrown.do("school")["next"]["args"] == {"source": "own"}
