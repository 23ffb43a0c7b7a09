"""FreeCell's players' own notation, which names two places and no card: 38, 3a, a5 and 5h."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from stinger.engine.errors import IllegalMoveError
from stinger.engine.moves import HOME, Line, Move, play, why_illegal
from stinger.engine.position import Position, places
from stinger.engine.refusals import IllegalAt, MoveRefusal, NotThere

_MOST_TRIES = 20_000


class FromAndTo(NamedTuple):
    text: str
    source: str
    to: str
    cards: int  # How many, where fc-solve's "38v3" says so; otherwise 0.

    def __str__(self) -> str:
        return self.text


def read_from_and_to(word: str) -> FromAndTo | None:
    found = re.fullmatch("([1-9a-d])-?([1-9a-dfh])(?:v([1-9a-d]))?", word.lower())
    if not found:
        return None
    return FromAndTo(word, found[1], found[2].replace("h", HOME), int(found[3] or "0", 16))


def with_cards_named(start: Position, steps: Sequence[Move | FromAndTo]) -> Line:
    """The moves that these steps make. Raises IllegalMoveError if they can make none.

    A step to an empty pile does not say how many cards go. It takes as many as it can, or else
    fewer, if only that lets the later steps be played.
    """
    if all(isinstance(step, Move) for step in steps):
        return tuple(step for step in steps if isinstance(step, Move))
    ways: list[tuple[Position, Line]] = [(start, ())]
    refusals: list[IllegalAt] = []
    for _ in range(len(steps) + _MOST_TRIES):
        position, line = ways.pop()
        if len(line) == len(steps):
            return line
        step = steps[len(line)]
        moves = [step] if isinstance(step, Move) else _meanings(position, step)
        legal = [move for move in moves if not why_illegal(position, move)]
        ways += [(play(position, move), (*line, move)) for move in legal]
        if not legal:
            refusals.append(IllegalAt(len(line) + 1, str(step), _why_none(position, moves)))
        if not ways:
            break
    raise IllegalMoveError(max(refusals, key=lambda refusal: refusal.number))


def _meanings(position: Position, step: FromAndTo) -> list[Move]:
    """The moves that a step may mean, from the fewest cards to the most."""
    lie = dict(places(position))
    cards, onto = lie.get(step.source, ())[::-1], lie.get(step.to, ())
    if step.cards:
        cards = cards[step.cards - 1 : step.cards]
    elif onto or not step.to.isdigit():
        fitting = (card for card in cards if onto and position.rules.builds_on(card, onto[-1]))
        cards = (step.to.isdigit() and tuple(fitting)) or cards[:1]
    return [Move(card, step.to) for card in cards]


def _why_none(position: Position, moves: list[Move]) -> MoveRefusal:
    return (why_illegal(position, moves[0]) if moves else None) or NotThere()
