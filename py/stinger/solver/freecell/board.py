"""A position of FreeCell as one string of bytes, and the cards that go home by themselves.

A board is its parts with a GAP between them: the piles, bottom first, then the cells, then the top
cards of the foundations. Sorting the parts puts them in that order, and makes one board of all the
positions that differ only in the order of their piles or cells.
"""

from functools import cache

from stinger.engine.cards import KING, SUITS
from stinger.engine.position import Position
from stinger.solver.steps import BYTE, CARDS, GAP, RANK, TO_HOME, Steps, card_of, code

# Added to a card in a cell, or on top of a foundation. The cells begin with IN_CELL itself, and an
# empty foundation has the card of rank 0.
IN_CELL, AT_HOME = 128, 192
CELLS, HOME = -2, -1  # Indexes of the parts.
NO_CELLS = BYTE[IN_CELL]
ALL_HOME = bytes(AT_HOME + 16 * suit + KING for suit in SUITS)


def _parents(card: int) -> bytes:
    rank, red = card & RANK, card_of(card).red
    return bytes(one for one in CARDS if one & RANK == rank + 1 and card_of(one).red != red)


PARENTS = tuple(map(_parents, range(64)))


def pack(position: Position) -> bytes:
    cells = NO_CELLS + bytes(sorted(IN_CELL + code(card) for card in position.cells if card))
    home = bytes(AT_HOME + 16 * suit + rank for suit, rank in enumerate(position.foundations))
    return GAP.join(sorted([*(bytes(map(code, pile)) for pile in position.piles), cells, home]))


def with_cell(cells: bytes, card: int) -> bytes:
    return bytes(sorted([*cells, IN_CELL + card]))


def without_cell(cells: bytes, card: int) -> bytes:
    return cells.replace(BYTE[IN_CELL + card], b"")


def with_home(home: bytes, card: int) -> bytes:
    return home.replace(BYTE[AT_HOME + card - 1], BYTE[AT_HOME + card])


def run_length(pile: bytes) -> int:
    """How many cards at the top of a pile are in order."""
    length = 1
    while length < len(pile) and pile[-length - 1] in PARENTS[pile[-length]]:
        length += 1
    return length


@cache
def due_cards(home: bytes) -> bytes:
    """The next card for each foundation that is not full."""
    return bytes(top - AT_HOME + 1 for top in home if top & RANK < KING)


@cache
def safe_cards(home: bytes) -> bytes:
    """The due cards that can go home at once without the loss of any win.

    A card is of use only for another to be built on. If both cards that build on it are home, it
    is of none. If they are not but are both due, each can go home whenever it would have been built
    on this one. Those two are then missed only by the other card of this one's colour and two ranks
    below it, so that must be home or due as well.
    """
    clubs, diamonds, hearts, spades = (top & RANK for top in home)
    lowest = {False: min(clubs, spades), True: min(diamonds, hearts)}
    safe = b""
    for card in due_cards(home):
        rank, red = card & RANK, card_of(card).red
        own, other = lowest[red], lowest[not red]
        if other >= rank - 1 or (other == rank - 2 and own >= rank - 3):
            safe += BYTE[card]
    return safe


def settled(parts: list[bytes]) -> tuple[bytes, Steps]:
    """The board after every safe card has gone home, and their steps. It uses up `parts`."""
    steps: Steps = ()
    while True:
        safe = safe_cards(parts[HOME])
        for index, part in enumerate(parts):
            if part and (card := part[-1]) in safe:
                parts[index] = part[:-1]
                break
        else:
            for card in safe:
                if IN_CELL + card in parts[CELLS]:
                    parts[CELLS] = without_cell(parts[CELLS], card)
                    break
            else:
                parts.sort()
                return GAP.join(parts), steps
        parts[HOME] = with_home(parts[HOME], card)
        steps += ((card, TO_HOME),)
