"""A side trip for each puzzle: a shipped one, or one of the player's own mistakes."""

from contextlib import suppress
from datetime import date
from typing import Literal

from stinger.app.learning import records
from stinger.app.learning.tours import Chapter, after_chapter, set_out_on_tour
from stinger.app.panels import Panelled, PanelOffer, ReviewView, Shared, offer
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.coach.marking import Answer, Mark, mark
from stinger.coach.puzzles import Puzzle, daily_game, daily_puzzle, shipped
from stinger.engine.cards import Card
from stinger.engine.errors import StingerError
from stinger.engine.links import puzzle_link
from stinger.engine.moves import DRAW, Line, replay
from stinger.engine.rules import find_game
from stinger.keep.fields import DamagedError
from stinger.keep.open_play import OpenPlay
from stinger.keep.refusals import NoSuchPuzzle
from stinger.solver.effort import Job
from stinger.words import learning as words
from stinger.words.offers import Offer
from stinger.words.sentence import Sentence

# Where a puzzle came from, which is where the next one comes from.
Source = Literal["own", "daily", "level", "principle", "chapter"]


def find_puzzle(game: str, puzzle_id: str) -> Puzzle:
    if found := [one for one in shipped(find_game(game).id) if one.id == puzzle_id]:
        return found[0]
    raise StingerError(NoSuchPuzzle())


class Solving(Panelled):
    """Its subject is a source, an id, a game (but for the player's own) and a daily's day."""

    name = "puzzle"

    def __init__(self, tab: Tab, subject: str) -> None:
        """Raises if there is no such puzzle, or its record is damaged."""
        self._tab, (self.source, self._id, *rest) = tab, subject.split()
        self.puzzle = puzzle = find_puzzle(rest[0], self._id) if rest else self._own()
        self._day = date.fromisoformat(rest[1]) if self.source == "daily" else None
        self.game, self.moves = puzzle.spot.position.rules.id, Line()
        self.answer: Answer | None = None
        self._marking = False
        super().__init__(
            tab.session.new_play(self.game, "practice", position=puzzle.position), subject
        )

    def _own(self) -> Puzzle:
        kept = records.own_puzzles(self._tab).by_id[self._id]
        puzzle = Puzzle(
            kept.id, kept.position, kept.stock_seen, kept.better, kept.way_on or kept.mistake
        )
        for line in (puzzle.right, puzzle.wrong):
            if not replay(puzzle.spot.position, line)[1:]:
                raise DamagedError
        return puzzle

    def title(self) -> Sentence:
        return words.puzzle_title(daily=self.source == "daily")

    @property
    def _is_answered(self) -> bool:
        return self.answer is not None and self.answer.mark is not Mark.GO_ON

    def keep(self, table: OpenPlay) -> None:
        super().keep(table)
        spot = self.puzzle.spot
        moves = spot.plan_in(table.moves[: table.cursor])
        while spot.stock_seen and moves[-1:] == (DRAW,):  # Those decide nothing yet.
            moves = moves[:-1]
        if moves == self.moves or (self._is_answered and moves[: len(self.moves)] == self.moves):
            return
        self.moves, self.answer, self._marking = moves, None, bool(moves)
        if moves:  # A chore, since an answer counts even if it is taken back at once.
            self._tab.chores.insert(0, self._mark(moves, self._tab.session.player))

    def _mark(self, moves: Line, player: str) -> Job[None]:
        answer = yield from mark(self.puzzle, moves)
        if answer.mark is not Mark.GO_ON and player == self._tab.session.player:
            self.note(right=answer.mark is Mark.RIGHT)
        if moves == self.moves:
            self.answer, self._marking = answer, False
            self._tab.tell("marked", *words.tell_answer(self.puzzle, answer))

    def note(self, *, right: bool) -> None:
        tab, puzzle = self._tab, self.puzzle
        if self.source != "own":
            learning = records.learning_of(tab, self.game)
            learning = learning.with_answer(
                puzzle.id, puzzle.rating, tab.session.moment.now, right=right
            )
            records.keep_learning(tab, self.game, learning)
        elif kept := records.own_puzzles(tab).by_id.get(self._id):
            records.note_own_answer(tab, kept, right=right)

    def panel(self) -> ReviewView:
        puzzle, answer = self.puzzle, self.answer
        spot = puzzle.spot.along(self.table.moves[: self.table.cursor])[-1]
        task, known = words.tell_task(puzzle), words.tell_known_stock(spot)
        if not (answer and self._is_answered):
            told = [words.tell_answer(puzzle, answer) if answer else task, known]
            view = self.saying("puzzle", told, [offer(Offer.SHOW_ANSWER, "puzzle_tour")])
        elif answer.mark is Mark.RIGHT:
            idea = [*words.tell_idea(puzzle, answer), self._standing()]
            told = [words.tell_answer(puzzle, answer), idea]
            view = self.saying("puzzle", told, [self._next(), offer(Offer.SHOW_WHY, "puzzle_tour")])
            view["share"] = self._shared()
        else:
            lit = spot.twins_of(_to_blame(answer.slip or puzzle))
            offers = [
                offer(Offer.TRY_AGAIN, "restart", leads=True),
                offer(Offer.SHOW_WHY, "puzzle_tour"),
            ]
            view = self.saying("puzzle", [words.tell_answer(puzzle, answer)], offers, cards=lit)
        return {**view, "working": self._marking, "mark": answer.mark if answer else None}

    def _standing(self) -> Sentence:
        learning = records.learning_of(self._tab, self.game)
        if self.source == "chapter" and not records.next_chapter(learning, self.game):
            return words.tell_course_done()
        if kept := records.own_puzzles(self._tab).by_id.get(self._id):
            return words.tell_return(kept.rest)
        return words.tell_rating(learning.rating)

    def _next(self) -> PanelOffer:
        principle = self.puzzle.principle
        if self.source == "chapter":
            return after_chapter(self._tab, self.game, principle, Offer.NEXT_PUZZLE)
        if self.source == "daily" or (self.source == "own" and not records.puzzles_due(self._tab)):
            return offer(Offer.DONE, "leave_trip", leads=True)
        asks = {"source": self.source, "game": self.game}
        asks |= {"principle": principle} if self.source == "principle" else {}
        return offer(Offer.NEXT_PUZZLE, "puzzle", leads=True, **asks)

    def _shared(self) -> Shared | None:
        if not self._day:
            return None
        first = records.learning_of(self._tab, self.game).answers.get(self._id)
        lines = words.shared_puzzle(self.puzzle, self._day, first_try=bool(first and first.right))
        return {"lines": lines, "link": puzzle_link(self.game, self._id)}


def _to_blame(slip: Puzzle) -> tuple[Card, ...]:
    if slip.jam:
        return slip.jam.first_cards
    return slip.breach.fault.cards if slip.breach else ()


def set_puzzle(tab: Tab, source: Source, puzzle_id: str, game: str = "") -> None:
    day = tab.session.moment.today if source == "daily" else ""
    trip = Solving(tab, f"{source} {puzzle_id} {game} {day}".strip())
    if isinstance(tab.trip, Chapter):  # Closing a chapter's puzzle closes the chapter too.
        tab.trips.pop()
    tab.set_out(trip)
    tab.tell("puzzle", *words.tell_task(trip.puzzle))


@request
def puzzle(tab: Tab, source: Source = "level", game: str = "", principle: str = "") -> None:
    """Put the next one on the table."""
    game, today = find_game(game or tab.table.play.game).id, tab.session.moment.today
    learning = records.learning_of(tab, game)
    if source == "own":
        _practise(tab)
    elif source == "daily":
        set_puzzle(tab, source, daily_puzzle(today).id, daily_game(today))
    else:
        left = records.exercises_left(learning, game, principle) if source == "chapter" else []
        if not (found := next(iter(left), None) or records.at_level(learning, game, principle)):
            raise StingerError(NoSuchPuzzle())
        set_puzzle(tab, source, found.id, game)


def _practise(tab: Tab) -> None:
    for kept in records.own_puzzles(tab).due(tab.session.moment.today):
        with suppress(StingerError, ValueError, LookupError):
            set_puzzle(tab, "own", kept.id)
            return
        records.note_own_answer(tab, kept, right=False)  # It is damaged.
    tab.tell("no_puzzle", words.tell_nothing_due(), delivery="toast")


@request
def puzzle_tour(tab: Tab) -> None:
    """Step through the player's wrong answer, or else the tempting one, and then the right one."""
    if not isinstance(trip := tab.trip, Solving):
        return
    answer = trip.answer
    shown = (answer and answer.slip) or trip.puzzle
    if not (answer and answer.mark is Mark.RIGHT):
        trip.note(right=False)
        trip.keep(trip.table.at(0))
    set_out_on_tour(tab, shown)
