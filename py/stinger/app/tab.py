"""One browser tab: whose table it is, the side trips on it, its work, and what it has to say."""

from collections.abc import Callable
from typing import Any, TypeVar

from stinger.app.messages import Delivery, Message
from stinger.app.trips import Trip
from stinger.engine.cards import Card
from stinger.engine.events import Event
from stinger.keep.open_play import OpenPlay
from stinger.keep.session import Session
from stinger.solver.effort import Job
from stinger.words.sentence import Sentence

State = TypeVar("State")


class Mode:
    """What the coach is doing, one thing at a time. This is idle, and the base of the rest."""

    job: Job[object] | None = None  # What the player is waiting for.
    peek: tuple[Card, ...] = ()  # Face-down cards that the player asked to see.


class Tab:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.trips: list[Trip] = []  # The one on show is last.
        self.mode = Mode()
        self.watch: Job[object] | None = None  # Unasked work on the present position.
        self.chores: list[Job[object]] = []  # Work that outlasts the position.
        # Chores still to be set up. That may need archived plays, so it waits for an idle moment.
        self.backlog: list[Callable[[], Job[object]]] = []
        self.durable = False  # Whether the browser has promised not to clear its storage.
        self.link_pending = False  # The address is left alone while its link has not opened.
        self.events: list[Event] = []
        self.messages: list[Message] = []
        self._states: dict[type, Any] = {}

    def state(self, kind: type[State]) -> State:
        """What one feature remembers in this tab, in a class of its own. None of it is stored."""
        if kind not in self._states:
            self._states[kind] = kind()
        return self._states[kind]  # type: ignore[no-any-return]

    @property
    def trip(self) -> Trip | None:
        return self.trips[-1] if self.trips else None

    @property
    def keeper(self) -> Trip | Session:
        """What holds the cards on show, and so takes their moves and counts their help."""
        return self.trip or self.session

    @property
    def table(self) -> OpenPlay:
        return self.keeper.table

    @property
    def live(self) -> bool:
        """Whether the cards on show can be moved."""
        return self.trip is None or self.trip.takes_moves

    @property
    def coached(self) -> bool:
        return (self.trip is None or self.trip.coached) and not self.table.position.won

    def set_out(self, trip: Trip) -> None:
        """On a trip, from what is on show. It takes the place of an earlier one of its kind."""
        kinds = [*(one.name for one in self.trips), trip.name]
        self.trips[kinds.index(trip.name) :] = [trip]
        self.mode, self.link_pending = Mode(), False

    def tell(self, kind: str, *sentences: Sentence, delivery: Delivery = "aloud") -> None:
        self.messages.append({"kind": kind, "delivery": delivery, "sentences": list(sentences)})

    @property
    def awaited(self) -> Mode | Trip | None:
        """Whichever has a job that the player is waiting for."""
        return next((one for one in (self.mode, self.trip) if one and one.job), None)

    @property
    def busy(self) -> bool:
        return bool(self.awaited or self.watch or self.chores or self.backlog)

    def take_up_backlog(self) -> None:
        """If there is nothing else to do. After an UnreadError it can be called again."""
        if self.backlog and not (self.awaited or self.watch or self.chores):
            self.chores.append(self.backlog[0]())
            del self.backlog[0]

    def think(self) -> bool:
        """Take the most pressing job one step further, if there is one."""
        awaited, watch = self.awaited, self.watch
        if awaited and (job := awaited.job):
            if _is_over(job) and awaited.job is job:
                awaited.job = None
        elif watch:
            if _is_over(watch) and self.watch is watch:
                self.watch = None
        elif not self.chores:
            return False
        elif _is_over(chore := self.chores[0]):
            self.chores.remove(chore)
        return True


def _is_over(job: Job[object]) -> bool:
    return next(job, None) is None
