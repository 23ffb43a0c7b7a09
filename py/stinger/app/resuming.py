"""Coming back to side trips after a reload, from the tickets that the page has held."""

import json
from collections.abc import Callable
from contextlib import suppress

from stinger.app.learning.solving import Solving
from stinger.app.learning.tours import Chapter, Tour
from stinger.app.lessons import Lesson
from stinger.app.reviewing.browsing import Review
from stinger.app.reviewing.trying import Trial
from stinger.app.reviewing.why_not import Asking
from stinger.app.tab import Tab
from stinger.app.trips import Ticket, Trip
from stinger.engine.errors import StingerError
from stinger.keep.fields import read_record, write_record

_TRIPS: dict[str, Callable[[Tab, str], Trip]] = {
    kind.name: kind for kind in (Lesson, Chapter, Tour, Solving, Review, Trial, Asking)
}


def write_tickets(tab: Tab) -> str:
    return json.dumps([write_record(trip.ticket()) for trip in tab.trips]) if tab.trips else ""


def resume(tab: Tab, tickets: str) -> None:
    """As far as they still lead anywhere: a play may have gone, or another release made them."""
    with suppress(StingerError, ValueError, LookupError, TypeError, OSError):
        for ticket in (read_record(Ticket, one) for one in json.loads(tickets)):
            trip = _TRIPS[ticket.trip](tab, ticket.subject)
            trip.resume(ticket)
            tab.set_out(trip)
