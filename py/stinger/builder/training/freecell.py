"""Learns the costs that steer FreeCell's solver, and rewrites their file.

Each round solves new deals with the costs so far. A logistic regression then makes the boards along
each short winning line cheaper than the others that the search made, or wasted its time on.
"""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

import click
import numpy as np
from numpy.typing import NDArray

from stinger.engine.rules import FREECELL
from stinger.engine.shuffle import deal
from stinger.solver.effort import Budget, finish
from stinger.solver.freecell.cost import FILE, SHAPES, Costs, Tables
from stinger.solver.freecell.lines import referee_of
from stinger.solver.freecell.moves import FreeCellReferee
from stinger.solver.freecell.search import TOLL, Search
from stinger.solver.shortening import shortened, without_loops
from stinger.solver.steps import TO_HOME, Step

FIRST_DEAL = 10_000_000
ROUNDS, DEALS_A_ROUND = 10, 400
_ROUNDS_KEPT = 4
_TOLLS, _BUDGET = (TOLL, 2 * TOLL), 1_000
_WASTED = 60  # The most boards to learn from, of those that one search expanded in vain.
_UNIT = 100  # The cost that makes a board e times less likely to be on the line.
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


def _first_weights() -> list[int]:
    """A card in a pile costs something, and more for each lower one beneath it or in a cell."""
    guess = {"rank": (60, 0), "lower beneath": (0, 25), "cell's rank": (120, 0)}
    return [
        base + each * column
        for name, (rows, columns) in SHAPES.items()
        for base, each in [guess.get(name, (0, 0))]
        for _ in range(rows)
        for column in range(columns)
    ]


def _counts(cost: int, moves: int) -> Counts:
    return np.frombuffer(cost.to_bytes(_WEIGHTS, "little") + bytes([min(moves, 127)]), np.int8)


def _lessons(number: int, costs: Costs) -> Iterator[Counts]:
    """Each is the counts of a board that is off the line, less those of one that is on it."""
    referee, dice = referee_of(deal(FREECELL.id, number)), Random(number)
    searches = [Search(referee, costs, toll) for toll in _TOLLS]
    for search in searches:
        finish(search.run(Budget(_BUDGET)))
    lines = [_shortest(referee, search.line) for search in searches if search.line]
    if not lines:
        return
    boards, moves, line = [referee.start], [0], min(lines, key=_moves)
    for step in line:
        boards.append(referee.after(boards[-1], step) or b"")
        moves.append(moves[-1] + (step[1] != TO_HOME))
    along = [_counts(_COUNTING.of(board), made) for board, made in zip(boards, moves, strict=True)]
    for at, board in enumerate(boards[:-1]):
        for cost, step in _COUNTING.of_moves(board):
            if step not in line[at : at + 4]:  # Those may only be in another order.
                later = min(at + 1 + int(dice.expovariate(0.5)), len(line))
                yield _counts(cost, moves[at] + (step[1] != TO_HOME)) - along[later]
    yield from _wasted(searches[0], referee, dice)


def _wasted(search: Search, referee: FreeCellReferee, dice: Random) -> Iterator[Counts]:
    """Boards that were expanded in vain, each less the board of the line that waited for them."""
    if not search.line:
        return
    board, on_line = referee.start, set[bytes]()
    for step in search.line:
        on_line.add(board := referee.after(board, step) or b"")
    waited, pairs = b"", []
    for board in reversed(search.boards[1:]):
        if board in on_line:
            waited = board
        elif waited:
            pairs.append((board, waited))
    for pair in dice.sample(pairs, min(len(pairs), _WASTED)):
        off, on = (_counts(_COUNTING.of(one), _moves(search.steps_to(one))) for one in pair)
        yield off - on


def _moves(steps: Sequence[Step]) -> int:
    return sum(step[1] != TO_HOME for step in steps)


def _shortest(referee: FreeCellReferee, steps: list[Step]) -> list[Step]:
    return without_loops(referee, finish(shortened(referee, steps)))


def _fitted(lessons: Counts, weights: Sequence[int]) -> list[int]:
    """A few steps of Newton's method. The last count is of moves, whose weight is the toll."""
    terms, tolls = lessons[:, :-1].astype(np.float32), lessons[:, -1] * (TOLL / _UNIT)
    fit, ridge = np.array(weights) / _UNIT, 10 * np.eye(_WEIGHTS)
    for _ in range(3):
        wrong = 1 / (1 + np.exp(np.clip(terms @ fit.astype(np.float32) + tolls, -30, 30)))
        spread = terms * np.sqrt(wrong * (1 - wrong) + 0.01, dtype=np.float32)[:, None]
        fit += np.linalg.solve(spread.T @ spread + ridge, wrong.astype(np.float32) @ terms - ridge @ fit)
    return [round(weight * _UNIT) for weight in fit]


def rounds(deals_a_round: int) -> Iterator[Tables]:
    weights, numbers, kept = _first_weights(), count(FIRST_DEAL), deque[Counts](maxlen=_ROUNDS_KEPT)
    while True:
        costs, deals = Costs(tables_of(weights), FREECELL.cells), islice(numbers, deals_a_round)
        kept.append(np.array([one for number in deals for one in _lessons(number, costs)]))
        weights = _fitted(np.concatenate(kept), weights)
        yield tables_of(weights)


@click.command(help=__doc__)
def main() -> None:
    *_, tables = islice(rounds(DEALS_A_ROUND), ROUNDS)
    FILE.write_text(json.dumps(tables) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
