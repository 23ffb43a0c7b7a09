"""The player's move beside the coach's: the odds of each, and one sentence on the difference."""

from stinger.coach.comparing import Comparison
from stinger.engine.moves import Line
from stinger.fair.player import Plan
from stinger.words.language import _, ngettext
from stinger.words.moves import move_label
from stinger.words.odds import odds
from stinger.words.principles import principle_name, tell_breach, tell_contrast
from stinger.words.sentence import Listed, Sentence, say

_MOST_NAMED = 3


def tell_invitation() -> list[Sentence]:
    return [say(_("Make the move that you have in mind.")), say(_("Your game stays as it is."))]


def tell_both(found: Comparison, tried: Line) -> list[list[Sentence]]:
    steps = zip(found.spot.along(tried), tried, strict=False)
    labels = list(dict.fromkeys(move_label(here.position, move) for here, move in steps))
    own = say(_("Yours: {moves}."), moves=Listed(tuple(labels[-_MOST_NAMED:])))
    told = [[own, tell_odds(found.own)]]
    if best := found.best.line if found.best.line[: len(tried)] != tried else ():
        choice = say(_("My choice: {move}."), move=move_label(found.spot.position, best[0]))
        told.append([choice, tell_odds(found.best)])
    return told


def tell_odds(plan: Plan) -> Sentence:
    if plan.chance == 0:
        return say(_("It cannot be won from here."))
    if plan.chance == 1:
        return say(_("A sure win, with the right moves."))
    return say(_("The chances are about {odds}."), odds=odds(plan.chance))


def tell_difference(found: Comparison) -> list[Sentence]:
    told = tell_breach(found.spot.position.rules, found.breach) if found.breach else []
    if found.detour:
        longer = ngettext(
            "That keeps the win, but my way from there is {count} move longer.",
            "That keeps the win, but my way from there is {count} moves longer.",
            found.detour,
        )
        return [say(longer, count=found.detour), *told]
    if told:
        return told
    if found.differs:
        return [say(_("That does less well, though by no simple rule."))]
    if found.own == found.best and found.best.chance:
        return [say(_("I find nothing better than that."))]
    return [say(_("There is no difference to speak of."))]


def difference_in_one_sentence(found: Comparison) -> str:
    """For the command line, which speaks English."""
    if not (breach := found.breach):
        return str(tell_difference(found)[0])
    fault = str(tell_contrast(breach)[0])
    lead = f"{principle_name(breach.fault.principle)}: "
    return lead + fault[0].lower() + fault[1:] if breach.is_taught else fault


def tell_warning(found: Comparison) -> list[Sentence]:
    return [say(_("That looks like a mistake.")), *tell_difference(found)]
