"""The panel of a review, or of a puzzle."""

from itertools import takewhile
from operator import eq
from typing import Literal, TypedDict

from stinger.app.reviewing.browsing import Review
from stinger.app.reviewing.practising import Practice, puzzles_due
from stinger.app.tab import Tab
from stinger.app.views.table import card_ids, destination
from stinger.coach.review.practice import Mark
from stinger.keep.puzzles import TIMES_TO_SOLVE
from stinger.words import practice, review
from stinger.words.odds import odds
from stinger.words.sentence import Sentence

_MIDDLES = (0.1, 0.2, 0.5)

ReviewOffer = Literal[
    "try_it", "review_overview", "practice", "practice_again", "practice_answer", "leave_trip"
]


class MomentView(TypedDict):
    kind: str
    title: Sentence
    index: int  # Of the position before its move.
    taken_back: bool
    on_graph: bool
    chosen: bool


class GraphView(TypedDict):
    cursor: int
    length: int
    stands: int  # How many of its moves were never taken back.
    chances: list[float]  # As far as they are known yet.
    middle: float  # The chance halfway up, so that small ones can be told apart.
    middle_label: Sentence
    lost_from: int | None  # The first position that is proved lost.
    caption: list[Sentence]


class ReviewMarks(TypedDict):
    """As table/marks.js takes them."""

    card: int | None
    place: str | None
    knot: list[int]


class ReviewView(TypedDict):
    kind: Literal["review", "puzzle"]
    working: bool
    mark: str | None  # How a puzzle's answer was judged.
    summary: list[Sentence]
    moments: list[MomentView]
    told: list[list[Sentence]]  # Of the chosen moment, in paragraphs.
    graph: GraphView | None
    marks: ReviewMarks | None
    offers: list[ReviewOffer]


def review_view(tab: Tab) -> ReviewView | None:
    if isinstance(tab.trip, Review):
        return _of_review(tab.trip)
    return _of_puzzle(tab, tab.trip) if isinstance(tab.trip, Practice) else None


def _of_review(trip: Review) -> ReviewView:
    findings, chosen, on_line = trip.findings, trip.moment, trip.moments_on_line
    offers: list[ReviewOffer] = ["try_it"] if chosen and chosen.harm.better else []
    if trip.table.moves != trip.overview:
        offers.append("review_overview")
    return {
        "kind": "review",
        "working": not findings.done,
        "mark": None,
        "summary": review.tell_game(findings, trip.positions),
        "moments": [
            {
                "kind": moment.kind,
                "title": review.moment_title(moment),
                "index": moment.index,
                "taken_back": not findings.stands(moment),
                "on_graph": moment in on_line,
                "chosen": moment is chosen,
            }
            for moment in findings.key_moments
        ],
        "told": review.tell_moment(chosen, stands=findings.stands(chosen)) if chosen else [],
        "graph": _graph(trip),
        "marks": _marks(trip),
        "offers": offers,
    }


def _graph(trip: Review) -> GraphView:
    findings, line, cursor = trip.findings, trip.table.moves, trip.table.cursor
    # Moves that were undone are charted after those that stand.
    first = findings.line if line == trip.overview else line
    chances = findings.graphs.get(first, ())
    chances += findings.graphs.get(line, ())[len(chances) :]
    turn = findings.turns.get(line) or findings.turns.get(first)
    charted = line if line in findings.turns else first
    lost_from = turn.lost if turn and turn.lost <= len(charted) else None
    stands = sum(takewhile(bool, map(eq, line, findings.line)))
    caption = [review.move_title(trip.table.positions, line, cursor)]
    if cursor > stands:
        caption.append(review.tell_taken_back())
    if cursor < len(chances) and not trip.table.position.won:
        lost = lost_from is not None and cursor >= lost_from
        if trip.table.position.rules.hides_cards:
            caption += review.tell_chance(chances[cursor], lost=lost)
        else:
            proved = bool(turn and cursor <= min(turn.winnable, len(charted)))
            caption += review.tell_ease(chances[cursor], winnable=proved)
    middle = next(one for one in _MIDDLES if max(chances, default=1) <= 2 * one)
    return {
        "cursor": cursor,
        "length": len(line),
        "stands": stands,
        "chances": [round(chance, 3) for chance in chances],
        "middle": middle,
        "middle_label": odds(middle),
        "lost_from": lost_from,
        "caption": caption,
    }


def _marks(trip: Review) -> ReviewMarks:
    if not (moment := trip.moment):
        return {"card": None, "place": None, "knot": []}
    harm, ids = moment.harm, card_ids(trip.table.positions[0])
    knot = harm.proof and harm.proof.knot
    stuck = knot.first_cards if knot else ()
    better = harm.better[0] if harm.better else None
    return {
        "card": ids[better.card] if better and better.card else None,
        "place": destination(harm.spot.position.rules, better) if better else None,
        "knot": [ids[card] for card in (harm.move.card, *stuck) if card],
    }


def _of_puzzle(tab: Tab, exercise: Practice) -> ReviewView:
    answer, puzzle = exercise.answer, exercise.puzzle
    is_next = puzzles_due(tab) > puzzle.is_due(tab.session.moment.today)
    way_on: list[ReviewOffer] = ["practice"] if is_next else ["leave_trip"]
    offers: list[ReviewOffer] = ["practice_answer"]
    if answer is None:
        told = practice.tell_task(exercise.spot, waited=tab.table.cursor > 0 and not exercise.moves)
    elif answer.mark is Mark.RIGHT:
        again = practice.tell_return(comes_back=len(puzzle.solved) < TIMES_TO_SOLVE)
        told, offers = [*practice.tell_answer(answer), again], way_on
    else:
        told, offers = practice.tell_answer(answer), ["practice_again", *offers]
    return {
        "kind": "puzzle",
        "working": answer is None and bool(exercise.moves),
        "mark": answer.mark if answer else None,
        "summary": told,
        "moments": [],
        "told": [],
        "graph": None,
        "marks": None,
        "offers": offers,
    }
