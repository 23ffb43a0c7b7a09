"""How a move spoils the better plan, in terms of the cards that the player saw."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from stinger.coach.spot import Spot
from stinger.engine.cards import Card
from stinger.engine.moves import DEAL, DRAW, HOME, Line, Move, with_very_cards
from stinger.engine.position import CELL_NAMES


@dataclass(frozen=True)
class Covers:
    """The move covers `card`, on which the better plan puts `for_card`."""

    card: Card
    for_card: Card


@dataclass(frozen=True)
class TakesEmptyPile:
    """The move fills the only empty pile, which the better plan gives to `for_card`."""

    for_card: Card
    regained: bool  # The plan then has an empty pile again.


@dataclass(frozen=True)
class KeepsFromHome:
    """The move builds on `card`, which the better plan sends to its foundation."""

    card: Card


@dataclass(frozen=True)
class KeepsFromCell:
    """The move builds on `card`, which the better plan puts in a cell."""

    card: Card


@dataclass(frozen=True)
class HomeTooSoon:
    """`for_card` is still in play, and could have been built on `card`."""

    card: Card
    for_card: Card


@dataclass(frozen=True)
class ShutsIn:
    """`card` goes home onto `under`, which the better plan brings down again to take `for_card`."""

    card: Card
    under: Card
    for_card: Card


@dataclass(frozen=True)
class DealsTooSoon:
    """The better plan first moves `card`, which the reserve covers or takes the place from."""

    card: Card


@dataclass(frozen=True)
class DrawsPast:
    """The better plan plays `card` from the waste, and the draw puts it out of reach."""

    card: Card


Flaw = (
    Covers
    | KeepsFromHome
    | KeepsFromCell
    | TakesEmptyPile
    | HomeTooSoon
    | ShutsIn
    | DealsTooSoon
    | DrawsPast
)


def flaws_of(spot: Spot, move: Move, better: Line) -> Iterator[Flaw]:
    """The most telling first."""
    (move,), better = (with_very_cards(spot.position, line) for line in ((move,), better))
    if move.card is None:
        yield from _of_new_cards(spot, move, better)
    elif move.to == HOME:
        yield from _of_going_home(spot, move.card, better)
    elif move.to not in CELL_NAMES:
        yield from _of_building(spot, move, move.card, better)


def _of_new_cards(spot: Spot, move: Move, better: Line) -> Iterator[Flaw]:
    first = better[0]
    if first.card is None:
        return
    if move == DRAW and spot.position.waste[-1:] == (first.card,):
        yield DrawsPast(first.card)
    if move == DEAL and first.to in list(spot.piles)[: len(spot.position.reserve)]:
        yield DealsTooSoon(first.card)


def _built_on(spot: Spot, better: Line, pile: str) -> Card | None:
    """The first card that the plan puts on this pile as it stands now."""
    for here, move in zip(spot.along(better), better, strict=False):
        if move.to == pile and here.piles[pile] == spot.piles[pile]:
            return move.card
    return None


def _of_going_home(spot: Spot, card: Card, better: Line) -> Iterator[Flaw]:
    under = Card(card.rank - 1, card.suit)
    for here, move in zip(spot.along(better), better, strict=False):
        if move.card and here.piles.get(move.to, ())[-1:] == (under,):
            yield ShutsIn(card, under, move.card)
    for name, pile in spot.piles.items():
        if pile[-1:] == (card,) and (child := _built_on(spot, better, name)):
            yield HomeTooSoon(card, child)


def _of_building(spot: Spot, move: Move, card: Card, better: Line) -> Iterator[Flaw]:
    if (rival := _built_on(spot, better, move.to)) and rival.face != card.face:
        if pile := spot.piles[move.to]:
            yield Covers(pile[-1], rival)
        elif spot.position.piles.count(()) == 1:
            full = [all(here.position.piles) for here in spot.along(better)]
            yield TakesEmptyPile(rival, regained=(True, False) in pairwise(full))
    for top in spot.piles[move.to][-1:]:
        goes_to = next((one.to for one in better if one.card == top), None)
        if goes_to == HOME:
            yield KeepsFromHome(top)
        elif goes_to and goes_to in CELL_NAMES:
            yield KeepsFromCell(top)
