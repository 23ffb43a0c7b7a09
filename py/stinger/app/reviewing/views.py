"""The panel of a review, or of a puzzle."""

from typing import Literal, TypedDict

from stinger.app.review_memory import Exercise
from stinger.app.reviewing.browsing import Reviewing
from stinger.app.reviewing.practising import exercise_on_table, puzzles_due, stored_puzzle
from stinger.app.tab import Tab
from stinger.app.views.table import card_ids, destination
from stinger.coach.review.practice import Mark
from stinger.keep.puzzles import TIMES_TO_SOLVE
from stinger.words import practice, review
from stinger.words.odds import odds
from stinger.words.sentence import Sentence

_MIDDLES = (0.1, 0.2, 0.5)

ReviewOffer = Literal[
    "try_it", "review_overview", "practice", "practice_again", "practice_answer", "back_to_my_game"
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
    if isinstance(tab.mode, Reviewing):
        return _of_review(tab.mode)
    exercise = exercise_on_table(tab)
    return _of_puzzle(tab, exercise) if exercise else None


def _of_review(mode: Reviewing) -> ReviewView:
    findings, chosen, on_line = mode.findings, mode.moment, mode.moments_on_line
    offers: list[ReviewOffer] = ["try_it"] if chosen and chosen.harm.better else []
    if mode.instead.moves != findings.line:
        offers.append("review_overview")
    return {
        "kind": "review",
        "working": not findings.done,
        "mark": None,
        "summary": review.tell_game(findings, mode.positions),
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
        "graph": _graph(mode),
        "marks": _marks(mode),
        "offers": offers,
    }


def _graph(mode: Reviewing) -> GraphView:
    findings, line, cursor = mode.findings, mode.instead.moves, mode.instead.cursor
    chances, turn = findings.graphs.get(line, ()), findings.turns.get(line)
    caption = [review.move_title(mode.instead.positions, line, cursor)]
    if line[:cursor] != findings.line[:cursor]:
        caption.append(review.tell_taken_back())
    if cursor < len(chances) and not mode.instead.position.won:
        lost = turn is not None and cursor >= turn.lost
        caption += review.tell_chance(chances[cursor], lost=lost)
    middle = next(one for one in _MIDDLES if max(chances, default=1) <= 2 * one)
    return {
        "cursor": cursor,
        "length": len(line),
        "chances": [round(chance, 3) for chance in chances],
        "middle": middle,
        "middle_label": odds(middle),
        "lost_from": turn.lost if turn and turn.lost <= len(line) else None,
        "caption": caption,
    }


def _marks(mode: Reviewing) -> ReviewMarks:
    if not (moment := mode.moment):
        return {"card": None, "place": None, "knot": []}
    harm, ids = moment.harm, card_ids(mode.instead.positions[0])
    knot = harm.proof and harm.proof.knot
    stuck = knot.strands[0].cards if knot else ()
    better = harm.better[0] if harm.better else None
    return {
        "card": ids[better.card] if better and better.card else None,
        "place": destination(better) if better else None,
        "knot": [ids[card] for card in (harm.move.card, *stuck) if card],
    }


def _of_puzzle(tab: Tab, exercise: Exercise) -> ReviewView:
    answer, puzzle = exercise.answer, stored_puzzle(tab, exercise)
    is_next = puzzles_due(tab) > puzzle.is_due(tab.session.moment.today)
    way_on: list[ReviewOffer] = ["practice"] if is_next else ["back_to_my_game"]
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
