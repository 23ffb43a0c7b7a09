import gzip
from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest

from stinger import Verdict, play_moves, read_move, read_position, solve
from stinger.builder.teaching.racing import lead
from stinger.builder.teaching.vetting import simplest_answer
from stinger.coach import puzzles
from stinger.coach.comparing import appeals
from stinger.coach.marking import Mark, mark
from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import DAILY_GAMES, course_of, daily_puzzle, shipped
from stinger.coach.review.judging import look_ahead
from stinger.coach.spot import Spot
from stinger.engine.moves import legal_moves
from stinger.engine.rules import GAMES
from stinger.solver.effort import finish
from tests.coach.faults import breach_holds
from tests.positions import HIDING


@pytest.mark.parametrize("game", GAMES)
def test_each_puzzle_has_two_lines_that_need_no_hidden_card_and_a_principle_that_parts_them(game):
    assert len({one.id for one in shipped(game)}) == len(shipped(game))
    assert len(shipped(game)) >= (300 if game in DAILY_GAMES else 100)
    for puzzle in shipped(game):
        spot = puzzle.spot.reshuffled(0)
        assert spot.plan_in(puzzle.right) == puzzle.right
        assert spot.plan_in(puzzle.wrong) == puzzle.wrong
        assert puzzle.principle in [one.id for one in taught(game)]
        assert puzzle.breach.fault.principle == puzzle.principle
        assert breach_holds(puzzle.breach, spot, puzzle.right), puzzle


def test_all_of_them_come_to_under_600_kb_compressed():
    assert sum(len(gzip.compress(file.read_bytes())) for file in puzzles.FOLDER.iterdir()) < 600_000


def test_in_freecell_the_tempting_move_is_proved_to_lose_and_the_right_line_to_win():
    for puzzle in shipped("freecell")[::10]:
        ends = (play_moves(puzzle.spot.position, *line) for line in (puzzle.right, puzzle.wrong))
        verdicts = [solve(end, shorten=False).verdict for end in ends]
        assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]


def test_on_fresh_reshuffles_the_right_lines_win_clearly_more():
    some = [one for game in HIDING for one in shipped(game)[:3]]
    leads = [lead(x.spot, x.right, x.wrong, seed) for x in some for seed in range(1000, 1003)]
    assert fmean(leads) > 0.15


@pytest.mark.parametrize("game", GAMES)
def test_the_right_line_is_right_at_its_end_and_the_tempting_move_is_wrong(game):
    for puzzle in shipped(game)[:2]:
        steps = range(1, len(puzzle.right) + 1)
        marks = [finish(mark(puzzle, puzzle.right[:count])).mark for count in steps]
        assert (marks[-1], Mark.WRONG in marks) == (Mark.RIGHT, False)
        assert puzzle.in_full_view or set(marks[:-1]) <= {Mark.GO_ON}
        wrong = finish(mark(puzzle, puzzle.wrong[:1]))
        assert (wrong.mark, wrong.slip.breach.fault.principle) == (Mark.WRONG, puzzle.principle)


@pytest.mark.parametrize("game", HIDING)
def test_no_puzzle_is_solved_by_a_bare_draw_or_by_a_move_that_tempts_more_than_the_wrong_one(game):
    assert sum(len(one.right) == 1 for one in shipped(game)) <= len(shipped(game)) / 2
    for puzzle in shipped(game)[:3]:
        spot, appeal = puzzle.spot, {move: how_much for how_much, move in appeals(puzzle.spot)}
        for move in filter(spot.ends_plan, legal_moves(spot.position)):
            if not move.card or appeal.get(move, 0) > appeal.get(puzzle.wrong[0], 0):
                assert finish(mark(puzzle, (move,))).mark is Mark.WRONG, (puzzle, move)


def test_no_daily_puzzle_comes_twice_in_three_years():
    days = [date(2027, 1, 1) + timedelta(count) for count in range(1_200)]
    assert len({daily_puzzle(day).id for day in days}) == len(days)


def test_a_cell_is_not_taken_for_the_foundation_that_tempts():
    (puzzle,) = (one for one in shipped("freecell") if one.id == "7252be1f")
    to_a_cell = read_move("4Cd")
    assert puzzle.wrong == (read_move("4Cf"),)
    assert solve(play_moves(puzzle.spot.position, to_a_cell)).verdict is Verdict.WINNABLE
    assert finish(mark(puzzle, (to_a_cell,))).mark is Mark.GO_ON


def wrong_answers(game, every):
    """Each with its puzzle. The moves are random, and marked one by one."""
    dice = Random(1)
    for puzzle in shipped(game)[::every]:
        moves = puzzle.right[: dice.randrange(2)][: len(puzzle.right) - 1]
        while choices := legal_moves(play_moves(puzzle.spot.position, *moves)):
            answer = finish(mark(puzzle, moves := (*moves, dice.choice(choices))))
            if answer.mark is Mark.WRONG:
                yield puzzle, answer
            if answer.mark is not Mark.GO_ON or len(moves) > 5:
                break


def test_in_freecell_the_move_that_is_blamed_is_the_one_that_lost():
    answers = [answer for _, answer in wrong_answers("freecell", every=6)]
    assert sum(len(one.moves) > 1 for one in answers) > 5
    for answer in answers:
        slip = answer.slip
        ends = (play_moves(slip.spot.position, *line) for line in (slip.right, slip.wrong[:1]))
        verdicts = [solve(end, shorten=False).verdict for end in ends]
        assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]
        assert slip.wrong[0] == answer.moves[-1]


def test_with_hidden_cards_no_move_that_was_called_good_is_blamed():
    later = [one for _, one in wrong_answers("scorpion-head", every=12) if one.moves[1:]]
    assert len(later) > 3
    assert [one.slip.wrong[0] for one in later] == [one.moves[-1] for one in later]


@pytest.mark.parametrize("game", GAMES)
def test_every_chapter_has_an_example_and_three_exercises(game):
    assert {len(course_of(game, one.id)) for one in taught(game)} == {4}


STILL_OPEN = """Game: klondike
Foundations: 3S
Stock: 6D TH 8H JC 5S 4C QH 3H
Waste: 2D 7C 9S KS
1: KC QD JS TD 9C 8D 7S 6H
2: KD QS JD TS 9D
3: 4H 3C 2H
4: 5D
5: <AC> <7D> <4D> 8S
6: <5C> <AD> <AH> 6S
7: KH QC JH TC 9H 8C 7H 6C 5H 4S 3D 2C"""


def test_a_move_is_no_worse_if_the_long_right_line_is_still_open_after_it():
    spot = Spot(read_position(STILL_OPEN), stock_seen=True)
    right = tuple(map(read_move, ["draw"] * 6 + ["4C4", "3D4", "4Sf", "5Sf", "6Sf"]))
    at_once = (read_move("8S2"),)
    assert simplest_answer(spot, right, at_once) == ()
    assert finish(look_ahead(spot, at_once, right)) > finish(look_ahead(spot, right)) - 0.05
