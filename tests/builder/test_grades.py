from collections import Counter
from datetime import date, timedelta

import pytest

from stinger.builder.grades import (
    GAMES_PLAYED,
    GRADE_WINS,
    WEEKDAY_WINS,
    casual_wins,
    choose_deals,
    standing,
    weekday,
)
from stinger.deal_lists import (
    DAILIES,
    FIRST_DAILY,
    GRADES,
    QUICK_BUDGET,
    daily_deal,
    daily_grade,
    graded_deals,
)
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.solver import Verdict, solve
from tests.positions import SPIDERS

WON_BY_A_LATER_SEARCH = "100902"  # In Yukon, once the first has filled a small memory.


def fresh_wins(game, numbers):
    return sum(casual_wins(game, number, games=2, seed="test") for number in numbers)


@pytest.mark.parametrize("shelves", [GRADE_WINS, WEEKDAY_WINS])
def test_every_score_belongs_on_exactly_one_shelf(shelves):
    assert sorted(wins for band in shelves.values() for wins in band) == [*range(GAMES_PLAYED + 1)]


def test_weekdays_are_named_rightly():
    assert [weekday(date(2026, 12, day)) for day in (25, 27, 28)] == ["Friday", "Sunday", "Monday"]


def test_a_dailys_grade_is_the_one_that_its_wins_would_give():
    for day in (FIRST_DAILY + timedelta(days) for days in range(7)):
        assert set(WEEKDAY_WINS[weekday(day)]) <= set(GRADE_WINS[daily_grade(day)])


@pytest.mark.parametrize("game", GAMES)
def test_the_casual_player_still_grades_the_first_deals_as_listed(game):
    for grade in GRADES:
        for number in graded_deals(game, grade)[: 1 if game in SPIDERS else 3]:
            assert standing(game, casual_wins(game, number)) in GRADE_WINS[grade]


def test_chosen_deals_fill_their_shelves_and_no_more():
    wanted = {"easy": 3, "hard": 4, "Monday": 2, "Sunday": 2}
    chosen = list(choose_deals("dragon", wanted, first=500))
    assert Counter(shelf for shelf, _ in chosen) == wanted
    assert len({number for _, number in chosen}) == len(chosen)
    for shelf, number in chosen:
        assert int(number) >= 500
        assert casual_wins("dragon", number) in (GRADE_WINS | WEEKDAY_WINS)[shelf]
        assert solve(deal("dragon", number), shorten=False).verdict is Verdict.WINNABLE


def test_a_deal_that_only_a_small_budget_wins_quickly_is_not_chosen():
    position = deal("yukon", WON_BY_A_LATER_SEARCH)
    assert solve(position, shorten=False).positions > QUICK_BUDGET
    _, number = next(choose_deals("yukon", dict.fromkeys(GRADES, 1), int(WON_BY_A_LATER_SEARCH)))
    assert number != WON_BY_A_LATER_SEARCH


@pytest.mark.parametrize("game", GAMES)
def test_on_fresh_seeds_easy_is_won_far_more_often_than_hard(game):
    step = 12 if game == "spider-1" else 50
    easy, medium, hard = (fresh_wins(game, graded_deals(game, grade)[::step]) for grade in GRADES)
    assert easy > medium > hard
    assert easy >= (1.5 if game == "spider-1" else 3) * hard  # One suit is won or lost on whims.


@pytest.mark.parametrize("game", GAMES)
def test_on_fresh_seeds_the_week_gets_harder(game):
    days = [
        FIRST_DAILY + timedelta(days) for days in range(0, DAILIES, 43 if game in SPIDERS else 15)
    ]
    monday, thursday, sunday = (
        fresh_wins(game, [daily_deal(game, day) for day in days if weekday(day) == name])
        for name in ("Monday", "Thursday", "Sunday")
    )
    assert monday > thursday > sunday
