"""Puzzles and chapters: the task, what an answer was worth, and a position stepped through."""

from dataclasses import replace
from datetime import date

from stinger.coach.marking import Answer, Mark, as_answered
from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import Puzzle, choices_made
from stinger.coach.reasons import End, goal_of
from stinger.coach.spot import Spot
from stinger.engine.moves import Move
from stinger.words.knots import tell_knot
from stinger.words.language import _, ngettext
from stinger.words.moves import move_label
from stinger.words.names import game_name, listed_cards
from stinger.words.odds import tell_change
from stinger.words.principles import (
    principle_name,
    tell_contrast,
    tell_name,
    tell_principle,
    tell_rule,
)
from stinger.words.review import tell_why
from stinger.words.sentence import Sentence, say


def tell_nothing_due() -> Sentence:
    return say(_("No mistake of yours is waiting. Each comes back after a few days."))


def tell_task(puzzle: Puzzle) -> list[Sentence]:
    spot = puzzle.spot
    goal = goal_of(spot.position, puzzle.right, stock_seen=spot.stock_seen)
    if puzzle.in_full_view or not goal:
        message = ngettext(
            "A tempting move loses here. Make {count} move that keeps the win.",
            "A tempting move loses here. Make {count} moves that keep the win.",
            puzzle.moves_wanted,
        )
        told = [say(message, count=puzzle.moves_wanted)]
    else:
        tasks = {
            End.TURNS_CARD: _("Find the best way to turn up a card."),
            End.DEALS: _("Get the table ready, and then deal."),
            End.DRAWS_NEW_CARD: _("Get the table ready, and then draw."),
            End.WINS: _("Find the way to win."),
        }
        told = [say(tasks[goal.end])]
    return told + ([] if puzzle.rating else [say(_("You once went wrong here."))])


def tell_known_stock(spot: Spot) -> list[Sentence]:
    """What a player who remembers everything would know, and the table does not show."""
    position, told = spot.position, []
    if spot.stock_seen and position.stock:
        stock = _("The stock holds, from the top: {cards}.")
        told.append(say(stock, cards=listed_cards(position.stock)))
    if position.waste[: -position.rules.draws]:
        waste = _("The waste holds, from the bottom: {cards}.")
        told.append(say(waste, cards=listed_cards(position.waste)))
    return told


def tell_answer(puzzle: Puzzle, answer: Answer) -> list[Sentence]:
    found = answer.comparison
    if slip := answer.slip:
        fall = tell_fall(found.best.chance, found.own.chance)
        return [say(_("Not that one.")), *fall, *_tell_slip(slip)]
    if answer.mark is Mark.RIGHT:
        tempting = say(
            _("Tempting: {move}."), move=move_label(puzzle.spot.position, puzzle.wrong[0])
        )
        solved = as_answered(puzzle, answer)
        why = tell_why(replace(solved.harm, proof=None)) if solved.breach else []
        return [say(_("Right!")), *([tempting, *why] if why else [])]
    told = [say(_("So far, so good. Go on."))]
    if not puzzle.in_full_view:
        return told + tell_task(puzzle)
    left = puzzle.moves_wanted - choices_made(puzzle.spot, answer.moves)
    more = ngettext("{count} more move to make.", "{count} more moves to make.", left)
    return [*told, say(more, count=left)]


def _tell_slip(slip: Puzzle) -> list[Sentence]:
    """A proof says why the game is lost, and a principle how that could have been foreseen."""
    if not slip.jam:
        return tell_why(slip.harm)
    proof, breach = tell_knot(slip.jam)[0].sentences, slip.breach
    if not breach:
        return [*proof]
    contrast = tell_contrast(breach)[:1]
    told = [*proof, *contrast] if breach.was_there else [*contrast, *proof]
    return told + tell_principle(slip.spot.position.rules, breach)


def tell_idea(puzzle: Puzzle, answer: Answer) -> list[Sentence]:
    """After a right answer: the rule that it kept, already named, or else the puzzle's."""
    if (solved := as_answered(puzzle, answer)).breach:
        return tell_lesson(solved)[1:] if solved.breach.is_taught else []
    lesson = tell_lesson(puzzle)
    return [say(_("I had another way in mind, with this idea:")), *lesson] if lesson else []


def tell_lesson(puzzle: Puzzle) -> list[Sentence]:
    """The principle that the right line keeps."""
    rules, breach = puzzle.spot.position.rules, puzzle.breach
    principle = breach.fault.principle if breach and breach.is_taught else puzzle.principle
    is_taught = any(one.id == principle for one in taught(rules.id))
    return [tell_name(rules, principle), tell_rule(principle)] if is_taught else []


def tell_fall(before: float, after: float) -> list[Sentence]:
    if after == 0:
        return [say(_("It cannot be won from here."))]
    return [] if before == 1 else tell_change(before, after)


def tell_course_done() -> Sentence:
    return say(_("That completes the course."))


def tell_rating(rating: int) -> Sentence:
    return say(_("Your puzzle rating: {number}."), number=str(rating))


def tell_return(days: int | None) -> Sentence:
    if days is None:
        return say(_("You have this one now, so it will not come back."))
    message = ngettext(
        "This puzzle comes back in {count} day.", "This puzzle comes back in {count} days.", days
    )
    return say(message, count=days)


def tell_worse_step(spot: Spot, move: Move, *, first: bool) -> Sentence:
    message = _("First the worse way: {move}.") if first else _("Then: {move}.")
    return say(message, move=move_label(spot.position, move))


def tell_heading(principle: str) -> Sentence:
    return say(_("{principle}."), principle=principle_name(principle))


def tell_better_way() -> Sentence:
    return say(_("Now the better way."))


def tell_worse_off() -> Sentence:
    return say(_("That does less well, though by no simple rule."))


def tell_end_of_plan() -> Sentence:
    return say(_("That is the whole idea."))


def puzzle_title(*, daily: bool) -> Sentence:
    return say(_("Daily puzzle") if daily else _("Puzzle"))


def shared_puzzle(puzzle: Puzzle, day: date, *, first_try: bool) -> list[Sentence]:
    game = game_name(puzzle.spot.position.rules)
    result = _("Solved at the first try. Can you?") if first_try else _("Can you solve it?")
    return [say(_("Stinger daily puzzle · {game} · {day}"), game=game, day=day), say(result)]


def school_entry(
    kind: str, *, number: int = 0, of: int = 0, name: str = ""
) -> tuple[str, Sentence]:
    """The title and the small print of something in Learn."""
    title, note = {
        "lesson": (_("Learn in a minute"), _("The rules, by playing them.")),
        "chapter": (name, _("Puzzles solved: {number} of {count}")),
        "daily": (_("Daily puzzle"), _("The same for everyone, in {name}.")),
        "level": (_("A puzzle at your level"), _("Your puzzle rating: {rating}")),
        "own": (_("Your own mistakes"), _("Puzzles waiting: {number}")),
        "habit": (_("Your costliest habit"), "{name}"),
    }[kind]
    return title, say(note, number=number, rating=str(number), count=of, name=name)
