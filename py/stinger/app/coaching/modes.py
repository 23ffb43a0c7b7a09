"""The coach's modes at the table. Each belongs to one position, and ends when the cards move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stinger.app.tab import Mode, Tab
from stinger.engine.cards import Card
from stinger.engine.moves import Line, Move
from stinger.solver.effort import Job
from stinger.words.knots import Page
from stinger.words.offers import Offer
from stinger.words.sentence import Sentence

# Answers what the player asked, within a budget of positions.
Question = Callable[[Tab, int], Job[object]]


@dataclass(frozen=True)
class Advice:
    """A message on the table, with its buttons and what it points at."""

    kind: str
    sentences: Sequence[Sentence]
    offers: Sequence[Offer] = ()
    move: Move | None = None
    look_at: str | None = None
    cards: tuple[Card, ...] = ()  # To blame.
    aim: tuple[Card, ...] = ()
    plan: Line = ()  # It starts with the move.


class Searching(Mode):
    def __init__(self, tab: Tab, question: Question, budget: int) -> None:
        self.question, self.budget = question, budget
        self.steps = self.searched = 0
        self.advice: Advice | None = None  # What there is to go on with meanwhile.
        self.job = self._counted(question(tab, budget))

    def _counted(self, job: Job[object]) -> Job[None]:
        for searched in job:
            self.steps, self.searched = self.steps + 1, max(self.searched, searched)
            yield searched


@dataclass
class Advising(Mode):
    advice: Advice
    question: Question | None = None  # What Search deeper asks again.
    # A knot's steps, and which of them the advice is.
    steps: Sequence[Page] = ()
    step: int = 0
    peek: tuple[Card, ...] = ()


@dataclass
class Showing(Mode):
    """Show me. While its job works out the next plan, its advice is the last, without a move."""

    advice: Advice
    playing: bool


def advise(tab: Tab, mode: Advising) -> None:
    tab.mode = mode
    tab.tell("advice", *mode.advice.sentences)
