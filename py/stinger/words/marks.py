"""A game's accuracy and luck, the coach's result with the same cards, and a player's progress."""

from stinger.coach.accuracy import EDITION
from stinger.engine.rules import Rules
from stinger.keep.judged import Judged, Luck
from stinger.keep.progress import Cost, Level, Versus
from stinger.words.language import _, ngettext, pgettext
from stinger.words.odds import odds
from stinger.words.principles import linked
from stinger.words.sentence import Sentence, say

# The least accuracy of each level but the first. bench/accuracy.py says who plays at each.
LEVELS = (45, 60, 75, 88)
_TOO_SMALL_TO_SAY = 0.005


def level_name(accuracy: float) -> str:
    names = (
        pgettext("level", "Beginner"),
        pgettext("level", "Steady"),
        pgettext("level", "Skilled"),
        pgettext("level", "Expert"),
        pgettext("level", "Master"),
    )
    return names[sum(accuracy >= least for least in LEVELS)]


def tell_accuracy(accuracy: int | None, luck: Luck) -> list[Sentence]:
    if accuracy is None:
        return [say(_("You made too few decisions of your own for an accuracy score."))]
    # Translators: {level} is a name such as "Steady". Accuracy runs from 0 to 100.
    figure = say(_("Accuracy {number}: {level}."), number=accuracy, level=level_name(accuracy))
    lucks = {
        "kind": _("The cards were kind."),
        "even": _("The cards were average."),
        "unkind": _("The cards were unkind."),
    }
    return [figure, say(lucks[luck])] if luck else [figure]


def tell_coach(*, coach_won: bool, won: bool) -> Sentence:
    if coach_won:
        return say(
            _("The coach won this deal too.")
            if won
            else _("The coach won this deal, without peeking.")
        )
    return say(_("The coach lost this deal.") if won else _("The coach lost this deal too."))


def tell_judged(judged: Judged) -> list[Sentence]:
    """For the panel of a win."""
    if judged.edition != EDITION:
        return []
    told = tell_accuracy(judged.accuracy, judged.luck) if judged.decisions else []
    return [*told, tell_coach(coach_won=judged.coach == "won", won=True)] if judged.coach else told


def boast(judged: Judged | None, *, clean: bool) -> list[Sentence]:
    """To share. Only a win on the coach's own terms beats it."""
    if not judged or judged.accuracy is None or judged.edition != EDITION:
        return []
    beat = clean and judged.coach == "lost"
    message = _("Accuracy {number}, and I beat the coach.") if beat else _("Accuracy {number}.")
    return [say(message, number=judged.accuracy)]


def tell_level(level: Level | None) -> list[Sentence]:
    if level is None:
        return [say(_("Finish a game by your own choices, and its accuracy appears here."))]
    message = ngettext(
        "{level}: accuracy {number} in your last judged game.",
        "{level}: accuracy {number} over your last {count} judged games.",
        level.games,
    )
    told = say(message, level=level_name(level.accuracy), number=level.accuracy, count=level.games)
    return [told] if level.is_settled else [told, say(_("That is too few games to be sure."))]


def tell_versus(score: Versus) -> Sentence:
    message = _(
        "With the same cards, and no Undo or help: you {won}, the coach {lost}. "
        "A point is a deal that only one of you won."
    )
    return say(message, won=score.won, lost=score.lost)


def tell_habit(rules: Rules, cost: Cost) -> list[Sentence]:
    # Translators: {principle} is a name such as "Keep cells free", and {odds} such as "1 in 10".
    message = _("{principle}: slips here cost you about {odds} games.")
    told = [say(message, principle=linked(rules, cost.principle), odds=odds(cost.now))]
    if cost.before is None or odds(cost.before) == odds(cost.now):
        return told
    if cost.before < _TOO_SMALL_TO_SAY:
        return [*told, say(_("That is new."))]
    trend = (
        _("That is down from {odds}.") if cost.now < cost.before else _("That is up from {odds}.")
    )
    return [*told, say(trend, odds=odds(cost.before))]


def tell_next(rules: Rules, principle: str) -> Sentence:
    return say(_("Work on this next: {principle}."), principle=linked(rules, principle))
