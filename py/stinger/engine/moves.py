"""Which moves are legal, why the others are not, and what a move does."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from stinger.engine.cards import ACE, DECK, KING, RANK_NAMES, Card
from stinger.engine.errors import IllegalMoveError
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    WASTE,
    Pile,
    Position,
    foundation_tops,
    hidden_cards,
    place_of,
    replaced,
    settle,
)
from stinger.engine.rules import Build, Leave, Rules

HOME = "f"


class Move(NamedTuple):
    """A card, and where it goes: pile "1" to "7", cell "a" to "d", or "f" for its foundation."""

    card: Card | None
    to: str

    def __str__(self) -> str:
        return f"{self.card or ''}{self.to}"


DEAL = Move(None, "deal")
DRAW = Move(None, "draw")
Line = tuple[Move, ...]


def legal_moves(position: Position) -> list[Move]:
    """Every move that the rules allow. A won game has none."""
    if position.won:
        return []
    rules, piles = position.rules, position.piles
    free_cells = [name for name, card in zip(CELL_NAMES, position.cells, strict=False) if not card]
    takers: dict[Card, list[int]] = {}
    for index, pile in enumerate(piles):
        for card in _cards_taken(rules, pile[-1] if pile else None):
            takers.setdefault(card, []).append(index)
    moves = [
        Move(card, PILE_NAMES[index])
        for cards, source in _cards_that_lift(position)
        for card in cards
        if card in takers
        for index in takers[card]
        if index != source
    ]
    for top in (pile[-1] for pile in (*piles, position.waste) if pile):
        if rules.cards_leave is Leave.SINGLY and position.foundations[top.suit] == top.rank - 1:
            moves.append(Move(top, HOME))
        moves += [Move(top, cell) for cell in free_cells]
    if position.reserve:
        moves.append(DEAL)
    if position.stock or position.waste:
        moves.append(DRAW)
    return moves


def _cards_that_lift(position: Position) -> Iterator[tuple[Iterable[Card], int | None]]:
    """The cards that may be picked up, place by place, with the index of the pile if it is one."""
    for index, pile in enumerate(position.piles):
        yield pile[position.face_down[index] :], index
    yield filter(None, position.cells), None
    yield position.waste[-1:], None
    if position.rules.cards_leave is Leave.SINGLY:
        yield foundation_tops(position), None


@cache
def _cards_taken(rules: Rules, top: Card | None) -> Pile:
    """What may go on a pile with this top card, or on an empty one."""
    return tuple(c for c in DECK if (rules.builds_on(c, top) if top else rules.fills_empty_pile(c)))


def why_illegal(position: Position, move: Move) -> str | None:
    """What forbids the move, in a player's words, or None if nothing does."""
    rules, card = position.rules, move.card
    if position.won:
        return "The game is already won."
    if move == DRAW:
        if not rules.draws:
            return f"{rules.name} has no stock."
        return None if position.stock or position.waste else "There are no cards left to draw."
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
    if source == WASTE and card != position.waste[-1]:
        return "Only the top card of the waste can move."
    if move.to == source:
        return f"The {card.label} is already there."
    if move.to == HOME:
        return _why_not_home(position, card)
    if move.to in CELL_NAMES:
        return _why_not_cell(position, card, CELL_NAMES.index(move.to))
    return _why_not_pile(rules, position.piles[PILE_NAMES.index(move.to)], card)


def _is_top(position: Position, card: Card) -> bool:
    return any(pile[-1] == card for pile in (*position.piles, position.waste) if pile)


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
    if card in _cards_taken(rules, pile[-1] if pile else None):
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
    if move == DRAW:
        return _draw(position)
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


def _draw(position: Position) -> Position:
    stock, waste, draws = position.stock, position.waste, position.rules.draws
    if not stock:
        return position._replace(stock=waste, waste=())
    return position._replace(stock=stock[draws:], waste=waste + stock[:draws])


def _deal_reserve(position: Position) -> Position:
    covered = tuple((*pile, card) for pile, card in zip(position.piles, position.reserve))  # noqa: B905
    return position._replace(piles=covered + position.piles[len(covered) :], reserve=())


def _lift(position: Position, card: Card) -> tuple[Position, Pile]:
    for index, pile in enumerate(position.piles):
        if card in pile:
            depth = pile.index(card)
            return position._replace(piles=replaced(position.piles, index, pile[:depth])), pile[
                depth:
            ]
    if card in position.waste:
        return position._replace(waste=position.waste[:-1]), (card,)
    if card in position.cells:
        cells = replaced(position.cells, position.cells.index(card), None)
        return position._replace(cells=cells), (card,)
    foundations = replaced(position.foundations, card.suit, card.rank - 1)
    return position._replace(foundations=foundations), (card,)


def _put(position: Position, cards: Pile, to: str) -> Position:
    card = cards[0]
    if to == HOME:
        return position._replace(foundations=replaced(position.foundations, card.suit, card.rank))
    if to in CELL_NAMES:
        return position._replace(cells=replaced(position.cells, CELL_NAMES.index(to), card))
    index = PILE_NAMES.index(to)
    return position._replace(piles=replaced(position.piles, index, position.piles[index] + cards))
