"""Proves positions lost without a search, by playing an easier game.

In the easy game a card that has once been uncovered stays free for ever, even from its foundation,
and takes every card that builds on it. The reserve is free from the start and covers nothing, and
one empty pile takes every King. No move can then do harm, so it is enough to make them all. Every
real move can be matched in the easy game, so if that is not won, the position is lost.
"""

from typing import Self

from stinger.engine.cards import KING, SUITS
from stinger.solver.board import (
    ASIDE,
    DOWN,
    FACE_UP,
    FIRST_CELL,
    GAP,
    KINGS,
    RANK,
    RUNS,
    UNDEALT,
    Game,
)

# What the cards of the reserve and of the cells lie on, here. Neither is the code of a card.
IN_RESERVE, IN_CELL = 14, 15


def is_dead_end(game: Game, board: bytes, reserve: bytes) -> bool:
    """A free cell, or an empty pile that takes any card, is taken to solve everything."""
    if (game.any_fills and GAP + GAP in board) or board.find(0) - FIRST_CELL < game.cells:
        return False
    easy = EasyGame(game, board, reserve)
    easy.play_out(until_empty=game.any_fills)
    return not (easy.won or easy.free[IN_CELL] or (game.any_fills and easy.empty))


class EasyGame:
    """`layout` is the board with every card face up. `left` has a gap for each that has moved."""

    __slots__ = ("_back", "_fresh", "empty", "free", "game", "home", "layout", "left")

    def __init__(self, game: Game, board: bytes, reserve: bytes) -> None:
        aside, *piles, _ = board.split(GAP)
        self.game = game
        self.home = [card - ASIDE for card in aside[:FIRST_CELL]]
        self._back = self.home[:]  # The next card of each suit to come back from its foundation.
        self._fresh = [pile[-1] for pile in piles if pile]  # Free cards still to be built on.
        self.empty = len(piles) - len(self._fresh)
        self.left = bytearray(board)
        if aside[-1] == UNDEALT:
            self._fresh += reserve
            for card in reserve:
                self.left += bytes([IN_RESERVE, card, 0])
        else:
            for card in aside[FIRST_CELL:]:
                self.left += bytes([IN_CELL, card - ASIDE, 0])
        self.layout = self.left.translate(FACE_UP)
        self.free = bytearray(DOWN)
        for card in self._fresh:
            self.free[card] = True

    @property
    def won(self) -> bool:
        return bytes(self.home) == KINGS

    def play_out(self, *, until_empty: bool = False) -> None:
        """Make every move there is, or stop at the first empty pile."""
        children, left, layout, fresh = self.game.children, self.left, self.layout, self._fresh
        while True:
            gaps, held = left.count(0), []
            for parent in fresh:  # The list grows on the way.
                for card in children[parent]:
                    at = left.find(card)
                    if at < 0:
                        continue
                    # A card cannot reach one that lies on it, until some card between has moved.
                    if parent in layout[at : left.find(0, at)]:
                        held.append(parent)
                    else:
                        left[at] = 0
                        self._uncover(at - 1)
                if until_empty and self.empty:
                    return
            fresh.clear()
            if self.empty and not self.game.any_fills:
                self._move_kings()
            if not fresh:
                self._send_cards_home() if self.game.singly else self._send_runs_home()
            finished = self.won or (not fresh and left.count(0) == gaps)
            fresh += held
            if finished:
                return

    def parked(self, at: int) -> Self:
        """A copy in which the card at this place has gone to an empty pile, and taken it up."""
        after = object.__new__(type(self))
        after.game, after.empty = self.game, self.empty - 1
        after.home, after._back, after._fresh = self.home[:], self._back[:], self._fresh[:]
        after.left, after.layout, after.free = self.left[:], self.layout[:], self.free[:]
        after._uncover(at - 1)
        after.left.insert(at, 0)
        after.layout.insert(at, 0)
        return after

    def _uncover(self, at: int) -> None:
        card = self.layout[at]
        if not card:
            self.empty += 1
            return
        self.free[card] = True
        self._fresh.append(card)
        if self.left[at] > DOWN:
            self.left[at] = card
            for parent in self.game.parents[card]:
                if self.free[parent]:
                    self._fresh.append(parent)

    def _lift(self, card: int) -> None:
        at = self.left.find(card)
        if at >= 0:
            self.left[at] = 0
            self._uncover(at - 1)

    def _move_kings(self) -> None:
        for king in KINGS:
            at = self.left.find(king)
            if at >= 0 and self.layout[at - 1]:
                self._lift(king)

    def _send_cards_home(self) -> None:
        game, home, free = self.game, self.home, self.free
        for suit in SUITS:
            while home[suit] & RANK < KING and free[home[suit] + 1]:
                home[suit] += 1
                self._lift(home[suit])
            card = self._back[suit]
            if card & RANK and (
                any(map(free.__getitem__, game.parents[card]))
                or (self.empty and card in game.fillers)
            ):
                free[card] = True
                self._fresh.append(card)
                self._back[suit] -= 1

    def _send_runs_home(self) -> None:
        for suit, run in enumerate(RUNS):
            king, ace = run[0], run[-1]
            if self.home[suit] != king and self.free[ace] and self._is_whole(run):
                self.home[suit] = king
                self._lift(king)

    def _is_whole(self, run: bytes) -> bool:
        """Whether every card is face up, and all but the King lie on their parents."""
        for card in run:
            at = self.left.find(card)
            if at < 0:
                if card + DOWN in self.left:
                    return False
            elif card != run[0] and self.layout[at - 1] != card + 1:
                return False
        return True
