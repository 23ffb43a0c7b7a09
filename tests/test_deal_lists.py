import hashlib
import re
import shutil
from datetime import date, timedelta

import pytest

from stinger import deal_lists
from stinger.deal_lists import (
    DAILIES,
    FIRST_DAILY,
    GRADES,
    SPIDER_DAILIES,
    daily_deal,
    daily_grade,
    grade_of,
    graded_deals,
    is_quickly_won,
    quick_budget,
    read_day,
)
from stinger.engine.errors import StingerError, UnknownGameError
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.solver import solve
from tests.positions import SPIDERS

SLOW_WIN = "63"  # In Klondike, draw three.

# Never update these: streaks, links and saves depend on every number staying in its place.
CHECKSUMS = {
    "scorpion-head": ("ad512ff76adce9b2", "c058437ddbd88d10"),
    "chinese": ("ebdcb50f874c671e", "b4fef1740d3c5f56"),
    "scorpion": ("4473ee2496d42642", "5296987695e68737"),
    "wasp": ("d91f960b48c56f03", "3f27da14e5a93389"),
    "dragon": ("2af85ec796760d4b", "8de9fbe2c38162bf"),
    "klondike": ("ba05d66a22beca32", "2b4428ba8b6dafd7"),
    "klondike-3": ("cd1ef3e4bec249f5", "eb9c06eef682441a"),
    "yukon": ("cf5b8eb2485c7f19", "2e8a5d68e7ccd5e4"),
    "russian": ("14497fdb0d1d9272", "fdffd48f30734d23"),
    "freecell": ("99b01ae68c49134c", "5646cefdbb7b7562"),
    "spider-1": ("e7f2aee4e81d0332", "e5354c9574639445"),
    "spider-2": ("2a4dc2d3c3a12403", "9b76d9f4260f7bd3"),
    "spider": ("692d089292ea2d10", "eede1dd5aa2e015f"),
}


def released(game):
    """Of each grade. More may be added after them."""
    return 500 if game in SPIDERS else 2_000


def dailies(game):
    count = SPIDER_DAILIES if game in SPIDERS else DAILIES
    return [daily_deal(game, FIRST_DAILY + timedelta(days)) for days in range(count)]


def checksum(numbers):
    return hashlib.sha256(" ".join(numbers).encode()).hexdigest()[:16]


@pytest.mark.parametrize("game", GAMES)
def test_released_numbers_never_change(game):
    graded = [number for grade in GRADES for number in graded_deals(game, grade)[: released(game)]]
    assert (checksum(dailies(game)), checksum(graded)) == CHECKSUMS[game]


@pytest.mark.parametrize("game", GAMES)
def test_the_lists_are_full_and_no_number_comes_twice(game):
    lists = [graded_deals(game, grade) for grade in GRADES]
    assert min(map(len, lists)) >= released(game)
    numbers = [number for numbers in (*lists, dailies(game)) for number in numbers]
    assert len(set(numbers)) == len(numbers)
    assert all(re.fullmatch("[1-9][0-9]{0,8}", number) for number in numbers)


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_is_won_as_quickly_as_when_it_was_chosen(game):
    # A solver that takes another path fails this, and may lose deals that are not in the sample.
    lists = [dailies(game), *(graded_deals(game, grade) for grade in GRADES)]
    for number in (number for numbers in lists for number in numbers[::200]):
        position = deal(game, number)
        line = solve(position, quick_budget(game), shorten=False).line
        assert replay(position, line)[-1].won, number


def test_the_dailies_repeat_after_ten_years():
    assert daily_deal("wasp", date(2036, 1, 2)) == daily_deal("wasp", date(2026, 1, 1))
    assert daily_deal("wasp", date(2046, 1, 2)) == daily_deal("wasp", FIRST_DAILY)
    assert daily_deal("wasp", date.max) in dailies("wasp")


def test_a_deal_that_is_lost_or_slow_is_not_quickly_won():
    assert is_quickly_won(deal("klondike", graded_deals("klondike", "hard")[0]))
    assert not is_quickly_won(deal("dragon", "1"))
    slow = deal("klondike-3", SLOW_WIN)
    assert solve(slow, shorten=False).line
    assert not is_quickly_won(slow)


@pytest.mark.parametrize("game", GAMES)
def test_a_listed_deal_has_its_grade_and_no_other_has_one(game):
    for grade in GRADES:
        assert {grade_of(game, number) for number in graded_deals(game, grade)} == {grade}
    assert grade_of(game, "617") is None


def test_a_daily_has_the_grade_of_its_deal_even_when_they_repeat():
    for days in range(0, 3 * DAILIES, 5):
        day = FIRST_DAILY + timedelta(days)
        assert daily_grade(day) == grade_of("wasp", daily_deal("wasp", day))


def test_only_the_list_that_is_wanted_is_read(tmp_path, monkeypatch):
    file = deal_lists.list_file(tmp_path, "yukon", "easy")
    file.parent.mkdir()
    shutil.copy(deal_lists.list_file(deal_lists.FOLDER, "yukon", "easy"), file)
    monkeypatch.setattr(deal_lists, "FOLDER", tmp_path)
    deal_lists._shipped.cache_clear()
    assert graded_deals("yukon", "easy") == tuple(file.read_text().split())
    assert daily_grade(date(2026, 12, 28)) == "easy"


def refusal(function, *arguments):
    with pytest.raises(StingerError) as raised:
        function(*arguments)
    assert type(raised.value.fact).__name__ not in str(raised.value), "The fact has no words."
    return raised.value.fact


def test_there_is_no_daily_before_the_first():
    day = date(2025, 12, 31)
    assert refusal(daily_deal, "wasp", day) == deal_lists.BeforeFirstDaily(day)
    assert refusal(daily_grade, day) == deal_lists.BeforeFirstDaily(day)


def test_unknown_games_and_grades_are_refused():
    with pytest.raises(UnknownGameError):
        daily_deal("canfield", FIRST_DAILY)
    assert refusal(graded_deals, "wasp", "daily") == deal_lists.NoSuchGrade("daily")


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
    "fact",
    [
        *map(deal_lists.YearNotFirst, ["01/05/2026", "25-12-2026", "26-1-5", "0000-01-01"]),
        deal_lists.NoSuchMonth("2026-25-12", 25),
        deal_lists.NoSuchDay("2026-02-29", date(2026, 2, 1), 29),
        deal_lists.NoSuchDay("2026-01-00", date(2026, 1, 1), 0),
        *map(deal_lists.NotADate, ["2026-12", "2026111", "Christmas", "", "9" * 5_000]),
    ],
    ids=lambda fact: fact.typed[:20],
)
def test_a_bad_day_is_refused_with_the_cause(fact):
    assert refusal(read_day, fact.typed) == fact
