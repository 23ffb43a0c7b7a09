"""Finding the move that lost a game."""

from collections.abc import Sequence
from typing import NamedTuple

from stinger.coach.families import coaching_of
from stinger.coach.knowledge import Knowledge
from stinger.deal_lists import quick_budget
from stinger.engine.position import Position
from stinger.solver import Verdict
from stinger.solver.effort import Job

# Most positions are decided at a glance, which narrows the range before any long search.
GLANCE, _BRIEF = 3_000, 1_000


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


def find_turn(known: Knowledge, positions: Sequence[Position], budget: int) -> Job[Turn]:
    """Where proofs are dear, it makes do with the deal's own and a glance at the rest."""
    if coaching_of(rules := positions[0].rules).is_long:
        yield from known.decide(positions[0], quick_budget(rules.id))
        budget = _BRIEF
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
