"""A game's principles as its help gives them: each with its worth, and a picture of real cards."""

from functools import cache
from typing import NamedTuple

from stinger.coach.comparing import told_apart_by
from stinger.coach.principles.breaches import Breach
from stinger.coach.principles.catalogue import Taught, taught
from stinger.coach.puzzles import Puzzle, shipped
from stinger.engine.cards import Card
from stinger.engine.moves import DRAW, Move, card_moved
from stinger.engine.position import Position
from stinger.engine.rules import Rules
from stinger.words.language import _
from stinger.words.moves import move_label
from stinger.words.principles import principle_name, tell_contrast, tell_rule, tell_worth
from stinger.words.sentence import say

_MOST_PILES, _MOST_CARDS = 5, 9
_CHOSEN_FROM = 8  # The puzzles with the fewest moves.


class Shown(NamedTuple):
    """The end of a pile, or a card that lies elsewhere. None is a face-down card."""

    number: str
    cards: list[Card | None]


class Tip(NamedTuple):
    name: str
    rule: str
    worth: str
    piles: tuple[Shown, ...] = ()
    lit: frozenset[Card] = frozenset()
    caption: str = ""


class _Example(NamedTuple):
    breach: Breach
    worse: list[tuple[Position, Move]]  # Those of each line that move a card.
    better: list[tuple[Position, Move]]
    piles: tuple[Shown, ...]
    lit: frozenset[Card]

    @property
    def size(self) -> tuple[int, int, int]:
        tallest = max(len(pile.cards) for pile in self.piles)
        moves = len(self.worse) + len(self.better)
        return max(len(self.piles), _MOST_PILES), max(tallest, _MOST_CARDS), moves


def tips(rules: Rules) -> list[Tip]:
    """In the language being spoken."""
    return [_tip(rules, one) for one in taught(rules.id)]


def _tip(rules: Rules, measured: Taught) -> Tip:
    told = principle_name(measured.id), str(tell_rule(measured.id)), str(tell_worth(measured))
    if not (example := _plainest(rules.id, measured.id)):
        return Tip(*told)
    worse, better = (
        " → ".join(str(move_label(*step)) for step in steps)
        for steps in (example.worse, example.better)
    )
    caption = (
        say(_("Tempting: {move}."), move=worse),
        *tell_contrast(example.breach),
        say(_("Better: {move}."), move=better),
    )
    return Tip(*told, example.piles, example.lit, " ".join(map(str, caption)))


@cache
def _plainest(game_id: str, principle: str) -> _Example | None:
    own = (one for one in shipped(game_id) if one.principle == principle)
    shortest = sorted(own, key=lambda one: len(f"{one.line} {one.tempting}".split()))
    examples = (_example(one, one.breach) for one in shortest[:_CHOSEN_FROM] if one.breach)
    return min(examples, key=lambda one: one.size, default=None)


def _example(puzzle: Puzzle, breach: Breach) -> _Example:
    """The cards that the two lines and the fault have to do with, before any is moved."""
    spot, position = puzzle.spot, puzzle.spot.position
    worse, better = (
        [
            (here.position, move)
            for here, move in zip(spot.along(line), line, strict=False)
            if move != DRAW
        ]
        for line in (breach.line, told_apart_by(spot, puzzle.right))
    )
    lit = frozenset(card for step in (*worse, *better) if (card := card_moved(*step)))
    named = {*lit, *spot.twins_of(breach.fault.cards)}
    wanted = {breach.fault.pile, *(move.to for _, move in (*worse, *better))}
    piles = [
        Shown(name, _end_of([*[None] * down, *pile[down:]], named))
        for (name, pile), down in zip(spot.piles.items(), position.face_down, strict=True)
        if name in wanted or named.intersection(pile[down:])
    ]
    aside = [Shown("", [card]) for card in sorted(named.difference(*position.piles))]
    return _Example(breach, worse, better, (*aside, *piles), lit)


def _end_of(pile: list[Card | None], named: set[Card]) -> list[Card | None]:
    """Its last cards, from far enough up to show those that are named."""
    firsts = (index for index, card in enumerate(pile) if card in named)
    return pile[min([max(len(pile) - _MOST_CARDS, 0), *firsts]) :]
