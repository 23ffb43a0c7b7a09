"""The review on the table: opening it, going from move to move, and trying a better one."""

from dataclasses import replace

from stinger.app import judging
from stinger.app.learning.tours import puzzle_of, set_out_on_tour
from stinger.app.registry import request
from stinger.app.reviewing.studying import find_puzzles, look_over, study_of
from stinger.app.reviewing.trying import Trial
from stinger.app.tab import Tab
from stinger.app.trips import Ticket, Trip
from stinger.coach.own_game import CoachGame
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
    is_of_a_play = True
    playing = False  # Whether the coach's game goes on by itself.

    def __init__(self, tab: Tab, subject: str) -> None:
        super().__init__(table := trail.opened(tab.session, subject), subject)
        study = study_of(tab, table)
        self._reviewer, self.job, self.overview = study.reviewer, study.job, study.overview
        self.show_overview()
        self.positions = self.table.history  # Of the line that stands.

    @property
    def findings(self) -> Findings:
        return self._reviewer.findings

    @property
    def watched(self) -> CoachGame | None:
        """The coach's game, if it is the one on show."""
        coach = self.findings.coach
        return coach if coach and self.table.moves == coach.line != self.overview else None

    def show(self, line: Line, cursor: int) -> None:
        self.playing = False
        if line != self.table.moves:
            self.table = open_play(on_line(self.table.play, self.table.written(line), 0))
        self.table = self.table.at(cursor)

    def ticket(self) -> Ticket:
        """After a reload the coach's game is not known yet, and would pass for the player's."""
        if not (coach := self.watched):
            return super().ticket()
        line, cursor = self.table.written(self.overview), coach.parts_from(self.positions)[0]
        return replace(super().ticket(), line=line, cursor=cursor)

    def show_overview(self) -> None:
        self.show(self.overview, len(self.findings.line))

    @property
    def moments_on_line(self) -> list[Moment]:
        line = () if self.watched else self.table.moves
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
    table = trail.studied(session, play or session.play.id)
    if not any(table.each_line()):
        return
    ended = table.play.win or table.play.given_up
    if table.play.mistakes is None and judging.is_wanted(tab, session.player):
        if ended:
            look_over(tab, session.player, table.play)
        else:
            find_puzzles(tab, table)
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
def watch_coach(tab: Tab) -> None:
    """From where its game parted from the player's."""
    if isinstance(trip := tab.trip, Review) and (coach := trip.findings.coach):
        if not trip.watched or trip.table.cursor == len(coach.line):
            trip.show(coach.line, coach.parts_from(trip.positions)[1])
        trip.playing = True


@request
def watch_on(tab: Tab) -> None:
    """The page asks when a move of the coach's game has been on show for long enough."""
    if isinstance(trip := tab.trip, Review) and trip.playing:
        trip.show(trip.table.moves, trip.table.cursor + 1)
        trip.playing = trip.table.cursor < len(trip.table.moves)


@request
def watch_pause(tab: Tab) -> None:
    if isinstance(trip := tab.trip, Review):
        trip.playing = False


@request
def where_we_parted(tab: Tab) -> None:
    if isinstance(trip := tab.trip, Review) and (coach := trip.findings.coach):
        trip.show(trip.overview, coach.parts_from(trip.positions)[0])


@request
def show_why(tab: Tab) -> None:
    """Step through the moment on show, both ways."""
    if isinstance(trip := tab.trip, Review) and (moment := trip.moment) and moment.harm.better:
        set_out_on_tour(tab, puzzle_of(moment.harm))


@request
def try_it(tab: Tab) -> None:
    """Play on from the moment on show, on a copy."""
    if isinstance(trip := tab.trip, Review) and (moment := trip.moment):
        trial = Trial(tab, trip.subject)
        trial.resume(trip.ticket())
        trial.show_plan(moment.harm.better)
        tab.set_out(trial)
