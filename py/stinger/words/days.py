"""Why a date, a daily or a grade is refused."""

from typing import assert_never

from stinger import deal_lists
from stinger.engine.errors import quoted
from stinger.words.language import _
from stinger.words.sentence import Month, Sentence, say

_EXAMPLE = "2026-12-25"


def tell_day(fact: deal_lists.Refusal) -> Sentence:
    match fact:
        case deal_lists.NoSuchGrade(typed):
            message = _("There is no grade called {typed}. The grades are {grades}.")
            return say(message, typed=quoted(typed), grades=", ".join(deal_lists.GRADES))
        case deal_lists.BeforeFirstDaily(day):
            message = _("There is no daily for {day}: the first is on {first}.")
            return say(message, day=day, first=deal_lists.FIRST_DAILY)
        case deal_lists.NotADate(typed):
            message = _("{typed} is not a date. Write it like {example}.")
            return say(message, typed=quoted(typed), example=_EXAMPLE)
        case deal_lists.YearNotFirst(typed):
            message = _("{typed} must have the full year first, then month and day: {example}.")
            return say(message, typed=quoted(typed), example=_EXAMPLE)
        case deal_lists.NoSuchMonth(typed, month):
            message = _("{typed} is not a date: there is no month {number}.")
            return say(message, typed=quoted(typed), number=str(month))
        case deal_lists.NoSuchDay(typed, month, day):
            # Translators: {month} is a month with its year, such as "February 2026".
            message = _("{typed} is not a date: {month} has no day {number}.")
            return say(message, typed=quoted(typed), month=Month(month), number=str(day))
    assert_never(fact)
