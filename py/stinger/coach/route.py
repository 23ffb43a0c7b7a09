"""The hints of a play in which nothing is hidden: one winning line, given a plan at a time."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from stinger.coach.aims import (
    Aim,
    AimedPlan,
    ClearsPile,
    NothingNeedsIt,
    aim_ahead,
    first_plan,
    spelt_out,
)
from stinger.coach.families import coaching_of
from stinger.coach.knowledge import Knowledge
from stinger.coach.spent import send_home
from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.solver import Verdict
from stinger.solver.effort import Job


class Route:
    """Only one line is kept, and each hint followed leaves less of it, so hints cannot circle.

    The player stays on it whichever free cell or empty pile they pick, and whenever the spent cards
    go home.
    """

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        # By likeness, each position along the present plan, with what is then left of it.
        self._ahead: dict[Hashable, tuple[Position, AimedPlan]] = {}

    def plan(
        self, history: Sequence[Position], redo: Line, budget: int
    ) -> Job[tuple[Line, Aim | None] | None]:
        """A line and its aim. None if the position is lost, or undecided within the budget."""
        position, known = history[-1], self._known
        spent, start = send_home(position)
        if not (plan := self._recalled(start)):
            if (yield from known.decide_in_game(history, redo, budget)) is not Verdict.WINNABLE:
                return None
            plan = AimedPlan(None, (), known.winning_line(position))
        elif known.verdict(position) is not Verdict.WINNABLE:
            known.learn(position, spelt_out(position, plan.choices + plan.rest)[0])
        if plan.rest and not plan.choices:
            plan = yield from first_plan(start, plan.rest)
        self._keep(start, plan)
        if spent:
            return spent, NothingNeedsIt()
        return spelt_out(start, plan.choices)[0], aim_ahead(start, plan)

    def _keep(self, position: Position, plan: AimedPlan) -> None:
        likeness, self._ahead = coaching_of(position.rules).likeness, {}
        for index in range(len(plan.choices) + 1):
            self._ahead[likeness(position)] = position, plan._replace(choices=plan.choices[index:])
            position = spelt_out(position, plan.choices[index : index + 1])[1]

    def _recalled(self, position: Position) -> AimedPlan | None:
        """With each pile called by the name that it has in this position."""
        kept = self._ahead.get(coaching_of(position.rules).likeness(position))
        if not kept:
            return None
        was, now = (
            [name for _, name in sorted(zip(one.piles, one.rules.pile_names, strict=True))]
            for one in (kept[0], position)
        )
        names = dict(zip(was, now, strict=True))
        aim, choices, rest = kept[1]
        if isinstance(aim, ClearsPile):
            aim = replace(aim, pile=names[aim.pile])
        return AimedPlan(aim, _renamed(choices, names), _renamed(rest, names))


def _renamed(line: Line, names: Mapping[str, str]) -> Line:
    return tuple(move._replace(to=names.get(move.to, move.to)) for move in line)
