"""From a position to the referee of its steps, and from those steps to the engine's moves."""

from collections.abc import Iterable

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.solver.effort import Job
from stinger.solver.freecell.board import pack, settled
from stinger.solver.freecell.moves import FreeCellReferee
from stinger.solver.steps import GAP, Step, moves_of


def referee_of(position: Position) -> FreeCellReferee:
    return FreeCellReferee(settled(pack(position).split(GAP))[0], position.rules.cells)


def line_of(position: Position, steps: Iterable[Step]) -> Job[tuple[Line, Position]]:
    """The moves, with those of the safe cards before and after each step, and where they lead."""
    board, sent_home = settled(pack(position).split(GAP))
    referee, whole = FreeCellReferee(board, position.rules.cells), [*sent_home]
    for step in steps:
        board, sent_home = settled(referee.parts_after(board, step) or board.split(GAP))
        whole += step, *sent_home
    yield len(whole)
    return (yield from moves_of(position, whole))
