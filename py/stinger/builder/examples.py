"""The deal and the first move that a game's help page pictures."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from stinger.engine.cards import Card
from stinger.engine.moves import legal_moves, play
from stinger.engine.position import PILE_NAMES, Pile, Position, place_of
from stinger.engine.rules import Rules
from stinger.engine.shuffle import deal
from stinger.keep.catalogue import graded_deals
from stinger.solver import Verdict, solve


class Example(NamedTuple):
    """A real deal, and a first move in it: `group` goes onto `parent`."""

    number: str
    position: Position
    group: Pile
    parent: Card


@cache
def find_example(rules: Rules) -> Example:
    """From the Easy deals. The move keeps the win, since a reader may well try it."""
    try:
        numbers = graded_deals(rules.id, "easy")
    except FileNotFoundError:  # TODO: strict, once every game has its lists.
        return next(e for n in range(1, 99) for e in _openings(str(n), deal(rules.id, str(n))))
    return next(
        example
        for number in numbers
        for example in _openings(number, deal(rules.id, number), keeping_the_win=True)
    )


def _openings(number: str, position: Position, keeping_the_win: bool = False) -> Iterator[Example]:
    """Where the piles have cards to bury one under, these move it with two on it."""
    size = 1 if position.rules.draws else 3
    piles = dict(zip(PILE_NAMES, position.piles, strict=True))
    for move in legal_moves(position):
        if move.card and move.to in piles:
            pile = piles[place_of(position, move.card)]
            group = pile[pile.index(move.card) :]
            if len(group) == size and (not keeping_the_win or _is_won(play(position, move))):
                yield Example(number, position, group, parent=piles[move.to][-1])


def _is_won(position: Position) -> bool:
    return solve(position, 2_000, shorten=False).verdict is Verdict.WINNABLE
