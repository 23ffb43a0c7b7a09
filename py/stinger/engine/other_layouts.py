"""Layouts as other programs write them, and as people copy them from a screen."""

import re
from itertools import pairwise

from stinger.engine.cards import DECK, RANK_LETTERS, SUIT_LETTERS
from stinger.engine.errors import PositionError
from stinger.engine.misreadings import MiscountedDigits, OnLine, ShortRow
from stinger.engine.rules import KLONDIKE

CARD = r"(?:10|[2-9ATJQK])[CDHS]\b"
# How a line starts that holds a deal as digits, or that heads rows of cards.
OPENINGS = r"\"?\d{3}(?:[ ,]?\d{3}){9}|1(?:[ \t,;]++[2-9]){7}|(?:-++[ \t,;]++)++" + CARD

_DIGITS = 3 * len(DECK)
_FIELD = re.compile(r"[^\s,;]+")
_CARD_OR_GAP = re.compile(rf"(?i){CARD}|[-–—._]+")


def as_ours(text: str) -> str:
    """The text with what fc-solve and Markdown write put in our words, line for line."""
    text = re.sub(r"(?m)^[ \t]*+\|(.*)\|[ \t]*$", _without_bars, text)
    # Its cells are four characters wide, and an empty one is blank.
    text = re.sub(
        r"(?m)^(.{15}) {9}(H-\w+ C-.*)\n(?:--- ?){4}$",
        lambda top: f"Freecells: {top[1]}\nFoundations: {top[2]}",
        text,
    )
    return re.sub(rf"(?m)(?<=^Freecells:)(?: {{4}}|  (?!10){CARD}| 10[CDHS]\b)++ *$", _cells, text)


def from_talon(cards: str) -> tuple[str, str]:
    """The stock and the waste of "7H 2C ==> KS 4C <==", where the card in play comes first."""
    waste, _, stock = cards.partition("==>")
    return stock.replace("<==", ""), " ".join(reversed(_FIELD.findall(waste)))


def _without_bars(row: re.Match[str]) -> str:
    return row[1].replace("|", "\t") if row[1].strip("|-: ") else ""


def _cells(cells: re.Match[str]) -> str:
    return "".join(cell if cell.strip() else " -" for cell in re.findall("....", cells[0]))


def from_digits(text: str, at: int, line: int) -> tuple[list[str], str, int] | None:
    """The piles and stock of a Klondike deal that starts here as 156 digits, and where it ends.

    Each card is two digits of rank and one of suit. Row n starts at pile n, and the stock follows.
    """
    if not (found := re.compile(r'"?(\d[\d ,]{29,}+)').match(text, at)):
        return None
    whole = re.compile(rf'"?((?:[\s,]*+\d){{{_DIGITS}}})(?![ ,]*+\d)"?').match(text, at)
    if not whole:
        raise PositionError(OnLine(line, MiscountedDigits(sum(map(str.isdigit, found[1])))))
    cards = map(_card_of, re.findall("...", re.sub(r"\D", "", whole[1])))
    piles = [""] * KLONDIKE.piles
    for row in range(len(piles)):
        for pile in range(row, len(piles)):
            piles[pile] += f"<{next(cards)}>" if pile > row else next(cards)
    return piles, " ".join(cards), whole.end()


def _card_of(digits: str) -> str:
    rank, suit = int(digits[:2]), int(digits[2])
    is_card = 1 <= rank <= len(RANK_LETTERS) and 1 <= suit <= len(SUIT_LETTERS)
    return RANK_LETTERS[rank - 1] + SUIT_LETTERS[suit - 1] if is_card else digits


def from_screen(
    text: str, at: int, line: int, piles: int, *, all_cards: bool
) -> tuple[list[str], int] | None:
    """The piles of a layout that starts here in rows, as on a screen, and where it ends.

    Each pile keeps the text's line breaks. There is none if the lines are a pile each.
    `all_cards` says that no card is in a cell or at home.
    """
    start = text.rfind("\n", 0, at) + 1
    lines = _lines_of_cards(text, start, piles)
    rows = {n: _columns(one, lines[0], piles) for n, one in enumerate(lines) if _FIELD.search(one)}
    if lines and _is_heading(lines[0], piles):
        del rows[0]
    elif not _has_gaps(list(rows.values()), piles):
        sizes = {n: sum(map(bool, row)) for n, row in rows.items()}
        if not _are_rows(list(sizes.values()), piles, after_colons=text[at] == ":"):
            return None
        for n, size in sizes.items():
            # A deal's last row is short. In any other, nothing tells which piles have ended.
            if size < piles and not (all_cards and n == max(rows)):
                raise PositionError(OnLine(line + n, ShortRow(piles)))
    columns = [[""] * len(lines) for _ in range(piles)]
    for n, row in rows.items():
        for pile, word in enumerate(row):
            # A card too many joins the last pile, to be refused as one that appears twice.
            columns[min(pile, piles - 1)][n] += f" {word}"
    return ["\n".join(column) for column in columns], start + len("\n".join(lines))


def _are_rows(sizes: list[int], piles: int, *, after_colons: bool) -> bool:
    """Whether lines with this many cards each are the rows of a screen, and not a pile each."""
    if sizes == sorted(sizes, reverse=True) and not (after_colons and len(sizes) == piles):
        return sizes[:1] == [piles]  # If they could be either, their short rows are refused.
    return len(sizes) < piles and sizes.count(piles) >= 5  # A deal, with a slip in one row.


def _lines_of_cards(text: str, start: int, piles: int) -> list[str]:
    """The lines from here that hold little but cards, up to one deck of them."""
    lines: list[str] = []
    cards = 0
    for found in re.compile("(?m)^.*").finditer(text, start):
        line = re.sub("^[ >:]*", lambda marks: " " * len(marks[0]), found[0])
        words = _FIELD.findall(line)
        known = sum(1 for word in words if _CARD_OR_GAP.fullmatch(word))
        is_row = 2 * known > len(words) and max(map(len, words)) <= 3
        if is_row or not words or (not lines and _is_heading(line, piles)):
            lines.append(line if words or ":" not in found[0] else found[0].replace(":", "-"))
            cards += len(re.findall(f"(?i){CARD}", line))
        else:
            break
        if cards >= len(DECK) or len(lines) > _DIGITS:
            break
    return lines


def _is_heading(line: str, piles: int) -> bool:
    return _FIELD.findall(line) in ([str(n + 1) for n in range(piles)], ["--"] * piles)


def _columns(line: str, first: str, piles: int) -> list[str]:
    """What stands in each column: by tabs or commas, or else by lining up with the first line."""
    words, above = list(_FIELD.finditer(line)), list(_FIELD.finditer(first))
    columns = [word[0] for word in words]
    fields, heads = ([x.strip() for x in re.split("[\t,;]", one)] for one in (line, first))
    margin = next(n for n, head in enumerate(heads) if head)
    if len(heads) >= margin + piles and list(filter(None, fields[margin:])) == columns:
        columns = fields[margin : margin + piles] + list(filter(None, fields[margin + piles :]))
    elif len(words) < piles == len(above):
        placed = {
            n: word[0]
            for word in words
            for n, head in enumerate(above)
            if word.start() == head.start() or word.end() == head.end()
        }
        columns = (
            [placed.get(n, "") for n in range(piles)] if [*placed.values()] == columns else columns
        )
    return [word if word.strip("-–—._") else "" for word in columns]


def _has_gaps(rows: list[list[str]], piles: int) -> bool:
    """Whether these are rows of a screen, in which a pile ends before its right-hand neighbour."""
    filled = [{n for n, word in enumerate(row) if word} for row in rows]
    hang = all(lower and lower <= upper for upper, lower in pairwise(filled))
    gaps = any(row and len(row) <= max(row) for row in filled)
    return gaps and hang and len(rows[0]) == piles
