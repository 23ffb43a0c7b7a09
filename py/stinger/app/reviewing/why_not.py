"""Why not my move? Any moves, tried on a copy, beside the coach's choice."""

from dataclasses import replace

from stinger.app.coaching.watching import can_ask_why_not
from stinger.app.panels import Panelled, ReviewView, offer
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.app.trips import Ticket
from stinger.coach.accuracy import MOVES_A_DECISION
from stinger.coach.comparing import Comparison, compare
from stinger.coach.review.course import LONGEST_PLAN
from stinger.coach.spot import Spot
from stinger.engine.moves import Line
from stinger.engine.position import has_seen_stock
from stinger.keep import trail
from stinger.keep.open_play import OpenPlay, read_line, write_line
from stinger.solver.effort import Job
from stinger.words.comparing import tell_both, tell_difference, tell_invitation
from stinger.words.hints import tell_progress
from stinger.words.offers import Offer, offer_label
from stinger.words.sentence import Sentence


class Asking(Panelled):
    """Its subject is a play. A move that would show a card is judged, but never made."""

    name = "asking"

    def __init__(self, tab: Tab, subject: str) -> None:
        super().__init__(trail.opened(tab.session, subject), subject)
        self._tab = tab
        self.begin(self.table)

    def title(self) -> Sentence:
        return offer_label(Offer.WHY_NOT)

    def begin(self, table: OpenPlay, tried: Line = ()) -> None:
        """At the position on show of this table."""
        self._start = table._replace(play=replace(table.play, kind="practice")).cut()
        self._spot = Spot(table.position, has_seen_stock(table.history))
        self.keep(self._start.after_all(self._spot.plan_in(tried)))

    def keep(self, table: OpenPlay) -> None:
        first, spot = self._start.cursor, self._spot
        self.tried = tried = spot.plan_in(table.moves[first : table.cursor])
        self._shows = bool(tried) and spot.along(tried[:-1])[-1].ends_plan(tried[-1])
        self.table = self._start.after_all(tried[:-1] if self._shows else tried)
        self.found: Comparison | None = None
        self.job = self._compare() if tried else None

    def _compare(self) -> Job[None]:
        self.found = yield from compare(self._spot, self.tried)
        self._tab.tell("compared", *(one for part in self._told() for one in part))

    def _told(self) -> list[list[Sentence]]:
        if not self.found:
            return [[tell_progress(0)] if self.tried else tell_invitation()]
        return [tell_difference(self.found), *tell_both(self.found, self.tried)]

    def panel(self) -> ReviewView:
        found, offers = self.found, [offer(Offer.DONE, "leave_trip")]
        if self.tried:
            offers.insert(0, offer(Offer.TRY_AGAIN, "ask_again", leads=True))
        faces = found.breach.fault.cards if found and found.breach else ()
        unplayed = self.tried[-1:] if self._shows else ()
        return self.saying("asking", self._told(), offers, unplayed, self._spot.twins_of(faces))

    def ticket(self) -> Ticket:
        play = self._start.play
        return replace(
            super().ticket(), line=play.line, cursor=play.cursor, plan=write_line(self.tried)
        )

    def resume(self, ticket: Ticket) -> None:
        self.begin(self.table_of(ticket), read_line(ticket.plan))


@request
def why_not(tab: Tab) -> None:
    """About the position on show. It is help, as a hint there would be."""
    if can_ask_why_not(tab):
        tab.keeper.note_help("hints")
        trip = Asking(tab, tab.table.play.id)
        trip.begin(tab.table)
        tab.set_out(trip)
        tab.tell("asking", *tell_invitation())


@request
def ask_again(tab: Tab) -> None:
    if isinstance(trip := tab.trip, Asking):
        trip.keep(trip.table.at(0))


@request
def habit_example(tab: Tab, play: str, cursor: int) -> None:
    """The player's own moves from a position of an earlier game."""
    table = trail.studied(tab.session, play).at(cursor)
    trip = Asking(tab, play)
    length = LONGEST_PLAN if table.position.rules.hides_cards else MOVES_A_DECISION
    trip.begin(table, table.moves[cursor : cursor + length])
    tab.set_out(trip)
