"""The search keeps the first way that it finds to a layout, which a person may see is too long."""

from collections.abc import Iterator
from itertools import combinations

from stinger.solver.spider.features import RANK
from stinger.solver.spider.piles import Pile, Piles
from stinger.solver.spider.shifts import Shift, shifted


def without_detours(table: Piles, piles: list[Pile], way: list[Shift]) -> list[Shift]:
    end = _end_of(table, piles, way)
    for shorter in _short_cuts(way) if end else ():
        if _end_of(table, piles, shorter) == end:
            return without_detours(table, piles, shorter)
    return way


def _short_cuts(way: list[Shift]) -> Iterator[list[Shift]]:
    """One move for two: where cards move twice, or make room for their twins."""
    for first, second in combinations(range(len(way)), 2):
        one, two = way[first], way[second]
        if one.cards == two.cards and (one.target == two.source or two.target == one.source):
            ends = (
                (one.source, two.target) if one.target == two.source else (two.source, one.target)
            )
            direct = [Shift(one.cards, *ends)] if ends[0] != ends[1] else []
            yield way[:first] + way[first + 1 : second] + direct + way[second + 1 :]
            yield way[:first] + direct + way[first + 1 : second] + way[second + 1 :]


def _end_of(table: Piles, piles: list[Pile], way: list[Shift]) -> list[bytes]:
    """Nothing, if a move is not legal or comes after a new card."""
    for shift in way:
        onto = piles[shift.target]
        fits = not onto.cards or onto.top & RANK == (shift.cards[0] & RANK) + 1
        is_there = piles[shift.source].cards.endswith(shift.cards)
        if not (fits and is_there) or any(pile.turned for pile in piles):
            return []
        piles = shifted(table, piles, shift)
    return [pile.cards for pile in piles]
