"""Whether one move was a mistake, from nothing but what the player could see."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from stinger.coach.knots import seen_knot
from stinger.coach.review.findings import Blame, Harm
from stinger.coach.review.proofs import (
    LostInView,
    Work,
    glance,
    loses_in_view,
    try_reshuffles,
)
from stinger.coach.review.spot import Spot
from stinger.engine.moves import Line, Move, legal_moves, play, why_illegal
from stinger.fair.player import QUICK, chance, chance_after, plans
from stinger.solver import Verdict

# Chances of 0 and 1 are kept for what is proved.
SLIGHT, LIKELY = 0.001, 0.999
# Any smaller fall in the chances could be the fair player's own error.
LEAST_FALL = 0.08
# The effort of a second look, the rivals that get one, and the new cards tried for each.
CLOSELY = 600
RIVALS = 2
OUTCOMES = 12
_BRIEF_STEPS = 60
# With no more cards than this unseen, a player can do nearly as well as the solver that peeks.
NEARLY_IN_VIEW = 5
# A rival that this many reshuffles cannot win is not shown to be better than a move that loses.
WITNESSES = 40


def falls(before: float, after: float, *, by: float = 1) -> bool:
    """Whether a clear part of the chances has gone or, with `by`, that share of a clear part."""
    return before - after >= by * min(0.2, max(LEAST_FALL, 0.4 * before))


@dataclass(frozen=True)
class Judgement:
    """`blame` is what to say if the move lost the game: LUCK, if it was about as good as any."""

    blame: Blame
    harm: Harm | None = None  # Of a mistake.
    slip: Harm | None = None  # Of a move that gave away less than a clear part.


def estimate(spot: Spot, effort: int = QUICK) -> Work[float]:
    if len(spot.unseen) <= 1:
        decided = {Verdict.WINNABLE: LIKELY, Verdict.UNWINNABLE: SLIGHT}
        return decided.get((yield from glance(spot)), 0.5)
    return min(LIKELY, max(SLIGHT, (yield from chance(spot.seen, effort))))


def look_ahead(spot: Spot, plan: Line) -> Work[float]:
    """A plan's chance, as the mean over the cards that it may show of the best way on from each.

    The best of many plans is as often overrated as good. This is a second opinion on it.
    """
    chances = []
    for outcome in spot.along(plan[:-1])[-1].outcomes(plan[-1], OUTCOMES):
        knotted = seen_knot(outcome.position, stock_seen=outcome.stock_seen)
        work = estimate(outcome)
        guessing = len(outcome.unseen) > 1
        chances.append(SLIGHT if knotted else (yield from _briefly(work) if guessing else work))
    return fmean(chances)


def _briefly(work: Work[float]) -> Work[float]:
    """The search goes on far longer only where it finds no way at all to a new card."""
    try:
        for _ in range(_BRIEF_STEPS):
            yield next(work)
    except StopIteration as end:
        return float(end.value)
    return SLIGHT


def judge(
    spot: Spot,
    move: Move,
    *,
    went_on: Line = (),
    winner: Line = (),
    lost: bool = False,
    rival: Line = (),
) -> Work[Judgement]:
    """`went_on` is what the player did next, and `winner` a line known to win from the spot.

    A move that is known to have `lost` the game is also tried on reshuffles. With a `rival`, the
    move is set against that plan alone.
    """
    if len(spot.unseen) <= 1:
        return (yield from _in_full_view(spot, move, rival or winner))
    best = [rival] if rival else [plan.line for plan in (yield from plans(spot.seen, CLOSELY))]
    rivals = [line for line in best if not alike(spot, line[0], move)][:RIVALS]
    tried = list(dict.fromkeys(filter(None, [*rivals, spot.plan_in(winner)])))
    if proof := (yield from loses_in_view(spot, move)):
        return (yield from _against_a_loss(spot, move, tried, proof))
    if can_be_undone(spot, move):
        return Judgement(Blame.LUCK)
    judgement = yield from _by_chances(spot, move, rivals, went_on)
    if (harm := judgement.harm) and len(spot.unseen) <= NEARLY_IN_VIEW:
        acquitted = (yield from try_reshuffles(spot, move, harm.better)).acquits
        return Judgement(Blame.UNKNOWN) if acquitted else judgement
    if lost and judgement.blame is not Blame.MISTAKE:
        return (yield from _by_reshuffles(spot, move, tried, judgement))
    return judgement


def alike(spot: Spot, one: Move, other: Move) -> bool:
    """Whether two moves differ only in which cell or which empty pile they use."""
    first, second = play(spot.position, one), play(spot.position, other)
    same_piles = first.piles == second.piles if first.reserve else {*first.piles} == {*second.piles}
    return one.card == other.card and same_piles


def can_be_undone(spot: Spot, move: Move) -> bool:
    after = play(spot.position, move)
    return any(play(after, back) == spot.position for back in legal_moves(after))


def _in_full_view(spot: Spot, move: Move, winner: Line) -> Work[Judgement]:
    verdict = yield from glance(spot.after(move), patiently=True)
    if verdict is not Verdict.UNWINNABLE:
        return Judgement(Blame.LUCK if verdict is Verdict.WINNABLE else Blame.UNKNOWN)
    if not winner:
        found = yield from plans(spot.seen, CLOSELY)
        winner = found[0].line if found and found[0].chance == 1 else ()
    if not winner:
        return Judgement(Blame.UNKNOWN)
    proof = (yield from loses_in_view(spot, move)) or LostInView()
    return Judgement(Blame.MISTAKE, Harm(spot, move, spot.plan_in(winner), 1.0, 0.0, proof))


def _against_a_loss(
    spot: Spot, move: Move, rivals: list[Line], proof: LostInView
) -> Work[Judgement]:
    """Any plan that could still win is better. One that does, as the cards lie, comes first."""
    for sample in [spot, *map(spot.reshuffled, range(WITNESSES))]:
        for rival in rivals:
            if (yield from glance(sample.along(sample.plan_in(rival))[-1])) is Verdict.WINNABLE:
                before = yield from chance_after(spot.seen, rival)
                return Judgement(
                    Blame.MISTAKE, Harm(spot, move, rival, max(SLIGHT, before), 0.0, proof)
                )
    return Judgement(Blame.UNKNOWN)


def _by_chances(spot: Spot, move: Move, rivals: list[Line], went_on: Line) -> Work[Judgement]:
    """The best plan that starts with the move against the best that does not, judged twice."""
    if not rivals:
        return Judgement(Blame.LUCK)
    own = yield from _ranked(spot, (yield from _ways_on(spot, move, [went_on, *rivals])))
    first, rival = (yield from _ranked(spot, rivals))[0]
    if not falls(first, own[0][0] if own else SLIGHT, by=0.5):
        return Judgement(Blame.LUCK)
    before, after = (yield from look_ahead(spot, rival)), SLIGHT
    for _, plan in own[:RIVALS]:
        after = max(after, (yield from look_ahead(spot, plan)))
        if not falls(before, after, by=0.5):
            return Judgement(Blame.LUCK)
    harm = Harm(spot, move, rival, before, after)
    if falls(before, after):
        return Judgement(Blame.MISTAKE, harm)
    return Judgement(Blame.UNKNOWN, slip=harm if before - after >= LEAST_FALL else None)


def _ways_on(spot: Spot, move: Move, ideas: list[Line]) -> Work[list[Line]]:
    """Plans that start with the move. They get the longer search, and what is at hand."""
    if spot.ends_plan(move):
        return [(move,)]
    after = spot.after(move)
    found = [plan.line for plan in (yield from plans(after.seen, 2 * CLOSELY))[:1]]
    found += [_as_plan(after, line) for line in ideas]
    return [(move, *line) for line in dict.fromkeys(found) if line]


def _as_plan(spot: Spot, line: Line) -> Line:
    """What can be played of a line, if that comes to a new card."""
    plan: list[Move] = []
    for move in line:
        if not why_illegal(spot.position, move):
            plan.append(move)
            if spot.ends_plan(move):
                return tuple(plan)
            spot = spot.after(move)
    return ()


def _ranked(spot: Spot, lines: Iterable[Line]) -> Work[list[tuple[float, Line]]]:
    ranked = []
    for line in lines:
        ranked.append(((yield from chance_after(spot.seen, line)), line))
    return sorted(ranked, key=lambda pair: -pair[0])


def _by_reshuffles(
    spot: Spot, move: Move, rivals: list[Line], so_far: Judgement
) -> Work[Judgement]:
    """The fair player misses some knots. Luck needs a reshuffle in which the move does win."""
    sound = so_far.blame is Blame.LUCK and bool(rivals)
    for rival in rivals:
        trial = yield from try_reshuffles(spot, move, rival)
        if trial.convicts:
            before = max(SLIGHT, (yield from chance_after(spot.seen, rival)))
            return Judgement(
                Blame.MISTAKE, Harm(spot, move, rival, before, max(SLIGHT, before * trial.kept))
            )
        sound = sound and trial.holds_up
    return Judgement(Blame.LUCK if sound else Blame.UNKNOWN)
