"""A play's title, its counters and the help that it had."""

from datetime import date, timedelta

from stinger.engine.rules import Rules
from stinger.keep.plays import HelpKind, Play
from stinger.words.language import _, ngettext
from stinger.words.names import game_name
from stinger.words.sentence import Listed, Sentence, say


def title(deal: str, day: str) -> Sentence:
    if day:
        return say(_("Daily, {day}"), day=date.fromisoformat(day))
    # Translators: A position that was pasted or set up, which has no deal number.
    return say(_("Deal {number}"), number=deal) if deal else say(_("Set position"))


def lesson() -> Sentence:
    return say(_("Lesson"))


def trial() -> Sentence:
    # Translators: In place of the deal's number, while a better move is tried on a copy of a game.
    return say(_("Just trying"))


def arrival(rules: Rules, deal: str, day: str) -> Sentence:
    return Sentence((game_name(rules), ". ", *title(deal, day).parts))


def grade_name(grade: str) -> str:
    return {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}.get(grade, "")


def other_grade() -> Sentence:
    return say(_("No new deal of that difficulty is to be had, so this is another winnable one."))


def move_count(moves: int) -> Sentence:
    return say(ngettext("{count} move", "{count} moves", moves), count=moves)


def restarted(moves: int) -> Sentence:
    message = ngettext("Restarted after {count} move", "Restarted after {count} moves", moves)
    return say(message, count=moves)


def clock(milliseconds: int) -> Sentence:
    return Sentence((timedelta(seconds=milliseconds // 1000),))


def score(points: int) -> Sentence:
    return say(_("Score {points}"), points=points)


def line_tried(moves: int, parts_at: int) -> Sentence:
    message = ngettext(
        "{count} move, different from move {number} on",
        "{count} moves, different from move {number} on",
        moves,
    )
    return say(message, count=moves, number=parts_at)


def help_taken(play: Play) -> Sentence:
    """Up to its win, if it has one."""
    taken = (play.win or play).help
    counts = {kind: count for kind, count in taken.taken.items() if kind != "shown_moves"}
    if taken.shown_moves:
        counts["shows"] = 1
    kinds = [_kind(*one) for one in counts.items()]
    kinds += [say(_("moves that came with a link"))] * bool(play.given)
    if not kinds:
        return say(_("No help."))
    # Translators: {kinds} is a list, such as "2 hints and the light".
    return say(_("Help: {kinds}."), kinds=Listed(tuple(kinds)))


def _kind(kind: HelpKind, count: int) -> Sentence:
    match kind:
        case "hints":
            return say(ngettext("{count} hint", "{count} hints", count), count=count)
        case "rewinds":
            return say(ngettext("{count} rewind", "{count} rewinds", count), count=count)
        case "light":
            return say(_("the light"))
        case "verdicts":
            return say(_("“Can I still win?”"))
        case "warnings":
            return say(ngettext("{count} warning", "{count} warnings", count), count=count)
        case "reveals":
            return say(_("a look at face-down cards"))
        case "reviews":
            return say(_("a review"))
        case "earlier":
            return say(_("the coach, in another game with these cards"))
        case "shows" | "shown_moves":
            return say(_("Show me"))
