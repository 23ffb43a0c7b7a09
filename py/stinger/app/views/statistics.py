"""A player's statistics for one game."""

from typing import TypedDict

from stinger.app.views.lists import PlayEntry, play_entry
from stinger.engine.rules import GAMES
from stinger.keep import statistics
from stinger.keep.headlines import Headline
from stinger.keep.plays import HelpKind, Play, State
from stinger.keep.session import Session
from stinger.words import plays
from stinger.words import statistics as words
from stinger.words.names import game_name
from stinger.words.sentence import Sentence

RECENT_PLAYS = 20
CHARTED_PLAYS = 30


class Figures(TypedDict):
    played: int
    won: int
    won_without_help: int
    streak: int
    longest_streak: int
    best_time: int | None  # Seconds.
    fewest_moves: int | None


class Bar(TypedDict):
    won: bool
    value: int


class Chart(TypedDict):
    bars: list[Bar]  # Oldest first.
    caption: Sentence


class GradeResult(TypedDict):
    grade: str
    name: str
    won: int
    played: int


class RecentPlay(PlayEntry):
    state: State
    outcome: str
    help: dict[HelpKind, int]


class NamedGame(TypedDict):
    game: str
    name: str


class Statistics(TypedDict):
    game: str
    games: list[NamedGame]  # To choose from.
    figures: Figures
    by_grade: list[GradeResult]
    times: Chart
    mistakes: Chart
    recent: list[RecentPlay]


def statistics_view(session: Session, game: str) -> Statistics:
    shelf, player = session.store.plays, session.player
    ended = statistics.ended(shelf.headlines(player).values(), game)
    recent = ended[: -RECENT_PLAYS - 1 : -1]
    shelf.fetch((player, one.id) for one in recent)
    counted = statistics.counted(ended)
    figures = statistics.figures(counted)
    times: list[Bar] = [
        {"won": one.state == "won", "value": one.clock} for one in counted[-CHARTED_PLAYS:]
    ]
    mistakes: list[Bar] = [
        {"won": one.state == "won", "value": one.mistakes or 0}
        for one in [one for one in counted if one.mistakes is not None][-CHARTED_PLAYS:]
    ]
    return {
        "game": game,
        "games": [{"game": rules.id, "name": game_name(rules)} for rules in GAMES.values()],
        "figures": {
            "played": figures.played,
            "won": figures.won,
            "won_without_help": figures.won_without_help,
            "streak": figures.streak,
            "longest_streak": figures.longest_streak,
            "best_time": None if figures.best_time is None else figures.best_time // 1000,
            "fewest_moves": figures.fewest_moves,
        },
        "by_grade": [
            {"grade": grade, "name": plays.grade_name(grade), "won": won, "played": played}
            for grade, (won, played) in statistics.by_grade(counted).items()
        ],
        "times": {"bars": times, "caption": words.times(len(times), sum(b["won"] for b in times))},
        "mistakes": {
            "bars": mistakes,
            "caption": words.mistakes(len(mistakes), sum(bar["value"] for bar in mistakes)),
        },
        "recent": [
            _recent(session, one, play) for one in recent if (play := shelf.get(player, one.id))
        ],
    }


def _recent(session: Session, headline: Headline, play: Play) -> RecentPlay:
    return {
        **play_entry(session, headline),
        "state": play.state,
        "outcome": words.outcome(play),
        "help": (play.win or play).help.taken,
        "details": words.details(play, headline),
    }
