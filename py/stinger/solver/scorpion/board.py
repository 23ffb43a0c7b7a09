"""A position as one string of bytes, and what moves do to it.

A board is the cards that are aside, then each pile bottom first, with a GAP after every part.
"""

from dataclasses import dataclass
from functools import cache

from stinger.engine.cards import DECK, KING, SUITS, Card
from stinger.engine.position import Position
from stinger.engine.rules import Fill, Leave, Rules
from stinger.solver.steps import BYTE, GAP, code

PILES = 7  # In every game of the family.
DOWN, ASIDE = 64, 128  # Added to a card that is face down, or on a foundation or in a cell.

# Aside are the top card of each foundation (rank 0 if it has none), then the cards in the cells
# in order, then UNDEALT while there is a reserve.
FIRST_CELL = len(SUITS)
UNDEALT = 255

KINGS = bytes(16 * suit + KING for suit in SUITS)
RUNS = tuple(bytes(range(king, king - KING, -1)) for king in KINGS)
FACE_UP = bytes(value if value >= ASIDE else value & ~DOWN for value in range(256))
_ALL_HOME = bytes(ASIDE + king for king in KINGS)
_FINISHED = tuple(run + GAP for run in RUNS)


@dataclass(frozen=True)
class Game:
    """The rules as tables, indexed by card."""

    children: tuple[bytes, ...]  # The cards that build on it.
    parents: tuple[bytes, ...]  # The cards that it builds on.
    needed_by: tuple[bytes, ...]  # Its children, and theirs.
    fillers: bytes  # The cards that may fill an empty pile.
    any_fills: bool
    singly: bool
    cells: int


@cache
def game_of(rules: Rules) -> Game:
    children, parents = [b""] * DOWN, [b""] * DOWN
    for card in DECK:
        for parent in (Card(card.rank + 1, suit) for suit in SUITS if card.rank < KING):
            if rules.builds_on(card, parent):
                children[code(parent)] += BYTE[code(card)]
                parents[code(card)] += BYTE[code(parent)]
    return Game(
        children=tuple(children),
        parents=tuple(parents),
        needed_by=tuple(own + b"".join(children[child] for child in own[:1]) for own in children),
        fillers=bytes(code(card) for card in DECK if rules.fills_empty_pile(card)),
        any_fills=rules.empty_pile_takes is Fill.ANY_CARD,
        singly=rules.cards_leave is Leave.SINGLY,
        cells=rules.cells,
    )


def pack(position: Position) -> bytes:
    aside = [ASIDE + 16 * suit + rank for suit, rank in enumerate(position.foundations)]
    aside += sorted(ASIDE + code(card) for card in position.cells if card)
    aside += [UNDEALT] if position.reserve else []
    piles = (
        bytes(code(card) + (DOWN if depth < down else 0) for depth, card in enumerate(pile))
        for pile, down in zip(position.piles, position.face_down, strict=True)
    )
    return GAP.join([bytes(aside), *piles, b""])


def reserve_of(position: Position) -> bytes:
    """The reserve never changes until it is dealt, so a board does not carry its cards."""
    return bytes(map(code, position.reserve))


def is_won(board: bytes) -> bool:
    return board.startswith(_ALL_HOME)


def with_home(board: bytes, card: int) -> bytes:
    """The board with this card as the top of its foundation."""
    suit = card >> 4
    return board[:suit] + BYTE[ASIDE + card] + board[suit + 1 :]


def runs_removed(board: bytes) -> bytes:
    """The board after every finished run has left, turning up any card that it lay on."""
    for run in _FINISHED:
        if (at := board.find(run)) >= 0:
            rest = board[: at - 1] + BYTE[FACE_UP[board[at - 1]]] + board[at + KING :]
            return runs_removed(with_home(rest, run[0]))
    return board


def dealt(board: bytes, reserve: bytes) -> bytes:
    aside, *piles = board.split(GAP)
    for index, card in enumerate(reserve):
        piles[index] += BYTE[card]
    return GAP.join([aside[:-1], *piles])


def shifted(board: bytes, at: int, to: int) -> bytes:
    """The board with the card at `at`, and all on it, moved to the pile that ends at `to`."""
    end = board.find(0, at)
    uncovered = BYTE[FACE_UP[board[at - 1]]]
    if to < at:
        return board[:to] + board[at:end] + board[to : at - 1] + uncovered + board[end:]
    return board[: at - 1] + uncovered + board[end:to] + board[at:end] + board[to:]


def top_removed(board: bytes, at: int) -> bytes:
    return board[: at - 1] + BYTE[FACE_UP[board[at - 1]]] + board[at + 1 :]


def taken_back(board: bytes, card: int, to: int) -> bytes:
    return with_home(board[:to] + BYTE[card] + board[to:], card - 1)
