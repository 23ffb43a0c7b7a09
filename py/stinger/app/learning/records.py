"""What the player has learnt, and what follows from it: the next chapter, and the next puzzle."""

from stinger.app.tab import Tab
from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import Puzzle, course_of, shipped
from stinger.keep import puzzles as own
from stinger.keep.learning import Learning


def learning_of(tab: Tab, game: str) -> Learning:
    return tab.session.store.get(f"learning/{tab.session.player}/{game}", Learning)


def keep_learning(tab: Tab, game: str, learning: Learning) -> None:
    tab.session.store.put(f"learning/{tab.session.player}/{game}", learning)


def own_puzzles(tab: Tab) -> own.Puzzles:
    return tab.session.store.get(f"puzzles/{tab.session.player}", own.Puzzles)


def note_own_answer(tab: Tab, puzzle: own.Puzzle, *, right: bool) -> None:
    answered = own_puzzles(tab).answered(puzzle, tab.session.moment.today, right=right)
    tab.session.store.put(f"puzzles/{tab.session.player}", answered)


def puzzles_due(tab: Tab) -> int:
    today = tab.session.moment.today
    return sum(puzzle.is_due(today) for puzzle in own_puzzles(tab).by_id.values())


def exercises_left(learning: Learning, game: str, principle: str) -> list[Puzzle]:
    return [one for one in course_of(game, principle)[1:] if not learning.has_solved(one.id)]


def has_finished(learning: Learning, game: str, principle: str) -> bool:
    return principle in learning.read and not exercises_left(learning, game, principle)


def next_chapter(learning: Learning, game: str) -> str:
    """Nothing, once the course is done."""
    return next((x.id for x in taught(game) if not has_finished(learning, game, x.id)), "")


def at_level(learning: Learning, game: str, principle: str = "") -> Puzzle | None:
    """A new one near the player's rating, and no chapter's. Then the one tried longest ago."""
    in_course = {one.id for each in taught(game) for one in course_of(game, each.id)}
    rating, answers = learning.rating, learning.answers

    def order(puzzle: Puzzle) -> tuple[bool, int, bool, int]:
        at = answers[puzzle.id].at if puzzle.id in answers else 0
        return (
            learning.has_solved(puzzle.id),
            at,
            puzzle.id in in_course,
            abs(puzzle.rating - rating),
        )

    wanted = (one for one in shipped(game) if principle in ("", one.principle))
    return min(wanted, key=order, default=None)
