"""A player's statistics for one game."""

from typing import TypedDict

from stinger.app.judging import lacks_its_mark
from stinger.app.views.lists import PlayEntry, play_entry
from stinger.app.views.progress import Progress, progress_view
from stinger.engine.rules import GAMES
from stinger.keep import statistics
from stinger.keep.headlines import Headline
from stinger.keep.plays import HelpKind, Play, State
from stinger.keep.session import Session
from stinger.words import plays
from stinger.words import statistics as words
from stinger.words.names import game_name

RECENT_PLAYS = 20


class Figures(TypedDict):
    played: int
    won: int
    won_without_help: int
    won_cleanly: int | None  # Without Undo either. None until old wins have been gone through.
    streak: int
    longest_streak: int
    best_time: int | None  # Seconds.
    fewest_moves: int | None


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
    progress: Progress | None
    recent: list[RecentPlay]


def statistics_view(session: Session, game: str) -> Statistics:
    shelf, player = session.store.plays, session.player
    ended = statistics.ended(shelf.headlines(player).values(), game)
    recent = ended[: -RECENT_PLAYS - 1 : -1]
    shelf.fetch((player, one.id) for one in recent)
    counted = statistics.counted(ended)
    figures = statistics.figures(counted)
    return {
        "game": game,
        "games": [{"game": rules.id, "name": game_name(rules)} for rules in GAMES.values()],
        "figures": {
            "played": figures.played,
            "won": figures.won,
            "won_without_help": figures.won_without_help,
            "won_cleanly": None if any(map(lacks_its_mark, counted)) else figures.won_cleanly,
            "streak": figures.streak,
            "longest_streak": figures.longest_streak,
            "best_time": None if figures.best_time is None else figures.best_time // 1000,
            "fewest_moves": figures.fewest_moves,
        },
        "by_grade": [
            {"grade": grade, "name": plays.grade_name(grade), "won": won, "played": played}
            for grade, (won, played) in statistics.by_grade(counted).items()
        ],
        "progress": progress_view(session, game, counted) if session.settings.judging else None,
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
        "details": words.details(play, headline, judging=session.settings.judging),
    }
