"""Learns FreeCell's two sets of tables, and rewrites their files.

Each round solves new deals with the costs so far. A logistic regression then makes each board along
the shortest winning line cheaper than the others that one move could have led to.
Another tells, from the same counts, how often the short-sighted player wins from a board.
"""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from stinger.builder.careless import careless_game
from stinger.engine.rules import FREECELL
from stinger.engine.shuffle import deal
from stinger.fair.freecell import LOOKS, Player
from stinger.solver.effort import Budget, finish
from stinger.solver.freecell.cost import FILE, SHAPES, UNIT, Costs, Tables
from stinger.solver.freecell.lines import referee_of
from stinger.solver.freecell.moves import FreeCellReferee
from stinger.solver.freecell.search import Search
from stinger.solver.shortening import shortened, without_loops
from stinger.solver.steps import TO_HOME, Step

FIRST_DEAL = 10_000_000
FIRST_PLAYED_DEAL = 20_000_000
ROUNDS, DEALS_A_ROUND, PLAYED_DEALS = 7, 400, 6_000
_ROUNDS_KEPT = 4
_BUDGET, _TOLL = 1_000, 230  # The solver's own toll is tuned afterwards, to suit the tables.
_BEAM, _LONGEST = 30, 60
_MOVE = 60  # What a move costs in choosing between two. The search asks more, for shorter lines.
_WEIGHTS = sum(rows * columns for rows, columns in SHAPES.values())

Counts = NDArray[np.int8]


def tables_of(weights: Sequence[int]) -> Tables:
    rest = iter(weights)
    return {
        name: [list(islice(rest, columns)) for _ in range(rows)]
        for name, (rows, columns) in SHAPES.items()
    }


# With each weight a byte of its own, a board's cost spells out how often each one counts.
_COUNTING = Costs(tables_of([1 << 8 * at for at in range(_WEIGHTS)]), FREECELL.cells)


def first_weights() -> list[int]:
    """A card in a pile costs something, and more for each lower one beneath it or in a cell."""
    guess = {"rank": (60, 0), "lower beneath": (0, 25), "cell's rank": (120, 0)}
    return [
        base + each * column
        for name, (rows, columns) in SHAPES.items()
        for base, each in [guess.get(name, (0, 0))]
        for _ in range(rows)
        for column in range(columns)
    ]


def _counts(cost: int, step: Step) -> Counts:
    return np.frombuffer(cost.to_bytes(_WEIGHTS, "little") + bytes([step[1] != TO_HOME]), np.int8)


def _lessons(number: int, costs: Costs) -> Iterator[Counts]:
    """Each is the counts of a board that is off the line, less those of one that is on it."""
    referee = referee_of(deal(FREECELL.id, number))
    search = Search(referee, costs, _TOLL)
    finish(search.run(Budget(_BUDGET)))
    lines = [_shortest(referee, line) for line in (search.line, _by_beam(referee, costs)) if line]
    if not lines:
        return
    board, line = referee.start, min(lines, key=_moves)
    for at, step in enumerate(line):
        after = referee.after(board, step) or b""
        taken = _counts(_COUNTING.of(after), step)
        for cost, other in _COUNTING.of_moves(board):
            if other not in line[at : at + 2]:  # The next may only be the same in another order.
                yield _counts(cost, other) - taken
        board = after


def _by_beam(referee: FreeCellReferee, costs: Costs) -> list[Step] | None:
    """Keeps the best boards after each number of moves. It is slow, but its lines are short."""
    beam, met = [(referee.start, list[Step]())], {referee.start}
    for _ in range(_LONGEST):
        priced = []
        for board, steps in beam:
            for cost, step in costs.of_moves(board):
                priced.append((cost - _MOVE * (step[1] == TO_HOME), board, step, steps))
        beam = []
        for _, board, step, steps in sorted(priced):
            if (after := referee.after(board, step)) and after not in met:
                if referee.is_won(after):
                    return [*steps, step]
                met.add(after)
                beam.append((after, [*steps, step]))
                if len(beam) == _BEAM:
                    break
    return None


def _moves(steps: Sequence[Step]) -> int:
    return sum(step[1] != TO_HOME for step in steps)


def _shortest(referee: FreeCellReferee, steps: list[Step]) -> list[Step]:
    return without_loops(referee, finish(shortened(referee, steps)))


def _fitted(lessons: Counts, weights: Sequence[int]) -> list[int]:
    """A few steps of Newton's method. The last count is of moves."""
    terms, tolls = lessons[:, :-1].astype(np.float32), lessons[:, -1] * (_MOVE / UNIT)
    fit, ridge = np.array(weights) / UNIT, 10 * np.eye(_WEIGHTS)
    for _ in range(3):
        wrong = 1 / (1 + np.exp(np.clip(terms @ fit.astype(np.float32) + tolls, -30, 30)))
        spread = terms * np.sqrt(wrong * (1 - wrong) + 0.01, dtype=np.float32)[:, None]
        fit += np.linalg.solve(
            spread.T @ spread + ridge, wrong.astype(np.float32) @ terms - ridge @ fit
        )
    return [round(weight * UNIT) for weight in fit]


def rounds(deals_a_round: int) -> Iterator[Tables]:
    weights, numbers, kept = first_weights(), count(FIRST_DEAL), deque[Counts](maxlen=_ROUNDS_KEPT)
    while True:
        costs, deals = Costs(tables_of(weights), FREECELL.cells), islice(numbers, deals_a_round)
        kept.append(np.array([one for number in deals for one in _lessons(number, costs)]))
        weights = _fitted(np.concatenate(kept), weights)
        yield tables_of(weights)


def _outcomes(number: int) -> Iterator[Counts]:
    """Boards of a game of the short-sighted player's. The counts of a win are made negative."""
    start = careless_game(FREECELL.id, number)[-1] if number % 2 else deal(FREECELL.id, number)
    player, dice = Player(start), Random(number)
    *boards, last = player.play(dice)[1]
    sign = -1 if referee_of(start).is_won(last) else 1
    for board in dice.sample(boards, len(boards) // 3):
        yield sign * _counts(_COUNTING.of(board), (0, TO_HOME))


def looks(deals: int) -> Tables:
    numbers, weights = range(FIRST_PLAYED_DEAL, FIRST_PLAYED_DEAL + deals), [0] * _WEIGHTS
    lessons = np.array([one for number in numbers for one in _outcomes(number)])
    for _ in range(3):
        weights = _fitted(lessons, weights)
    return tables_of(weights)


def train() -> None:
    *_, tables = islice(rounds(DEALS_A_ROUND), ROUNDS)
    FILE.write_text(json.dumps(tables) + "\n", encoding="utf-8")
    LOOKS.write_text(json.dumps(looks(PLAYED_DEALS)) + "\n", encoding="utf-8")
