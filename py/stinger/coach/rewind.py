"""Finding the move that lost a game."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from stinger.coach.knowledge import Knowledge
from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.play import words
from stinger.solver import Verdict

# Most positions are decided at a glance, which narrows the range before any long search.
GLANCE = 3_000


class Turn(NamedTuple):
    """Where a game turned, as indexes of positions.

    All up to `winnable` can be won and none from `lost` on. Either lies outside the game if there
    is no such position, and any in between are undecided.
    """

    winnable: int
    lost: int

    @property
    def certain(self) -> bool:
        return self.lost == self.winnable + 1

    def verdict_at(self, index: int) -> Verdict:
        if index <= self.winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if index >= self.lost else Verdict.UNKNOWN


def known_turn(known: Knowledge, positions: Sequence[Position]) -> Turn:
    verdicts = list(enumerate(map(known.verdict, positions)))
    return Turn(
        max((index for index, one in verdicts if one is Verdict.WINNABLE), default=-1),
        min((index for index, one in verdicts if one is Verdict.UNWINNABLE), default=len(verdicts)),
    )


def find_turn(
    known: Knowledge, positions: Sequence[Position], budget: int
) -> Generator[int, None, Turn]:
    for limit in (min(GLANCE, budget), budget):
        while (index := _next_to_search(known, positions, limit)) is not None:
            yield from known.decide(positions[index], limit)
            yield 0
    return known_turn(known, positions)


def _next_to_search(known: Knowledge, positions: Sequence[Position], budget: int) -> int | None:
    """Bisect. Once undecided positions lie between, close in on them from either side."""
    turn = known_turn(known, positions)
    between = range(turn.winnable + 1, turn.lost)
    undecided = [index for index in between if known.settled(positions[index], budget)]
    if undecided:
        between = max(
            range(between.start, undecided[0]), range(undecided[-1] + 1, between.stop), key=len
        )
    return between[len(between) // 2] if between else None


def tell_turn(turn: Turn, positions: Sequence[Position], moves: Line) -> str:
    """What is proved about where a game was lost, and no more."""
    if turn.winnable == len(moves):
        if positions[-1].won:
            return "Every move kept the win."
        return "No move lost this game: it can still be won from its last position."
    if turn.lost == 0:
        return "This deal could never be won, so it does not count as a loss."
    if turn.certain:
        move = words.move_name(positions[turn.winnable], moves[turn.winnable])
        return f"Move {turn.lost}, {move}, lost the game."
    if turn.winnable < 0:
        could = "I don't know whether this deal could ever be won."
    else:
        when = f"after move {turn.winnable}" if turn.winnable else "at the start"
        could = f"The game could be won {when}."
    if turn.lost > len(moves):
        return f"{could} The positions that follow are undecided."
    return (
        f"{could} It was lost by move {turn.lost}, but the positions just before that are "
        "undecided, so I don't know which move to blame."
    )
