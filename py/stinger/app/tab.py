"""All that one browser tab has going on, which is what each request works with."""

from collections.abc import Iterator
from typing import ClassVar

from stinger.app.coach_memory import CoachMemory
from stinger.app.messages import Delivery, Message
from stinger.app.review_memory import ReviewMemory
from stinger.coach.hints import Guide
from stinger.coach.knowledge import Knowledge
from stinger.engine.cards import Card
from stinger.engine.events import Event
from stinger.keep.open_play import OpenPlay
from stinger.keep.session import Session
from stinger.words.sentence import Sentence

# Long work, a millisecond or two at a step.
Job = Iterator[int]


class Mode:
    """What the coach is doing, one thing at a time. This is idle, and the base of the rest."""

    name: ClassVar[str] = "idle"
    job: Job | None = None  # What the player is waiting for.
    instead: OpenPlay | None = None  # Drawn in place of the table, which then takes no input.
    peek: tuple[Card, ...] = ()  # Face-down cards that the player asked to see.


class Tab:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.mode = Mode()
        self.known = Knowledge()  # About the play on the table.
        self.coach = CoachMemory(Guide(self.known))
        self.reviews = ReviewMemory()
        self.watch: Job | None = None  # Unasked work on the present position.
        self.chores: list[Job] = []  # Work that outlasts the position.
        self.durable = False  # Whether the browser has promised not to clear its storage.
        self.link_pending = False  # The address is left alone while its link has not opened.
        # For each play won here, the length of the solver's line.
        self.solver_moves: dict[str, int] = {}
        self.events: list[Event] = []
        self.messages: list[Message] = []

    @property
    def table(self) -> OpenPlay:
        return self.session.table

    @property
    def live(self) -> bool:
        """Whether the cards on show are those in play."""
        return self.mode.instead is None

    def tell(self, kind: str, *sentences: Sentence, delivery: Delivery = "aloud") -> None:
        self.messages.append({"kind": kind, "delivery": delivery, "sentences": list(sentences)})

    @property
    def busy(self) -> bool:
        return bool(self.mode.job or self.watch or self.chores)

    def think(self) -> None:
        """Take the most pressing job one step further."""
        mode, watch = self.mode, self.watch
        if job := mode.job:
            if next(job, None) is None and mode.job is job:
                mode.job = None
        elif watch:
            if next(watch, None) is None and self.watch is watch:
                self.watch = None
        elif self.chores and next(self.chores[0], None) is None:
            del self.chores[0]
