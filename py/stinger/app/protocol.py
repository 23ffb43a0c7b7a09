"""What passes between the page and Python, as JSON. The page's types are generated from these."""

from datetime import date, timedelta
from typing import Any, TypedDict

from stinger.app.messages import Message
from stinger.app.views.screen import Settings, View
from stinger.app.views.table import EventView
from stinger.engine.cards import SUIT_SIGNS, Card
from stinger.words.names import card_name
from stinger.words.sentence import Listed, Month, PrincipleName, Sentence


class PageState(TypedDict):
    now: int  # Milliseconds since 1970.
    tick: float  # Milliseconds, from a timer that never goes back.
    today: str  # On the player's own calendar.
    active: bool  # In view, and behind no dialog.
    durable: bool


class Request(TypedDict):
    name: str
    args: dict[str, Any]
    page: PageState
    stored: dict[str, str | None]  # What has changed in storage. None is a removal.
    archived: list[str]  # New keys of the archive, whose records are sent only when needed.


class Reply(TypedDict):
    needs: list[str]  # If any, nothing was done: send these records, and ask again.
    answer: Any
    refusal: Message | None  # Its kind is the name of the fact that says why.
    view: View  # Only the parts that have changed.
    events: list[EventView]
    messages: list[Message]
    writes: dict[str, str | None]
    for_archive: list[str]  # Which of those keys, and of the request's `stored`, belong there.
    busy: bool  # There is work for `think`.
    clock_runs: bool


def as_json(value: object) -> object:
    """What JSON has no form for. Sentences go as static/js/words.js reads them."""
    match value:
        case Sentence(parts):
            return [_card(part) if isinstance(part, Card) else part for part in parts]
        case Settings():
            return {name: one for name, one in vars(value).items() if name != "carried"}
        case PrincipleName():
            return vars(value)
        case Listed(items):
            return {"listed": items}
        case Month(first_day):
            return {"month": str(first_day)}
        case date():
            return {"date": str(value)}
        case timedelta():
            return {"seconds": int(value.total_seconds())}
    raise TypeError(value)


def _card(card: Card) -> dict[str, str]:
    suit = SUIT_SIGNS[card.suit]
    rank = card.label.removesuffix(suit)
    return {"card": str(card), "rank": rank, "suit": suit, "name": card_name(card)}
