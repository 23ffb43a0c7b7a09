"""Today's daily of every game, and one game's calendar."""

from contextlib import suppress
from datetime import date
from typing import Literal, TypedDict

from stinger.app.panels import Shared
from stinger.app.views.games import best_known_first, own_games
from stinger.app.views.pictures import Picture, picture
from stinger.app.views.win import shared_win
from stinger.deal_lists import FIRST_DAILY, GRADES, daily_grade
from stinger.engine.rules import GAMES, Rules
from stinger.keep import daily, dealer, players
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
    about: str  # The state, in words.
    open: bool


class Todays(DayView):
    game: str
    name: str
    streak: int
    own: bool  # The player has played this game.


class Calendar(TypedDict):
    game: str
    month: Sentence
    earlier: str | None
    later: str | None
    days: list[DayView]
    streak: int
    longest_streak: int
    streak_about: Sentence | None
    badge_won: int  # The badge is earned when all the month's days are won.
    badge_about: Sentence


class HardDeal(TypedDict):
    won: bool


class Dailies(TypedDict):
    today: str
    grade: str
    games: list[Todays]  # The player's own first.
    # The rest is of one game.
    picture: Picture
    share: Shared | None
    hard_deal: HardDeal | None  # None on a day whose daily is Hard itself.
    calendar: Calendar


def dailies_view(session: Session, game: str, month: date) -> Dailies:
    today = session.moment.today
    plays = [one for one in session.store.plays.headlines(session.player).values() if one.day]
    days = {other: daily.dailies(plays, other) for other in GAMES}
    player = player_label(players.entry(session.store, session.player))
    own = [GAMES[one] for one in own_games(session)]
    return {
        "today": str(today),
        "grade": grade_name(daily_grade(today)),
        "games": [
            {
                **_day(today, days[rules.id].get(today), today),
                "game": rules.id,
                "name": game_name(rules),
                "streak": daily.streaks(days[rules.id], today)[0],
                "own": rules in own,
            }
            for rules in dict.fromkeys((*own, *best_known_first()))
        ],
        "picture": picture(game),
        "share": _share(session, days[game]),
        "hard_deal": None if daily_grade(today) == GRADES[-1] else _hard_deal(session, game),
        "calendar": _calendar(player, GAMES[game], days[game], month, today),
    }


def _share(session: Session, days: dict[date, Headline]) -> Shared | None:
    today = session.moment.today
    if today not in days or not daily.is_own_win(days[today]):
        return None
    table = session.store.plays.open(session.player, days[today].id)
    if not (table and table.play.win):
        return None
    return shared_win(table, table.play.win, daily.streak_lengths(days).get(today, 0))


def _hard_deal(session: Session, game: str) -> HardDeal:
    with suppress(OSError):  # The page of dailies opens even if the lists cannot be fetched.
        wanted = game, dealer.hard_deal_of(game, session.moment.today).number, "won"
        plays = session.store.plays.headlines(session.player).values()
        return {"won": any((one.game, one.deal, one.state) == wanted for one in plays)}
    return {"won": False}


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
        "streak_about": words.streak(player, rules, streak, longest) if longest else None,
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
    return {"day": str(day), "state": state, "about": about, "open": day <= today}
