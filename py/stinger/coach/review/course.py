"""The chances along one line, from few searches.

Until a new card shows, the best chance can only fall. So it is enough to know it at both ends of
such a stretch, and to look between them only where they differ much.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from stinger.coach.review.findings import Harm
from stinger.coach.review.judging import LIKELY, SLIGHT, estimate, falls
from stinger.coach.review.proofs import Work, looks_hopeless, lost_in_view
from stinger.coach.review.spot import Spot
from stinger.coach.rewind import Turn
from stinger.engine.moves import Line
from stinger.fair.player import chance_after
from stinger.solver import Verdict

# A fall by this share of a clear part is looked into.
_SUSPECT = 0.5


class Course:
    def __init__(self, line: Line, spots: Sequence[Spot], turn: Turn) -> None:
        self.line, self.spots, self.turn = line, spots, turn
        self.chances: list[float] = []
        self.left: list[float] = []  # After each move, but before any card that it shows.
        # From here on no reshuffle that was tried can be won, and from here on none at all can.
        self.hopeless = self.doomed = len(spots)

    def lost_by(self, index: int) -> bool:
        return self.turn.certain and index == self.turn.winnable

    def find_the_end(self) -> Work[None]:
        self.hopeless = yield from self._first_from(self.turn.lost, looks_hopeless)
        self.doomed = yield from self._first_from(self.hopeless, lost_in_view)

    def _first_from(self, low: int, holds: Callable[[Spot], Work[object]]) -> Work[int]:
        """Bisect, for something that stays true once it is."""
        high = len(self.spots)
        while low < high:
            middle = (low + high) // 2
            if (yield from holds(self.spots[middle])):
                high = middle
            else:
                low = middle + 1
        return low

    def stretches(self) -> Iterator[range]:
        """The indexes of the positions between one new card and the next."""
        unseen = [len(spot.unseen) for spot in self.spots]
        shown = [index for index, (was, now) in enumerate(pairwise(unseen), 1) if was != now]
        return (range(*ends) for ends in pairwise([0, *shown, len(self.spots)]))

    def chart(self, stretch: range, estimates: dict[Spot, float]) -> Work[None]:
        """Add the next stretch's chances."""

        def chance_at(index: int) -> Work[float]:
            spot = self.spots[index]
            if (settled := self._settled(index)) is not None:
                return settled
            if spot not in estimates:
                estimates[spot] = yield from estimate(spot)
            return estimates[spot]

        def between(first: int, last: int, high: float, low: float) -> Work[list[float]]:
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
        self.chances += map(self._bounded, stretch, chances)
        self.left += chances[1:]

    def _settled(self, index: int) -> float | None:
        """The chance, where it needs no estimate."""
        if index >= self.hopeless:
            return 0.0 if index >= self.doomed else SLIGHT
        verdict = self.turn.verdict_at(index)
        if len(self.spots[index].unseen) <= 1:
            return {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}.get(verdict)
        return None

    def _bounded(self, index: int, chance: float) -> float:
        settled = self._settled(index)
        return min(max(SLIGHT, chance), LIKELY) if settled is None else settled

    def is_suspect(self, index: int) -> bool:
        return falls(self.chances[index], self.left[index], by=_SUSPECT)

    def suspects(self, first: int) -> list[int]:
        """The moves worth judging, the gravest first."""
        moves = range(first, len(self.line))
        fatal = [index for index in moves if self.lost_by(index)]
        fatal += [index for index in moves if index + 1 in (self.hopeless, self.doomed)]
        falling = sorted(
            filter(self.is_suspect, moves), key=lambda n: self.left[n] - self.chances[n]
        )
        return list(dict.fromkeys(fatal + falling))

    def bad_cards(self) -> list[int]:
        """The moves whose new card made the chances fall, the worst first."""
        last_moves = [stretch[-1] for stretch in self.stretches()][:-1]
        falling = [n for n in last_moves if falls(self.left[n], self.chances[n + 1])]
        return sorted(falling, key=lambda n: self.chances[n + 1] - self.left[n])

    def corrected(self, index: int, harm: Harm) -> Harm:
        """Make the graph and a closer look at one move agree."""
        stretch = next(stretch for stretch in self.stretches() if index in stretch)
        if index + 1 in stretch and index + 1 >= self.hopeless:
            harm = replace(harm, after=min(harm.after, SLIGHT))
        for other in stretch:
            chance = self.chances[other]
            known = {index: harm.before, index + 1: harm.after}
            bound = max(chance, harm.before) if other < index else min(chance, harm.after)
            self.chances[other] = self._bounded(other, known.get(other, bound))
        return harm
