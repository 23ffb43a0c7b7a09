"""Which moves are legal, why the others are not, and what a move does."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from stinger.engine.cards import ACE, KING, RANK_NAMES, Card
from stinger.engine.errors import IllegalMoveError
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    Pile,
    Position,
    foundation_tops,
    hidden_cards,
    place_of,
    settle,
)
from stinger.engine.rules import Build, Leave, Rules

T = TypeVar("T")

HOME = "f"


class Move(NamedTuple):
    """A card, and where it goes: pile "1" to "7", cell "a" to "d", or "f" for its foundation."""

    card: Card | None
    to: str

    def __str__(self) -> str:
        return f"{self.card or ''}{self.to}"


DEAL = Move(None, "deal")
Line = tuple[Move, ...]


def legal_moves(position: Position) -> list[Move]:
    """Every move that the rules allow. A won game has none."""
    if position.won:
        return []
    rules, piles = position.rules, position.piles
    free_cells = [name for name, card in zip(CELL_NAMES, position.cells, strict=False) if not card]
    moves = []
    for card, source in _cards_that_lift(position):
        for index, pile in enumerate(piles):
            if index != source and _takes(rules, pile, card):
                moves.append(Move(card, PILE_NAMES[index]))
    for top in (pile[-1] for pile in piles if pile):
        if rules.cards_leave is Leave.SINGLY and position.foundations[top.suit] == top.rank - 1:
            moves.append(Move(top, HOME))
        moves += [Move(top, cell) for cell in free_cells]
    return [*moves, DEAL] if position.reserve else moves


def _cards_that_lift(position: Position) -> Iterator[tuple[Card, int | None]]:
    """Each card that may be picked up, with the index of its pile if it is in one."""
    for index, pile in enumerate(position.piles):
        yield from ((card, index) for card in pile[position.face_down[index] :])
    yield from ((card, None) for card in position.cells if card)
    if position.rules.cards_leave is Leave.SINGLY:
        yield from ((card, None) for card in foundation_tops(position))


def _takes(rules: Rules, pile: Pile, card: Card) -> bool:
    return rules.builds_on(card, pile[-1]) if pile else rules.fills_empty_pile(card)


def why_illegal(position: Position, move: Move) -> str | None:
    """What forbids the move, in a player's words, or None if nothing does."""
    rules, card = position.rules, move.card
    if position.won:
        return "The game is already won."
    if card is None:
        if not rules.reserve:
            return f"{rules.name} has no reserve."
        return None if position.reserve else "The reserve has already been dealt."
    if card in hidden_cards(position):
        return "A face-down card cannot move."
    source = place_of(position, card)
    if source in FOUNDATION_NAMES:
        if rules.cards_leave is Leave.AS_RUNS:
            return "A finished run never comes back."
        if move.to == HOME:
            return f"The {card.label} is already on its foundation."
        if card.rank != position.foundations[card.suit]:
            return "Only the top card of a foundation can come back."
    if move.to == source:
        return f"The {card.label} is already there."
    if move.to == HOME:
        return _why_not_home(position, card)
    if move.to in CELL_NAMES:
        return _why_not_cell(position, card, CELL_NAMES.index(move.to))
    return _why_not_pile(rules, position.piles[PILE_NAMES.index(move.to)], card)


def _is_top(position: Position, card: Card) -> bool:
    return any(pile[-1] == card for pile in position.piles if pile)


def _why_not_home(position: Position, card: Card) -> str | None:
    if position.rules.cards_leave is Leave.AS_RUNS:
        return "Cards leave only as a whole run, King down to Ace, and do so by themselves."
    wanted = Card(position.foundations[card.suit] + 1, card.suit)
    if card != wanted:
        return f"That foundation needs the {wanted.label} next."
    return None if _is_top(position, card) else "Only the top card of a pile can go home."


def _why_not_cell(position: Position, card: Card, cell: int) -> str | None:
    if not position.cells:
        return f"{position.rules.name} has no cells."
    if card in position.cells:
        return "A card cannot move from cell to cell."
    if position.cells[cell]:
        return "That cell is full: a cell holds one card."
    return None if _is_top(position, card) else "Only the top card of a pile can go to a cell."


def _why_not_pile(rules: Rules, pile: Pile, card: Card) -> str | None:
    if _takes(rules, pile, card):
        return None
    if not pile:
        return "Only a King can fill an empty pile."
    if pile[-1].rank == ACE:
        return "Nothing goes on an Ace."
    return f"The {card.label} goes only {where_it_goes(rules, card)}, not on the {pile[-1].label}."


def where_it_goes(rules: Rules, card: Card) -> str:
    """What a card builds on, to end a sentence: "on the 8♥", "on a black 8"."""
    if card.rank == KING:
        return "in an empty pile"
    if rules.builds is Build.IN_SUIT:
        return f"on the {Card(card.rank + 1, card.suit).label}"
    return f"on a {'black' if card.red else 'red'} {RANK_NAMES[card.rank]}"


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises IllegalMoveError, saying why, if the rules forbid it."""
    if reason := why_illegal(position, move):
        raise IllegalMoveError(reason)
    if move.card is None:
        return settle(_deal_reserve(position))
    lifted, cards = _lift(position, move.card)
    return settle(_put(lifted, cards, move.to))


def replay(position: Position, moves: Iterable[Move]) -> list[Position]:
    """The position, followed by the one after each move."""
    positions = [position]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(play(positions[-1], move))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {number}, {move}, is not legal. {error}") from None
    return positions


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _deal_reserve(position: Position) -> Position:
    covered = tuple((*pile, card) for pile, card in zip(position.piles, position.reserve))  # noqa: B905
    return position._replace(piles=covered + position.piles[len(covered) :], reserve=())


def _lift(position: Position, card: Card) -> tuple[Position, Pile]:
    for index, pile in enumerate(position.piles):
        if card in pile:
            depth = pile.index(card)
            return position._replace(piles=_with(position.piles, index, pile[:depth])), pile[depth:]
    if card in position.cells:
        cells = _with(position.cells, position.cells.index(card), None)
        return position._replace(cells=cells), (card,)
    foundations = _with(position.foundations, card.suit, card.rank - 1)
    return position._replace(foundations=foundations), (card,)


def _put(position: Position, cards: Pile, to: str) -> Position:
    card = cards[0]
    if to == HOME:
        return position._replace(foundations=_with(position.foundations, card.suit, card.rank))
    if to in CELL_NAMES:
        return position._replace(cells=_with(position.cells, CELL_NAMES.index(to), card))
    index = PILE_NAMES.index(to)
    return position._replace(piles=_with(position.piles, index, position.piles[index] + cards))
