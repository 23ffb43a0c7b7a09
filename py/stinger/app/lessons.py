"""Learn in a minute. An exercise is a practice play, and its id says which one it is."""

from dataclasses import replace
from typing import Literal, TypedDict

from stinger.app.registry import request
from stinger.app.tab import Mode, Tab
from stinger.app.views.table import card_ids, destination
from stinger.coach.lessons import Exercise, lesson, ways_to_do
from stinger.engine.errors import StingerError
from stinger.engine.moves import Line, Move
from stinger.engine.rules import GAMES, Rules
from stinger.keep import opening, trail
from stinger.keep.open_play import OpenPlay
from stinger.keep.plays import fingerprint
from stinger.keep.record_kinds import Device
from stinger.keep.session import Session
from stinger.words import lessons as words
from stinger.words.moves import advise_move
from stinger.words.sentence import Sentence

# After this many moves a newcomer has the idea, and the offer of a lesson goes.
WELCOME_MOVES = 3


class LessonView(TypedDict):
    stage: Literal["offer", "task", "done", "finished"]
    sentences: list[Sentence]
    task: list[Sentence]
    progress: Sentence | None
    next: int  # The exercise that follows.
    move: str | None  # The move to make, with its card and its place.
    card: int | None
    place: str | None


def _play_id(rules: Rules, number: int) -> str:
    return fingerprint(f"lesson {rules.id} {number}", 16)


def _on_table(tab: Tab) -> tuple[int, Exercise] | None:
    play, rules = tab.session.play, tab.table.position.rules
    exercises = enumerate(lesson(rules) if play.kind == "practice" else ())
    return next((one for one in exercises if _play_id(rules, one[0]) == play.id), None)


def under_way(tab: Tab) -> bool:
    return _on_table(tab) is not None


def wanted_moves(tab: Tab) -> list[Move]:
    found, cursor = _on_table(tab), tab.table.cursor
    tasks = found[1].tasks[cursor:] if found else ()
    return ways_to_do(tasks[0], tab.table.position) if tasks else []


def check(tab: Tab, moves: Line) -> None:
    """In a lesson only its own move is played, so that what it says next is true."""
    if under_way(tab) and (len(moves) != 1 or moves[0] not in wanted_moves(tab)):
        raise StingerError(words.NotTheLessonsMove())


def exercise_play(session: Session, game: str, number: int = 0) -> OpenPlay:
    position = lesson(GAMES[game])[number].position
    return session.new_play(
        game, "practice", id=_play_id(position.rules, number), position=str(position)
    )


def look(tab: Tab) -> None:
    """Called after every request."""
    if under_way(tab) and tab.live:
        tab.mode = Mode()  # The coach keeps out of it.
    if under_way(tab) or (tab.session.play.played and tab.table.cursor >= WELCOME_MOVES):
        decline_lesson(tab)


@request
def decline_lesson(tab: Tab) -> None:
    store, game = tab.session.store, tab.session.play.game
    device = store.get("device", Device)
    if game not in device.welcomed:
        store.put("device", replace(device, welcomed=(*device.welcomed, game)))


@request
def learn_exercise(tab: Tab, number: int = 0) -> None:
    session = tab.session
    if number < len(lesson(tab.table.position.rules)):
        opening.visit(session, exercise_play(session, session.play.game, number))
        tab.mode, tab.link_pending = Mode(), False


@request
def leave_lesson(tab: Tab) -> None:
    if under_way(tab):
        opening.go_back(tab.session, trail.opened(tab.session, tab.session.trail.paused[-1]))


def lesson_view(tab: Tab) -> LessonView | None:
    rules, found = tab.table.position.rules, _on_table(tab)
    view: LessonView = {
        "stage": "offer",
        "sentences": [words.offer(rules)],
        "task": [],
        "progress": None,
        "next": 0,
        "move": None,
        "card": None,
        "place": None,
    }
    if not tab.live:
        return None
    if not found:
        welcomed = rules.id in tab.session.store.get("device", Device).welcomed
        free = type(tab.mode) is Mode and tab.session.play.kind != "practice"
        return view if free and not (welcomed or tab.table.position.won) else None
    (number, exercise), count = found, len(lesson(rules))
    view["progress"], view["next"] = words.progress(number + 1, count), number + 1
    if not (moves := wanted_moves(tab)):
        stage: Literal["done", "finished"] = "done" if number + 1 < count else "finished"
        return {**view, "stage": stage, "sentences": [words.outcome(exercise)]}
    move = moves[0]
    return {
        **view,
        "stage": "task",
        "sentences": words.teaching(exercise),
        "task": [advise_move(tab.table.position, move), *[words.how_to_move()] * (number == 0)],
        "move": str(move),
        "card": card_ids(exercise.position)[move.card] if move.card else None,
        "place": destination(move),
    }
