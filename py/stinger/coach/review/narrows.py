"""The course of a game in which nothing is hidden: how narrow the way to a win is, move by move.

Proof alone would draw a flat line and one cliff. The height here is how often a player wins who
looks only a little way ahead, and so it falls before the game is lost.
"""

from collections.abc import Sequence

from stinger.coach.aims import first_plan, spelt_out
from stinger.coach.comparing import alike, falls
from stinger.coach.review.course import Course, joined_up
from stinger.coach.review.findings import Harm, Kind, Moment
from stinger.coach.review.judging import judge
from stinger.coach.review.proofs import PATIENT_BUDGET
from stinger.coach.spent import send_home
from stinger.engine.moves import Line, Move
from stinger.fair.freecell import PATIENCE, ease
from stinger.solver import DEFAULT_BUDGET, Verdict, search
from stinger.solver.effort import Job

# A move that seems to narrow the way is played out so many times, and so is the better plan.
GAMES = 40
_SUSPECT = 0.6  # A fall by this share of a clear part is looked into.
_SHORT_TRAP = (
    40  # Positions. A loss that takes more to prove is none that a person steers clear of.
)


class Narrows(Course):
    patience = DEFAULT_BUDGET

    def sketch(self) -> Job[None]:
        heights = {}
        for index in {*range(0, len(self.line), 4), len(self.line)}:
            heights[index] = yield from ease(self.spots[index].position, tries=2)
        self.graph = joined_up(heights)

    def chart(self, *, closely: bool) -> Job[None]:  # noqa: ARG002
        heights = []
        for spot in self.spots[: self.turn.lost]:
            if spot not in self.heights:
                self.heights[spot] = yield from ease(spot.position)
            heights.append(self.heights[spot])
        self.graph = (*heights, *[0.0] * (len(self.spots) - len(heights)))

    def suspects(self) -> list[int]:
        graph = self.graph
        kept_the_win = range(min(self.turn.winnable, len(self.line)))
        falling = [index for index in kept_the_win if falls(*graph[index : index + 2], by=_SUSPECT)]
        fatal = [index for index in range(len(self.line)) if self.lost_by(index)]
        return fatal + sorted(falling, key=lambda index: graph[index + 1] - graph[index])

    def judge(self, index: int, *, stands: bool) -> Job[Moment | None]:
        spot, move = self.spots[index], self.line[index]
        if self.lost_by(index):
            loss = (yield from judge(spot, move, winner=self.winner(index), lost=True)).harm
            return Moment(Kind.MISTAKE, self.line, index, loss) if loss else None
        if not stands or not (better := (yield from self._other_way(index))):
            return None
        before = yield from ease(spot.along(better)[-1].position, GAMES, PATIENCE)
        after = yield from ease(self.spots[index + 1].position, GAMES, PATIENCE)
        harm = Harm(spot, move, better, before, after)
        return Moment(Kind.SLIP, self.line, index, harm) if falls(before, after, by=1.5) else None

    def _other_way(self, index: int) -> Job[Line]:
        """The solver's own first plan, unless the move that was played is part of it."""
        spot, move = self.spots[index], self.line[index]
        line = (yield from search(spot.position, PATIENT_BUDGET)).line
        plan = spelt_out(spot.position, (yield from first_plan(spot.position, line)).choices)[0]
        return () if not plan or move in plan or alike(spot, plan[0], move) else plan

    def bad_cards(self, indexes: Sequence[int]) -> Job[list[Moment]]:  # noqa: ARG002
        yield 0
        return []

    def trap_spots(self, indexes: Sequence[int]) -> list[int]:
        """With room to spare, hardly any move loses."""
        crowded = (index for index in indexes if self.spots[index].position.cells.count(None) < 2)
        return [index for index in crowded if not send_home(self.spots[index].position)[0]]

    def trap_depth(self, index: int, move: Move) -> Job[float]:
        solution = yield from search(
            self.spots[index].after(move).position, _SHORT_TRAP, shorten=False
        )
        return self.graph[index] if solution.verdict is Verdict.UNWINNABLE else 0.0

    def played_plan(self, index: int) -> Line:
        return self.line[index : index + 1]
