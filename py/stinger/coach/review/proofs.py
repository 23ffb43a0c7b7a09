"""What the solver and the knots can say of a spot without a peek at how its unseen cards lie."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import permutations, product

from stinger.coach.jams import Jam, find_jam
from stinger.coach.knots import Knot
from stinger.coach.spot import Spot
from stinger.coach.standstill import leads_nowhere
from stinger.engine.moves import Line, Move
from stinger.solver import Verdict, search
from stinger.solver.effort import Job

# Nearly every position that is ever decided is decided within this many.
BUDGET = 1_500
PATIENT_BUDGET = 20_000
# So few unseen cards can be tried in every order.
FEW = 3
MOST_RESHUFFLES = 60
# A trial ends early once its undecided searches have cost this many budgets.
MOST_UNDECIDED = 6
# Two equal moves differ by this many wins, all one way, once in 64 trials.
CLEAR_LEAD = 6
_ALL_LOST = 20  # Reshuffles, for a position to look hopeless.

_WON, _LOST = (Verdict.WINNABLE,), (Verdict.UNWINNABLE,)
_NOT_LOST, _ANY = (Verdict.WINNABLE, Verdict.UNKNOWN), tuple(Verdict)


@dataclass(frozen=True)
class LostInView:
    """No order of the unseen cards can be won. The knot, if there is one, shows why."""

    knot: Knot | Jam | None = None


def glance(spot: Spot, *, patiently: bool = False) -> Job[Verdict]:
    budget = PATIENT_BUDGET if patiently else BUDGET
    solution = yield from search(spot.position, budget, shorten=False)
    yield 0
    return solution.verdict


def lost_in_view(spot: Spot) -> Job[LostInView | None]:
    yield 0
    if knot := spot.knot:
        return LostInView(knot)
    if not spot.position.rules.hides_cards:
        jam = yield from find_jam(spot.position, PATIENT_BUDGET)
        return LostInView(jam) if jam else None
    if len(spot.unseen) > FEW:
        stuck = yield from leads_nowhere(spot.position, stock_seen=spot.stock_seen)
        return LostInView() if stuck else None
    for cards in permutations(spot.unseen):
        if (yield from glance(spot.dealt(cards))) is not Verdict.UNWINNABLE:
            return None
    return LostInView()


def loses_in_view(spot: Spot, move: Move) -> Job[LostInView | None]:
    """A move that shows a card must lose whichever card that is."""
    proof = yield from lost_in_view(spot.after(move))
    shown = spot.shown_by(move)
    if not proof or not shown:
        return proof
    if len(spot.unseen) <= FEW:
        outcomes = [spot.dealt(cards).after(move) for cards in permutations(spot.unseen)]
    elif len(shown) == 1:
        outcomes = spot.outcomes(move, len(spot.unseen))
    else:
        return None
    for outcome in outcomes:
        if not (yield from lost_in_view(outcome)):
            return None
    return proof if proof.knot and shown[0] not in proof.knot.cards else LostInView()


@dataclass
class Trial:
    """A move against a rival plan, each solved over the same reshuffles.

    The solver peeks, so these are no player's odds, and a move that only waits would always do
    best. So the rival is played as far as its new card, and every doubt goes to the move.
    """

    verdicts: Counter[tuple[Verdict, Verdict]] = field(default_factory=Counter)

    def count(self, own: Collection[Verdict] = _ANY, rival: Collection[Verdict] = _ANY) -> int:
        return sum(self.verdicts[pair] for pair in product(own, rival))

    @property
    def kept(self) -> float:
        """About this share of the rival's wins is left. No sample can show that it is none."""
        return min(1.0, (self.count(own=_NOT_LOST) + 0.5) / (self.count(rival=_WON) + 0.5))

    @property
    def convicts(self) -> bool:
        """A sign test, on the reshuffles in which the two differ."""
        behind, ahead = self.count(_LOST, _WON), self.count(_NOT_LOST, _LOST)
        return self.kept <= 0.5 and (behind - ahead) ** 2 >= CLEAR_LEAD * (behind + ahead) > 0

    @property
    def holds_up(self) -> bool:
        """The move does win some, and not far fewer."""
        return self.count(own=_WON) > 0 and self.kept > 0.5

    @property
    def clears(self) -> bool:
        """It holds up so well that more reshuffles would hardly change that."""
        return self.count(own=_WON) >= CLEAR_LEAD and self.kept >= 0.75


def try_reshuffles(spot: Spot, move: Move, rival: Line) -> Job[Trial]:
    trial, undecided = Trial(), 0
    for sample in map(spot.reshuffled, range(MOST_RESHUFFLES)):
        own = yield from glance(sample.after(move))
        other = yield from glance(sample.along(sample.plan_in(rival))[-1])
        trial.verdicts[own, other] += 1
        undecided += (own, other).count(Verdict.UNKNOWN)
        if trial.convicts or trial.clears or undecided >= MOST_UNDECIDED:
            break
    return trial


def looks_hopeless(spot: Spot) -> Job[bool]:
    """Whether every reshuffle tried is proved lost. That is no proof of the others."""
    if (yield from lost_in_view(spot)):
        return True
    for seed in range(_ALL_LOST):
        if (yield from glance(spot.reshuffled(seed))) is not Verdict.UNWINNABLE:
            return False
    return True
