"""The deal and the first move that a game's help page pictures."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from stinger.deal_lists import graded_deals, is_quickly_won
from stinger.engine.cards import Card
from stinger.engine.moves import card_moved, legal_moves, lift_of, play
from stinger.engine.position import Pile, Position, cards_at
from stinger.engine.rules import Family, Rules
from stinger.engine.shuffle import deal


class Example(NamedTuple):
    """A real deal, and a first move in it: `group` goes onto `parent`."""

    number: str
    position: Position
    group: Pile
    parent: Card


@cache
def find_example(rules: Rules) -> Example:
    """From the Easy deals. The move keeps the win, since a reader may well try it."""
    return next(
        example
        for number in graded_deals(rules.id, "easy")
        for example in _good_openings(number, deal(rules.id, number))
    )


def _good_openings(number: str, position: Position) -> Iterator[Example]:
    """Where a buried card can move, one with two on it, since that is what marks those games."""
    size = 3 if position.rules.family is Family.SCORPION else 1
    for move in legal_moves(position):
        if (card := card_moved(position, move)) and move.to in position.rules.pile_names:
            group = lift_of(position, card).cards
            if len(group) == size and is_quickly_won(play(position, move)):
                yield Example(number, position, group, parent=cards_at(position, move.to)[-1])
