"""Progress in one game: accuracy over time, the score against the coach, and habits."""

from typing import TypedDict

from stinger.coach.accuracy import EDITION
from stinger.coach.principles.catalogue import taught
from stinger.engine.rules import GAMES
from stinger.keep import progress, statistics
from stinger.keep.headlines import Headline
from stinger.keep.judged import Judged
from stinger.keep.progress import RECENT, Cost
from stinger.keep.session import Session
from stinger.words import marks as words
from stinger.words.sentence import Sentence


class Bar(TypedDict):
    won: bool
    value: int


class Rung(TypedDict):
    """A level, and the accuracy at which it begins."""

    name: str
    least: int


class Example(TypedDict):
    play: str
    cursor: int


class HabitView(TypedDict):
    sentences: list[Sentence]
    example: Example | None


class Progress(TypedDict):
    level: list[Sentence]
    bars: list[Bar]  # Oldest first.
    scale: list[Rung]
    versus: Sentence | None
    habits: list[HabitView]
    next: Sentence | None


def _counted(session: Session, game: str) -> list[Headline]:
    plays = session.store.plays.headlines(session.player).values()
    return statistics.counted(statistics.ended(plays, game))


def _latest(session: Session, counted: list[Headline]) -> dict[str, Judged]:
    """By the id of their play, oldest first."""
    shelf, player = session.store.plays, session.player
    ids = [one.id for one in progress.judged_by(EDITION, counted)[-2 * RECENT :]]
    shelf.fetch((player, one) for one in ids)
    return {one: play.judged for one in ids if (play := shelf.get(player, one)) and play.judged}


def _costs(latest: dict[str, Judged], game: str) -> list[Cost]:
    return (
        progress.habits(list(latest.values()), [one.id for one in taught(game)]) if latest else []
    )


def costly_habits(session: Session, game: str) -> list[Cost]:
    return (
        _costs(_latest(session, _counted(session, game)), game) if session.settings.judging else []
    )


def progress_view(session: Session, game: str, counted: list[Headline]) -> Progress:
    rules, latest = GAMES[game], _latest(session, counted)
    plays = session.store.plays.headlines(session.player)
    bars = [Bar(won=plays[x].state == "won", value=one.accuracy or 0) for x, one in latest.items()]
    score, costs = progress.versus(counted), _costs(latest, game)
    return {
        "level": words.tell_level(progress.level([bar["value"] for bar in bars])),
        "bars": bars,
        "scale": [
            {"name": words.level_name(least), "least": least} for least in (0, *words.LEVELS)
        ],
        "versus": words.tell_versus(score) if any(score) else None,
        "habits": [
            {"sentences": words.tell_habit(rules, one), "example": _example(latest, one.principle)}
            for one in costs
        ],
        "next": words.tell_next(rules, costs[0].principle) if costs else None,
    }


def _example(latest: dict[str, Judged], principle: str) -> Example | None:
    shown = [
        Example(play=x, cursor=one.examples[principle])
        for x, one in latest.items()
        if principle in one.examples
    ]
    return shown[-1] if shown else None
