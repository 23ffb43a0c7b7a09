"""Which plan to hint at: the fair player's best that keeps the win, or its best with no promise."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from stinger.coach.aims import Aim
from stinger.coach.families import coaching_of
from stinger.coach.knots import seen_knot
from stinger.coach.knowledge import Knowledge
from stinger.coach.reasons import goal_of
from stinger.coach.route import Route
from stinger.coach.standstill import leads_nowhere
from stinger.deal_lists import quick_budget
from stinger.engine.moves import Line, Move, replay
from stinger.engine.position import Position, has_seen_stock
from stinger.fair import player
from stinger.fair.player import Plan, estimated_plans, plans
from stinger.fair.seen import Seen, seen_in_game
from stinger.solver import Verdict
from stinger.solver.effort import Job, finish

# How many of the fair player's plans are tried, and how many positions each gets to prove a win.
MOST_PLANS = 6
PLAN_BUDGET = 600


class Footing(Enum):
    FAIR = auto()  # The fair player's first choice, which is proved to keep the win.
    CHOSEN_BY_PEEK = auto()  # A later choice of the fair player's: the first so proved.
    FOUND_BY_PEEK = auto()  # The solver's own line.
    NO_PROMISE = auto()  # The fair player's first choice, whatever comes of it.


@dataclass(frozen=True)
class Hint:
    """`plan` ends by showing a new card or by winning or, where nothing is hidden, at its `aim`.

    Without a promise, it has a `chance` if there are unseen cards to guess at.
    """

    plan: Line
    footing: Footing
    chance: float | None = None
    aim: Aim | None = None

    @property
    def move(self) -> Move:
        return self.plan[0]


def advise(position: Position, *, stock_seen: bool = False) -> Plan:
    """The fair player's best plan, with no chance where the cards seen prove a loss."""
    plan = _with_proof(player.advise(position, stock_seen=stock_seen), position, stock_seen)
    if not plan.line and 0 < plan.chance < 1:
        stuck = finish(leads_nowhere(position, stock_seen=stock_seen))
        return replace(plan, chance=0.0) if stuck else plan
    return plan


def _with_proof(plan: Plan, position: Position, stock_seen: bool) -> Plan:
    return replace(plan, chance=0.0) if seen_knot(position, stock_seen=stock_seen) else plan


# A position, and whether the player has seen the stock.
_Moment = tuple[Position, bool]


class Guide:
    """The hints of one play.

    A plan, once given, is kept for each position along it, in place of any older one. So hints that
    are followed reach the end of the newest plan that they meet. That leaves fewer cards unseen,
    which is why they cannot circle, whatever was undone or searched in between.
    """

    def __init__(self, known: Knowledge) -> None:
        self._known, self._route = known, Route(known)
        self._plans: dict[Seen, Sequence[Plan]] = {}
        self._winning: dict[_Moment, Hint] = {}
        self._fair: dict[_Moment, Hint] = {}
        self._guesses: dict[_Moment, Hint] = {}  # With every card in view, while the solver runs.

    def winning_hint(
        self, history: Sequence[Position], redo: Line, budget: int
    ) -> Job[Hint | None]:
        """None if the last position is lost, or undecided within the budget."""
        if not history[-1].rules.hides_cards:
            found = yield from self._route.plan(history, redo, budget)
            return found and Hint(found[0], Footing.FAIR, aim=found[1])
        now = history[-1], has_seen_stock(history)
        if now not in self._winning and (hint := (yield from self._win(history, redo, budget))):
            _keep(self._winning, now, hint)
        return self._winning.get(now)

    def fair_hint(self, history: Sequence[Position]) -> Job[Hint | None]:
        """Without a look at any unseen card. None if no way to a new card or a win is found."""
        if not history[-1].rules.hides_cards:
            lost = self._known.verdict(history[-1]) is Verdict.UNWINNABLE
            return None if lost else (yield from self.first_guess(history))
        return (yield from _unpromised(self._fair, history, self._fair_plans(history)))

    def can_guess(self, history: Sequence[Position]) -> bool:
        """Whether a first guess would not repeat work that another hint has yet to finish."""
        view = seen_in_game(history)
        return view.unseen <= 1 or view in self._plans

    def first_guess(self, history: Sequence[Position]) -> Job[Hint | None]:
        """The fair player's plan without the solver, to go on with while a long search runs."""
        view = seen_in_game(history)
        if view.unseen > 1:
            return self.fair_hint(history)
        return _unpromised(self._guesses, history, estimated_plans(view))

    def _fair_plans(self, history: Sequence[Position]) -> Job[Sequence[Plan]]:
        view = seen_in_game(history)
        if view not in self._plans:
            self._plans[view] = yield from plans(view)
        return self._plans[view]

    def _win(self, history: Sequence[Position], redo: Line, budget: int) -> Job[Hint | None]:
        position, known = history[-1], self._known
        # A single unseen card is known by elimination, so the solver's line is then a fair one.
        in_the_dark = seen_in_game(history).unseen > 1
        is_long, quick = coaching_of(position.rules).is_long, quick_budget(position.rules.id)
        # Where proofs are dear, one plan is tried: briefly if there is a line to fall back on, and
        # not at all before the deal's own has been found.
        in_hand = known.verdict(position) is Verdict.WINNABLE
        has_line = is_long and (in_hand or len(history) == 1)
        if in_the_dark and is_long:
            yield from self._fair_plans(history)  # For a first guess, which then need not wait.
        if in_the_dark and (in_hand or not has_line) and not known.follows_a_loss(history):
            each = quick if is_long and not in_hand else PLAN_BUDGET
            if hint := (yield from self._proved_plan(history, 1 if is_long else MOST_PLANS, each)):
                return hint
        if is_long:
            budget = quick if has_line or not in_the_dark else PLAN_BUDGET
        if (yield from known.decide_in_game(history, redo, budget)) is not Verdict.WINNABLE:
            return None
        line = known.winning_line(position)
        goal = goal_of(position, line, stock_seen=has_seen_stock(history))
        footing = Footing.FOUND_BY_PEEK if in_the_dark else Footing.FAIR
        return Hint(line[: goal.moves], footing) if goal else None

    def _proved_plan(self, history: Sequence[Position], most: int, budget: int) -> Job[Hint | None]:
        position, known = history[-1], self._known
        for rank, plan in enumerate((yield from self._fair_plans(history))[:most]):
            end = replay(position, plan.line)[-1]
            if (yield from known.decide(end, budget)) is Verdict.WINNABLE:
                known.learn(position, plan.line)
                return Hint(plan.line, Footing.CHOSEN_BY_PEEK if rank else Footing.FAIR)
            if (yield from known.decide(position, PLAN_BUDGET)) is Verdict.UNWINNABLE:
                break
        return None


def _unpromised(
    hints: dict[_Moment, Hint], history: Sequence[Position], planning: Job[Sequence[Plan]]
) -> Job[Hint | None]:
    now = position, stock_seen = history[-1], has_seen_stock(history)
    if now not in hints and (found := (yield from planning)):
        # With every card in view a plan may end anywhere, even where the game has been before.
        fresh = (plan for plan in found if replay(position, plan.line)[-1] not in history)
        if not (plan := next(fresh, None)):
            return None
        best = _with_proof(plan, position, stock_seen)
        chance = best.chance if position.rules.hides_cards else None
        _keep(hints, now, Hint(best.line, Footing.NO_PROMISE, chance))
    return hints.get(now)


def _keep(hints: dict[_Moment, Hint], start: _Moment, hint: Hint) -> None:
    position, stock_seen = start
    for index, here in enumerate(replay(position, hint.plan[:-1])):
        hints[here, stock_seen] = replace(hint, plan=hint.plan[index:])
