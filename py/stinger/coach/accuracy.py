"""How well a game was played, whatever cards came up: each real decision against the coach's.

A decision is the moves from one new card to the next or, where nothing is hidden, two moves. So
moves that only pass the time make no more of them.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import exp, log, prod
from statistics import fmean
from typing import Literal

from stinger.coach.comparing import choices_in, shared_moves, way_on
from stinger.coach.families import coaching_of
from stinger.coach.principles.breaches import breaches
from stinger.coach.spent import send_home
from stinger.coach.spot import Spot
from stinger.engine.cards import Card
from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.fair import freecell
from stinger.fair.player import chance_after, estimated_plans
from stinger.solver import Verdict, search
from stinger.solver.effort import Job

# Goes up whenever this file, a network or a principle changes a figure.
EDITION = 2
EFFORT = 150
FEWEST_DECISIONS = 5
_SLIGHT = 0.001
_HOPELESS, _SURE = 0.004, 0.985  # Beyond these chances, nothing is at stake.
# In log-odds: plans that differ by less are alike, and a loss of this much more scores 37%.
_ALIKE, _SCALE = 0.1, 0.25
# The judge sees each plan's faults more keenly than the wins bear out. This power makes up for it.
_TEMPERING = 0.4
# In full view: the moves in a decision, the wasted moves that score 37%, and the solver's budget.
MOVES_A_DECISION, _WASTED, _BUDGET = 2, 1, 3_000
_NEARLY_WON = 6  # Moves from the end.
# The solver's share in a score. The rest is for how the table looks, which tells good play from
# bad in a deal so easy that any move leads home.
_SOLVERS_SHARE = 0.65
_LUCKY = 0.2  # What all the new cards of a game did to its chance.
HABIT = 3  # Breaches of one principle in one game.


@dataclass(frozen=True)
class Decision:
    """Made after the first `index` moves of its line."""

    spot: Spot
    index: int
    line: Line
    chance: float
    best: Line
    best_chance: float
    real: bool  # Some plan was clearly worse than the best.
    score: float  # From 0 to 1, which is as good as the best.
    luck: float = 0.0  # What the cards that came up just before it did to the chance.

    @property
    def agreed(self) -> int:
        """How many of its first moves are the best plan's too. The last never counts."""
        return min(shared_moves(self.line, self.best), len(self.line) - 1, len(self.best) - 1)

    @property
    def is_slip(self) -> bool:
        return self.score < 1 and self.chance < self.best_chance


@dataclass(frozen=True)
class Habit:
    principle: str
    cost: float  # In games.
    slips: tuple[Decision, ...]  # The costliest first.


@dataclass(frozen=True)
class Marks:
    accuracy: float | None  # None with too few decisions.
    luck: float
    habits: tuple[Habit, ...]  # The costliest first.
    decisions: int = 0
    cost: float = 0.0  # How much less often such play wins than the coach's.

    @property
    def percent(self) -> int | None:
        return None if self.accuracy is None else round(100 * self.accuracy)

    @property
    def luck_word(self) -> Literal["", "kind", "even", "unkind"]:
        """None at all where no card was hidden."""
        if abs(self.luck) < _LUCKY:
            return "even" if self.luck else ""
        return "kind" if self.luck > 0 else "unkind"


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _SLIGHT), 1 - _SLIGHT)
    return log(chance / (1 - chance))


def _score(chance: float, best_chance: float) -> float:
    return exp(-max(_log_odds(best_chance) - _log_odds(chance) - _ALIKE, 0) / _SCALE)


def marks_of(made: Sequence[Decision]) -> Marks:
    real = [one for one in made if one.real]
    if len(real) < FEWEST_DECISIONS:
        return Marks(None, 0.0, ())
    accuracy = fmean(one.score for one in real)
    luck = sum(one.luck for one in made)
    return Marks(round(accuracy, 2), luck, _habits(real), len(real), wins_lost(real))


def wins_lost(real: Sequence[Decision]) -> float:
    """How much less often such play wins than the coach's."""
    kept = prod(one.chance / one.best_chance for one in real if one.is_slip)
    return float(real[0].best_chance * (1 - kept**_TEMPERING))


def _habits(real: Sequence[Decision]) -> tuple[Habit, ...]:
    slips = sorted(
        (one for one in real if one.is_slip), key=lambda one: one.chance - one.best_chance
    )
    total = sum(one.best_chance - one.chance for one in slips)
    lost, shown = Counter[str](), dict[str, list[Decision]]()
    for one in slips:
        for breach in breaches(one.spot, one.line, one.best)[:1]:
            lost[breach.fault.principle] += round(10_000 * (one.best_chance - one.chance))
            shown.setdefault(breach.fault.principle, []).append(one)
    return tuple(
        Habit(principle, wins_lost(real) * share / 10_000 / total, tuple(shown[principle]))
        for principle, share in lost.most_common()
    )


def decisions(
    start: Spot, lines: Iterable[Line], helped: Callable[[Position], bool] = lambda _: False
) -> Job[list[Decision]]:
    """Those that were first attempts. The lines come in the order in which they were tried."""
    made, seen_before, decided = list[Decision](), set[Card](), set[Position]()
    wins: dict[Position, Line | None] = {}
    for line in lines:
        spots, left = [start], None
        for move in line:
            spots.append(spots[-1].after(move))
            yield len(made)
        for first, last, whole in _stretches(spots):
            spot, along, one = spots[first], spots[first : last + 1], None
            is_new = spot.position not in decided and seen_before.isdisjoint(spot.unseen)
            if is_new and not any(helped(here.position) for here in along[:-1]):
                if spot.position.rules.hides_cards:
                    one = yield from _by_chances(along, first, line[first:last], left)
                else:
                    one = yield from _by_the_way_home(along, first, line[first:last], wins)
            left = one.chance if one else None
            # Moves broken off count only if they did harm, or they would earn for nothing.
            if whole or (one and one.is_slip):
                made += [one] if one else []
                decided.update(here.position for here in along[:-1])
            if left == 0:
                break
        seen_before |= set(start.unseen).difference(spots[-1].unseen)
    return made


def _stretches(spots: Sequence[Spot]) -> Iterator[tuple[int, int, bool]]:
    """The first and last position of each decision, and whether it was carried to its end."""
    rules, first = spots[0].position.rules, 0
    likeness, met, fresh = coaching_of(rules).likeness, set[object](), 0
    for index, spot in enumerate(spots):
        if rules.hides_cards:
            ends = len(spot.unseen) < len(spots[first].unseen)
        else:
            layout = likeness(send_home(spot.position)[1])
            fresh += bool(met) and layout not in met
            met.add(layout)
            ends = fresh == MOVES_A_DECISION
        if ends:
            yield first, index, True
            first, fresh = index, 0
    if first < len(spots) - 1:
        yield first, len(spots) - 1, False


def _by_chances(
    spots: Sequence[Spot], index: int, line: Line, left: float | None
) -> Job[Decision | None]:
    """`left` is the chance that the decision before had, until its card came up."""
    spot, end = spots[0], spots[-1]
    if len(spot.unseen) <= 1 or not (plans := (yield from estimated_plans(spot.seen, EFFORT))):
        return None
    if len(end.unseen) < len(spot.unseen):
        chance = yield from chance_after(spot.seen, line)
    else:
        way = yield from way_on(spot, line, 2 * EFFORT, [plans[0].line])
        line, chance = way.line, way.chance
    best, chance = max(plans, key=lambda plan: plan.chance), max(chance, _SLIGHT)
    best_chance, worst = max(best.chance, chance), min(chance, *(plan.chance for plan in plans))
    at_stake = best_chance > _HOPELESS and worst < _SURE
    real = at_stake and _log_odds(best_chance) - _log_odds(worst) > 2 * _ALIKE
    score, luck = _score(chance, best_chance), 0.0 if left is None else best_chance - left
    return Decision(spot, index, line, chance, best.line, best_chance, real, score, luck)


def _by_the_way_home(
    spots: Sequence[Spot], index: int, line: Line, wins: dict[Position, Line | None]
) -> Job[Decision | None]:
    """With nothing hidden, good moves bring the solver's win as many moves nearer."""
    spot, start, end = spots[0], spots[0].position, spots[-1].position
    for position in (start, end):
        if position not in wins:
            solution = yield from search(position, _BUDGET)
            wins[position] = None if solution.verdict is Verdict.UNKNOWN else solution.line
    before, after = wins[start], wins[end]
    if not before or after is None or end.won or len(way := choices_in(before)) <= _NEARLY_WON:
        return None
    best = before[: before.index(way[MOVES_A_DECISION])] or before[:1]
    chance = freecell.looks_of(end) if after else 0.0
    best_chance = max(freecell.looks_of(spot.along(best)[-1].position), chance)
    wasted = len(choices_in(after)) + min(len(choices_in(line)), MOVES_A_DECISION) - len(way)
    scores = (exp(-max(wasted, 0) / _WASTED), _score(chance, best_chance)) if after else (0.0,) * 2
    score = fmean(scores, (_SOLVERS_SHARE, 1 - _SOLVERS_SHARE))
    return Decision(spot, index, line, chance, best, best_chance, real=True, score=score)
