"""The panel that a review, a puzzle, a chapter and "Why not my move?" all speak through."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from stinger.app.trips import Trip
from stinger.app.views.table import StepView, card_ids, plan_steps
from stinger.engine.cards import Card
from stinger.engine.moves import Line
from stinger.keep.open_play import OpenPlay
from stinger.words.offers import Offer, offer_label
from stinger.words.sentence import Sentence, named_cards, named_piles

_MOST_NAMED = 7

PanelKind = Literal["review", "puzzle", "tour", "asking"]


class Shared(TypedDict):
    lines: list[Sentence]
    link: str


class PanelOffer(TypedDict):
    label: Sentence
    request: str
    args: dict[str, str]
    leads: bool


class MomentView(TypedDict):
    kind: str
    title: Sentence
    index: int  # Of the position before its move.
    taken_back: bool
    on_graph: bool
    chosen: bool


class GraphView(TypedDict):
    cursor: int
    length: int
    stands: int  # How many of its moves were never taken back.
    chances: list[float]  # As far as they are known yet.
    middle: float  # The chance halfway up, so that small ones can be told apart.
    lost_from: int | None  # The first position that is proved lost.
    caption: list[Sentence]
    coach_from: int  # Where the coach's game parts from this one,
    coach: list[float]  # and its chances from there to its end.
    autoplay: bool


class PanelMarks(TypedDict):
    """As table/marks.js takes them."""

    card: int | None
    place: str | None
    knot: list[int]
    steps: list[StepView]
    named_piles: list[str]
    named: list[int]


class ReviewView(TypedDict):
    kind: PanelKind
    title: Sentence
    working: bool
    mark: str | None  # How a puzzle's answer was judged.
    summary: list[Sentence]
    moments: list[MomentView]
    told: list[list[Sentence]]  # In paragraphs. In a review, of the chosen moment.
    graph: GraphView | None
    marks: PanelMarks
    offers: list[PanelOffer]
    share: Shared | None


def offer(label: Offer, request: str, /, *, leads: bool = False, **args: str) -> PanelOffer:
    return {"label": offer_label(label), "request": request, "args": args, "leads": leads}


def marks(
    table: OpenPlay, told: Sequence[Sentence], plan: Line = (), cards: Iterable[Card] = ()
) -> PanelMarks:
    """An arrow for the plan's first move, the cards that are to blame, and the piles named."""
    ids = card_ids(table.positions[0])
    steps = plan_steps(table.position, plan, ids)
    return {
        "card": steps[0]["card"] if steps else None,
        "place": steps[0]["place"] if steps else None,
        "knot": [ids[card] for card in cards],
        "steps": steps if steps[1:] else [],
        "named_piles": sorted(named_piles(told)),
        "named": cards_to_show(table, told),
    }


def cards_to_show(table: OpenPlay, told: Iterable[Sentence]) -> list[int]:
    """The face-up cards that are named, unless they are too many for all to be kept readable."""
    position, faces, ids = table.position, named_cards(told), card_ids(table.positions[0])
    piles = (pile[down:] for pile, down in zip(position.piles, position.face_down, strict=True))
    shown = [ids[card] for pile in (*piles, position.waste) for card in pile if card.face in faces]
    return shown if len(shown) <= _MOST_NAMED else []


class Panelled(Trip, ABC):
    """A side trip that has the panel to itself, with no hints beside it."""

    coached = False

    @abstractmethod
    def panel(self) -> ReviewView: ...

    @abstractmethod
    def title(self) -> Sentence: ...

    def saying(
        self,
        kind: PanelKind,
        paragraphs: list[list[Sentence]],
        offers: list[PanelOffer],
        plan: Line = (),
        cards: Iterable[Card] = (),
    ) -> ReviewView:
        summary, *told = filter(None, paragraphs)
        return {
            "kind": kind,
            "title": self.title(),
            "working": self.job is not None,
            "mark": None,
            "summary": summary,
            "moments": [],
            "told": told,
            "graph": None,
            "marks": marks(self.table, [x for one in paragraphs for x in one], plan, cards),
            "offers": offers,
            "share": None,
        }
