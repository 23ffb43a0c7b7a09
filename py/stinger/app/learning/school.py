"""The Learn dialog: one next thing to do, the course, and the puzzles."""

from typing import TypedDict

from stinger.app.learning import records
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.app.views.progress import costly_habits
from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import course_of, daily_game, daily_puzzle
from stinger.engine.rules import GAMES
from stinger.keep.learning import RULES_LESSON, Learning
from stinger.words.learning import school_entry
from stinger.words.names import game_name
from stinger.words.principles import principle_name
from stinger.words.sentence import Sentence


class LearnEntry(TypedDict):
    title: str
    note: Sentence
    request: str
    args: dict[str, str]
    done: bool
    more: dict[str, str] | None  # What `puzzle` takes, for more of its principle.


class LearnView(TypedDict):
    game: str
    next: LearnEntry
    course: list[LearnEntry]
    puzzles: list[LearnEntry]


def _entry(told: tuple[str, Sentence], asks: str, *, done: bool = False, **args: str) -> LearnEntry:
    return {
        "title": told[0],
        "note": told[1],
        "request": asks,
        "args": args,
        "done": done,
        "more": None,
    }


def _chapter(learning: Learning, game: str, principle: str) -> LearnEntry:
    count = len(course_of(game, principle)[1:])
    solved = count - len(records.exercises_left(learning, game, principle))
    told = school_entry("chapter", number=solved, of=count, name=principle_name(principle))
    done, which = (
        records.has_finished(learning, game, principle),
        {"game": game, "principle": principle},
    )
    return {
        **_entry(told, "chapter", done=done, **which),
        "more": {"source": "principle", **which} if count else None,
    }


def _daily(tab: Tab) -> LearnEntry:
    game = daily_game(today := tab.session.moment.today)
    learning = records.learning_of(tab, game)
    # That game's puzzles are not fetched for someone who has answered none.
    done = bool(learning.answers) and learning.has_solved(daily_puzzle(today).id)
    told = school_entry("daily", name=game_name(GAMES[game]))
    return _entry(told, "puzzle", done=done, source="daily")


@request
def school(tab: Tab) -> LearnView:
    session, game = tab.session, tab.table.play.game
    learning, plays = records.learning_of(tab, game), session.store.plays.headlines(session.player)
    knows_rules = RULES_LESSON in learning.read or any(
        one.game == game and one.state == "won" for one in plays.values()
    )
    course = [_entry(school_entry("lesson"), "learn_exercise", done=knows_rules)]
    course += [_chapter(learning, game, one.id) for one in taught(game)]
    level = _entry(school_entry("level", number=learning.rating), "puzzle", game=game)
    puzzles = [level, _daily(tab)]
    for habit in costly_habits(session, game)[:1]:
        told = school_entry("habit", name=principle_name(habit.principle))
        puzzles.append(
            _entry(told, "puzzle", source="principle", game=game, principle=habit.principle)
        )
    due = records.puzzles_due(tab)
    own = [_entry(school_entry("own", number=due), "puzzle", source="own")] if due else []
    begun = learning != Learning()  # Someone who has begun the chapters is not sent back.
    to_do = [one for one in course[begun:] if not one["done"]]
    return {
        "game": game_name(GAMES[game]),
        "next": [*own, *to_do, level][0],
        "course": course,
        "puzzles": puzzles,
    }
