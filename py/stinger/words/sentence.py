"""A sentence, with its cards, counts and dates kept apart from its words.

The page draws a card in its colour and speaks it in full, and writes numbers and dates with `Intl`,
so nothing ever has to find them in the prose.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from string import Formatter

from stinger.engine.cards import Card


@dataclass(frozen=True)
class Month:
    first_day: date


@dataclass(frozen=True)
class Listed:
    """Names in a row, which each language joins in its own way: "a, b and c"."""

    items: "tuple[Sentence, ...]"


class PileNumber(str):
    """The table shows a pile's number for as long as a sentence names it."""


@dataclass(frozen=True)
class PrincipleName:
    """On the page it leads to the principle's chapter."""

    game: str
    principle: str
    name: str


# An int is a count. A number that is a name, such as a deal's or a pile's, is passed as a str.
Part = str | Card | int | date | timedelta | Month | Listed | PrincipleName


@dataclass(frozen=True)
class Sentence:
    parts: tuple[Part, ...]

    def __str__(self) -> str:
        """As the command line prints it, which is in English."""
        return "".join(map(_printed, self.parts))


def say(message: str, /, **arguments: Part | Sentence) -> Sentence:
    """Fill in a message's named arguments: `say(_("Frees the {card}."), card=card)`."""
    parts: list[Part] = []
    for words, name, _, _ in Formatter().parse(message):
        parts += [words] if words else []
        if name:
            argument = arguments[name]
            parts += argument.parts if isinstance(argument, Sentence) else [argument]
    return Sentence(tuple(parts))


def verbatim(text: str) -> Sentence:
    """Text that is no message, such as a player's name."""
    return Sentence((text,))


def named_cards(sentences: Iterable[Sentence]) -> set[Card]:
    found: set[Card] = set()
    for part in (part for one in sentences for part in one.parts):
        if isinstance(part, Card):
            found.add(part.face)
        elif isinstance(part, Listed):
            found |= named_cards(part.items)
    return found


def named_piles(sentences: Iterable[Sentence]) -> set[str]:
    return {part for one in sentences for part in one.parts if isinstance(part, PileNumber)}


def _printed(part: Part) -> str:
    match part:
        case Card():
            return part.label
        case int():
            return f"{part:,}"
        case PrincipleName():
            return part.name
        case date():
            return f"{part.day} {part:%B %Y}"
        case Month():
            return f"{part.first_day:%B %Y}"
        case timedelta():
            return str(timedelta(seconds=int(part.total_seconds()))).removeprefix("0:")
        case Listed(items=(*others, last)) if others:
            return f"{', '.join(map(str, others))} and {last}"
        case Listed():
            return "".join(map(str, part.items))
    return part
