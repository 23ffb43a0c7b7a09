"""Some moves beside the coach's choice: the odds of each, and the principle that parts them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from operator import eq

from stinger.coach.principles.breaches import Breach, breaches
from stinger.coach.principles.catalogue import PRINCIPLES
from stinger.coach.spot import Spot
from stinger.engine.moves import (
    HOME,
    Line,
    Move,
    card_moved,
    legal_moves,
    lift_of,
    play,
    why_illegal,
)
from stinger.fair.player import QUICK, THOROUGH, Plan, best_plan, chance_after
from stinger.solver.effort import Job

# Any smaller fall in the chances could be the fair player's own error.
LEAST_FALL = 0.08
_WORTH_A_WORD = 0.03, 0.2  # Either so much of a fall, or such a share of the chances.
# With every card in view a plan runs to the win, and only its start tells it from another.
_TELLING_MOVES = 6
_LEAST_DETOUR = 3


def shared_moves(one: Line, other: Line) -> int:
    """How many moves two lines have in common before they part."""
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


def falls(before: float, after: float, *, by: float = 1) -> bool:
    """Whether a clear part of the chances has gone or, with `by`, that share of a clear part."""
    return before - after >= by * min(0.2, max(LEAST_FALL, 0.4 * before))


@dataclass(frozen=True)
class Comparison:
    """`own` is the best plan that starts with the moves that were tried."""

    spot: Spot
    own: Plan
    best: Plan

    @property
    def differs(self) -> bool:
        fall, (least, share) = self.best.chance - self.own.chance, _WORTH_A_WORD
        falls_enough = fall > 0 and fall >= min(least, max(share * self.best.chance, 0.01))
        return falls_enough or bool(self.detour)

    @property
    def detour(self) -> int:
        """In FreeCell, where most moves keep the win: the moves wasted, if they are many."""
        if self.spot.position.rules.hides_cards or self.own.chance < 1:
            return 0
        own, best = (len(choices_in(x.line)) for x in (self.own, self.best))
        return own - best if own - best >= _LEAST_DETOUR else 0

    @cached_property
    def breach(self) -> Breach | None:
        return first_breach(self.spot, self.own.line, self.best.line) if self.differs else None


def choices_in(line: Line) -> list[Move]:
    return [move for move in line if move.to != HOME]


def told_apart_by(spot: Spot, plan: Line) -> Line:
    return plan if len(spot.unseen) > 1 else plan[:_TELLING_MOVES]


def first_breach(spot: Spot, own: Line, better: Line, principle: str = "") -> Breach | None:
    """Of the given principle if it is broken, or else the most telling."""
    own, better = told_apart_by(spot, own), told_apart_by(spot, better)
    if found := breaches(spot, own, better):
        return max(found, key=lambda one: one.fault.principle == principle)
    others = [(x.id, x.guess) for x in PRINCIPLES.values() if x.applies(spot.position.rules)]
    return next((replace(x, is_taught=False) for x in breaches(spot, own, better, others)), None)


def compare(spot: Spot, moves: Line, effort: int = THOROUGH) -> Job[Comparison]:
    """Only the last of the moves may show a card."""
    best = yield from best_plan(spot.seen, effort)
    if spot.knot:
        best = Plan(best.line, 0.0)
    if best.line[: len(moves)] == moves:
        return Comparison(spot, best, best)
    own = yield from way_on(spot, moves, effort, [best.line])
    own = Plan(own.line, own.chance if best.chance else 0.0)
    return Comparison(spot, own, best if best.chance >= own.chance else own)


def clear_mistake(spot: Spot, move: Move) -> Job[Comparison | None]:
    """A quick look, and a thorough one only if that finds fault."""
    for effort in (QUICK, THOROUGH):
        found = yield from compare(spot, (move,), effort)
        # In full view an estimate is no match for a proof, so only a proof tells against a move.
        doubtful = len(spot.unseen) <= 1 and found.own.chance > 0
        if doubtful or not (found.differs and falls(found.best.chance, found.own.chance)):
            return None
    return found


def way_on(spot: Spot, moves: Line, effort: int, ideas: Iterable[Line] = ()) -> Job[Plan]:
    """The best plan that starts with these moves, by a search and by what is left of any ideas."""
    *_, last_but_one, after = spot.along(moves)
    if last_but_one.ends_plan(moves[-1]):
        lost = last_but_one.knot
        return Plan(moves, 0.0 if lost else (yield from chance_after(spot.seen, moves)))
    if after.knot:
        return Plan(moves, 0.0)
    found = [(yield from best_plan(after.seen, effort))]
    for line in filter(None, (as_plan(after, idea) for idea in ideas if len(after.unseen) > 1)):
        found.append(Plan(line, (yield from chance_after(after.seen, line))))
    best = max(found, key=lambda plan: plan.chance)
    return Plan(moves + best.line, best.chance)


def as_plan(spot: Spot, line: Line) -> Line:
    """What can be played of a line, if that comes to a new card."""
    plan: list[Move] = []
    for move in line:
        if not why_illegal(spot.position, move):
            plan.append(move)
            if spot.ends_plan(move):
                return tuple(plan)
            spot = spot.after(move)
    return ()


def alike(spot: Spot, one: Move, other: Move) -> bool:
    """Whether two moves differ only in which cell or which empty pile they use."""
    first, second = play(spot.position, one), play(spot.position, other)
    same_piles = first.piles == second.piles if first.reserve else {*first.piles} == {*second.piles}
    return one.card == other.card and same_piles and first.foundations == second.foundations


def tempting_moves(spot: Spot) -> list[Move]:
    """Those that most people would think of, the likeliest first."""
    return [move for _, move in sorted(appeals(spot), key=lambda one: -one[0])]


def appeals(spot: Spot) -> Iterator[tuple[int, Move]]:
    position = spot.position
    for move in legal_moves(position):
        if not (card := card_moved(position, move)):
            continue
        source, left, _ = lift_of(position, card)
        down = position.face_down[source.spot] if source.kind == "pile" else 0
        turns, onto = 0 < down == len(left), spot.piles.get(move.to, ())[-1:]
        built = source.kind == "pile" and left[down:] and position.rules.builds_on(card, left[-1])
        appeal = 4 * turns + 3 * (move.to == HOME) + bool(onto and not built)
        if appeal and source.kind != "foundation":
            yield appeal + (bool(onto) and onto[0].suit == card.suit), move
