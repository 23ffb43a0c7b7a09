"""The table as the page draws it. The page learns no face-down card unless the player asks."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from stinger.engine import events
from stinger.engine.cards import SUIT_LETTERS, Card
from stinger.engine.moves import DRAW, HOME, Move, legal_moves
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    RESERVE,
    STOCK,
    WASTE,
    Pile,
    Position,
    hidden_cards,
    places,
)
from stinger.engine.rules import Fill, Leave, Rules
from stinger.words.language import _, pgettext
from stinger.words.names import card_name, place_name
from stinger.words.sentence import Sentence
from stinger.words.table import place_reading, tell_event

PlaceKind = Literal["pile", "cell", "reserve", "stock", "waste", "foundation"]
Fan = Literal["down", "across", "squared"]
Sign = Literal["A", "K", "again", "spent"]
EventKind = Literal[
    "moved",
    "went_home",
    "drew",
    "turned_waste_over",
    "dealt_reserve",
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
    lifts: NotRequired[bool]
    to: NotRequired[list[str]]  # The places where it may go.
    playable: NotRequired[bool]  # It can go on, and not merely to a cell or back from home.
    ordered: NotRequired[bool]  # It lies on a card that it builds on.
    parents: NotRequired[list[int]]  # The cards in view that it builds on.
    children: NotRequired[list[int]]


class Press(TypedDict):
    """What pressing a place does."""

    request: Literal["deal", "draw"]
    label: str
    possible: bool
    repeats: bool  # Quick presses are all meant, and are no double tap.


class PlaceView(TypedDict):
    id: str
    kind: PlaceKind
    name: str
    reading: Sentence
    fan: Fan
    shows: int  # How many of its top cards can be made out.
    sign: Sign | None  # What it shows while it is empty, with its suit and caption.
    suit: str | None
    caption: str
    press: Press | None
    cards: list[CardView]  # Bottom first.


class Arrangement(TypedDict):
    won: bool
    last: int | None  # The card that moved last.
    places: list[PlaceView]


class EventView(TypedDict):
    kind: EventKind
    place: str | None  # The foundation that has just grown.
    sentence: Sentence


_EVENT_KINDS: dict[type, EventKind] = {
    events.Moved: "moved",
    events.WentHome: "went_home",
    events.Drew: "drew",
    events.TurnedWasteOver: "turned_waste_over",
    events.DealtReserve: "dealt_reserve",
    events.RunFinished: "run_finished",
    events.TurnedUp: "turned_up",
    events.Won: "won",
    events.TookBack: "took_back",
}
_PLACE_KINDS: dict[str, PlaceKind] = {
    **dict.fromkeys(PILE_NAMES, "pile"),
    **dict.fromkeys(CELL_NAMES, "cell"),
    **dict.fromkeys(FOUNDATION_NAMES, "foundation"),
    RESERVE: "reserve",
    STOCK: "stock",
    WASTE: "waste",
}


@lru_cache(maxsize=4)
def card_ids(start: Position) -> dict[Card, int]:
    """Cards are numbered by where they first lay, which lasts the play and gives nothing away."""
    cards = (card for _place, cards in places(start) for card in cards)
    return {card: index for index, card in enumerate(cards)}


def destination(move: Move) -> str:
    """The place that a move ends in, or that is pressed to make it."""
    if move.card is None:
        return STOCK if move == DRAW else RESERVE
    return FOUNDATION_NAMES[move.card.suit] if move.to == HOME else move.to


def event_view(event: events.Event) -> EventView:
    place = None
    match event:
        case events.WentHome(Card(suit=suit)) | events.RunFinished(suit):
            place = FOUNDATION_NAMES[suit]
    return {"kind": _EVENT_KINDS[type(event)], "place": place, "sentence": tell_event(event)}


def table_view(
    start: Position, position: Position, *, last: Move | None, peek: Collection[Card] = ()
) -> Arrangement:
    cards = _Cards(start, position, peek)
    return {
        "won": position.won,
        "last": cards.ids[last.card] if last and last.card else None,
        "places": [_place_view(position, *place, cards) for place in places(position)],
    }


class _Cards:
    """What is worked out once for all the cards of a position."""

    def __init__(self, start: Position, position: Position, peek: Collection[Card]) -> None:
        self.rules, self.ids, self.peek = position.rules, card_ids(start), peek
        self.hidden = set(hidden_cards(position))
        self.reach: defaultdict[Card | None, list[str]] = defaultdict(list)
        for move in legal_moves(position):
            self.reach[move.card].append(destination(move))
        self.in_play: defaultdict[int, list[Card]] = defaultdict(list)
        for place, cards in places(position):
            if place not in FOUNDATION_NAMES:
                for card in self.in_view(_PLACE_KINDS[place], cards):
                    self.in_play[card.rank].append(card)

    def in_view(self, kind: PlaceKind, cards: Pile) -> Pile:
        shows = _fan(self.rules, kind, len(cards))[1]
        return tuple(card for card in cards[len(cards) - shows :] if card not in self.hidden)

    def view(self, kind: PlaceKind, cards: Pile, depth: int) -> CardView:
        card, ids, builds_on = cards[depth], self.ids, self.rules.builds_on
        if card in self.hidden:
            return {"id": ids[card], "peek": str(card)} if card in self.peek else {"id": ids[card]}
        if kind != "pile" and depth < len(cards) - 1:
            return {"id": ids[card], "card": str(card)}
        home, to = kind == "foundation", self.reach[card]
        under = cards[depth - 1] if kind == "pile" and depth else None
        return {
            "id": ids[card],
            "card": str(card),
            "name": card_name(card),
            "lifts": not home or self.rules.cards_leave is Leave.SINGLY,
            "to": to,
            "playable": not home and any(place not in CELL_NAMES for place in to),
            "ordered": under is not None and under not in self.hidden and builds_on(card, under),
            "parents": [ids[up] for up in self.in_play[card.rank + 1] if builds_on(card, up)],
            "children": [ids[low] for low in self.in_play[card.rank - 1] if builds_on(low, card)],
        }


def _place_view(position: Position, place: str, pile: Pile, cards: _Cards) -> PlaceView:
    kind = _PLACE_KINDS[place]
    fan, shows = _fan(position.rules, kind, len(pile))
    face_down = len(cards.hidden.intersection(pile))
    return {
        "id": place,
        "kind": kind,
        "name": place_name(place),
        "reading": place_reading(place, face_down, cards.in_view(kind, pile)),
        "fan": fan,
        "shows": shows,
        "sign": _sign(position, kind),
        "suit": SUIT_LETTERS[FOUNDATION_NAMES.index(place)] if kind == "foundation" else None,
        "caption": _caption(position, kind),
        "press": _press(position, kind),
        "cards": [cards.view(kind, pile, depth) for depth in range(len(pile))],
    }


def _fan(rules: Rules, kind: PlaceKind, cards: int) -> tuple[Fan, int]:
    """Which way a place fans, and how many of its cards that shows."""
    if kind == "pile":
        return "down", cards
    if kind == "waste" and rules.draws > 1:
        return "across", min(cards, rules.draws)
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
    # Translators: A verb, written on the reserve, which is as narrow as a card.
    return pgettext("reserve", "Deal") if kind == "reserve" and position.reserve else ""


def _press(position: Position, kind: PlaceKind) -> Press | None:
    if kind == "reserve":
        possible = bool(position.reserve)
        return {
            "request": "deal",
            "label": _("Deal reserve"),
            "possible": possible,
            "repeats": False,
        }
    if kind == "stock":
        possible = bool(position.stock or position.waste)
        # Translators: The button that turns cards from the stock.
        return {"request": "draw", "label": _("Draw"), "possible": possible, "repeats": True}
    return None
