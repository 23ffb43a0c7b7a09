"""Trying a better plan on a copy. It is shown as hints, for as long as the player follows it."""

from dataclasses import replace

from stinger.app.arriving import visit
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.app.trips import Ticket, Trip
from stinger.coach.spot import Spot
from stinger.engine.moves import Line, replay
from stinger.engine.position import has_seen_stock
from stinger.keep import trail
from stinger.keep.open_play import read_line, write_line
from stinger.keep.plays import helped_in_either
from stinger.words import plays
from stinger.words.plans import tell_step
from stinger.words.sentence import Sentence


class Trial(Trip):
    """Try it. Its subject is the play that it is a copy of."""

    name = "trial"
    is_of_a_play = True

    def __init__(self, tab: Tab, subject: str) -> None:
        super().__init__(trail.opened(tab.session, subject), subject)
        # Going on with it would take back a loss, so the player has to name that act.
        self.was_given_up = self.table.play.state == "lost"
        self._line: Line = ()  # The moves up to the plan, and then the plan.
        self._plan_from = 0

    def title(self) -> Sentence:
        return plays.trial()

    @property
    def can_go_on(self) -> bool:
        """Whether the game itself could go on from here. A won one is over."""
        return not self.table.play.win

    def show_plan(self, plan: Line) -> None:
        """From the position on show."""
        self._plan_from = self.table.cursor
        self._line = (*self.table.moves[: self._plan_from], *plan)

    def lead(self) -> tuple[Line, list[Sentence]] | None:
        table, cursor = self.table, self.table.cursor
        on_course = self._line[:cursor] == table.moves[:cursor] and cursor >= self._plan_from
        if not on_course or not (rest := self._line[cursor:]):
            return None
        return rest, tell_step(Spot(table.position, has_seen_stock(table.history)), rest)

    def ticket(self) -> Ticket:
        return replace(super().ticket(), plan=write_line(self._line), plan_from=self._plan_from)

    def resume(self, ticket: Ticket) -> None:
        super().resume(ticket)
        self._line, self._plan_from = read_line(ticket.plan), ticket.plan_from
        replay(self.table.positions[0], self._line)


@request
def play_on_from_here(tab: Tab) -> None:
    """The one way from a trial into the game itself. Every line that the game has is kept."""
    if isinstance(trial := tab.trip, Trial) and trial.can_go_on:
        session, tried = tab.session, trial.table.play
        visit(tab, trail.opened(session, trial.subject))
        play, helped_at = session.play, helped_in_either(session.play, tried)
        session.amend(replace(play, help=play.help.with_all_of(tried.help), helped_at=helped_at))
        trail.go_on_from(session, " ".join(tried.line.split()[: tried.cursor]))
