"""Which moves are legal, why the others are not, and what a move does."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from stinger.engine import refusals as why
from stinger.engine.cards import ACE, Card
from stinger.engine.errors import IllegalMoveError
from stinger.engine.families import family_of
from stinger.engine.position import (
    CELL_NAMES,
    Pile,
    Place,
    Position,
    foundation_for,
    places,
    places_of,
    replaced,
    settle,
)
from stinger.engine.refusals import MoveRefusal
from stinger.engine.rules import Leave, Rules

HOME = "f"


class Move(NamedTuple):
    """A card, and where it goes: a pile such as "3", a cell such as "a", or "f" for its foundation.

    Where cards have twins, it also names the card's `source`.
    """

    card: Card | None
    to: str
    source: str = ""

    def __str__(self) -> str:
        return f"{self.card or ''}{self.source and f'{self.source}-'}{self.to}"


DEAL = Move(None, "deal")
DRAW = Move(None, "draw")
Line = tuple[Move, ...]


class Lift(NamedTuple):
    """The top cards of a place, and those that they leave there. It tells a card from its twins."""

    source: Place
    left: Pile
    cards: Pile


def lift_of(position: Position, card: Card) -> Lift:
    """This very card, and all that lies on it."""
    piles = zip(position.rules.pile_names, position.piles, strict=True)
    for name, cards in chain(piles, places(position)):  # Most cards are in the piles.
        if card in cards:
            depth = cards.index(card)
            return Lift(places_of(position.rules)[name], cards[:depth], cards[depth:])
    raise LookupError(card)


def written(rules: Rules, card: Card, source: str, to: str) -> Move:
    return Move(card.face, to, source) if rules.has_twins else Move(card, to)


def legal_moves(position: Position) -> list[Move]:
    """Every move that the rules allow. A won game has none."""
    if position.won:
        return []
    rules, piles, family = position.rules, position.piles, family_of(position.rules)
    takers: dict[Card, list[tuple[str, Pile]]] = {}
    for place in zip(rules.pile_names, piles, strict=True):
        for card in _cards_taken(rules, place[1][-1] if place[1] else None):
            takers.setdefault(card, []).append(place)
    free_cells = [name for name, card in zip(CELL_NAMES, position.cells, strict=False) if not card]
    due, moves, singles = _cards_due(rules, position.foundations), [], []
    for (source, kind, _), cards in _face_up(position):
        for card in cards:
            if card in takers and not family.why_not_lifted(
                rules, run := cards[cards.index(card) :]
            ):
                for to, pile in takers[card]:
                    if to != source and not family.why_not_carried(position, len(run), pile):
                        moves.append(written(rules, card, source, to))
        if cards[-1] in due and kind != "foundation":
            singles.append(written(rules, cards[-1], source, HOME))
        if free_cells and kind == "pile":
            singles += [written(rules, cards[-1], source, cell) for cell in free_cells]
    can_deal = (position.reserve or position.stock or position.waste) and not family.why_not_dealt(
        position
    )
    return [*moves, *singles, Move(None, family.deals)] if can_deal else moves + singles


def _face_up(position: Position) -> Iterator[tuple[Place, Pile]]:
    """The places that cards may leave, each with those that are open to be picked up."""
    for place in places_of(position.rules).values():
        _, kind, spot = place
        if kind == "pile":
            if pile := position.piles[spot]:
                yield place, pile[position.face_down[spot] :]
        elif kind == "foundation":
            if (rank := position.foundations[spot]) and position.rules.cards_come_back:
                yield place, (Card(rank, position.rules.foundations[spot]),)
        elif kind == "cell" and (card := position.cells[spot]):
            yield place, (card,)
        elif kind == "waste" and position.waste:
            yield place, position.waste[-1:]


@cache
def _cards_taken(rules: Rules, top: Card | None) -> Pile:
    """What may go on a pile with this top card, or on an empty one."""
    if top is None:
        return tuple(filter(rules.fills_empty_pile, rules.deck))
    return tuple(card for card in rules.deck if rules.builds_on(card, top))


@lru_cache(maxsize=64)
def _cards_due(rules: Rules, foundations: tuple[int, ...]) -> set[Card]:
    """What may go home next."""
    tops = set(zip(foundations, rules.foundations, strict=True))
    singly = rules.cards_leave is Leave.SINGLY
    return {card for card in rules.deck if singly and (card.rank - 1, card.suit) in tops}


def why_illegal(position: Position, move: Move) -> MoveRefusal | None:
    """What forbids the move, or None if nothing does. `move.to` may also be a place like WASTE."""
    ruling = _ruling(position, move)
    return None if isinstance(ruling, Lift) else ruling


def card_moved(position: Position, move: Move) -> Card | None:
    """Which of its twins a legal move takes."""
    lift = _ruling(position, move) if position.rules.has_twins else None
    return lift.cards[0] if isinstance(lift, Lift) else move.card


def with_very_cards(position: Position, line: Line) -> Line:
    """A legal line in which each move has the very card that it takes, and not just its face."""
    steps = zip(replay(position, line[:-1]), line, strict=False)
    return tuple(move._replace(card=card_moved(here, move)) for here, move in steps)


def as_written(position: Position, move: Move) -> Move:
    """A legal move as `legal_moves` has it: with its source just if the game has twins."""
    if isinstance(lift := _ruling(position, move), Lift):
        return written(position.rules, lift.cards[0], lift.source.name, move.to)
    return move


def _ruling(position: Position, move: Move) -> Lift | MoveRefusal | None:
    """The cards that a legal move lifts, if any, or else what forbids it."""
    if position.won:
        return why.AlreadyWon()
    if move.card is None:
        if move.to == (family := family_of(position.rules)).deals:
            return family.why_not_dealt(position)
        if move == DRAW and position.rules.stock:
            return why.DealtInRows(position.rules)
        return why.GameHasNo(position.rules, "stock" if move == DRAW else "reserve")
    if position.rules.has_twins or move.source:
        return _ruling_on_twins(position, move.card, move)
    lift = lift_of(position, move.card)
    return why_not_lifted(position, lift) or why_not_put(position, lift, move.to) or lift


def _ruling_on_twins(position: Position, card: Card, move: Move) -> Lift | MoveRefusal:
    """Of the twins in view, the one that can make the move, or else the likeliest one's refusal."""
    lifts = []
    for place, cards in _face_up(position):
        twins = (one for one in reversed(cards) if one[:2] == card[:2])  # The upper is meant.
        if move.source in ("", place.name) and (twin := next(twins, None)):
            lifts.append(lift_of(position, twin))
    lifts.sort(key=lambda lift: (lift.source.name == move.to, len(lift.cards)))
    rulings = [why_not_lifted(position, x) or why_not_put(position, x, move.to) or x for x in lifts]
    legal = [ruling for ruling in rulings if isinstance(ruling, Lift)]
    return why.WhichTwin(card) if len(legal) > 1 else [*legal, *rulings, why.NotThere()][0]


def why_not_lifted(position: Position, lift: Lift) -> MoveRefusal | None:
    """What keeps cards from being picked up at all."""
    rules, (_, kind, spot) = position.rules, lift.source
    if kind == "pile" and len(lift.left) >= position.face_down[spot]:
        return family_of(rules).why_not_lifted(rules, lift.cards)
    if kind in ("pile", "reserve", "stock"):
        return why.FaceDown()
    if kind == "foundation" and not rules.cards_come_back:
        as_runs = rules.cards_leave is Leave.AS_RUNS
        return why.RunStaysHome() if as_runs else why.CardStaysHome(rules)
    return _why_not_alone(lift.cards)


def why_not_put(position: Position, lift: Lift, to: str) -> MoveRefusal | None:
    """What keeps lifted cards from a place."""
    rules, source, card = position.rules, lift.source, lift.cards[0]
    if to == source.name or (to == HOME and source.kind == "foundation"):
        return why.AlreadyThere(card)
    if to == HOME:
        return _why_not_home(position, card) or _why_not_alone(lift.cards)
    place = places_of(rules).get(to)
    if place and place.kind == "pile":
        return _why_not_pile(position, lift.cards, position.piles[place.spot])
    if place and place.kind == "cell":
        if source.kind == "cell":
            return why.CellToCell()
        return why.CellFull() if position.cells[place.spot] else _why_not_alone(lift.cards)
    if to in CELL_NAMES and not rules.cells:
        return why.GameHasNo(rules, "cells")
    return why.NoSuchPlace(rules, to) if to.isdigit() or to in CELL_NAMES else why.TakesNoCards(to)


def _why_not_alone(cards: Pile) -> MoveRefusal | None:
    return why.Covered(cards[0], cards[1]) if len(cards) > 1 else None


def _why_not_home(position: Position, card: Card) -> MoveRefusal | None:
    if position.rules.cards_leave is Leave.AS_RUNS:
        return why.OnlyRunsLeave()
    if card in _cards_due(position.rules, position.foundations):
        return None
    homes = zip(position.foundations, position.rules.foundations, strict=True)
    reached = min(rank for rank, suit in homes if suit == card.suit)
    return why.FoundationNeeds(Card(reached + 1, card.suit))


def _why_not_pile(position: Position, cards: Pile, pile: Pile) -> MoveRefusal | None:
    rules, card = position.rules, cards[0]
    if card in _cards_taken(rules, pile[-1] if pile else None):
        return family_of(rules).why_not_carried(position, len(cards), pile)
    if not pile:
        return why.OnlyKingFills()
    if pile[-1].rank == ACE:
        return why.NothingOnAce()
    return why.DoesNotFit(card, rules.parents(card), pile[-1])


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises IllegalMoveError, saying why, if the rules forbid it."""
    ruling = _ruling(position, move)
    if ruling is None:
        return settle(family_of(position.rules).dealt(position))
    if not isinstance(ruling, Lift):
        raise IllegalMoveError(ruling)
    (source, left, cards), card = ruling, ruling.cards[0]
    position = _holding(position, source, left)
    if move.to == HOME:
        spot = foundation_for(position, card.suit, card.rank - 1)
        return settle(
            position._replace(foundations=replaced(position.foundations, spot, card.rank))
        )
    to = places_of(position.rules)[move.to]
    return settle(
        _holding(position, to, position.piles[to.spot] + cards if to.kind == "pile" else cards)
    )


def replay(position: Position, moves: Iterable[Move]) -> list[Position]:
    """The position, followed by the one after each move."""
    positions = [position]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(play(positions[-1], move))
        except IllegalMoveError as error:
            raise IllegalMoveError(why.IllegalAt(number, str(move), *error.args)) from None
    return positions


def _holding(position: Position, place: Place, cards: Pile) -> Position:
    """The position with just these cards at a place."""
    _, kind, spot = place
    if kind == "pile":
        return position._replace(piles=replaced(position.piles, spot, cards))
    if kind == "cell":
        return position._replace(cells=replaced(position.cells, spot, cards[0] if cards else None))
    if kind == "waste":
        return position._replace(waste=cards)
    return position._replace(foundations=replaced(position.foundations, spot, len(cards)))
