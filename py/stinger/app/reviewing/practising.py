"""Practice: a side trip for each of the player's puzzles."""

from stinger.app.coaching.watching import follow_lead, follow_table
from stinger.app.registry import request
from stinger.app.reviewing.trying import Guided
from stinger.app.tab import Tab
from stinger.coach.review.practice import Answer, Mark, answer_in, mark
from stinger.coach.spot import Spot
from stinger.engine.errors import StingerError
from stinger.engine.moves import Line, replay
from stinger.engine.notation import read_position
from stinger.keep.open_play import OpenPlay, read_line
from stinger.keep.puzzles import Puzzle, Puzzles
from stinger.solver.effort import Job
from stinger.words import plays
from stinger.words.practice import tell_answer, tell_nothing_due, tell_task
from stinger.words.sentence import Sentence


class Practice(Guided):
    """Its subject is a puzzle."""

    name = "practice"

    def __init__(self, tab: Tab, subject: str) -> None:
        """Raises if the record is damaged."""
        self._tab, self._puzzle = tab, _puzzles(tab).by_id[subject]
        position, self.stock_seen = read_position(self._puzzle.position), self._puzzle.stock_seen
        self.spot, self.better = Spot(position, self.stock_seen), read_line(self._puzzle.better)
        (self._mistake,), _ = read_line(self._puzzle.mistake), self.better[0]
        replay(position, self.better)
        replay(position, [self._mistake])
        self.moves: Line = ()  # Those that are being judged, or have been.
        self.answer: Answer | None = None
        table = tab.session.new_play(position.rules.id, "practice", position=self._puzzle.position)
        super().__init__(table, subject)

    def title(self) -> Sentence:
        return plays.practice()

    @property
    def puzzle(self) -> Puzzle:
        """As it is stored now."""
        return _puzzles(self._tab).by_id.get(self.subject, self._puzzle)

    def keep(self, table: OpenPlay) -> None:
        super().keep(table)
        played = table.moves[: table.cursor]
        if not self.moves or played[: len(self.moves)] != self.moves:
            self.moves = answer_in(self.spot, played, self._mistake, self.better)
            self.answer = None
            if self.moves:  # A chore, since an answer counts even if it is taken back at once.
                self._tab.chores.insert(0, self._mark(self.moves, bool(table.play.help.taken)))

    def _mark(self, moves: Line, helped: bool) -> Job[None]:
        answer = yield from mark(self.spot, moves, self._mistake, self.better)
        if self not in self._tab.trips:
            return
        if answer.mark is not Mark.DOUBTFUL:
            _note_answer(self._tab, self.puzzle, right=answer.mark is Mark.RIGHT and not helped)
        if moves == self.moves:
            self.answer = answer
            self._tab.tell("marked", *tell_answer(answer))


def _puzzles(tab: Tab) -> Puzzles:
    return tab.session.store.get(f"puzzles/{tab.session.player}", Puzzles)


def puzzles_due(tab: Tab) -> int:
    today = tab.session.moment.today
    return sum(puzzle.is_due(today) for puzzle in _puzzles(tab).by_id.values())


@request
def practice(tab: Tab) -> None:
    """Put the next puzzle that is due on the table."""
    for puzzle in _puzzles(tab).due(tab.session.moment.today):
        try:
            trip = Practice(tab, puzzle.id)
        except (StingerError, ValueError, LookupError):
            _note_answer(tab, puzzle, right=False)
        else:
            tab.set_out(trip)
            tab.tell("puzzle", *tell_task(trip.spot))
            return
    tab.tell("no_puzzle", tell_nothing_due(), delivery="toast")


@request
def practice_again(tab: Tab) -> None:
    if isinstance(trip := tab.trip, Practice):
        trip.keep(trip.table.at(0))
        trip.show_plan(())


@request
def practice_answer(tab: Tab) -> None:
    if isinstance(trip := tab.trip, Practice):
        _note_answer(tab, trip.puzzle, right=False)
        trip.keep(trip.table.at(0))
        follow_table(tab)
        trip.show_plan(trip.better)
        follow_lead(tab)


def _note_answer(tab: Tab, puzzle: Puzzle, *, right: bool) -> None:
    answered = _puzzles(tab).answered(puzzle, tab.session.moment.today, right=right)
    tab.session.store.put(f"puzzles/{tab.session.player}", answered)
