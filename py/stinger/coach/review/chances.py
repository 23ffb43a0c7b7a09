"""The course of a game with hidden cards: the chances along one line, from few searches.

Until a new card shows, the best chance can only fall. So it is enough to know it at both ends of
such a stretch, and to look between them only where they differ much.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from stinger.coach.comparing import falls
from stinger.coach.knowledge import Knowledge
from stinger.coach.review.course import Course, joined_up
from stinger.coach.review.findings import Blame, Harm, Kind, Moment
from stinger.coach.review.judging import (
    BRIEFLY,
    CLOSELY,
    DEEP,
    LIKELY,
    PLAINLY,
    SLIGHT,
    estimate,
    judge,
)
from stinger.coach.review.proofs import PATIENT_BUDGET, looks_hopeless, lost_in_view
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, Move
from stinger.fair.player import chance_after
from stinger.solver import Verdict
from stinger.solver.effort import Job

MOST_BAD_CARDS = 2
# A fall by this share of a clear part is looked into.
_SUSPECT = 0.5


class Chances(Course):
    patience = PATIENT_BUDGET

    def __init__(
        self, line: Line, spots: Sequence[Spot], known: Knowledge, heights: dict[Spot, float]
    ) -> None:
        super().__init__(line, spots, known, heights)
        self._chances: list[float] = []
        self._left: list[float] = []  # After each move, but before any card that it shows.
        # From here on no reshuffle that was tried can be won, and from here on none at all can.
        self._hopeless = self._doomed = len(spots)

    @cached_property
    def _stretches(self) -> list[range]:
        """The indexes of the positions between one new card and the next."""
        unseen = [len(spot.unseen) for spot in self.spots]
        shown = [index for index, (was, now) in enumerate(pairwise(unseen), 1) if was != now]
        return [range(*ends) for ends in pairwise([0, *shown, len(self.spots)])]

    def sketch(self) -> Job[None]:
        heights = {}
        for index in {len(self.line), *(stretch[0] for stretch in self._stretches)}:
            heights[index] = yield from estimate(self.spots[index], BRIEFLY)
        self.graph = joined_up(heights)

    def chart(self, *, closely: bool) -> Job[None]:
        self._hopeless = yield from self._first_from(self.turn.lost, looks_hopeless)
        self._doomed = yield from self._first_from(self._hopeless, lost_in_view)
        for stretch in self._stretches:
            yield from self._chart(stretch, PLAINLY if closely else BRIEFLY)
        self.graph = tuple(self._chances)

    def _first_from(self, low: int, holds: Callable[[Spot], Job[object]]) -> Job[int]:
        """Bisect, for something that stays true once it is."""
        high = len(self.spots)
        while low < high:
            middle = (low + high) // 2
            if (yield from holds(self.spots[middle])):
                high = middle
            else:
                low = middle + 1
        return low

    def _chart(self, stretch: range, effort: int) -> Job[None]:
        def chance_at(index: int) -> Job[float]:
            if (settled := self._settled(index)) is not None:
                return settled
            if (spot := self.spots[index]) not in self.heights:
                self.heights[spot] = yield from estimate(spot, effort)
            return self.heights[spot]

        def between(first: int, last: int, high: float, low: float) -> Job[list[float]]:
            steps = last - first
            if steps == 1 or not falls(high, low, by=_SUSPECT):
                return [high + (low - high) * step / steps for step in range(steps)] + [low]
            middle = (first + last) // 2
            # What a search finds later could have been played earlier too.
            at_middle = max(low, (yield from chance_at(middle)))
            later = yield from between(middle, last, at_middle, low)
            earlier = yield from between(first, middle, max(high, later[0]), later[0])
            return earlier[:-1] + later

        first, last = stretch[0], stretch[-1]
        if last == len(self.line) or self._settled(last) is not None:
            low = yield from chance_at(last)
        else:
            low = yield from chance_after(self.spots[last].seen, self.line[last : last + 1])
        high = max(low, (yield from chance_at(first)))
        chances = yield from between(first, last + 1, high, low)
        self._chances += map(self._bounded, stretch, chances)
        self._left += chances[1:]

    def _settled(self, index: int) -> float | None:
        """The chance, where it needs no estimate."""
        if index >= self._hopeless:
            return 0.0 if index >= self._doomed else SLIGHT
        verdict = self.turn.verdict_at(index)
        if len(self.spots[index].unseen) <= 1:
            return {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}.get(verdict)
        return None

    def _bounded(self, index: int, chance: float) -> float:
        settled = self._settled(index)
        return min(max(SLIGHT, chance), LIKELY) if settled is None else settled

    def _is_suspect(self, index: int) -> bool:
        return falls(self._chances[index], self._left[index], by=_SUSPECT)

    def suspects(self) -> list[int]:
        moves = range(len(self.line))
        fatal = [index for index in moves if self.lost_by(index)]
        fatal += [index for index in moves if index + 1 in (self._hopeless, self._doomed)]
        falling = sorted(
            filter(self._is_suspect, moves), key=lambda n: self._left[n] - self._chances[n]
        )
        return list(dict.fromkeys(fatal + falling))

    def judge(self, index: int, *, stands: bool) -> Job[Moment | None]:
        spot, move, lost_it = self.spots[index], self.line[index], self.lost_by(index)
        winner = self.winner(index) if lost_it else ()
        lost = lost_it or index + 1 == self._hopeless
        judgement = yield from judge(
            spot, move, went_on=self.went_on(index + 1), winner=winner, lost=lost
        )
        if harm := judgement.harm or (judgement.slip if stands else None):
            kind = Kind.MISTAKE if judgement.harm else Kind.SLIP
            return Moment(kind, self.line, index, self._corrected(index, harm))
        if lost_it and (stands or judgement.blame is Blame.LUCK):
            kind = Kind.BAD_LUCK if judgement.blame is Blame.LUCK else Kind.TURNING_POINT
            harm = Harm(spot, move, spot.plan_in(winner), self._chances[index], 0.0)
            return Moment(kind, self.line, index, harm)
        return None

    def _corrected(self, index: int, harm: Harm) -> Harm:
        """Make the graph and a closer look at one move agree."""
        stretch = next(stretch for stretch in self._stretches if index in stretch)
        if index + 1 in stretch and index + 1 >= self._hopeless:
            harm = replace(harm, after=min(harm.after, SLIGHT))
        known = {index: harm.before, index + 1: harm.after}
        for other in stretch:
            chance = self._chances[other]
            bound = max(chance, harm.before) if other < index else min(chance, harm.after)
            self._chances[other] = self._bounded(other, known.get(other, bound))
        self.graph = tuple(self._chances)
        return harm

    def bad_cards(self, indexes: Sequence[int]) -> Job[list[Moment]]:
        chances, moments = self._chances, []
        shown = {stretch[-1] for stretch in self._stretches}
        bad = [n for n in indexes if n in shown and falls(self._left[n], chances[n + 1])]
        for index in sorted(bad, key=lambda n: chances[n + 1] - self._left[n])[:MOST_BAD_CARDS]:
            before, after = chances[index : index + 2]
            second_look = yield from estimate(self.spots[index + 1], CLOSELY)
            if falls(before, after) and (after <= SLIGHT or falls(before, second_look)):
                harm = Harm(self.spots[index], self.line[index], (), before, after)
                moments.append(Moment(Kind.BAD_LUCK, self.line, index, harm))
        return moments

    def trap_spots(self, indexes: Sequence[int]) -> list[int]:
        return [index for index in indexes if not self._is_suspect(index)]

    def trap_depth(self, index: int, move: Move) -> Job[float]:
        spot, after = self.spots[index], self.spots[index].after(move)
        knotted = after.knot
        if len(spot.unseen) <= 1:
            return 1.0 if knotted else 0.0
        if not knotted and not spot.ends_plan(move):
            return 0.0
        before = yield from chance_after(spot.seen, self.played_plan(index))
        left = 0.0 if knotted else (yield from chance_after(spot.seen, (move,)))
        return before - left if knotted or falls(before, left, by=DEEP) else 0.0

    def played_plan(self, index: int) -> Line:
        return self.spots[index].plan_in(self.went_on(index))
