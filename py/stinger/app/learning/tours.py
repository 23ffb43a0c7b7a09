"""A position stepped through both ways: to where the worse way bites, and then the better way."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from stinger.app.learning.records import exercises_left, keep_learning, learning_of, next_chapter
from stinger.app.panels import Panelled, PanelOffer, ReviewView, offer
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.app.trips import Ticket
from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import Puzzle, course_of, puzzle_at
from stinger.coach.reasons import first_step
from stinger.coach.review.findings import Harm
from stinger.engine.cards import Card
from stinger.engine.moves import Line, card_moved
from stinger.engine.rules import find_game
from stinger.engine.shuffle import deal
from stinger.words import learning as words
from stinger.words.knots import step_label, tell_knot
from stinger.words.offers import Offer, offer_label
from stinger.words.plans import tell_step
from stinger.words.principles import principle_name, tell_rule, tell_worth
from stinger.words.review import tell_why
from stinger.words.sentence import Sentence, verbatim

_MOST_STEPS = 12  # Of the better way. The last stop shows its end, however long it is.
_PAGES_OF_A_JAM = 2


class Stop(NamedTuple):
    """After some moves: what is said, the move that is drawn, and the cards that are lit."""

    played: Line
    told: list[Sentence]
    coming: Line = ()
    cards: tuple[Card, ...] = ()


def puzzle_of(harm: Harm) -> Puzzle:
    return puzzle_at(harm.spot, harm.better, harm.way_on or (harm.move,), harm.principle)


def _steps(line: Line) -> Iterator[int]:
    """Where each begins. A row of draws is one."""
    done = 0
    while done < len(line):
        yield done
        done += len(first_step(line[done:]))


def _worse_way(puzzle: Puzzle) -> Iterator[Stop]:
    spot, wrong, harm = puzzle.spot, puzzle.wrong, puzzle.harm
    knot = harm.proof.knot if harm.proof else None
    breach = None if knot else puzzle.breach
    line = breach.line if breach and not puzzle.jam else wrong[:1]
    for done in _steps(line):
        step = words.tell_worse_step(spot.along(line[:done])[-1], line[done], first=not done)
        yield Stop(line[:done], [step], line[done : done + 1])
    named = knot.first_cards if knot else spot.twins_of(breach.fault.cards if breach else ())
    lit = tuple(named or filter(None, [card_moved(spot.position, wrong[0])]))
    if not puzzle.jam:
        yield Stop(line, tell_why(harm, stepped=True) or [words.tell_worse_off()], cards=lit)
        return
    if breach:
        yield Stop(line, tell_why(harm), cards=lit)
    for page in tell_knot(puzzle.jam)[:_PAGES_OF_A_JAM]:
        yield Stop(line, [*page.sentences], cards=page.cards)


def _better_way(puzzle: Puzzle) -> Iterator[Stop]:
    right, spots = puzzle.right, puzzle.spot.along(puzzle.right)
    starts, said = [*_steps(right), len(right)][: _MOST_STEPS + 1], list[Sentence]()
    for done in starts[:-1]:
        told = tell_step(spots[done], right[done:])
        # The aim is said once.
        fresh, said = [one for one in told if one not in said] or told, told
        lead = [] if done else [words.tell_better_way()]
        yield Stop(right[:done], lead + fresh, right[done:])
    yield Stop(right, words.tell_lesson(puzzle) or [words.tell_end_of_plan()])


class Tour(Panelled):
    """Its subject is a puzzle, as JSON."""

    name = "tour"
    takes_moves = False

    def __init__(self, tab: Tab, subject: str) -> None:
        puzzle = Puzzle(**json.loads(subject))
        self._set_up(tab, subject, puzzle.position, [*_worse_way(puzzle), *_better_way(puzzle)])

    def _set_up(self, tab: Tab, subject: str, position: str, stops: list[Stop]) -> None:
        game = position.partition("\n")[0].removeprefix("Game: ")
        super().__init__(tab.session.new_play(game, "practice", position=position), subject)
        self._tab, self._start, self._stops, self.index = tab, self.table, stops, 0

    def title(self) -> Sentence:
        return offer_label(Offer.SHOW_WHY)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self._stops) - 1))
        self.table = self._start.after_all(self._stops[self.index].played)

    @property
    def stop(self) -> Stop:
        return self._stops[self.index]

    @property
    def at_the_end(self) -> bool:
        return self.stop is self._stops[-1]

    def way_on(self) -> PanelOffer:
        return offer(Offer.DONE, "leave_trip", leads=True)

    def panel(self) -> ReviewView:
        stop, count = self.stop, [step_label(self.index + 1, len(self._stops))]
        onward = self.way_on() if self.at_the_end else offer(Offer.NEXT, "tour_next", leads=True)
        offers = [*[offer(Offer.BACK, "tour_back")] * bool(self.index), onward]
        return self.saying("tour", [stop.told, count], offers, stop.coming, stop.cards)

    def ticket(self) -> Ticket:
        return Ticket(trip=self.name, subject=self.subject, cursor=self.index)

    def resume(self, ticket: Ticket) -> None:
        self.go_to(ticket.cursor)


class Chapter(Tour):
    """Its subject is a game and one of its principles."""

    name = "chapter"

    def __init__(self, tab: Tab, subject: str) -> None:
        self.game, self.principle = game, principle = subject.split()
        measured = {one.id: one for one in taught(find_game(game).id)}[principle]
        stops = [
            Stop((), [words.tell_heading(principle), tell_rule(principle), tell_worth(measured)])
        ]
        examples = course_of(game, principle)[:1]
        for one in examples:
            stops += [*_worse_way(one), *_better_way(one)]
        self._set_up(tab, subject, examples[0].position if examples else str(deal(game, 1)), stops)

    def title(self) -> Sentence:
        return verbatim(principle_name(self.principle))

    def go_to(self, index: int) -> None:
        super().go_to(index)
        if self.at_the_end:
            learning = learning_of(self._tab, self.game).having_read(self.principle)
            keep_learning(self._tab, self.game, learning)

    def way_on(self) -> PanelOffer:
        return after_chapter(self._tab, self.game, self.principle, Offer.TO_THE_PUZZLES)


def after_chapter(tab: Tab, game: str, principle: str, label: Offer) -> PanelOffer:
    """Its next exercise, or else the next chapter, or else puzzles at the player's level."""
    learning = learning_of(tab, game)
    if exercises_left(learning, game, principle):
        return offer(label, "puzzle", leads=True, source="chapter", game=game, principle=principle)
    if coming := next_chapter(learning.having_read(principle), game):
        return offer(Offer.NEXT_CHAPTER, "chapter", leads=True, game=game, principle=coming)
    return offer(Offer.NEXT_PUZZLE, "puzzle", leads=True, game=game)


def set_out_on_tour(tab: Tab, puzzle: Puzzle) -> None:
    _set_out(tab, Tour(tab, json.dumps(asdict(puzzle))))


def _set_out(tab: Tab, tour: Tour) -> None:
    tab.set_out(tour)
    tour.go_to(0)
    tab.tell("stop", *tour.stop.told)


@request
def chapter(tab: Tab, game: str, principle: str) -> None:
    if any(one.id == principle for one in taught(find_game(game).id)):
        _set_out(tab, Chapter(tab, f"{game} {principle}"))


@request
def tour_next(tab: Tab) -> None:
    _turn(tab, 1)


@request
def tour_back(tab: Tab) -> None:
    _turn(tab, -1)


def _turn(tab: Tab, by: int) -> None:
    if isinstance(tour := tab.trip, Tour):
        tour.go_to(tour.index + by)
        tab.tell("stop", *tour.stop.told)
