"""The review on the table: opening it, going from move to move, and trying a better one."""

from dataclasses import replace

from stinger.app.registry import request
from stinger.app.requests.opening import visit
from stinger.app.review_memory import Study
from stinger.app.reviewing.studying import look_over, study_of
from stinger.app.reviewing.trying import try_plan
from stinger.app.tab import Mode, Tab
from stinger.coach.review.findings import Findings, Moment
from stinger.engine.moves import Line
from stinger.keep import trail
from stinger.keep.open_play import OpenPlay, open_play
from stinger.keep.plays import on_line
from stinger.words.review import moment_title, tell_moment


class Reviewing(Mode):
    """It draws a copy of the play, so looking changes nothing that is kept."""

    name = "reviewing"
    instead: OpenPlay

    def __init__(self, table: OpenPlay, study: Study) -> None:
        self.instead, self._reviewer, self.job = table, study.reviewer, study.job
        self._written = {**table.written_lines(), table.moves: table.play.line}
        self.show(self.findings.line, len(self.findings.line))
        self.positions = self.instead.positions  # Of the line that stands.

    @property
    def findings(self) -> Findings:
        return self._reviewer.findings

    def show(self, line: Line, cursor: int) -> None:
        if line != self.instead.moves:
            self.instead = open_play(on_line(self.instead.play, self._written[line], 0))
        self.instead = self.instead.at(cursor)

    @property
    def moments_on_line(self) -> list[Moment]:
        line = self.instead.moves
        return [one for one in self.findings.key_moments if line[: len(one.path)] == one.path]

    @property
    def moment(self) -> Moment | None:
        """The one whose position is on show."""
        return next((one for one in self.moments_on_line if one.index == self.instead.cursor), None)


@request
def review(tab: Tab, play: str = "") -> None:
    """Of the play on the table, unless another is named. Any that is not won may yet be."""
    session = tab.session
    table = trail.opened(session, play) if play not in ("", session.play.id) else tab.table
    if not table.lines() or (isinstance(tab.mode, Reviewing) and not play):
        return
    if not table.play.win and not table.positions[-1].won:
        session.note_help("reviews", table.play)
    if table.play.mistakes is None and (table.play.win or table.play.given_up):
        look_over(tab, session.player, table.play)
    tab.mode = Reviewing(table, study_of(tab, table))


@request
def review_move(tab: Tab, cursor: int) -> None:
    if isinstance(mode := tab.mode, Reviewing):
        mode.show(mode.instead.moves, cursor)


@request
def review_moment(tab: Tab, number: int) -> None:
    """Go to one of the key moments, counted from 0."""
    if isinstance(mode := tab.mode, Reviewing) and 0 <= number < len(mode.findings.key_moments):
        moment = mode.findings.key_moments[number]
        stands = mode.findings.stands(moment)
        mode.show(mode.findings.line if stands else moment.line, moment.index)
        told = tell_moment(moment, stands=stands)
        tab.tell("moment", moment_title(moment), *(one for part in told for one in part))


@request
def review_overview(tab: Tab) -> None:
    if isinstance(mode := tab.mode, Reviewing):
        mode.show(mode.findings.line, len(mode.findings.line))


@request
def try_it(tab: Tab) -> None:
    """Take the play back to the moment on show. Every line that it has is kept."""
    if not isinstance(mode := tab.mode, Reviewing) or not (moment := mode.moment):
        return
    session, play = tab.session, mode.instead.play
    if play.id != session.play.id:
        visit(tab, trail.opened(session, play.id))
    # After a Restart, the time spent on the line that comes back counts again.
    before = session.play.spent_before if play.line == session.play.line else 0
    placed = replace(on_line(session.play, play.line, moment.index), spent_before=before)
    session.keep(open_play(placed))
    session.set_trail(done=(), undone=())
    try_plan(tab, moment.harm.spot, moment.harm.better)
