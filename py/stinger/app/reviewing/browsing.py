"""The review on the table: opening it, going from move to move, and trying a better one."""

from dataclasses import replace

from stinger.app.registry import request
from stinger.app.reviewing.studying import look_over, study_of
from stinger.app.reviewing.trying import Trial
from stinger.app.tab import Tab
from stinger.app.trips import Trip
from stinger.coach.review.findings import Findings, Moment
from stinger.engine.moves import Line
from stinger.keep import trail
from stinger.keep.open_play import open_play
from stinger.keep.plays import on_line
from stinger.words.review import moment_title, tell_moment


class Review(Trip):
    """Its subject is a play."""

    name = "review"
    takes_moves = coached = False

    def __init__(self, tab: Tab, subject: str) -> None:
        super().__init__(table := trail.opened(tab.session, subject), subject)
        study = study_of(tab, table)
        self._reviewer, self.job, self.overview = study.reviewer, study.job, study.overview
        self.show_overview()
        self.positions = self.table.history  # Of the line that stands.

    @property
    def findings(self) -> Findings:
        return self._reviewer.findings

    def show(self, line: Line, cursor: int) -> None:
        if line != self.table.moves:
            self.table = open_play(on_line(self.table.play, self.table.written(line), 0))
        self.table = self.table.at(cursor)

    def show_overview(self) -> None:
        self.show(self.overview, len(self.findings.line))

    @property
    def moments_on_line(self) -> list[Moment]:
        line = self.table.moves
        return [one for one in self.findings.key_moments if line[: len(one.path)] == one.path]

    @property
    def moment(self) -> Moment | None:
        """The one whose position is on show."""
        return next((one for one in self.moments_on_line if one.index == self.table.cursor), None)


def can_review(tab: Tab) -> bool:
    """The cards on show: the player's game, or the one that a review or a trial is of."""
    return isinstance(tab.trip, Review | Trial) if tab.trip else bool(tab.table.play.lines)


@request
def review(tab: Tab, play: str = "") -> None:
    """Of the play on the table, unless another is named. From a trial it is the way back."""
    session = tab.session
    if tab.trip and not play:
        if isinstance(tab.trip, Trial):
            tab.trips.pop()
        return
    table = trail.opened(session, play or session.play.id)
    if not any(table.each_line()):
        return
    if not table.play.win:
        session.amend(replace(table.play, studied=True))
    if table.play.mistakes is None and (table.play.win or table.play.given_up):
        look_over(tab, session.player, table.play)
    tab.set_out(Review(tab, table.play.id))


@request
def review_move(tab: Tab, cursor: int) -> None:
    if isinstance(trip := tab.trip, Review):
        trip.show(trip.table.moves, cursor)


@request
def review_moment(tab: Tab, number: int) -> None:
    """Go to one of the key moments, counted from 0."""
    if isinstance(trip := tab.trip, Review) and 0 <= number < len(trip.findings.key_moments):
        moment = trip.findings.key_moments[number]
        stands = trip.findings.stands(moment)
        trip.show(trip.overview if stands else moment.line, moment.index)
        told = tell_moment(moment, stands=stands)
        tab.tell("moment", moment_title(moment), *(one for part in told for one in part))


@request
def review_overview(tab: Tab) -> None:
    if isinstance(trip := tab.trip, Review):
        trip.show_overview()


@request
def try_it(tab: Tab) -> None:
    """Play on from the moment on show, on a copy."""
    if isinstance(trip := tab.trip, Review) and (moment := trip.moment):
        trial = Trial(tab, trip.subject)
        trial.resume(trip.ticket())
        trial.show_plan(moment.harm.better)
        tab.set_out(trial)
