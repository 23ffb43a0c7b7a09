import hashlib
import re
from datetime import date, timedelta

import pytest

from stinger.engine.errors import StingerError
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.keep.catalogue import (
    DAILIES,
    FIRST_DAILY,
    GRADES,
    QUICK_BUDGET,
    daily_deal,
    graded_deals,
    read_day,
)
from stinger.solver import solve

RELEASED = 2_000  # Of each grade. More may be added after them.

# Never update these: streaks, links and saves depend on every number staying in its place.
CHECKSUMS = {
    "scorpion-head": ("ad512ff76adce9b2", "c058437ddbd88d10"),
    "chinese": ("ebdcb50f874c671e", "b4fef1740d3c5f56"),
    "scorpion": ("4473ee2496d42642", "5296987695e68737"),
    "wasp": ("d91f960b48c56f03", "3f27da14e5a93389"),
    "dragon": ("2af85ec796760d4b", "8de9fbe2c38162bf"),
}


def dailies(game):
    return [daily_deal(game, FIRST_DAILY + timedelta(days)) for days in range(DAILIES)]


def checksum(numbers):
    return hashlib.sha256(" ".join(numbers).encode()).hexdigest()[:16]


@pytest.mark.parametrize("game", GAMES)
def test_released_numbers_never_change(game):
    graded = [number for grade in GRADES for number in graded_deals(game, grade)[:RELEASED]]
    assert (checksum(dailies(game)), checksum(graded)) == CHECKSUMS[game]


@pytest.mark.parametrize("game", GAMES)
def test_the_lists_are_full_and_no_number_comes_twice(game):
    lists = [graded_deals(game, grade) for grade in GRADES]
    assert min(map(len, lists)) >= RELEASED
    numbers = [number for numbers in (*lists, dailies(game)) for number in numbers]
    assert len(set(numbers)) == len(numbers)
    assert all(re.fullmatch("[1-9][0-9]{0,8}", number) for number in numbers)


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_is_won_as_quickly_as_when_it_was_chosen(game):
    # A solver that takes another path fails this, and may lose deals that are not in the sample.
    lists = [dailies(game), *(graded_deals(game, grade) for grade in GRADES)]
    for number in (number for numbers in lists for number in numbers[::100]):
        position = deal(game, number)
        line = solve(position, QUICK_BUDGET, shorten=False).line
        assert replay(position, line)[-1].won, number


def test_the_dailies_repeat_after_ten_years():
    assert daily_deal("wasp", date(2036, 1, 2)) == daily_deal("wasp", date(2026, 1, 1))
    assert daily_deal("wasp", date(2046, 1, 2)) == daily_deal("wasp", FIRST_DAILY)
    assert daily_deal("wasp", date.max) in dailies("wasp")


def test_there_is_no_daily_before_the_first():
    with pytest.raises(StingerError, match="the first is on 2026-01-01"):
        daily_deal("wasp", date(2025, 12, 31))


def test_unknown_games_and_grades_are_refused():
    with pytest.raises(StingerError, match="no game called"):
        daily_deal("spider", FIRST_DAILY)
    with pytest.raises(StingerError, match="no grade called"):
        graded_deals("wasp", "daily")


@pytest.mark.parametrize(
    "text",
    [
        "2026-01-05",
        "2026-1-5",
        "2026/01/05",
        "2026.1.5",
        "2026. 1. 5.",
        " 2026 01 05\n",
        "20260105",
        "2026–01–05",
        "2026\N{FULLWIDTH SOLIDUS}1\N{FULLWIDTH SOLIDUS}\N{FULLWIDTH DIGIT FIVE}",
    ],
)
def test_a_day_is_read_as_people_type_it(text):
    assert read_day(text) == date(2026, 1, 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/05/2026", "year first"),
        ("25-12-2026", "year first"),
        ("26-1-5", "year first"),
        ("2026-25-12", "no month 25"),
        ("2026-02-29", "February 2026 has no day 29"),
        ("2026-01-00", "January 2026 has no day 0"),
        ("0000-01-01", "no year 0"),
        ("2026-12", "not a date"),
        ("2026111", "not a date"),
        ("Christmas", "not a date"),
        ("", "not a date"),
        ("9" * 5_000, "not a date"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_day_is_refused_with_the_cause(text, cause):
    with pytest.raises(StingerError, match=cause):
        read_day(text)
