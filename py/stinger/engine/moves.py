"""Which moves are legal, why the others are not, and what a move does."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from stinger.engine import refusals as why
from stinger.engine.cards import ACE, DECK, Card
from stinger.engine.errors import IllegalMoveError
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    RESERVE,
    STOCK,
    Pile,
    Position,
    foundation_tops,
    place_holding,
    replaced,
    settle,
)
from stinger.engine.refusals import MoveRefusal
from stinger.engine.rules import Leave, Rules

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


def why_illegal(position: Position, move: Move) -> MoveRefusal | None:
    """What forbids the move, or None if nothing does. `move.to` may also be a place like WASTE."""
    card, to = move
    if position.won:
        return why.AlreadyWon()
    if card is None:
        return _why_no_draw(position) if move == DRAW else _why_no_deal(position)
    source, cards = place_holding(position, card)
    if stuck := why_not_lifted(position, card, source, cards):
        return stuck
    if to == source or (to == HOME and source in FOUNDATION_NAMES):
        return why.AlreadyThere(card)
    if to in PILE_NAMES:
        return _why_not_pile(position.rules, position.piles[PILE_NAMES.index(to)], card)
    if to == HOME:
        return _why_not_home(position, card) or _why_not_top(card, cards)
    if to in CELL_NAMES:
        return _why_not_cell(position, card, CELL_NAMES.index(to)) or _why_not_top(card, cards)
    return why.TakesNoCards(to)


def why_not_lifted(position: Position, card: Card, source: str, cards: Pile) -> MoveRefusal | None:
    """What keeps a card, one of the `cards` at `source`, from being picked up at all."""
    if source in PILE_NAMES:
        down = cards.index(card) < position.face_down[PILE_NAMES.index(source)]
        return why.FaceDown() if down else None
    if source in (RESERVE, STOCK):
        return why.FaceDown()
    if source in FOUNDATION_NAMES and position.rules.cards_leave is Leave.AS_RUNS:
        return why.RunStaysHome()
    return _why_not_top(card, cards)


def _why_not_top(card: Card, cards: Pile) -> MoveRefusal | None:
    return None if card == cards[-1] else why.Covered(card, cards[cards.index(card) + 1])


def _why_no_draw(position: Position) -> MoveRefusal | None:
    if not position.rules.draws:
        return why.GameHasNo(position.rules, "stock")
    return None if position.stock or position.waste else why.NothingToDraw()


def _why_no_deal(position: Position) -> MoveRefusal | None:
    if not position.rules.reserve:
        return why.GameHasNo(position.rules, "reserve")
    return None if position.reserve else why.ReserveDealt()


def _why_not_home(position: Position, card: Card) -> MoveRefusal | None:
    if position.rules.cards_leave is Leave.AS_RUNS:
        return why.OnlyRunsLeave()
    wanted = position.foundations[card.suit] + 1
    return None if card.rank == wanted else why.FoundationNeeds(Card(wanted, card.suit))


def _why_not_cell(position: Position, card: Card, cell: int) -> MoveRefusal | None:
    if not position.cells:
        return why.GameHasNo(position.rules, "cells")
    if card in position.cells:
        return why.CellToCell()
    return why.CellFull() if position.cells[cell] else None


def _why_not_pile(rules: Rules, pile: Pile, card: Card) -> MoveRefusal | None:
    if card in _cards_taken(rules, pile[-1] if pile else None):
        return None
    if not pile:
        return why.OnlyKingFills()
    if pile[-1].rank == ACE:
        return why.NothingOnAce()
    return why.DoesNotFit(card, rules.parents(card), pile[-1])


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises IllegalMoveError, saying why, if the rules forbid it."""
    if reason := why_illegal(position, move):
        raise IllegalMoveError(reason)
    return _after(position, move)


def _after(position: Position, move: Move) -> Position:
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
        if reason := why_illegal(positions[-1], move):
            raise IllegalMoveError(why.IllegalAt(number, move, reason))
        positions.append(_after(positions[-1], move))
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
