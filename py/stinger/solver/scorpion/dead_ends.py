"""Proves positions lost without a search, in the games without cells, by playing an easier game.

In the easy game a card that has once been uncovered stays free for ever, even from its foundation,
and takes every card that builds on it. The reserve is free from the start and covers nothing, and
one empty pile takes every King. No move can then do harm, so it is enough to make them all. Every
real move can be matched in the easy game, so if that is not won, the position is lost.
"""

from typing import Self

from stinger.engine.cards import KING, SUITS
from stinger.solver.scorpion.board import ASIDE, DOWN, FACE_UP, FIRST_CELL, KINGS, RUNS, Game
from stinger.solver.steps import GAP, RANK

_IN_RESERVE = 15  # What the cards of the reserve lie on, here. It is not the code of a card.


def is_dead_end(game: Game, board: bytes, reserve: bytes) -> bool:
    """An empty pile that takes any card is taken to solve everything."""
    if game.any_fills and GAP + GAP in board:
        return False
    easy = EasyGame(game, board, reserve)
    easy.play_out(until_empty=game.any_fills)
    return not (easy.won or (game.any_fills and easy.empty))


class EasyGame:
    """`under` is what each card lies on: zero at the bottom, and itself if it has no move to make.

    A face-down card has its entry at its face-down code, until it is turned up.
    """

    __slots__ = ("_back", "_fresh", "empty", "free", "game", "home", "under", "won")

    def __init__(self, game: Game, board: bytes, reserve: bytes) -> None:
        self.game, self.empty, self.won = game, 0, False
        self.home = [card - ASIDE for card in board[:FIRST_CELL]]
        self._back = self.home[:]  # The next card of each suit to come back from its foundation.
        self.free = bytearray(DOWN)
        self.under = bytearray(bytes.maketrans(board[1:], board[:-1].translate(FACE_UP)))
        self.under[0] = 0
        # Cards that are uncovered and still to be built on, with a zero for each empty pile.
        self._fresh = [pile[-1] if pile else 0 for pile in board.split(GAP)[1:-1]]
        if board[FIRST_CELL]:
            self._fresh += reserve
            for card in reserve:
                self.under[card] = _IN_RESERVE

    def play_out(self, *, until_empty: bool = False) -> None:
        """Make every move there is, or stop at the first empty pile."""
        children, parents = self.game.children, self.game.parents
        under, free, fresh = self.under, self.free, self._fresh
        while True:
            held: list[int] = []
            moved = False
            for top in fresh:  # The list grows on the way.
                if not free[top]:
                    if not top:
                        self.empty += 1
                        if until_empty:
                            return
                        continue
                    free[top] = moved = True
                    if under[top + DOWN] < DOWN:
                        under[top], under[top + DOWN] = under[top + DOWN], top + DOWN
                        for parent in parents[top]:
                            if free[parent]:
                                fresh.append(parent)
                for card in children[top]:
                    if under[card] != card:
                        # A card cannot reach one that lies on it, until one between has moved.
                        below = top
                        while below != card and below != under[below]:
                            below = under[below]
                        if below == card:
                            held.append(top)
                        else:
                            fresh.append(under[card])
                            under[card] = card
            fresh.clear()
            if self.empty and not self.game.any_fills:
                self._move_kings()
            if not fresh:
                self._send_cards_home() if self.game.singly else self._send_runs_home()
            finished = self.won or not (fresh or (moved and held))
            fresh += held
            if finished:
                return

    def parked(self, card: int) -> Self:
        """A copy in which the card has gone to an empty pile, and taken it up."""
        after = object.__new__(type(self))
        after.game, after.empty, after.won = self.game, self.empty - 1, False
        after.home, after._back = self.home[:], self._back[:]
        after.under, after.free = self.under[:], self.free[:]
        after._fresh = [*self._fresh, self.under[card]]
        after.under[card] = 0
        return after

    def _lift(self, card: int) -> None:
        if self.under[card] != card:
            self._fresh.append(self.under[card])
            self.under[card] = card

    def _move_kings(self) -> None:
        for king in KINGS:
            if self.under[king]:
                self._lift(king)

    def _send_cards_home(self) -> None:
        game, free, under = self.game, self.free, self.under
        was = self.home
        self.home = [free.find(0, top + 1) - 1 for top in was]
        self.won = bytes(self.home) == KINGS
        if self.won:
            return
        for suit in SUITS:
            for card in range(was[suit] + 1, self.home[suit] + 1):
                if under[card] != card:
                    self._lift(card)
            card = self._back[suit]
            if card & RANK and (
                any(map(free.__getitem__, game.parents[card]))
                or (self.empty and card in game.fillers)
            ):
                self._fresh.append(card)
                self._back[suit] -= 1

    def _send_runs_home(self) -> None:
        for suit, run in enumerate(RUNS):
            king, ace = run[0], run[-1]
            if self.home[suit] != king and self.free[ace] and self._is_whole(run):
                self.home[suit] = king
                self._lift(king)
        self.won = bytes(self.home) == KINGS

    def _is_whole(self, run: bytes) -> bool:
        """Whether every card is face up, and all but the King lie on their parents."""
        under = self.under
        for card in run:
            if under[card + DOWN] < DOWN:
                return False
            if card & RANK != KING and under[card] != card and under[card] != card + 1:
                return False
        return True
