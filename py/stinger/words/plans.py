"""What a plan is for, and why its first move is made."""

from stinger.coach.aims import (
    Aim,
    ClearsCell,
    ClearsCells,
    ClearsPile,
    FreesCard,
    Joins,
    NothingNeedsIt,
    aim_of,
)
from stinger.coach.explaining import Point, point_of
from stinger.coach.principles.breaches import Fault
from stinger.coach.reasons import (
    DigsTowards,
    EmptiesPile,
    End,
    FinishesRun,
    FreesCell,
    Goal,
    GoesFirst,
    LetsHome,
    MakesPlace,
    OpensPlace,
    Reason,
    Releases,
    Uncovers,
    fetched,
    first_step,
    goal_of,
)
from stinger.coach.spot import Spot
from stinger.engine.cards import KING, Card
from stinger.engine.moves import Line, card_moved
from stinger.engine.position import Position
from stinger.engine.rules import Leave
from stinger.words.language import _, ngettext
from stinger.words.moves import advise_move
from stinger.words.names import listed_cards, which_card
from stinger.words.principles import tell_mend
from stinger.words.sentence import PileNumber, Sentence, say

_MOST_FETCHED = 3


def tell_step(spot: Spot, plan: Line, aim: Aim | None = None) -> list[Sentence]:
    """The aim of a plan, its next step, and what that does."""
    step = _tell_move(spot, plan)
    if isinstance(aim, NothingNeedsIt):
        return [step, tell_aim(aim)]
    before, after = tell_purpose(spot, plan, aim)
    return [*before, step, *after]


def tell_purpose(
    spot: Spot, plan: Line, aim: Aim | None = None
) -> tuple[list[Sentence], list[Sentence]]:
    """What comes before the step, and what after it."""
    position = spot.position
    point = point_of(spot, plan)
    if not position.rules.hides_cards and (aim := aim or aim_of(position, plan)):
        if isinstance(aim, FreesCard) and point in (
            DigsTowards(aim.card),
            Uncovers(aim.card, None),
            Releases(aim.card),
        ):
            point = None  # The aim has said as much.
        return [tell_aim(aim)], _tell_point(position, point)
    told = _tell_point(position, point)
    if not (goal := goal_of(position, plan, stock_seen=spot.stock_seen)):
        return [], told
    if goal.moves == 1:
        return [], _at_once(goal) + told
    if goal.end in (End.DEALS, End.DRAWS_NEW_CARD) and goal.card == card_moved(position, plan[0]):
        return [], told  # The aim would be the step itself.
    wanted = fetched(position, plan) if goal.end is End.TURNS_CARD else []
    if 1 < len(wanted) <= _MOST_FETCHED:
        # Translators: {cards} are two or three, such as "Q♥ and J♠".
        told = told or [
            say(_("The plan needs {cards} from the stock."), cards=listed_cards(wanted))
        ]
    return tell_goal(position, goal), told


def _tell_move(spot: Spot, plan: Line) -> Sentence:
    step = first_step(plan)
    waste = spot.along(step)[-1].position.waste
    if step[0].card or not (spot.stock_seen and waste):
        return advise_move(spot.position, plan[0])
    # Translators: turning the waste over counts as a draw.
    draws = ngettext(
        "Draw {count} time, to reach the {card}.",
        "Draw {count} times, to reach the {card}.",
        len(step),
    )
    return say(draws if step[1:] else _("Draw the {card}."), card=waste[-1], count=len(step))


def tell_aim(aim: Aim) -> Sentence:
    match aim:
        case FreesCard(card):
            return say(_("The aim: free the {card} for its foundation."), card=card)
        case ClearsPile(pile):
            return say(_("The aim: clear pile {number}."), number=PileNumber(pile))
        case ClearsCell(card):
            return say(_("The aim: get the {card} out of its cell."), card=card)
        case ClearsCells():
            return say(_("The aim: clear the cells."))
        case Joins(card, parent):
            return say(_("The aim: get the {card} onto the {parent}."), card=card, parent=parent)
        case NothingNeedsIt():
            # Translators: it follows "Move the 3♥ to its foundation."
            return say(_("That is safe: no other card needs it."))


def tell_goal(position: Position, goal: Goal) -> list[Sentence]:
    if not goal.card:
        return []
    singly = position.rules.cards_leave is Leave.SINGLY
    messages = {
        End.TURNS_CARD: _("The aim: move the {card}, to turn up a card in pile {number}."),
        End.DEALS: _("The aim: get the {card} into place before you deal."),
        End.DRAWS_NEW_CARD: _("The aim: get the {card} into place before you draw."),
        End.WINS: _("The aim: free the {card} for its foundation.")
        if singly
        else _("The aim: finish the run of the {card}."),
    }
    card = which_card(position, goal.card) if goal.end is End.DEALS else goal.card
    return [say(messages[goal.end], card=card, number=PileNumber(goal.pile or ""))]


def _at_once(goal: Goal) -> list[Sentence]:
    if goal.pile:
        return [say(_("That turns up a card in pile {number}."), number=PileNumber(goal.pile))]
    return [say(_("That wins the game."))] if goal.end is End.WINS else []


def _tell_point(position: Position, point: Point | None) -> list[Sentence]:
    if point is None:
        return []
    return [
        tell_mend(position.rules, point)
        if isinstance(point, Fault)
        else tell_reason(position, point)
    ]


def tell_reason(position: Position, reason: Reason | OpensPlace) -> Sentence:
    """To follow the move that it is the reason for."""
    match reason:
        case FinishesRun(suit):
            return say(_("That finishes the run of the {king}."), king=Card(KING, suit))
        case Uncovers(card, Card() as other):
            message = _("That frees the {card} for the {other}.")
            return say(message, card=which_card(position, card), other=which_card(position, other))
        case Uncovers(card):
            return say(_("That frees the {card} for its foundation."), card=card)
        case DigsTowards(card):
            return say(_("That digs towards the {card}."), card=which_card(position, card))
        case EmptiesPile(card):
            return say(_("That empties a pile for the {card}."), card=which_card(position, card))
        case FreesCell(card):
            return say(_("That frees a cell for the {card}."), card=card)
        case MakesPlace(card):
            return say(_("That makes a place for the {card}."), card=which_card(position, card))
        case LetsHome(card):
            return say(_("That lets the {card} follow it home."), card=card)
        case Releases(card):
            return say(_("That helps to release the {card}."), card=which_card(position, card))
        case GoesFirst(card):
            message = _("It moves first, before the {card} covers it.")
            return say(message, card=which_card(position, card))
        case OpensPlace(count):
            message = ngettext(
                "That opens a place for {count} of the hidden cards.",
                "That opens a place for {count} of the hidden cards.",
                count,
            )
            return say(message, count=count)
