"""Whether two lines make a puzzle that is fair, and that has something to find."""

from stinger.coach.comparing import appeals
from stinger.coach.marking import is_about_as_good
from stinger.coach.principles.breaches import Breach
from stinger.coach.review.judging import look_ahead
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, legal_moves
from stinger.fair.player import Plan, chance_after
from stinger.solver.effort import finish

_LEAST_GAP = 0.15  # Between the two lines, a card later.


def simplest_answer(spot: Spot, right: Line, wrong: Line) -> Line:
    """The right line, or one move that does as well. Nothing if the two make no puzzle.

    One move is worth finding only if it moves a card, and if the wrong one tempts as much.
    """
    if finish(look_ahead(spot, right)) - finish(look_ahead(spot, wrong, right)) < _LEAST_GAP:
        return ()
    best, tempter = _plan(spot, right), _plan(spot, wrong)
    singles = (_plan(spot, (x,)) for x in legal_moves(spot.position) if spot.ends_plan(x))
    good = [one for one in singles if finish(is_about_as_good(spot, one, best, tempter))]
    appeal = {move: how_much for how_much, move in appeals(spot)}
    moves = [one.line[0] for one in good]
    if any(
        not x.card or x == wrong[0] or appeal.get(x, 0) > appeal.get(wrong[0], 0) for x in moves
    ):
        return ()
    return max(good, key=lambda one: one.chance).line if good else right


def _plan(spot: Spot, line: Line) -> Plan:
    return Plan(line, finish(chance_after(spot.seen, line)))


def is_plain_example(spot: Spot, breach: Breach) -> bool:
    """The right line must not seem to go against the principle that it is to teach."""
    fault, position = breach.fault, spot.position
    if fault.principle == "deepest-pile":
        return fault.count == max(position.face_down)
    return fault.principle != "go-home" or fault.card not in position.stock + position.waste[:-1]
