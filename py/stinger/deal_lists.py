"""The deals that ship with the game, all proved winnable: three graded lists, and the dailies.

Saves remember the graded deals that a player has had by their place in the list, so a graded list
may only ever grow at its end. The dailies never change at all.
"""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from stinger.engine.errors import StingerError
from stinger.engine.position import Position
from stinger.engine.rules import find_game
from stinger.solver import Verdict, solve

GRADES = ("easy", "medium", "hard")
DAILY = "daily"
FIRST_DAILY = date(2026, 1, 1)
DAILIES = 3_653  # Ten years, after which they repeat.
SPIDER_DAILIES = 1_463  # Four years, in whole weeks, so that each keeps its weekday.
FOLDER = Path(__file__).parent / "data" / "deals"
# A deal is offered as winnable only if the solver wins it within this many positions, so that the
# first hint comes at once.
QUICK_BUDGET = 500
# Spider needs more, and its search starts as the cards are dealt.
_SPIDER_BUDGETS = {"spider-1": 1_500, "spider-2": 2_500, "spider": 6_000}

_WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")  # From Monday.
_BETWEEN = r"\s*[-/.\s\N{HYPHEN}-\N{EM DASH}\N{MINUS SIGN}]\s*"
_THREE_NUMBERS = re.compile(_BETWEEN.join(["([0-9]{1,4})"] * 3) + r"\.?")
_EIGHT_DIGITS = re.compile("([0-9]{4})([0-9]{2})([0-9]{2})")


@dataclass(frozen=True)
class NoSuchGrade:
    typed: str


@dataclass(frozen=True)
class BeforeFirstDaily:
    day: date


@dataclass(frozen=True)
class NotADate:
    typed: str


@dataclass(frozen=True)
class YearNotFirst:
    typed: str


@dataclass(frozen=True)
class NoSuchMonth:
    typed: str
    month: int


@dataclass(frozen=True)
class NoSuchDay:
    typed: str
    month: date
    day: int


Refusal = NoSuchGrade | BeforeFirstDaily | NotADate | YearNotFirst | NoSuchMonth | NoSuchDay


def quick_budget(game_id: str) -> int:
    return _SPIDER_BUDGETS.get(game_id, QUICK_BUDGET)


def is_quickly_won(position: Position) -> bool:
    return (
        solve(position, quick_budget(position.rules.id), shorten=False).verdict is Verdict.WINNABLE
    )


def is_known_winnable(game_id: str, number: str) -> bool:
    """FreeCell's players go by Microsoft's first 32,000. bench/freecell.py decides them all."""
    classic = game_id == "freecell" and number.isdecimal() and int(number) <= 32_000
    return classic and number != "11982"


def list_file(folder: Path, game_id: str, name: str) -> Path:
    """Where a game's graded list or dailies are kept, one deal number a line."""
    return folder / find_game(game_id).id / f"{name}.txt"


@cache
def _shipped(game_id: str, name: str) -> tuple[str, ...]:
    return tuple(list_file(FOLDER, game_id, name).read_text(encoding="utf-8").split())


def graded_deals(game_id: str, grade: str) -> tuple[str, ...]:
    """A game's winnable deal numbers of one grade, in an order that never changes."""
    if grade not in GRADES:
        raise StingerError(NoSuchGrade(grade))
    return _shipped(game_id, grade)


def daily_deal(game_id: str, day: date) -> str:
    """The deal number that everyone gets on a calendar date."""
    place, dailies = _place_of(day), _shipped(game_id, DAILY)
    return dailies[place % len(dailies)]


def daily_grade(day: date) -> str:
    """The grade of a day's daily, in any game. It goes by the day that the deal was chosen for."""
    return _WEEK[(FIRST_DAILY + timedelta(_place_of(day))).weekday()]


def _place_of(day: date) -> int:
    if day < FIRST_DAILY:
        raise StingerError(BeforeFirstDaily(day))
    return (day - FIRST_DAILY).days % DAILIES


def grade_of(game_id: str, number: str) -> str | None:
    """The grade of a deal that is on one of its game's lists, the dailies among them."""
    return _grades(game_id).get(number)


@cache
def _grades(game_id: str) -> dict[str, str]:
    dailies = _shipped(game_id, DAILY)
    grades: dict[str, str] = {}
    for place in range(len(_WEEK)):
        grade = daily_grade(FIRST_DAILY + timedelta(place))
        grades |= dict.fromkeys(dailies[place :: len(_WEEK)], grade)
    for grade in GRADES:
        grades |= dict.fromkeys(_shipped(game_id, grade), grade)
    return grades


def read_day(text: str) -> date:
    """A date as people type it, year first: 2026-12-25, 2026/12/25, 2026-1-5 or 20261225."""
    plain = unicodedata.normalize("NFKC", " ".join(text.split()))
    found = _THREE_NUMBERS.fullmatch(plain) or _EIGHT_DIGITS.fullmatch(plain)
    if not found:
        raise StingerError(NotADate(text))
    year, month, day = map(int, found.groups())
    if len(found[1]) < 4 or not year:
        raise StingerError(YearNotFirst(text))
    if not 1 <= month <= 12:
        raise StingerError(NoSuchMonth(text, month))
    try:
        return date(year, month, day)
    except ValueError:
        raise StingerError(NoSuchDay(text, date(year, month, 1), day)) from None
