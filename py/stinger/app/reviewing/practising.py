"""Practice: a puzzle is a play of its own, which is never stored and counts in no figure."""

from stinger.app.registry import request
from stinger.app.requests.opening import visit
from stinger.app.review_memory import Exercise
from stinger.app.reviewing.trying import try_plan
from stinger.app.tab import Job, Tab
from stinger.coach.review.practice import Mark, answer_in, mark
from stinger.coach.review.spot import Spot
from stinger.engine.errors import StingerError
from stinger.engine.moves import Line, Move, replay
from stinger.engine.notation import read_position
from stinger.keep.open_play import read_line
from stinger.keep.puzzles import Puzzle, Puzzles
from stinger.words.practice import tell_answer, tell_nothing_due, tell_task


def _puzzles(tab: Tab) -> Puzzles:
    return tab.session.store.get(f"puzzles/{tab.session.player}", Puzzles)


def _opened(puzzle: Puzzle) -> tuple[Spot, Move, Line] | None:
    """None if the record is damaged, or is of a game that this release lacks."""
    try:
        position, better = read_position(puzzle.position), read_line(puzzle.better)
        (mistake,) = read_line(puzzle.mistake)
        replay(position, better)
        replay(position, [mistake])
    except (StingerError, ValueError):
        return None
    return (Spot(position, puzzle.stock_seen), mistake, better) if better else None


def puzzles_due(tab: Tab) -> int:
    today = tab.session.moment.today
    return sum(puzzle.is_due(today) for puzzle in _puzzles(tab).by_id.values())


def exercise_on_table(tab: Tab) -> Exercise | None:
    exercise = tab.reviews.exercise
    return exercise if exercise and exercise.play == tab.table.play.id else None


@request
def practice(tab: Tab) -> None:
    """Put the next puzzle that is due on the table."""
    session = tab.session
    for puzzle in _puzzles(tab).due(session.moment.today):
        if opened := _opened(puzzle):
            game = opened[0].position.rules.id
            visit(tab, session.new_play(game, "practice", position=puzzle.position))
            tab.reviews.exercise = Exercise(session.play.id, puzzle, *opened)
            tab.tell("puzzle", *tell_task(opened[0]))
            return
        _note_answer(tab, puzzle, right=False)
    tab.tell("no_puzzle", tell_nothing_due(), delivery="toast")


@request
def practice_again(tab: Tab) -> None:
    if exercise_on_table(tab):
        tab.session.keep(tab.table.at(0))


@request
def practice_answer(tab: Tab) -> None:
    if exercise := exercise_on_table(tab):
        _note_answer(tab, exercise.puzzle, right=False)
        practice_again(tab)
        try_plan(tab, exercise.spot, exercise.better)


def follow_exercise(tab: Tab) -> None:
    if not (exercise := exercise_on_table(tab)):
        return
    played = tab.table.moves[: tab.table.cursor]
    if exercise.moves and played[: len(exercise.moves)] == exercise.moves:
        return
    exercise.answer = None
    exercise.moves = answer_in(exercise.spot, played, exercise.mistake, exercise.better)
    if exercise.moves:
        tab.chores.insert(0, _mark(tab, exercise, exercise.moves))


def _mark(tab: Tab, exercise: Exercise, moves: Line) -> Job:
    helped = bool(tab.table.play.help.taken)
    answer = yield from mark(exercise.spot, moves, exercise.mistake, exercise.better)
    if exercise is not exercise_on_table(tab):
        return
    if answer.mark is not Mark.DOUBTFUL:
        _note_answer(tab, exercise.puzzle, right=answer.mark is Mark.RIGHT and not helped)
    if moves == exercise.moves:
        exercise.answer = answer
        tab.tell("marked", *tell_answer(answer))


def _note_answer(tab: Tab, puzzle: Puzzle, *, right: bool) -> None:
    puzzles, today = _puzzles(tab), tab.session.moment.today
    answered = puzzles.by_id.get(puzzle.id, puzzle).answered(today, right=right)
    tab.session.store.put(f"puzzles/{tab.session.player}", puzzles.holding(answered))


def stored_puzzle(tab: Tab, exercise: Exercise) -> Puzzle:
    return _puzzles(tab).by_id.get(exercise.puzzle.id, exercise.puzzle)
