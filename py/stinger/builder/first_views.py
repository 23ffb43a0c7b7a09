"""Records what the app shows a newcomer, for the page to show while Python is on its way.

static/js/lesson/rehearsal.js plays it back. The app itself is asked, so no rule is written twice.
"""

import json
import random
from typing import Any

from stinger.app import App, lessons
from stinger.app.protocol import Reply, as_json
from stinger.app.views.table import destination
from stinger.coach.lessons import lesson
from stinger.engine.rules import GAMES
from stinger.keep.links import FIRST_GAME
from stinger.words.lessons import NotTheLessonsMove
from stinger.words.refusal_list import tell_refusal

_PARTS = ("table", "status", "controls", "settings", "lesson")

_Request = tuple[str, dict[str, Any]]


class _Visit:
    """A newcomer who has made these requests."""

    def __init__(self, game: str, *requests: _Request) -> None:
        self.requests, self.app = requests, App(random.Random(0))
        self.view: dict[str, object] = {}
        for name, args in (("start", {"address": f"?game={game}"}), *requests):
            self.reply = self._ask(name, args)
            self.view |= {part: one for part, one in self.reply["view"].items() if part in _PARTS}

    def _ask(self, name: str, args: dict[str, Any]) -> Reply:
        if name in ("tap", "drop"):
            args = {**args, "play": self.app.tab.table.play.id}
        page: Any = {"now": 0, "tick": 0, "today": "2026-01-01", "active": False, "durable": False}
        return self.app.reply_to(
            {"name": name, "args": args, "page": page, "stored": {}, "archived": []}
        )


def first_views() -> bytes:
    """In the language being spoken: an Easy deal of each game, and the first game's lesson."""
    scenes: dict[str, dict[str, Any]] = {}
    exercises = [
        _record(_Visit(FIRST_GAME, ("learn_exercise", {"number": number})), scenes)
        for number in range(len(lesson(GAMES[FIRST_GAME])))
    ]
    recording = {
        "deals": {game: _Visit(game).view for game in GAMES},
        "game": FIRST_GAME,
        "exercises": exercises,
        "scenes": scenes,
        "refusal": [tell_refusal(NotTheLessonsMove())],
    }
    return json.dumps(
        recording, default=as_json, ensure_ascii=False, separators=(",", ":")
    ).encode()


def _record(visit: _Visit, scenes: dict[str, dict[str, Any]]) -> str:
    """Adds the scene that a visit has come to, and all that follow from it. Gives its name."""
    tab = visit.app.tab
    name = f"{tab.table.play.id} {tab.table.play.line}"
    if name in scenes:
        return name
    cues: dict[str, object] = {}
    scenes[name] = {"view": visit.view, "cues": cues}
    moves = tab.trip.wanted_moves if isinstance(tab.trip, lessons.Lesson) else []
    requests: list[_Request] = [("tap", {"card": str(move.card)}) for move in moves[:1]]
    requests += [
        ("drop", {"card": str(move.card), "place": destination(GAMES[FIRST_GAME], move)})
        for move in moves
    ]
    for request in requests:
        after = _Visit(FIRST_GAME, *visit.requests, request)
        cue = {"answer": after.reply["answer"], "events": after.reply["events"]}
        cues[" ".join(request[1].values())] = {**cue, "scene": _record(after, scenes)}
    return name
