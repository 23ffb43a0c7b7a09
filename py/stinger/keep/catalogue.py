"""The deals that ship with the game, all proved winnable: three graded lists, and the dailies.

Saves remember the graded deals that a player has had by their place in the list, so a graded list
may only ever grow at its end. The dailies never change at all.
"""

import re
import unicodedata
from datetime import date
from functools import cache
from pathlib import Path

from stinger.engine.errors import StingerError, quoted
from stinger.engine.rules import find_game

GRADES = ("easy", "medium", "hard")
DAILY = "daily"
FIRST_DAILY = date(2026, 1, 1)
DAILIES = 3_653  # Ten years, after which they repeat.
FOLDER = Path(__file__).parent.parent / "data" / "deals"

_BETWEEN = r"\s*[-/.\s\N{HYPHEN}-\N{EM DASH}\N{MINUS SIGN}]\s*"
_THREE_NUMBERS = re.compile(_BETWEEN.join(["([0-9]{1,4})"] * 3) + r"\.?")
_EIGHT_DIGITS = re.compile("([0-9]{4})([0-9]{2})([0-9]{2})")


def list_file(folder: Path, game_id: str, name: str) -> Path:
    """Where a game's graded list or dailies are kept, one deal number a line."""
    return folder / find_game(game_id).id / f"{name}.txt"


@cache
def _shipped(game_id: str, name: str) -> tuple[str, ...]:
    return tuple(list_file(FOLDER, game_id, name).read_text(encoding="utf-8").split())


def graded_deals(game_id: str, grade: str) -> tuple[str, ...]:
    """A game's winnable deal numbers of one grade, in an order that never changes."""
    if grade not in GRADES:
        raise StingerError(
            f"There is no grade called {quoted(grade)}. The grades are {', '.join(GRADES)}."
        )
    return _shipped(game_id, grade)


def daily_deal(game_id: str, day: date) -> str:
    """The deal number that everyone gets on a calendar date."""
    if day < FIRST_DAILY:
        raise StingerError(f"There is no daily for {day}: the first is on {FIRST_DAILY}.")
    dailies = _shipped(game_id, DAILY)
    return dailies[(day - FIRST_DAILY).days % len(dailies)]


def read_day(text: str) -> date:
    """A date as people type it, year first: 2026-12-25, 2026/12/25, 2026-1-5 or 20261225."""
    plain = unicodedata.normalize("NFKC", " ".join(text.split()))
    found = _THREE_NUMBERS.fullmatch(plain) or _EIGHT_DIGITS.fullmatch(plain)
    if not found:
        raise StingerError(f"{quoted(text)} is not a date. Write it like 2026-12-25.")
    if len(found[1]) < 4:
        raise StingerError(
            f"{quoted(text)} must have the full year first, or the order is in doubt. "
            "Write year, month and day, like 2026-12-25."
        )
    year, month, day = map(int, found.groups())
    try:
        return date(year, month, day)
    except ValueError:
        raise StingerError(f"{quoted(text)} is not a date: {_flaw(year, month, day)}.") from None


def _flaw(year: int, month: int, day: int) -> str:
    if not year:
        return "there is no year 0"
    if not 1 <= month <= 12:
        return f"there is no month {month}"
    return f"{date(year, month, 1):%B} {year} has no day {day}"
