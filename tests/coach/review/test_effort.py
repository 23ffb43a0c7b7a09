"""A review's work is counted in the moves that it plays out, which are most of its cost."""

import random
from itertools import pairwise

import pytest

from stinger import deal, legal_moves, play_moves
from stinger.coach.review.reviewer import Reviewer
from stinger.engine import moves as engine
from stinger.engine.moves import DRAW
from tests.coach.review.games import casual_game


@pytest.fixture
def slices_of(monkeypatch):
    """How many moves a job plays between one pause and the next."""
    played, ruling = [], engine._ruling
    monkeypatch.setattr(engine, "_ruling", lambda *args: played.append(0) or ruling(*args))

    def slices(start_job):
        played.clear()
        counts = [0, *(len(played) for _ in start_job()), len(played)]
        return [later - earlier for earlier, later in pairwise(counts)]

    return slices


def test_a_long_game_takes_work_in_step_with_its_length_and_no_longer_slices(slices_of):
    start = deal("klondike", 2)
    short, long = (slices_of(Reviewer(start, (DRAW,) * draws).work) for draws in (400, 2000))
    assert sum(short) > 400
    assert sum(long) <= 5 * sum(short)
    assert max(long) <= max(short)


def test_lines_that_were_taken_back_make_no_slice_longer(slices_of):
    start, line = casual_game("scorpion", 0)
    line, dice, others = line[:12], random.Random(1), []
    for _ in range(300):
        other = line[: dice.randrange(len(line))]
        others.append((*other, dice.choice(legal_moves(play_moves(start, *other)))))
    assert max(slices_of(lambda: Reviewer(start, line, others).work())) < 400
