"""Cards as bytes, and steps: moves that do not depend on the order of the piles or the cells.

A card is 16 * suit + rank, so the card below it in its suit is one less.
"""

from collections.abc import Iterable

from stinger.engine.cards import DECK, Card
from stinger.engine.moves import DEAL, HOME, Line, Move, play
from stinger.engine.position import CELL_NAMES, Position
from stinger.solver.effort import Job

RANK, SUIT = 0x0F, 0x30  # Masks.

# A step is a card and its target: the card that it goes on, or one of these.
Step = tuple[int, int]
Steps = tuple[Step, ...]
TO_HOME, TO_CELL = 64, 65
TO_EMPTY = 66  # Plus the index of the first pile that will do.
DEAL_STEP: Step = (0, 0)


def code(card: Card) -> int:
    return 16 * card.suit + card.rank


def card_of(coded: int) -> Card:
    return Card(coded & RANK, (coded & SUIT) >> 4)


CARDS = bytes(map(code, DECK))
BYTE = tuple(bytes([value]) for value in range(256))
GAP = b"\0"  # Between the parts of a position that is written as one string of bytes.


def moves_of(position: Position, steps: Iterable[Step]) -> Job[tuple[Line, Position]]:
    """Play the steps through the engine, which raises an error at any that is not legal."""
    line = []
    for step in steps:
        line.append(_move(position, step))
        position = play(position, line[-1])
        if len(line) % 40 == 0:
            yield len(line)
    return tuple(line), position


def _move(position: Position, step: Step) -> Move:
    if step == DEAL_STEP:
        return DEAL
    card, target = card_of(step[0]), step[1]
    if target == TO_HOME:
        return Move(card, HOME)
    if target == TO_CELL:
        return Move(card, CELL_NAMES[position.cells.index(None)])
    names = position.rules.pile_names
    if target >= TO_EMPTY:
        return Move(card, names[position.piles.index((), target - TO_EMPTY)])
    tops = [pile[-1] if pile else None for pile in position.piles]
    return Move(card, names[tops.index(card_of(target))])
