"""Which principle one line breaks beside another, and on which cards. Neither line peeks."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from stinger.coach.principles.catalogue import PRINCIPLES, taught
from stinger.coach.principles.faults import OTHER, PILE
from stinger.coach.principles.table import UNKNOWN, Table, table_of
from stinger.coach.spot import Spot
from stinger.engine.cards import Card
from stinger.engine.moves import DEAL, DRAW, HOME, Line
from stinger.engine.position import CELL_NAMES
from stinger.solver.steps import card_of

Weights = Iterable[tuple[str, float]]

_OF_CELLS = ("free-cells", "last-cell")
_COUNTED = ("light-piles", "low-cards")  # Their faults come by degrees.


@dataclass(frozen=True)
class Fault:
    """Against a principle. Its cards are faces: `pile` tells a lone one from its twins."""

    principle: str
    card: Card | None = None
    other: Card | None = None
    pile: str = ""
    count: int = 0  # Of the pile's face-down cards, or of the empty piles.

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, (self.card, self.other)))


@dataclass(frozen=True)
class Breach:
    """The fault is there after `line`, and not, or not so often, after the better one."""

    fault: Fault
    line: Line
    is_taught: bool = True  # If not, it is a fact about the cards, and no advice.
    was_there: bool = False  # Before either line, and the better one takes it away or lessens it.
    both_park: bool = False  # It is of full cells, though the better line starts by filling one.
    is_later: bool = False  # It comes with the last move of the line, and not with its first.


def tables_along(spot: Spot, line: Line) -> list[Table]:
    """At the start, and after each move of a line that shows a card with its last at the most."""
    unseen, tables = set(spot.unseen), list[Table]()
    for here, move in zip(spot.along(line), (None, *line), strict=True):
        table = table_of(here.position, unseen, stock_seen=here.stock_seen)
        tables.append(tables[-1].dealt() if move == DEAL else table)
    return tables


def breaches(spot: Spot, own: Line, better: Line, weights: Weights = ()) -> list[Breach]:
    """The most telling first: what the first move itself does comes before what follows."""
    tables, best = tables_along(spot, own), tables_along(spot, better)[-1]
    found = []
    for principle, weight in weights or _weights(spot):
        test = _test(principle, tables[0])
        at_start, at_end, at_best = (Counter(test(one)) for one in (tables[0], tables[-1], best))
        if (more := at_end.total() - at_best.total()) > 0:
            worse = at_end - at_best
            # It bites with the move that makes it or, if it was there before, by being left.
            made = (
                (moves, fault)
                for moves in range(1, len(own) + 1)
                for fault in sorted(worse & (Counter(test(tables[moves])) - at_start))
            )
            moves, fault = next(made, (len(own), min(worse)))
            is_new = at_end[fault] > at_start[fault]
            at_once, is_later = is_new and moves == 1, is_new and moves > 1
            # Neither the advised move is at fault, nor any but this move's card going home.
            is_advised = is_later and own[moves - 1] == better[0] != DRAW
            if is_advised or (principle == "landing-place" and not at_once):
                continue
            told = _with_the_card_that_lands(_fault(principle, fault, tables[moves]), spot, better)
            was_there = not is_new and (principle in _COUNTED or not at_best[fault])
            both_park = principle in _OF_CELLS and better[0].to in CELL_NAMES
            breach = Breach(
                told, own[:moves], was_there=was_there, both_park=both_park, is_later=is_later
            )
            found.append((at_once, weight * more, breach))
    return [breach for *_, breach in sorted(found, key=lambda one: one[:2], reverse=True)]


def _with_the_card_that_lands(fault: Fault, spot: Spot, better: Line) -> Fault:
    """Of the two that a card at home would have taken, the one that the better line moves."""
    if fault.principle != "landing-place" or not (parent := fault.card):
        return fault
    position, moved = spot.position, (move.card for move in better if move.card and move.to != HOME)
    in_play = (card for card in moved if card.rank > position.foundations[card.suit])
    landing = (card for card in in_play if position.rules.builds_on(card, parent))
    return replace(fault, other=next(landing, fault.other))


def mended(spot: Spot, line: Line) -> Iterator[Fault]:
    """The faults that the first move takes away for the rest of the line, the weightiest first."""
    before, after, *later = tables_along(spot, line)
    for principle, _ in sorted(_weights(spot), key=lambda one: -one[1]):
        test = PRINCIPLES[principle].faults
        was, now, last = test(before), test(after), test(later[-1] if later else after)
        if len(now) < len(was):
            gone = set(was).difference(now, last)
            yield from (_fault(principle, fault, before) for fault in sorted(gone))


def _weights(spot: Spot) -> Weights:
    return [(one.id, one.weight) for one in taught(spot.position.rules.id)]


def _test(principle: str, start: Table) -> Callable[[Table], list[int]]:
    test = PRINCIPLES[principle].faults
    if principle == "stock-can-wait":  # Of a card that never was in the stock, it says nothing.
        return lambda table: [card for card in test(table) if card in start.talon]
    return test


def _fault(principle: str, fault: int, table: Table) -> Fault:
    if principle == "empty-pile":
        return Fault(principle, count=table.up.count(b""))
    card, other, pile = fault % OTHER, fault % PILE // OTHER, fault // PILE
    cards = (card_of(one) if one else None for one in (card, other))
    if card and not other and table.game.rules.has_twins:
        pile = _pile_of_twin(principle, card, table)
    return Fault(
        principle, next(cards), next(cards), str(pile or ""), pile and table.down[pile - 1]
    )


def _pile_of_twin(principle: str, card: int, table: Table) -> int:
    """The number of the pile where the card is at fault, if other piles show it too. Or else 0."""
    test = PRINCIPLES[principle].faults
    piles = [n for n, pile in enumerate(table.up) if card in pile]
    for n in piles if piles[1:] else ():
        without = table.copy()
        without.up[n] = table.up[n].replace(bytes([card]), UNKNOWN)
        if test(without).count(card) < test(table).count(card):
            return n + 1
    return 0
