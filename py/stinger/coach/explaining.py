"""What a hint adds to its move: its point, and why a move that tempts is passed over."""

from dataclasses import dataclass

from stinger.coach.comparing import alike, first_breach, tempting_moves, way_on
from stinger.coach.principles.breaches import Breach, Fault, mended
from stinger.coach.reasons import OpensPlace, Reason, opened_place, reason_for
from stinger.coach.spot import Spot
from stinger.engine.moves import DRAW, HOME, Line, Move, card_moved, why_illegal
from stinger.fair.player import chance_after
from stinger.solver import Verdict, search
from stinger.solver.effort import Job

Point = Reason | Fault | OpensPlace

_EFFORT, _QUICK_PROOF = 100, 150
_MOST_TRIED = 2
# A move that mends one of these helps a card other than the one that moves, or helps it later.
_OF_ANOTHER_CARD = ("next-place", "way-out")
_MENDS = (*_OF_ANOTHER_CARD, "no-knots", "kings", "high-on-low", "in-suit", "empty-pile")


@dataclass(frozen=True)
class PassedOver:
    """A move that `loses`, breaks a principle, or else can still be made after the plan."""

    move: Move
    breach: Breach | None = None
    loses: bool = False
    for_a_look: bool = False  # It waits only for a draw that shows a new card.


def point_of(spot: Spot, plan: Line) -> Point | None:
    """The use that the plan makes of its first move, or else what the move is good for later."""
    if reason := reason_for(spot.position, plan):
        return reason
    if not (card := card_moved(spot.position, plan[0])):
        return None
    faults = (one for one in mended(spot, plan[:1]) if one.principle in _MENDS)
    mends = (x for x in faults if x.principle not in _OF_ANOTHER_CARD or x.card != card.face)
    turns_up = spot.ends_plan(plan[0])
    return next(mends, None if turns_up else opened_place(spot.position, plan[0], spot.unseen))


def passed_over(spot: Spot, plan: Line) -> Job[PassedOver | None]:
    """The move that most people would make or, if that is the hint's and is plain, the next."""
    tempting, point = tempting_moves(spot), point_of(spot, plan)
    if tempting[:1] == [plan[0]] and point:
        return None
    others = [one for one in tempting if one not in plan and not alike(spot, one, plan[0])]
    if plan[0].to == HOME:  # Nobody is tempted to keep an Ace from its foundation.
        aces = [one for one in others if one.card and one.card.rank == 1 and one.to != HOME]
        others = [one for one in others if one not in aces]
    for move in others[:_MOST_TRIED]:
        found = yield from _against(spot, move, plan)
        if found and not (found.breach and found.breach.fault == point):  # It has been said.
            return found
    return None


def _against(spot: Spot, move: Move, plan: Line) -> Job[PassedOver | None]:
    if not spot.unseen:
        solution = yield from search(spot.after(move).position, _QUICK_PROOF, shorten=False)
        loses = solution.verdict is Verdict.UNWINNABLE
        return PassedOver(move, first_breach(spot, (move,), plan), loses) if loses else None
    if len(spot.unseen) == 1:
        return None
    own = yield from way_on(spot, (move,), _EFFORT, [plan])
    if own.chance < (yield from chance_after(spot.seen, plan)):
        breach = first_breach(spot, own.line, plan)
        if breach and breach.is_taught:
            return PassedOver(move, breach)
    return PassedOver(move, for_a_look=plan == (DRAW,)) if _can_wait(spot, move, plan) else None


def _can_wait(spot: Spot, move: Move, plan: Line) -> bool:
    """Whichever card the plan shows."""
    *_, before, end = spot.along(plan)
    lands_on = spot.piles.get(move.to)
    same_place = lands_on == before.piles.get(move.to) == end.piles.get(move.to)
    is_legal = not why_illegal(before.position, move) and not why_illegal(end.position, move)
    same_card = is_legal and all(one.card != move.card for one in plan)
    return same_place and same_card and plan[-1].to != "deal" and not spot.position.rules.has_twins
