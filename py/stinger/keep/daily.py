"""The dailies won, and their streak. Days are calendar dates, so no clock change can skip one."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from stinger.deal_lists import FIRST_DAILY, BeforeFirstDaily
from stinger.engine.errors import StingerError
from stinger.keep.headlines import LATE, SHOWN, Headline
from stinger.keep.refusals import DayNotBegun

DAY = timedelta(days=1)
# A date begins first in the Line Islands, fourteen hours ahead of UTC.
_EARLIEST_ZONE = timedelta(hours=14)


def check_begun(day: date, now: int) -> None:
    """Refuse a day that has not begun anywhere on Earth, or came before the first daily."""
    if day > date(1970, 1, 1) + (timedelta(milliseconds=now) + _EARLIEST_ZONE):
        raise StingerError(DayNotBegun(day))
    if day < FIRST_DAILY:
        raise StingerError(BeforeFirstDaily(day))


def dailies(plays: Iterable[Headline], game: str) -> dict[date, Headline]:
    found = {}
    for play in plays:
        if play.day and play.game == game:
            with suppress(ValueError):
                found[date.fromisoformat(play.day)] = play
    return found


def is_own_win(play: Headline) -> bool:
    return play.state == "won" and SHOWN not in play.marks


def streak_lengths(days: dict[date, Headline]) -> dict[date, int]:
    """For each day whose daily was won on time, how many days running had been by then."""
    lengths: dict[int, int] = {}
    for day, play in sorted(days.items()):
        if is_own_win(play) and LATE not in play.marks:
            lengths[day.toordinal()] = lengths.get(day.toordinal() - 1, 0) + 1
    return {date.fromordinal(day): length for day, length in lengths.items()}


def streaks(days: dict[date, Headline], today: date) -> tuple[int, int]:
    """The present and the longest streak. Today's daily breaks none while it can still be won."""
    lengths = streak_lengths(days)
    # Tomorrow's is there for someone who won it and then travelled west.
    present = max(lengths.get(today + shift * DAY, 0) for shift in (-1, 0, 1))
    return present, max(lengths.values(), default=0)


def days_of_month(day: date) -> list[date]:
    first = day.replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    return [first + n * DAY for n in range((following - first).days)]


def towards_badge(days: dict[date, Headline], month: date) -> tuple[int, int]:
    """How many of a month's dailies are won, on their day or later, and how many it has."""
    wanted = days_of_month(month)
    return sum(day in days and is_own_win(days[day]) for day in wanted), len(wanted)
