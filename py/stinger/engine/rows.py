"""Finding the lines of each position in a text, among titles, comments, quote marks and prose."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from stinger.engine.cards import SUIT_LETTERS, SUIT_SIGNS
from stinger.engine.errors import PositionError
from stinger.engine.misreadings import AlreadyGiven, MissingPile, OnLine, ShortRow, UnknownLabel
from stinger.engine.other_layouts import (
    CARD,
    OPENINGS,
    as_ours,
    from_digits,
    from_screen,
    from_talon,
)
from stinger.engine.position import RESERVE, STOCK, WASTE
from stinger.engine.rules import GAMES, Rules, UnknownGame, game_called

GAME, FOUNDATIONS, CELLS = "game", "foundations", "cells"

_USUAL = next(iter(GAMES.values()))
_LABELS = {
    **{label: label for label in (GAME, FOUNDATIONS, CELLS, RESERVE, STOCK, WASTE)},
    **dict.fromkeys(("foundation", "founds"), FOUNDATIONS),
    **dict.fromkeys(("cell", "freecells", "free cells", "fc"), CELLS),
    "talon": STOCK,
}
# Phones add a variation selector to a suit sign, editors a byte-order mark, and Markdown backticks.
_PLAIN = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f\ufeff\u200b`")
_LINE_ENDS = str.maketrans(dict.fromkeys("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"))

# The second branch passes many blank lines in one step, where trying each would take seconds.
_OPENING = r"(?im)^[ \t,;>]*+(?:({})|\n[\s,;>]*\n)"
_NAMED = "|".join(_LABELS)
_CARD = rf"(?:{CARD}|\?\?)"
# One card alone proves nothing, since "As" and "Ah" start sentences too.
_CARDS = rf"(?:< ?{_CARD}|{_CARD}[ \t,;]*+(?:$|<|{_CARD}))"
_LINE = re.compile(r"[^\s,;>].*")
_LABELLED = re.compile(rf"(?i)(?:pile\s*+)?({_NAMED}|\d++)\s*+:(.*)")
_UNNUMBERED_PILE = re.compile(rf"(?i):|-$|{_CARDS}")
_GAME_LINE = re.compile(_OPENING.format(r"game[ \t]*+:"))
_ANY_ROW = re.compile(
    _OPENING.format(
        rf"(?:{_NAMED})[ \t]*+:|(?:pile ?)?\d?:[ \t]*+(?:$|{_CARDS})|{_CARDS}|{OPENINGS}"
    )
)


class Row(NamedTuple):
    """One place of a position: the number of the line where it starts, and its cards."""

    number: int
    text: str


# By label: "game", "foundations", "cells", "reserve", "stock", "waste", and each pile's number.
Rows = dict[str, Row]


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def first_line(rows: Rows) -> int:
    return next(iter(rows.values())).number


def find_rows(text: str, given: Rules | None) -> Iterator[Rows]:
    """The rows of each position, which has all the piles of its game."""
    text = re.sub("#.*", "", plain(text).replace("\r\n", "\n").translate(_LINE_ENDS))
    text = as_ours(text)
    if _find(_GAME_LINE, text, 0) is not None:
        return _all_rows(text, _GAME_LINE, given or _USUAL)
    return _all_rows(text, _ANY_ROW, given or _shaped_like(text))


def _shaped_like(text: str) -> Rules:
    """A game with as many piles as the positions of a text that names no game."""
    hides = re.search(r"(?i)<\s*+(?:\w\w|\?\?)|(?:stock|talon|waste|reserve)\s*+:", text)
    shapes = {rules.piles: rules for rules in GAMES.values() if rules.hides_cards or not hides}
    for rules in (shapes[piles] for piles in sorted(shapes, reverse=True) if piles > _USUAL.piles):
        numbered = re.search(rf"(?im)^\W*+(?:pile\s*+)?{rules.piles}\s*+:", text)
        if rules.hides_cards and not (hides or numbered):
            continue  # Ten plain lines of cards are the rows of a FreeCell screen.
        try:
            list(_all_rows(text, _ANY_ROW, rules))
        except PositionError as error:
            in_rows = isinstance(error.fact, OnLine) and isinstance(error.fact.why, ShortRow)
            if not (in_rows or numbered):
                continue
        return rules
    return _USUAL


def _all_rows(text: str, opening: re.Pattern[str], like: Rules) -> Iterator[Rows]:
    at, number = 0, 1
    while (start := _find(opening, text, at)) is not None:
        number += text.count("\n", at, start)
        rows, end = _rows_from(text, start, number, like)
        # A title may happen to start with "Game:".
        is_title = at == 0 and list(rows) == [GAME] and _find(opening, text, end)
        if not is_title:
            names = (named_game(rows) or like).pile_names
            for pile in (name for name in names if name not in rows):
                raise PositionError(OnLine(number, MissingPile(pile)))
            yield rows
        number += text.count("\n", start, end)
        at = end


def named_game(rows: Rows) -> Rules | None:
    if GAME in rows and not game_called(rows[GAME].text):
        raise PositionError(OnLine(rows[GAME].number, UnknownGame(rows[GAME].text.strip())))
    return game_called(rows[GAME].text) if GAME in rows else None


def _find(opening: re.Pattern[str], text: str, at: int) -> int | None:
    return next((line.start(1) for line in opening.finditer(text, at) if line[1]), None)


def _rows_from(text: str, at: int, number: int, like: Rules) -> tuple[Rows, int]:
    """The position that starts here, on the line of that number, and where it ends."""
    rows: Rows = {}
    numbered = False
    for line in _LINE.finditer(text, at):
        if line.start() < at:
            continue  # It was read with the lines before it.
        number += text.count("\n", at, line.start())
        content, names = line[0].rstrip(), like.pile_names
        next_pile = next((name for name in names if name not in rows), "")
        if found := _LABELLED.fullmatch(content):
            label, rest = _LABELS.get(found[1].lower(), found[1]), found[2]
            numbered |= label in names
        elif not next_pile:
            break  # Prose, or the first pile of the next position.
        elif rows.keys().isdisjoint(names) and (
            block := _all_piles(text, line.start(), number, like, rows)
        ):
            rows |= {label: Row(number, cards) for label, cards in block[0].items()}
            number, at = number + text.count("\n", line.start(), block[1]), block[1]
            continue
        elif not numbered and _UNNUMBERED_PILE.match(content):
            label, rest = next_pile, content.removeprefix(":")
        else:
            label = rest = ""
        # Without "Game:" lines, the next position starts with a label that this one has already.
        if rows and (label == GAME or (label in rows and GAME not in rows and not next_pile)):
            break
        if label not in (*_LABELS, *names):
            named_game(rows)  # A game that is not known explains more.
            raise PositionError(OnLine(number, UnknownLabel(content, like.piles)))
        if label in rows:
            raise PositionError(OnLine(number, AlreadyGiven(rows[label].number)))
        if label == STOCK and "==>" in rest:
            rest, waste = from_talon(rest)
            rows |= {WASTE: Row(number, waste)} if waste else {}
        rows[label], at = Row(number, rest), line.end()
        like = (label == GAME and game_called(rest)) or like
    return rows, at


def _all_piles(
    text: str, at: int, number: int, like: Rules, above: Rows
) -> tuple[dict[str, str], int] | None:
    """The cards by label, and where they end, if the piles are not written a line each."""
    if digits := from_digits(text, at, number):
        return {STOCK: digits[1], **dict(zip(like.pile_names, digits[0], strict=False))}, digits[2]
    if like.hides_cards:
        return None
    aside = " ".join(row.text for label, row in above.items() if label != GAME)
    all_cards = not re.search(rf"(?i){CARD}|-[1-9ATJQK]", aside)
    screen = from_screen(text, at, number, like.piles, all_cards=all_cards)
    return screen and (dict(zip(like.pile_names, screen[0], strict=True)), screen[1])
