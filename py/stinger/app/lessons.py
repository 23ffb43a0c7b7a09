"""Learn in a minute: a side trip for each exercise."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Literal, TypedDict

from stinger.app.learning.records import keep_learning, learning_of
from stinger.app.registry import request
from stinger.app.tab import Mode, Tab
from stinger.app.trips import Trip
from stinger.app.views.table import card_ids, destination
from stinger.app.views.welcome import Welcome, welcome_view
from stinger.coach.lessons import lesson, ways_to_do
from stinger.engine.errors import StingerError
from stinger.engine.moves import Move
from stinger.engine.rules import find_game
from stinger.keep.learning import RULES_LESSON
from stinger.keep.open_play import OpenPlay
from stinger.keep.plays import fingerprint
from stinger.keep.record_kinds import Device
from stinger.keep.stored_plays import StoredPlays
from stinger.words import lessons as words
from stinger.words import plays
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
    welcome: Welcome | None  # On a first visit, round the offer.


class Lesson(Trip):
    """Its subject is a game and the number of an exercise."""

    name = "lesson"
    coached = False

    def __init__(self, tab: Tab, subject: str) -> None:
        game, _, number = subject.partition(" ")
        self._tab, self.number = tab, int(number)
        self.exercise = lesson(find_game(game))[self.number]
        start = {
            "id": fingerprint(f"lesson {subject}", 16),
            "position": str(self.exercise.position),
        }
        super().__init__(tab.session.new_play(game, "practice", **start), subject)

    def title(self) -> Sentence:
        return plays.lesson()

    @property
    def wanted_moves(self) -> list[Move]:
        tasks = self.exercise.tasks[self.table.cursor :]
        return ways_to_do(tasks[0], self.table.position) if tasks else []

    def keep(self, table: OpenPlay) -> None:
        super().keep(table)
        rules = table.position.rules
        if self.number + 1 == len(lesson(rules)) and not self.wanted_moves:
            keep_learning(
                self._tab, rules.id, learning_of(self._tab, rules.id).having_read(RULES_LESSON)
            )

    def check(self, moves: Iterable[Move]) -> None:
        """Until the exercise is done only its own move is played, so that what it says is true."""
        wanted = [[move] for move in self.wanted_moves]
        if wanted and list(moves) not in wanted:
            raise StingerError(words.NotTheLessonsMove())


def notice_newcomer(tab: Tab) -> None:
    """One who has got going needs no offer of a lesson."""
    if not tab.trip and tab.session.play.played and tab.table.own_moves >= WELCOME_MOVES:
        decline_lesson(tab)


@request
def decline_lesson(tab: Tab) -> None:
    store, game = tab.session.store, tab.table.play.game
    device = store.get("device", Device)
    if game not in device.welcomed:
        store.put("device", replace(device, welcomed=(*device.welcomed, game)))


@request
def learn_exercise(tab: Tab, number: int = 0) -> None:
    rules = tab.table.position.rules
    if 0 <= number < len(lesson(rules)):
        tab.set_out(Lesson(tab, f"{rules.id} {number}"))
        decline_lesson(tab)


def _is_offered(tab: Tab) -> bool:
    store, game = tab.session.store, tab.table.play.game
    if type(tab.mode) is not Mode or tab.trip or tab.table.position.won:
        return False
    return game not in store.get("device", Device).welcomed and not _has_won(
        store.plays, store.plays.revision, tab.session.player, game
    )


@lru_cache(maxsize=1)
def _has_won(shelf: StoredPlays, _revision: int, player: str, game: str) -> bool:
    """As someone may have on another device, whose games have been imported."""
    return any(one.game == game and one.state == "won" for one in shelf.headlines(player).values())


def lesson_view(tab: Tab) -> LessonView | None:
    rules, trip = tab.table.position.rules, tab.trip
    view: LessonView = {
        "stage": "offer",
        "sentences": [words.offer(rules)],
        "task": [],
        "progress": None,
        "next": 0,
        "move": None,
        "card": None,
        "place": None,
        "welcome": None,
    }
    if not isinstance(trip, Lesson):
        return {**view, "welcome": welcome_view(tab.session)} if _is_offered(tab) else None
    number, exercise, count = trip.number, trip.exercise, len(lesson(rules))
    view["progress"], view["next"] = words.progress(number + 1, count), number + 1
    if not (moves := trip.wanted_moves):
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
        "place": destination(rules, move),
    }
