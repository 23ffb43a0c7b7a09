"""Whole games of Spider by the planner, without the engine, which would double their cost."""

from dataclasses import dataclass
from math import log
from random import Random
from typing import Final, NamedTuple

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.fair.spider.planner import endings
from stinger.solver.effort import finish
from stinger.solver.spider.piles import Pile
from stinger.solver.spider.shifts import A_DEAL, Shift, as_move, coded, shifted, way_to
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


def play(start: Position, worth: Worth, manner: Manner, dice: Random) -> Game:
    stock, width = coded(start.stock), len(start.piles)
    table, before = worth.piles(len(stock) // width), len([n for n in start.foundations if n])
    piles = [table.pile(coded(start.piles[n]), down) for n, down in enumerate(start.face_down)]
    choices: list[tuple[int, int]] = []
    shifts: list[Shift] = []
    while True:
        runs_done = before + sum([pile.runs_done for pile in piles])
        seen = [table.pile(bytes(one.down) + one.cards[one.down :], one.down) for one in piles]
        found = finish(endings(table, seen, runs_done, manner.effort, can_deal=bool(stock)))
        if not found:
            return Game(choices, shifts, piles, won=False)
        merits = [one.merit - manner.whim * SCALE * log(-log(1 - dice.random())) for one in found]
        plan = found[merits.index(max(merits))]
        if plan.node.empties == width:
            return Game(choices, shifts + way_to(plan.node), piles, won=True)
        choices.append((len(stock) // width, plan.worth))
        hidden = _face_down(piles)
        for shift in way_to(plan.node):
            piles = shifted(table, piles, shift)
            shifts.append(shift)
            if _face_down(piles) < hidden:
                break
        if plan.deals:
            table = worth.piles(len(stock) // width - 1)
            piles, stock = table.dealt(piles, stock[:width]), stock[width:]
            shifts.append(A_DEAL)


def _face_down(piles: list[Pile]) -> int:
    return sum([pile.down for pile in piles])


class Player:
    """The casual player: the fair one, hasty and whimsical. It takes nothing back."""

    def __init__(self, position: Position, _undos: int = 0) -> None:
        self._position, self._worth = position, shipped_worth(position.rules.id)
        self._manner = CASUAL[len(set(position.rules.suits))]

    def wins(self, dice: Random) -> bool:
        return play(self._position, self._worth, self._manner, dice).won

    def attempt(self, dice: Random) -> tuple[bool, Line]:
        game = play(self._position, self._worth, self._manner, dice)
        return game.won, tuple([as_move(shift) for shift in game.shifts])
