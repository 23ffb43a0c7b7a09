"""Why a position of FreeCell is lost: the cards that never move, whatever is played.

No few cards prove it by themselves, as a knot's do, because the cells let nearly any card move if
nothing else does. So every layout that can be reached is visited, and what never happens is noted.
"""

from dataclasses import dataclass
from typing import ClassVar

from stinger.engine.cards import DECK, KING, Card
from stinger.engine.position import Position
from stinger.solver.effort import Job
from stinger.solver.freecell.board import pack, settled
from stinger.solver.freecell.moves import changes
from stinger.solver.steps import GAP, RANK, card_of

MOST_LAYOUTS = 400_000


@dataclass(frozen=True)
class Stopped:
    """The lowest card of its suit that never gets home, and any fixed card that it lies `under`."""

    card: Card
    under: Card | None


@dataclass(frozen=True)
class Fixed:
    """A card that can be uncovered, or is in a cell, and yet never moves.

    So whenever it is uncovered no pile is empty and none of its `parents` is free, and, unless it
    is `in_cell`, every cell is full. Parents that are home, or that it lies on, are left out.
    """

    card: Card
    in_cell: bool
    parents: tuple[Card, ...]


@dataclass(frozen=True)
class Jam:
    """The most telling of the `stopped` cards is first."""

    stopped: tuple[Stopped, ...]
    fixed: tuple[Fixed, ...]
    peeks: ClassVar[bool] = False

    @property
    def first_cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, (self.stopped[0].card, self.stopped[0].under)))

    @property
    def cards(self) -> tuple[Card, ...]:
        fixed = (card for one in self.fixed for card in (one.card, *one.parents))
        return tuple(dict.fromkeys([*(one.card for one in self.stopped), *fixed]))


def find_jam(position: Position, most: int = MOST_LAYOUTS) -> Job[Jam | None]:
    """None if the position can be won, or has too many layouts to visit."""
    reach = yield from _reach(position, most)
    if reach is None:
        return None
    moved, highest = reach
    # Of each pile, the top card of those that never move.
    plugs = [next((c for c in reversed(pile) if c not in moved), None) for pile in position.piles]
    under = {
        card: plug
        for pile, plug in zip(position.piles, plugs, strict=True)
        if plug
        for card in pile[: pile.index(plug)]
    }
    due = [Card(rank + 1, suit) for suit, rank in enumerate(highest) if rank < KING]
    due.sort(key=lambda card: (card not in under and card not in plugs, card.rank))
    in_cells = [card for card in position.cells if card and card not in moved]
    fixed = [
        Fixed(card, card in in_cells, _parents(position, card))
        for card in (*filter(None, plugs), *in_cells)
    ]
    stopped = [Stopped(card, under.get(card)) for card in due]
    return Jam(tuple(stopped), tuple(fixed)) if stopped else None


def _parents(position: Position, card: Card) -> tuple[Card, ...]:
    base = next((pile[: pile.index(card)][-1:] for pile in position.piles if card in pile), ())
    parents = position.rules.parents(card)
    return tuple(p for p in parents if p.rank > position.foundations[p.suit] and p not in base)


def _reach(position: Position, most: int) -> Job[tuple[set[Card], list[int]] | None]:
    """The cards that ever move, and the highest rank that each foundation ever comes to.

    Safe cards go home at once, which keeps no other card from moving or from going home.
    """
    start = settled(pack(position).split(GAP))[0]
    met, waiting, lifted = {start}, [start], set[int]()
    for count, board in enumerate(waiting, 1):  # The list grows on the way.
        parts = board.split(GAP)
        for (card, _), source, left, target, grown in changes(parts, len(position.cells)):
            lifted.add(card)
            changed = parts.copy()
            changed[source], changed[target] = left, grown
            if (after := settled(changed)[0]) not in met:
                met.add(after)
                waiting.append(after)
        if len(met) > most:
            return None
        if count % 40 == 0:
            yield count
    homes = {board.rpartition(GAP)[2] for board in waiting}
    highest = [max(top & RANK for top in tops) for tops in zip(*homes, strict=True)]
    home = (card for card in DECK if card.rank <= highest[card.suit])
    return {*map(card_of, lifted), *home}, highest
