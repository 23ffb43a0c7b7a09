"""Today's daily of every game, and one game's calendar."""

from datetime import date
from typing import Literal, TypedDict

from stinger.deal_lists import FIRST_DAILY, daily_grade
from stinger.engine.rules import GAMES, Rules
from stinger.keep import daily, players
from stinger.keep.headlines import HELPED, LATE, SHOWN, Headline
from stinger.keep.session import Session
from stinger.words import dailies as words
from stinger.words.keeping import player_label
from stinger.words.names import game_name
from stinger.words.plays import grade_name
from stinger.words.sentence import Month, Sentence

DayState = Literal["", "begun", "won", "won_later", "shown"]


class DayView(TypedDict):
    day: str
    state: DayState
    helped: bool  # Of a win.
    about: str  # The state, in words.
    open: bool


class Todays(DayView):
    game: str
    name: str
    streak: int


class Calendar(TypedDict):
    game: str
    month: Sentence
    earlier: str | None
    later: str | None
    days: list[DayView]
    streak: int
    longest_streak: int
    streak_about: Sentence
    badge_won: int  # The badge is earned when all the month's days are won.
    badge_about: Sentence


class Dailies(TypedDict):
    today: str
    grade: str
    games: list[Todays]
    calendar: Calendar


def dailies_view(session: Session, game: str, month: date) -> Dailies:
    today = session.moment.today
    plays = [one for one in session.store.plays.headlines(session.player).values() if one.day]
    days = {other: daily.dailies(plays, other) for other in GAMES}
    player = player_label(players.entry(session.store, session.player))
    return {
        "today": str(today),
        "grade": grade_name(daily_grade(today)),
        "games": [
            {
                **_day(today, days[rules.id].get(today), today),
                "game": rules.id,
                "name": game_name(rules),
                "streak": daily.streaks(days[rules.id], today)[0],
            }
            for rules in GAMES.values()
        ],
        "calendar": _calendar(player, GAMES[game], days[game], month, today),
    }


def _calendar(
    player: str, rules: Rules, days: dict[date, Headline], month: date, today: date
) -> Calendar:
    shown = daily.days_of_month(max(min(month, today), FIRST_DAILY))
    streak, longest = daily.streaks(days, today)
    won, wanted = daily.towards_badge(days, shown[0])
    return {
        "game": rules.id,
        "month": Sentence((Month(shown[0]),)),
        "earlier": str(shown[0] - daily.DAY) if shown[0] > FIRST_DAILY else None,
        "later": str(shown[-1] + daily.DAY) if shown[-1] < today else None,
        "days": [_day(day, days.get(day), today) for day in shown],
        "streak": streak,
        "longest_streak": longest,
        "streak_about": words.streak(player, rules, streak, longest),
        "badge_won": won,
        "badge_about": words.badge(won, wanted),
    }


def _day(day: date, play: Headline | None, today: date) -> DayView:
    state: DayState = ""
    if play and play.state == "won":
        state = "shown" if SHOWN in play.marks else "won_later" if LATE in play.marks else "won"
    elif play and play.state != "unplayed":
        state = "begun"
    helped = play is not None and play.state == "won" and HELPED in play.marks
    about = words.day_state(state, helped=helped)
    return {"day": str(day), "state": state, "helped": helped, "about": about, "open": day <= today}
