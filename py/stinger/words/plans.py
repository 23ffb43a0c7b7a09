"""What a plan is for, and why its first move is made."""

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
