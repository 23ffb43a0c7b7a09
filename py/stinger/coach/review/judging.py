"""Whether one move was a mistake, from nothing but what the player could see."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from statistics import fmean

from stinger.coach.aims import first_plan, spelt_out
from stinger.coach.comparing import LEAST_FALL, alike, as_plan, falls
from stinger.coach.families import coaching_of
from stinger.coach.review.findings import Blame, Harm
from stinger.coach.review.playing_out import play_out
from stinger.coach.review.proofs import (
    LostInView,
    glance,
    loses_in_view,
    try_reshuffles,
)
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, Move, legal_moves, play
from stinger.fair.player import best_plan, chance_after, plans
from stinger.solver import Verdict
from stinger.solver.effort import Job

# Chances of 0 and 1 are kept for what is proved.
SLIGHT, LIKELY = 0.001, 0.999
# Not making a small mistake is no news: a trap costs this many clear parts of the chances.
DEEP = 1.5
# The effort of a rough look, of one for the graph, and of a second look.
BRIEFLY, PLAINLY, CLOSELY = 40, 150, 600
# The rivals that get a second look, and the new cards tried for each.
RIVALS = 2
OUTCOMES = 12
# A rival that this many reshuffles cannot win is not shown to be better than a move that loses.
WITNESSES = 40


@dataclass(frozen=True)
class Judgement:
    """`blame` is what to say if the move lost the game: LUCK, if it was about as good as any."""

    blame: Blame
    harm: Harm | None = None  # Of a mistake.
    slip: Harm | None = None  # Of a move that gave away less than a clear part.


def estimate(spot: Spot, effort: int) -> Job[float]:
    if len(spot.unseen) <= 1:
        decided = {Verdict.WINNABLE: LIKELY, Verdict.UNWINNABLE: SLIGHT}
        return decided.get((yield from glance(spot)), 0.5)
    return min(LIKELY, max(SLIGHT, (yield from best_plan(spot.seen, effort)).chance))


def look_ahead(spot: Spot, plan: Line, rival: Line = ()) -> Job[float]:
    """A plan's chance, as the mean over the cards that it may show of the best way on from each.

    The best of many plans is as often overrated as good. This is a second opinion on it.
    A `rival` plan may still be open after it, and yet be too long for a brief search to find.
    """
    chances = []
    for outcome in spot.along(plan[:-1])[-1].outcomes(plan[-1], OUTCOMES):
        if outcome.knot:
            chances.append(SLIGHT)
            continue
        still_open = as_plan(outcome, rival) if len(outcome.unseen) > 1 else ()
        by_rival = (yield from chance_after(outcome.seen, still_open)) if still_open else 0.0
        chances.append(max(by_rival, (yield from estimate(outcome, BRIEFLY))))
    return fmean(chances)


def judge(
    spot: Spot,
    move: Move,
    *,
    went_on: Line = (),
    winner: Line = (),
    lost: bool = False,
    rival: Line = (),
) -> Job[Judgement]:
    """`went_on` is what the player did next, and `winner` a line known to win from the spot.

    A move that is known to have `lost` the game is also tried on reshuffles. With a `rival`, the
    move is set against that plan alone. A mistake that is not proved must show in play-outs too.
    """
    if len(spot.unseen) <= 1:
        return (yield from _in_full_view(spot, move, rival, winner))
    best = [rival] if rival else [plan.line for plan in (yield from plans(spot.seen, CLOSELY))]
    rivals = [line for line in best if not alike(spot, line[0], move)][:RIVALS]
    tried = list(dict.fromkeys(filter(None, [*rivals, spot.plan_in(winner)])))
    if proof := (yield from loses_in_view(spot, move)):
        return (yield from _against_a_loss(spot, move, tried, proof))
    if can_be_undone(spot, move):
        return Judgement(Blame.LUCK)
    judgement = yield from _by_chances(spot, move, rivals, went_on)
    is_long = coaching_of(spot.position.rules).is_long
    if lost and not (judgement.harm or is_long):
        judgement = yield from _by_reshuffles(spot, move, tried, judgement)
    if not (harm := judgement.harm):
        return judgement
    if is_long:  # Too long to play out often enough.
        return Judgement(Blame.UNKNOWN, slip=harm)
    race = yield from play_out(spot, harm.way_on or (move,), harm.better)
    if race.convicts:
        return judgement
    slip = replace(harm, after=max(harm.after, harm.before - race.fall))
    return Judgement(Blame.UNKNOWN, slip=slip if race.fall >= LEAST_FALL and not lost else None)


def can_be_undone(spot: Spot, move: Move) -> bool:
    after = play(spot.position, move)
    return any(play(after, back) == spot.position for back in legal_moves(after))


def _in_full_view(spot: Spot, move: Move, rival: Line, winner: Line) -> Job[Judgement]:
    """A `winner` is given only for a move that is proved to lose."""
    verdict = (
        Verdict.UNWINNABLE if winner else (yield from glance(spot.after(move), patiently=True))
    )
    if verdict is not Verdict.UNWINNABLE:
        return Judgement(Blame.LUCK if verdict is Verdict.WINNABLE else Blame.UNKNOWN)
    if not (better := spot.plan_in(rival) or (yield from way_to_win(spot, winner))):
        return Judgement(Blame.UNKNOWN)
    proof = (yield from loses_in_view(spot, move)) or LostInView()
    return Judgement(Blame.MISTAKE, Harm(spot, move, better, 1.0, 0.0, proof))


def way_to_win(spot: Spot, winner: Line) -> Job[Line]:
    """The first plan of a winning line, if there is one."""
    if not winner:
        found = yield from plans(spot.seen, CLOSELY)
        winner = found[0].line if found and found[0].chance == 1 else ()
    if spot.position.rules.hides_cards or not winner:
        return spot.plan_in(winner)
    return spelt_out(spot.position, (yield from first_plan(spot.position, winner)).choices)[0]


def _against_a_loss(
    spot: Spot, move: Move, rivals: list[Line], proof: LostInView
) -> Job[Judgement]:
    """Any plan that could still win is better. One that does, as the cards lie, comes first."""
    for sample in [spot, *map(spot.reshuffled, range(WITNESSES))]:
        for rival in rivals:
            if (yield from glance(sample.along(sample.plan_in(rival))[-1])) is Verdict.WINNABLE:
                before = yield from chance_after(spot.seen, rival)
                return Judgement(
                    Blame.MISTAKE, Harm(spot, move, rival, max(SLIGHT, before), 0.0, proof)
                )
    return Judgement(Blame.UNKNOWN)


def _by_chances(spot: Spot, move: Move, rivals: list[Line], went_on: Line) -> Job[Judgement]:
    """The best plan that starts with the move against the best that does not, judged twice."""
    if not rivals:
        return Judgement(Blame.LUCK)
    own = yield from _ranked(spot, (yield from _ways_on(spot, move, [went_on, *rivals])))
    first, rival = (yield from _ranked(spot, rivals))[0]
    if not falls(first, own[0][0] if own else SLIGHT, by=0.5):
        return Judgement(Blame.LUCK)
    before, after, way_on = (yield from look_ahead(spot, rival)), SLIGHT, Line()
    for _, plan in own[:RIVALS]:
        if (seen_ahead := (yield from look_ahead(spot, plan, rival))) > after:
            after, way_on = seen_ahead, plan
        if not falls(before, after, by=0.5):
            return Judgement(Blame.LUCK)
    harm = Harm(spot, move, rival, before, after, way_on=way_on)
    if falls(before, after):
        return Judgement(Blame.MISTAKE, harm)
    return Judgement(Blame.UNKNOWN, slip=harm if before - after >= LEAST_FALL else None)


def _ways_on(spot: Spot, move: Move, ideas: list[Line]) -> Job[list[Line]]:
    """Plans that start with the move. They get the longer search, and what is at hand."""
    if spot.ends_plan(move):
        return [(move,)]
    after = spot.after(move)
    found = [plan.line for plan in (yield from plans(after.seen, 2 * CLOSELY))[:1]]
    found += [as_plan(after, line) for line in ideas]
    return [(move, *line) for line in dict.fromkeys(found) if line]


def _ranked(spot: Spot, lines: Iterable[Line]) -> Job[list[tuple[float, Line]]]:
    ranked = []
    for line in lines:
        ranked.append(((yield from chance_after(spot.seen, line)), line))
    return sorted(ranked, key=lambda pair: -pair[0])


def _by_reshuffles(spot: Spot, move: Move, rivals: list[Line], so_far: Judgement) -> Job[Judgement]:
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
