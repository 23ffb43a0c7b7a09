"""Finding the lines of each position in a text, among titles, comments, quote marks and prose."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from stinger.engine.cards import SUIT_LETTERS, SUIT_SIGNS
from stinger.engine.errors import PositionError
from stinger.engine.misreadings import AlreadyGiven, MissingPile, OnLine, UnknownLabel
from stinger.engine.position import RESERVE, STOCK, WASTE
from stinger.engine.rules import game_called

GAME, FOUNDATIONS, CELLS = "game", "foundations", "cells"

_LABELS = {
    **{label: label for label in (GAME, FOUNDATIONS, CELLS, RESERVE, STOCK, WASTE)},
    "foundation": FOUNDATIONS,
    "cell": CELLS,
    "freecells": CELLS,
    "talon": STOCK,
}
# Phones add a variation selector to a suit sign, editors a byte-order mark, and Markdown backticks.
_PLAIN = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f\ufeff\u200b`")
_LINE_ENDS = str.maketrans(dict.fromkeys("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"))

# The second branch passes many blank lines in one step, where trying each would take seconds.
_OPENING = r"(?im)^[ \t,;>]*+(?:({})|\n[\s,;>]*\n)"
_NAMED = "|".join(_LABELS)
_CARD = r"(?:(?:10|[2-9ATJQK])[CDHS]\b|\?\?)"
# One card alone proves nothing, since "As" and "Ah" start sentences too.
_CARDS = rf"(?:< ?{_CARD}|{_CARD}[ \t,;]*+(?:$|<|{_CARD}))"
_LINE = re.compile(r"[^\s,;>].*")
_LABELLED = re.compile(rf"(?i)(?:pile\s*+)?({_NAMED}|\d++)\s*+:(.*)")
_UNNUMBERED_PILE = re.compile(rf"(?i):|-$|{_CARDS}")
_GAME_LINE = re.compile(_OPENING.format(r"game[ \t]*+:"))
_ANY_ROW = re.compile(
    _OPENING.format(rf"(?:{_NAMED})[ \t]*+:|(?:pile ?)?\d?:[ \t]*+(?:$|{_CARDS})|{_CARDS}")
)


class Row(NamedTuple):
    """One line of a position: its number in the text, and what follows its label."""

    number: int
    text: str


# By label: "game", "foundations", "cells", "reserve", "stock", "waste", and "1" to "7".
Rows = dict[str, Row]


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def first_line(rows: Rows) -> int:
    return next(iter(rows.values())).number


def find_rows(text: str, piles: int) -> Iterator[Rows]:
    """The rows of each position, which has its game's piles or, if it names none, this many."""
    text = re.sub("#.*", "", plain(text).replace("\r\n", "\n").translate(_LINE_ENDS))
    opening = _ANY_ROW if _find(_GAME_LINE, text, 0) is None else _GAME_LINE
    at, number = 0, 1
    while (start := _find(opening, text, at)) is not None:
        number += text.count("\n", at, start)
        rows, end = _rows_from(text, start, number, piles)
        # A title may happen to start with "Game:".
        is_title = at == 0 and list(rows) == [GAME] and _find(opening, text, end)
        if not is_title:
            for pile in (name for name in _pile_names(rows, piles) if name not in rows):
                raise PositionError(OnLine(number, MissingPile(pile)))
            yield rows
        number += text.count("\n", start, end)
        at = end


def _find(opening: re.Pattern[str], text: str, at: int) -> int | None:
    return next((line.start(1) for line in opening.finditer(text, at) if line[1]), None)


def _pile_names(rows: Rows, piles: int) -> list[str]:
    named = GAME in rows and game_called(rows[GAME].text)
    return [str(number + 1) for number in range(named.piles if named else piles)]


def _rows_from(text: str, at: int, number: int, piles: int) -> tuple[Rows, int]:
    """The position that starts here, on the line of that number, and where it ends."""
    rows: Rows = {}
    numbered, names = False, _pile_names(rows, piles)
    for line in _LINE.finditer(text, at):
        number += text.count("\n", at, line.start())
        content, next_pile = line[0].rstrip(), next((n for n in names if n not in rows), "")
        if found := _LABELLED.fullmatch(content):
            label, rest = _LABELS.get(found[1].lower(), found[1]), found[2]
            numbered |= label in names
        elif not next_pile:
            break  # Prose, or the first pile of the next position.
        elif not numbered and _UNNUMBERED_PILE.match(content):
            label, rest = next_pile, content.removeprefix(":")
        else:
            raise PositionError(OnLine(number, UnknownLabel(content, len(names))))
        # Without "Game:" lines, the next position starts with a label that this one has already.
        if rows and (label == GAME or (label in rows and GAME not in rows and not next_pile)):
            break
        if label not in (*_LABELS, *names):
            raise PositionError(OnLine(number, UnknownLabel(content, len(names))))
        if label in rows:
            raise PositionError(OnLine(number, AlreadyGiven(rows[label].number)))
        rows[label], at = Row(number, rest), line.end()
        names = _pile_names(rows, piles) if label == GAME else names
    return rows, at
