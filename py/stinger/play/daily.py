"""The daily's calendar and streak. Days are calendar dates, so no clock change can skip one."""

from datetime import date, timedelta

from stinger.engine.errors import StingerError
from stinger.engine.rules import GAMES
from stinger.keep.catalogue import FIRST_DAILY
from stinger.play import words
from stinger.play.records import WON, Json, Save
from stinger.play.statistics import help_used

DAY = timedelta(days=1)
# A date begins first in the Line Islands, fourteen hours ahead of UTC.
_EARLIEST_ZONE = timedelta(hours=14)


def check_begun(day: date, now: int) -> None:
    """Refuse a day that has not begun anywhere on Earth, or came before the first daily."""
    if day > date(1970, 1, 1) + (timedelta(milliseconds=now) + _EARLIEST_ZONE):
        raise StingerError(f"The daily for {words.long_date(day)} has not begun yet.")
    if day < FIRST_DAILY:
        raise StingerError(f"The dailies start on {words.long_date(FIRST_DAILY)}.")


def days_won(results: list[Save], game: str) -> dict[date, bool]:
    """Each day whose daily was won, and whether that game was begun by the day itself."""
    won: dict[date, bool] = {}
    for result in results:
        if result.day and result.game == game and result.outcome == WON:
            day = date.fromisoformat(result.day)
            won[day] = won.get(day, False) or result.began <= result.day
    return won


def daily_streaks(won: dict[date, bool], today: date) -> tuple[int, int]:
    """The present and the longest streak. Today's daily breaks none while it can still be won."""
    lengths: dict[int, int] = {}
    for day in sorted(day.toordinal() for day, on_time in won.items() if on_time):
        lengths[day] = lengths.get(day - 1, 0) + 1
    # Tomorrow's is there for someone who won it and then travelled west.
    present = max(lengths.get(today.toordinal() + days, 0) for days in (-1, 0, 1))
    return present, max(lengths.values(), default=0)


def calendar_view(won: dict[date, bool], month: date, today: date) -> Json:
    first = max(min(month, today), FIRST_DAILY).replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    streak, longest = daily_streaks(won, today)
    return {
        "month": f"{first:%B %Y}",
        "earlier": str(first - DAY) if first > FIRST_DAILY else None,
        "later": str(following) if following <= today else None,
        "blanks": first.weekday(),
        "days": [_day_view(first + n * DAY, won, today) for n in range((following - first).days)],
        "today": str(today),
        "today_won": today in won,
        "streak": f"Streak: {words.count(streak, 'day')}\nLongest: {words.count(longest, 'day')}",
    }


def _day_view(day: date, won: dict[date, bool], today: date) -> Json:
    state = "" if day not in won else "won" if won[day] else "won later"
    return {
        "day": str(day),
        "number": day.day,
        "name": ", ".join(filter(None, [words.long_date(day), "today" * (day == today), state])),
        "state": state,
        "open": day <= today,
    }


def share_text(save: Save, streak: int) -> str:
    """How a daily went, with no word about its cards."""
    day = words.long_date(date.fromisoformat(save.day))
    return (
        f"Stinger daily · {GAMES[save.game].name} · {day}\n"
        f"Won in {words.duration(save.clock)} and {words.count(save.cursor, 'move')}, "
        f"with {help_used(save)}." + (f" Streak: {streak} days." if streak > 1 else "")
    )
