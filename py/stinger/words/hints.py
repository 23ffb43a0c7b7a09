"""What the coach says when it is asked: a hint, a nudge, a verdict."""

from stinger.coach.explaining import PassedOver
from stinger.coach.hints import Footing, Hint
from stinger.engine.position import Position
from stinger.solver import Verdict
from stinger.words.language import _, ngettext
from stinger.words.moves import move_label
from stinger.words.names import place_name
from stinger.words.odds import odds
from stinger.words.principles import tell_breach
from stinger.words.sentence import Sentence, say


def tell_passed_over(position: Position, other: PassedOver) -> list[Sentence]:
    told = [say(_("Tempting: {move}."), move=move_label(position, other.move))]
    if other.loses:
        told.append(say(_("That loses, with every card in view.")))
    if other.breach:
        told += tell_breach(position.rules, other.breach)
    if other.for_a_look:
        told.append(say(_("That can wait: a draw takes no move away from the piles.")))
    return told if told[1:] else [*told, say(_("That can wait: it will still be there."))]


def tell_footing(hint: Hint) -> list[Sentence]:
    """What the hint rests on."""
    if hint.footing is Footing.CHOSEN_BY_PEEK:
        return [say(_("I peeked at hidden cards to choose this plan."))]
    if hint.footing is Footing.FOUND_BY_PEEK:
        return [say(_("I found this way only by peeking at hidden cards."))]
    if hint.chance in (None, 0, 1):
        return []
    chances = _("Judged only by the cards you have seen, the chances are about {odds}.")
    return [say(chances, odds=odds(hint.chance or 0))]


def tell_lost_in_view() -> Sentence:
    return say(_("The cards you have seen are enough to show that the game is lost."))


def tell_won_on_a_copy() -> Sentence:
    return say(_("That wins. It was only a try, so it does not count."))


def tell_no_promise() -> Sentence:
    return say(_("From here I cannot promise a win."))


def tell_still_searching() -> Sentence:
    """After a hint that has no promise yet."""
    return say(_("I am still searching for a sure way to win."))


def tell_no_plan() -> Sentence:
    return say(_("I find no way to show a new card, or to win."))


def tell_nudge(place: str) -> Sentence:
    # Translators: the place is a label, such as "Pile 3" or "Stock".
    return say(_("Look here: {place}."), place=place_name(place))


def tell_winnable(moves: int) -> Sentence:
    known = ngettext(
        "This can be won: I know a way that takes {count} move.",
        "This can be won: I know a way that takes {count} moves.",
        moves,
    )
    return say(known, count=moves)


def tell_no_win(verdict: Verdict) -> Sentence:
    if verdict is Verdict.UNWINNABLE:
        return say(_("There is no way to win from here."))
    return say(_("I don’t know if this can be won: my search found no way."))


def tell_unproved_deal() -> Sentence:
    return say(_("This deal is not one of those proved winnable."))


def tell_progress(positions: int) -> Sentence:
    if not positions:
        return say(_("Thinking…"))
    so_far = ngettext(
        "Searching… {count} position so far.", "Searching… {count} positions so far.", positions
    )
    return say(so_far, count=positions)


def verdict_label(verdict: Verdict | None) -> Sentence:
    """On the light. None is a verdict that is still to come."""
    labels = {
        Verdict.WINNABLE: _("Can be won"),
        Verdict.UNWINNABLE: _("Cannot be won"),
        Verdict.UNKNOWN: _("I don’t know"),
        None: _("Checking…"),
    }
    return say(labels[verdict])
