"""What is wrong with a move beside a better plan, in terms of the cards that the player saw."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from stinger.coach.reasons import goal_of
from stinger.coach.spot import Spot
from stinger.engine.cards import Card
from stinger.engine.moves import DEAL, DRAW, HOME, Line, Move
from stinger.engine.position import CELL_NAMES
from stinger.engine.rules import Rules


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
class HomeTooSoon:
    """`for_card` is still in play, and could have been built on `card`."""

    card: Card
    for_card: Card


@dataclass(frozen=True)
class Tangles:
    """The move brings `card` into the pile of the only card that it builds on, but not onto it."""

    card: Card
    parent: Card


@dataclass(frozen=True)
class WaitsInCell:
    """The only card that `card` builds on has not been seen."""

    card: Card
    parent: Card


@dataclass(frozen=True)
class UsesCell:
    """The move leaves this many cells free, and the better plan ends with more."""

    free: int


@dataclass(frozen=True)
class FillsCells:
    """The better plan fills every cell too, but has a new card to show for it."""


@dataclass(frozen=True)
class TurnsShortPile:
    """Both turn up a card, but the better plan does so where more are face down."""

    pile: str
    better_pile: str


@dataclass(frozen=True)
class Buries:
    """The move puts this many cards on a pile that still has face-down ones."""

    cards: int
    pile: str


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
    | TakesEmptyPile
    | HomeTooSoon
    | Tangles
    | WaitsInCell
    | UsesCell
    | FillsCells
    | TurnsShortPile
    | Buries
    | DealsTooSoon
    | DrawsPast
)


def flaws_of(spot: Spot, move: Move, better: Line) -> Iterator[Flaw]:
    """The most telling first. None is something that the better plan does too."""
    if move.card is None:
        yield from _of_new_cards(spot, move, better)
    elif move.to == HOME:
        yield from _of_going_home(spot, move.card, better)
    elif move.to in CELL_NAMES:
        yield from _of_a_cell(spot, move, move.card, better)
    else:
        yield from _of_building(spot, move, move.card, better)
    own, other = (
        goal_of(spot.position, line, stock_seen=spot.stock_seen) for line in ((move,), better)
    )
    if own and other and own.pile and other.pile:
        face_down = dict(zip(spot.piles, spot.position.face_down, strict=True))
        if face_down[own.pile] < face_down[other.pile]:
            yield TurnsShortPile(own.pile, other.pile)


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
    for name, pile in spot.piles.items():
        if pile[-1:] == (card,) and (child := _built_on(spot, better, name)):
            yield HomeTooSoon(card, child)


def _of_a_cell(spot: Spot, move: Move, card: Card, better: Line) -> Iterator[Flaw]:
    end = spot.along(better)[-1].position
    parent = _only_parent(spot.position.rules, card)
    if parent and parent in spot.unseen and card not in end.cells:
        yield WaitsInCell(card, parent)
    free = spot.after(move).position.cells.count(None)
    if end.cells.count(None) > free and not end.won:
        yield UsesCell(free)
    elif spot.unseen and not (free or end.won or spot.ends_plan(move)):
        yield FillsCells()


def _of_building(spot: Spot, move: Move, card: Card, better: Line) -> Iterator[Flaw]:
    piles, index = spot.position.piles, list(spot.piles).index(move.to)
    new = _tangles(spot, spot.after(move)) - _tangles(spot, spot)
    if new := new - _tangles(spot, spot.along(better)[-1]):
        yield min(new, key=lambda tangle: tangle.card)
    if (rival := _built_on(spot, better, move.to)) and rival != card:
        if piles[index]:
            yield Covers(piles[index][-1], rival)
        elif piles.count(()) == 1:
            full = [all(here.position.piles) for here in spot.along(better)]
            yield TakesEmptyPile(rival, regained=(True, False) in pairwise(full))
    carried = next((len(pile) - pile.index(card) for pile in piles if card in pile), 1)
    if spot.position.face_down[index] and carried > 1 and move not in better:
        yield Buries(carried, move.to)


@cache
def _only_parent(rules: Rules, card: Card) -> Card | None:
    parents = rules.parents(card)
    return parents[0] if len(parents) == 1 else None


def _tangles(known_at: Spot, spot: Spot) -> set[Tangles]:
    unseen = known_at.unseen
    return {
        Tangles(card, parent)
        for pile in spot.position.piles
        for card in pile
        if (parent := _only_parent(spot.position.rules, card))
        and parent in pile
        and card not in unseen
        and parent not in unseen
        and (parent, card) not in pairwise(pile)
    }
