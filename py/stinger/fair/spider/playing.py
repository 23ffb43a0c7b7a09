"""Whole games of Spider by the planner, without the engine, which would double their cost."""

from dataclasses import dataclass
from math import log
from random import Random
from typing import Final, NamedTuple

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.fair.spider.planner import Ending, endings
from stinger.solver.effort import finish
from stinger.solver.spider.piles import Pile
from stinger.solver.spider.shifts import A_DEAL, Shift, as_move, coded, shifted, way_to
from stinger.solver.spider.tidying import PILES
from stinger.solver.spider.worth import SCALE, Worth, shipped_worth


class Manner(NamedTuple):
    effort: int  # Layouts expanded for a plan.
    whim: float = 0.0  # Each plan's log-odds are blurred by about this much.


# The more suits, the better a player has to be to win any game at all.
CASUAL: Final = {1: Manner(1, 2.5), 2: Manner(6, 0.05), 4: Manner(24, 0.05)}


@dataclass(frozen=True)
class Game:
    choices: list[tuple[int, int]]  # For each plan, the deals left and its worth.
    shifts: list[Shift]
    piles: list[Pile]  # At its end.
    won: bool


class Sitting:
    """A game under way. `piles` has every card, and `seen` gives what a player knows of them."""

    def __init__(self, start: Position, worth: Worth) -> None:
        self._worth, self.stock = worth, coded(start.stock)
        self.table = worth.piles(self.rows_left)
        self.piles = [
            self.table.pile(coded(start.piles[n]), down) for n, down in enumerate(start.face_down)
        ]
        self._done_before = len([rank for rank in start.foundations if rank])
        self.shifts: list[Shift] = []

    @property
    def rows_left(self) -> int:
        return len(self.stock) // PILES

    @property
    def runs_done(self) -> int:
        return self._done_before + sum([pile.runs_done for pile in self.piles])

    @property
    def face_down(self) -> int:
        return sum([pile.down for pile in self.piles])

    def seen(self) -> list[Pile]:
        return [self.table.pile(bytes(x.down) + x.cards[x.down :], x.down) for x in self.piles]

    def endings(self, effort: int) -> list[Ending]:
        can_deal = bool(self.stock)
        return finish(endings(self.table, self.seen(), self.runs_done, effort, can_deal=can_deal))

    def follow(self, plan: Ending) -> None:
        """As far as its first new card."""
        hidden = self.face_down
        for shift in way_to(plan.node):
            self.piles = shifted(self.table, self.piles, shift)
            self.shifts.append(shift)
            if self.face_down < hidden:
                break
        if plan.deals:
            row, self.stock = self.stock[:PILES], self.stock[PILES:]
            self.table = self._worth.piles(self.rows_left)
            self.piles = self.table.dealt(self.piles, row)
            self.shifts.append(A_DEAL)


def play(start: Position, worth: Worth, manner: Manner, dice: Random) -> Game:
    """By the sum of weights alone."""
    sitting = Sitting(start, worth)
    choices: list[tuple[int, int]] = []
    while found := sitting.endings(manner.effort):
        merits = [one.merit - manner.whim * SCALE * log(-log(1 - dice.random())) for one in found]
        plan = found[merits.index(max(merits))]
        if plan.node.empties == PILES:
            return Game(choices, sitting.shifts + way_to(plan.node), sitting.piles, won=True)
        choices.append((sitting.rows_left, plan.worth))
        sitting.follow(plan)
    return Game(choices, sitting.shifts, sitting.piles, won=False)


class Player:
    """The casual player: hasty and whimsical, with no network. It takes nothing back."""

    def __init__(self, position: Position, _undos: int = 0) -> None:
        self._position, self._worth = position, shipped_worth(position.rules.id)
        self._manner = CASUAL[len(set(position.rules.suits))]

    def wins(self, dice: Random) -> bool:
        return play(self._position, self._worth, self._manner, dice).won

    def attempt(self, dice: Random) -> tuple[bool, Line]:
        game = play(self._position, self._worth, self._manner, dice)
        return game.won, tuple([as_move(shift) for shift in game.shifts])
