"""What a plan is for, and why its first move is made."""

from stinger.coach.aims import (
    Aim,
    ClearsCell,
    ClearsCells,
    ClearsPile,
    FreesCard,
    Joins,
    NothingNeedsIt,
)
from stinger.coach.reasons import (
    DigsTowards,
    DrawsTowards,
    EmptiesPile,
    End,
    FinishesRun,
    FreesCell,
    Goal,
    MakesPlace,
    Reason,
    Uncovers,
)
from stinger.engine.cards import KING, Card
from stinger.words.language import _, ngettext
from stinger.words.sentence import Sentence, say


def tell_aimed(aim: Aim, step: Sentence, reason: Reason | None, *, wins: bool) -> list[Sentence]:
    """The aim, the step, and what the step does unless the aim has said as much."""
    if isinstance(aim, NothingNeedsIt):
        return [step, tell_aim(aim)]
    told = [tell_aim(aim), step]
    if isinstance(aim, FreesCard) and wins:
        told[0] = say(
            _("The aim: free the {card}, and then every card can go home."), card=aim.card
        )
    if isinstance(aim, FreesCard) and reason in (DigsTowards(aim.card), Uncovers(aim.card, None)):
        return told
    return [*told, tell_reason(reason)] if reason else told


def tell_aim(aim: Aim) -> Sentence:
    match aim:
        case FreesCard(card):
            return say(_("The aim: free the {card} for its foundation."), card=card)
        case ClearsPile(pile):
            return say(_("The aim: clear pile {number}."), number=pile)
        case ClearsCell(card):
            return say(_("The aim: get the {card} out of its cell."), card=card)
        case ClearsCells():
            return say(_("The aim: clear the cells."))
        case Joins(card, parent):
            return say(_("The aim: get the {card} onto the {parent}."), card=card, parent=parent)
        case NothingNeedsIt():
            # Translators: it follows "Move the 3♥ to its foundation."
            return say(_("That is safe: no other card needs it."))


def tell_goal(goal: Goal) -> list[Sentence]:
    """To follow the plan's first move. Dealing the reserve at once needs no more said."""
    if goal.moves == 1:
        told = _at_once(goal)
    else:
        told = [say(_in_moves(goal), count=goal.moves, number=goal.pile or "")]
    if goal.free_cells == 0:
        told.append(say(_("Every cell will be full.")))
    elif goal.free_cells:
        free = ngettext(
            "{count} cell will be free.", "{count} cells will be free.", goal.free_cells
        )
        told.append(say(free, count=goal.free_cells))
    return told


def _at_once(goal: Goal) -> list[Sentence]:
    match goal.end:
        case End.TURNS_CARD:
            return [say(_("That turns up a card in pile {number}."), number=goal.pile or "")]
        case End.DRAWS_NEW_CARD:
            return [say(_("That shows a card that you have not seen yet."))]
        case End.WINS:
            return [say(_("That wins the game."))]
    return []


def _in_moves(goal: Goal) -> str:
    match goal.end:
        case End.TURNS_CARD:
            return ngettext(
                "The plan: {count} move to turn up a card in pile {number}.",
                "The plan: {count} moves to turn up a card in pile {number}.",
                goal.moves,
            )
        case End.DEALS_RESERVE:
            return ngettext(
                "The plan: {count} move, ending with dealing the reserve.",
                "The plan: {count} moves, ending with dealing the reserve.",
                goal.moves,
            )
        case End.DRAWS_NEW_CARD:
            return ngettext(
                "The plan: {count} move, ending with a draw from the stock.",
                "The plan: {count} moves, ending with a draw from the stock.",
                goal.moves,
            )
        case End.WINS:
            return ngettext(
                "The plan: {count} move to win.", "The plan: {count} moves to win.", goal.moves
            )


def tell_reason(reason: Reason) -> Sentence:
    """To follow the move that it is the reason for."""
    match reason:
        case FinishesRun(suit):
            return say(_("That finishes the run of the {king}."), king=Card(KING, suit))
        case Uncovers(card, Card() as other):
            return say(_("That frees the {card} for the {other}."), card=card, other=other)
        case Uncovers(card):
            return say(_("That frees the {card} for its foundation."), card=card)
        case DigsTowards(card):
            return say(_("That digs towards the {card}."), card=card)
        case EmptiesPile(card):
            return say(_("That empties a pile for the {card}."), card=card)
        case FreesCell(card):
            return say(_("That frees a cell for the {card}."), card=card)
        case MakesPlace(card):
            return say(_("That makes a place for the {card}."), card=card)
        case DrawsTowards(card, taps):
            # Translators: turning the waste over counts as a draw.
            away = ngettext(
                "The {card} is {count} draw away.", "The {card} is {count} draws away.", taps
            )
            return say(away, card=card, count=taps)
