"""The table as the page draws it. The page learns no face-down card unless the player asks."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from stinger.engine import events
from stinger.engine.cards import SUIT_LETTERS, Card
from stinger.engine.families import family_of
from stinger.engine.families.family import built_and_empty
from stinger.engine.moves import (
    HOME,
    Lift,
    Line,
    Move,
    card_moved,
    legal_moves,
    play,
    why_not_lifted,
)
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    RESERVE,
    STOCK,
    Pile,
    Place,
    PlaceKind,
    Position,
    hidden_cards,
    places,
    places_of,
    rows_left,
)
from stinger.engine.rules import Fill, Leave, Rules
from stinger.words.language import _, pgettext
from stinger.words.names import card_name, place_name, twin_name
from stinger.words.sentence import Sentence
from stinger.words.table import place_reading, rows_reading, tell_event

_MOST_STEPS = 4

Fan = Literal["down", "across", "rows", "squared"]
Sign = Literal["A", "K", "again", "spent"]
EventKind = Literal[
    "moved",
    "went_home",
    "drew",
    "turned_waste_over",
    "dealt_reserve",
    "dealt_row",
    "run_finished",
    "turned_up",
    "won",
    "took_back",
]


class CardView(TypedDict):
    """A face-down card has only its id, and `peek` if the player asked to see it."""

    id: int
    peek: NotRequired[str]
    card: NotRequired[str]
    name: NotRequired[str]
    twin_name: NotRequired[str]  # It tells the card from its twins.
    lifts: NotRequired[bool]  # It can be picked up, even if it has nowhere to go.
    to: NotRequired[list[str]]  # The places where it may go.
    playable: NotRequired[bool]  # It can go on, and not merely to a cell or back from home.
    ordered: NotRequired[bool]  # It builds on the card beneath, and can move with it.
    parents: NotRequired[list[int]]  # The cards in view that it builds on.
    children: NotRequired[list[int]]


class Press(TypedDict):
    """What pressing a place does."""

    request: Literal["deal", "draw"]
    label: str
    possible: bool
    repeats: bool  # Quick presses are all meant, and are no double tap.
    in_the_way: list[str]  # The places to mark when it is refused.


class PlaceView(TypedDict):
    id: str
    kind: PlaceKind
    name: str
    reading: Sentence
    fan: Fan
    shows: int  # How many of its top cards, or of its rows, can be made out.
    sign: Sign | None  # What it shows while it is empty, with its suit and caption.
    suit: str | None
    caption: str
    press: Press | None
    cards: list[CardView]  # Bottom first.


class StepView(TypedDict):
    card: int | None
    place: str  # Where the card goes, or the place to press.


class Arrangement(TypedDict):
    won: bool
    last: int | None  # The card that moved last.
    places: list[PlaceView]


class EventView(TypedDict):
    kind: EventKind
    sentence: Sentence


_EVENT_KINDS: dict[type, EventKind] = {
    events.Moved: "moved",
    events.WentHome: "went_home",
    events.Drew: "drew",
    events.TurnedWasteOver: "turned_waste_over",
    events.DealtReserve: "dealt_reserve",
    events.DealtRow: "dealt_row",
    events.RunFinished: "run_finished",
    events.TurnedUp: "turned_up",
    events.Won: "won",
    events.TookBack: "took_back",
}


@lru_cache(maxsize=4)
def card_ids(start: Position) -> dict[Card, int]:
    """Cards are numbered by where they first lay, which lasts the play and gives nothing away."""
    cards = (card for _place, cards in places(start) for card in cards)
    return {card: index for index, card in enumerate(cards)}


def destination(rules: Rules, move: Move) -> str:
    """The place that a move ends in, or that is pressed to make it."""
    if move.card is None:
        return STOCK if rules.stock else RESERVE
    return FOUNDATION_NAMES[move.card.suit] if move.to == HOME else move.to


def plan_steps(position: Position, plan: Line, ids: dict[Card, int]) -> list[StepView]:
    """The next few, to be numbered on the table. A row of draws is one."""
    steps: list[StepView] = []
    for move in plan:
        card = card_moved(position, move)
        step = StepView(card=ids[card] if card else None, place=destination(position.rules, move))
        steps += [step] * (steps[-1:] != [step])
        if len(steps) == _MOST_STEPS:
            break
        position = play(position, move)
    return steps


def event_view(event: events.Event) -> EventView:
    return {"kind": _EVENT_KINDS[type(event)], "sentence": tell_event(event)}


def table_view(
    start: Position, position: Position, *, last: Card | None, peek: Collection[Card] = ()
) -> Arrangement:
    table = _Table(start, position, peek)
    return {
        "won": position.won,
        "last": table.ids[last] if last else None,
        "places": [table.place_view(place) for place in table.cards],
    }


class _Table:
    """What is worked out once for all the places and cards of a position."""

    def __init__(self, start: Position, position: Position, peek: Collection[Card]) -> None:
        self.position, self.rules = position, position.rules
        self.ids, self.peek, self.hidden = card_ids(start), peek, set(hidden_cards(position))
        self.cards = {places_of(self.rules)[name]: cards for name, cards in places(position)}
        self.reach: defaultdict[Card | None, list[str]] = defaultdict(list)
        for move in legal_moves(position):
            self.reach[card_moved(position, move)].append(destination(self.rules, move))
        self.in_play: defaultdict[int, list[Card]] = defaultdict(list)
        for place in self.cards:
            for card in self.in_view(place) if place.kind != "foundation" else ():
                self.in_play[card.rank].append(card)

    def in_view(self, place: Place) -> Pile:
        cards = self.cards[place]
        shows = _fan(self.rules, place.kind, len(cards))[1]
        return tuple(card for card in cards[len(cards) - shows :] if card not in self.hidden)

    def place_view(self, place: Place) -> PlaceView:
        position, cards, kind = self.position, self.cards[place], place.kind
        fan, shows = _fan(self.rules, kind, len(cards))
        suit = self.rules.foundations[place.spot] if kind == "foundation" else None
        name = place_name(place.name)
        face_down = len(self.hidden.intersection(cards))
        return {
            "id": place.name,
            "kind": kind,
            "name": name,
            "reading": rows_reading(name, shows)
            if fan == "rows" and cards
            else place_reading(name, face_down, self.in_view(place)),
            "fan": fan,
            "shows": shows,
            "sign": _sign(position, kind),
            "suit": None if suit is None else SUIT_LETTERS[suit],
            "caption": _caption(position, kind),
            "press": _press(position, kind),
            "cards": [self.card_view(Lift(place, cards[:n], cards[n:])) for n in range(len(cards))],
        }

    def card_view(self, lift: Lift) -> CardView:
        card, kind, ids, builds_on = lift.cards[0], lift.source.kind, self.ids, self.rules.builds_on
        if card in self.hidden:
            return {"id": ids[card], "peek": str(card)} if card in self.peek else {"id": ids[card]}
        if kind != "pile" and len(lift.cards) > 1:
            return {"id": ids[card], "card": str(card)}
        to = self.reach[card]
        under = lift.left[-1] if kind == "pile" and lift.left else None
        view: CardView = {
            "id": ids[card],
            "card": str(card),
            "name": card_name(card),
            "lifts": not why_not_lifted(self.position, lift),
            "to": to,
            "playable": kind != "foundation" and any(place not in CELL_NAMES for place in to),
            "ordered": under is not None and under not in self.hidden and self.joined(under, card),
            "parents": [ids[up] for up in self.in_play[card.rank + 1] if builds_on(card, up)],
            "children": [ids[low] for low in self.in_play[card.rank - 1] if builds_on(low, card)],
        }
        if self.rules.has_twins and kind == "pile":
            view["twin_name"] = twin_name(card, lift.source.name)
        return view

    def joined(self, under: Card, card: Card) -> bool:
        rules = self.rules
        return rules.builds_on(card, under) and not family_of(rules).why_not_lifted(
            rules, (under, card)
        )


def _fan(rules: Rules, kind: PlaceKind, cards: int) -> tuple[Fan, int]:
    """Which way a place fans, and how many of its cards that shows."""
    if kind == "pile":
        return "down", cards
    if kind == "waste" and rules.draws > 1:
        return "across", min(cards, rules.draws)
    if kind == "stock" and rules.deals_rows:
        return "rows", cards // rules.piles
    return "squared", min(cards, 1)


def _sign(position: Position, kind: PlaceKind) -> Sign | None:
    match kind:
        case "pile" if position.rules.empty_pile_takes is Fill.KING:
            return "K"
        case "foundation" if position.rules.cards_leave is Leave.SINGLY:
            return "A"
        case "stock" if position.waste:
            return "again"
        case "stock" | "reserve":
            return "spent"
    return None


def _caption(position: Position, kind: PlaceKind) -> str:
    if kind == "cell":
        # Translators: Written in an empty cell, which is as narrow as a card.
        return _("Cell")
    if kind == "stock" and position.rules.deals_rows and position.stock:
        return str(rows_left(position))
    # Translators: A verb, written on the reserve, which is as narrow as a card.
    return pgettext("reserve", "Deal") if kind == "reserve" and position.reserve else ""


def _press(position: Position, kind: PlaceKind) -> Press | None:
    if kind == "reserve":
        return {
            "request": "deal",
            "label": _("Deal reserve"),
            "possible": bool(position.reserve),
            "repeats": False,
            "in_the_way": [],
        }
    if kind == "stock" and position.rules.deals_rows:
        return {
            "request": "deal",
            "label": _("Deal a row"),
            "possible": bool(position.stock),
            "repeats": False,
            "in_the_way": built_and_empty(position)[1] if position.stock else [],
        }
    if kind == "stock":
        return {
            "request": "draw",
            # Translators: The button that turns cards from the stock.
            "label": _("Draw"),
            "possible": bool(position.stock or position.waste),
            "repeats": True,
            "in_the_way": [],
        }
    return None
