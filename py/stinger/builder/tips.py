"""A game's principles as its help gives them: each with its worth, and a picture of real cards."""

from typing import NamedTuple

from stinger.coach.principles.catalogue import Taught, taught
from stinger.coach.puzzles import Puzzle, course_of
from stinger.engine.cards import Card
from stinger.engine.moves import card_moved
from stinger.engine.rules import Rules
from stinger.words.language import _
from stinger.words.moves import move_label
from stinger.words.principles import principle_name, tell_better, tell_fault, tell_rule, tell_worth
from stinger.words.sentence import say

_MOST_PILES, _MOST_CARDS = 5, 9


class Tip(NamedTuple):
    name: str
    rule: str
    worth: str
    piles: tuple[list[Card | None], ...] = ()  # None is a face-down card.
    lit: frozenset[Card | None] = frozenset()
    caption: str = ""


def tips(rules: Rules) -> list[Tip]:
    """In the language being spoken."""
    return [_tip(rules, one) for one in taught(rules.id)]


def _tip(rules: Rules, measured: Taught) -> Tip:
    told = principle_name(measured.id), str(tell_rule(measured.id)), str(tell_worth(measured))
    examples = sorted(course_of(rules.id, measured.id), key=_size)
    pictured = (_pictured(Tip(*told), one) for one in examples)
    return min(
        pictured, key=lambda tip: max([_MOST_CARDS, *map(len, tip.piles)]), default=Tip(*told)
    )


def _end_of(pile: list[Card | None], named: set[Card | None]) -> list[Card | None]:
    """Its last cards, from far enough up to show those that are named."""
    firsts = (index for index, card in enumerate(pile) if card and card in named)
    return pile[min([max(len(pile) - _MOST_CARDS, 0), *firsts]) :]


def _size(puzzle: Puzzle) -> tuple[int, int]:
    return len(puzzle.breach.line) if puzzle.breach else 0, len(puzzle.right)


def _pictured(tip: Tip, puzzle: Puzzle) -> Tip:
    """The piles that the two moves and the fault have to do with, before either is made."""
    spot, position, breach = puzzle.spot, puzzle.spot.position, puzzle.breach
    if not breach:
        return tip
    worse, better = puzzle.wrong[0], next(move for move in puzzle.right if move.card)
    before_better = spot.along(puzzle.right)[puzzle.right.index(better)].position
    lit = frozenset({card_moved(position, worse), card_moved(before_better, better)})
    named, wanted = (
        {*lit, *spot.twins_of(breach.fault.cards)},
        (worse.to, better.to, breach.fault.pile),
    )
    piles = [
        _end_of([*[None] * down, *pile[down:]], named)
        for (name, pile), down in zip(spot.piles.items(), position.face_down, strict=True)
        if name in wanted or named.intersection(pile[down:])
    ]
    aside = [card for card in lit if card and not any(card in pile for pile in position.piles)]
    caption = (
        say(_("Tempting: {move}."), move=move_label(position, worse)),
        tell_fault(breach.fault),
        *tell_better(breach),
        say(_("Better: {move}."), move=move_label(before_better, better)),
    )
    shown: list[list[Card | None]] = [[card] for card in sorted(aside)]
    return tip._replace(
        piles=tuple([*shown, *piles][:_MOST_PILES]), lit=lit, caption=" ".join(map(str, caption))
    )
