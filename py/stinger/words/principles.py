"""Each principle's name and rule, what breaks it on these very cards, and what mends it."""

from stinger.coach.principles.breaches import Breach, Fault
from stinger.coach.principles.catalogue import Taught
from stinger.engine.cards import Card
from stinger.engine.rules import Rules
from stinger.words.language import _, ngettext
from stinger.words.names import card_in
from stinger.words.sentence import PileNumber, PrincipleName, Sentence, say

_BEYOND_CHANCE = 2  # Standard errors.


def _wording(principle: str) -> tuple[str, str]:
    """Its name, and its rule."""
    return {
        "turn-up": (
            _("Turn up cards first"),
            _(
                "Each card that you turn up gives you new moves. Given the choice, make the move "
                "that turns one up."
            ),
        ),
        "deepest-pile": (
            _("Dig where most is hidden"),
            _(
                "A deep pile takes many moves to clear, so start on it early. Given the choice, "
                "turn up a card in the pile that hides the most."
            ),
        ),
        "shortest-pile": (
            _("Finish off a short pile"),
            _(
                "A pile with only one or two face-down cards is nearly yours to empty. Turn those "
                "up when you can."
            ),
        ),
        "light-piles": (
            _("Do not bury face-down cards"),
            _(
                "Whatever you put over face-down cards has to come off again. Build on piles that "
                "hide nothing."
            ),
        ),
        "next-place": (
            _("Leave room to turn up cards"),
            _(
                "Look at the cards that lie on face-down ones. Before you show a new card, leave "
                "places open for them."
            ),
        ),
        "free-cells": (
            _("Keep cells free"),
            _(
                "A full cell is no use until its card gets out. Use as few as you can, and empty "
                "them when you get the chance."
            ),
        ),
        "last-cell": (
            _("Save the last cell"),
            _("With every cell full, one awkward card can end the game. Keep one free for it."),
        ),
        "way-out": (
            _("Know the way out of a cell"),
            _(
                "Before a card goes to a cell, find the card that it will come out onto. If that "
                "is out of reach, the cell may stay full for good."
            ),
        ),
        "empty-pile": (
            _("Keep an empty pile"),
            _(
                "An empty pile is room to move in. Work to win one, and do not fill it for a "
                "small gain."
            ),
        ),
        "kings": (
            _("Get Kings out of the way"),
            _(
                "A King builds on nothing, so it blocks every card under it. Give it an empty "
                "pile, and do not carry it onto other cards."
            ),
        ),
        "no-knots": (
            _("Tie no knots"),
            _(
                "A card has only one card to go on. If both are in one pile, but not together, it "
                "takes extra moves to part them. Look at all that a move carries."
            ),
        ),
        "in-order": (
            _("Put cards in order"),
            _(
                "Each card that lies on the next higher one is work done. Make those joins while "
                "they are there to be made."
            ),
        ),
        "in-suit": (
            _("Join in suit"),
            _(
                "Only cards of one suit move together. Choose the join in suit, and use spare "
                "room to sort mixed runs."
            ),
        ),
        "no-dead-ends": (
            _("Leave no Ace on top"),
            _(
                "Nothing goes on an Ace, so a pile that ends in one takes no card. Keep your "
                "piles open for as long as you can."
            ),
        ),
        "low-cards": (
            _("Free the Aces and 2s"),
            _(
                "No card of a suit goes home before its Ace and 2. Dig towards them, and put "
                "nothing more on them."
            ),
        ),
        "high-on-low": (
            _("Keep high cards off their own suit"),
            _(
                "A card that lies above a lower one of its suit must move away before either can "
                "go home. Part such pairs, and make no new ones."
            ),
        ),
        "landing-place": (
            _("Keep a landing place"),
            _(
                "A red 5 may be the only place for a black 4. Leave a card in play until those "
                "that could go on it no longer need it."
            ),
        ),
        "go-home": (
            _("Send cards home"),
            _(
                "A card at home is out of the way, and lets the next of its suit follow. Do not "
                "leave it in play without a reason."
            ),
        ),
        "finish-runs": (
            _("Finish a run when you can"),
            _(
                "A finished run takes thirteen cards off the table. When all of a suit is in "
                "view, look for a way to put it together."
            ),
        ),
        "stock-can-wait": (
            _("Let the stock wait"),
            _(
                "A card in the stock will come round again. Play it when it helps you to turn up "
                "a card, and not just because it fits."
            ),
        ),
        "thin-the-stock": (
            _("Thin out the stock"),
            _(
                "Each card that you play from the stock brings others within reach on the next "
                "pass. Take them out when it costs you nothing."
            ),
        ),
        "see-the-stock": (
            _("Look through the stock early"),
            _(
                "A draw takes no move away from the piles. See what the stock holds before you "
                "make a choice that you cannot take back."
            ),
        ),
        "deal-last": (
            _("Deal last"),
            _(
                "New cards land on your piles and cover what was ready to move. Turn up what you "
                "can, and tidy up, before you deal."
            ),
        ),
    }[principle]


def principle_name(principle: str) -> str:
    return _wording(principle)[0]


def linked(rules: Rules, principle: str) -> Sentence:
    return Sentence((PrincipleName(rules.id, principle, principle_name(principle)),))


def tell_name(rules: Rules, principle: str) -> Sentence:
    # Translators: a principle's name as a sentence of its own, such as "Keep cells free."
    return say(_("{principle}."), principle=linked(rules, principle))


def tell_rule(principle: str) -> Sentence:
    return say(_wording(principle)[1])


def tell_worth(measured: Taught) -> Sentence:
    worth = _tell_gain(measured)
    # Translators: {worth} is a whole sentence, which begins "In our tests".
    return (
        say(_("{worth} (That was with two suits.)"), worth=worth)
        if measured.by_two_suits
        else worth
    )


def _tell_gain(measured: Taught) -> Sentence:
    """A figure only where it is beyond chance."""
    if measured.gain < max(_BEYOND_CHANCE * measured.error, 0.01):
        return say(
            _(
                "In our tests, a simple player who followed this won a little more often: too "
                "little to put a figure on."
            )
        )
    games = round(100 * measured.gain)
    message = ngettext(
        "In our tests, a simple player who followed this won about {count} more game in 100.",
        "In our tests, a simple player who followed this won about {count} more games in 100.",
        games,
    )
    return say(message, count=games)


def tell_breach(rules: Rules, breach: Breach) -> list[Sentence]:
    """To follow the move that it is of."""
    return [*tell_contrast(breach), *tell_principle(rules, breach)]


def tell_contrast(breach: Breach) -> list[Sentence]:
    """A move is not blamed for what was there before it: that is told as the better way's gain."""
    if breach.was_there and (gain := _tell_missed(breach.fault)):
        return [gain]
    too = say(_("The better way uses a cell too, but ends with more of them free."))
    return [_tell_fault(breach.fault), *[too] * breach.both_park]


def _tell_missed(fault: Fault) -> Sentence | None:
    """Nothing, where the fault's own sentence already says that something is left undone."""
    out_of_cell = _("The better way gets the {card} out of its cell.")
    off = _("The better way gets the {card} off the {other}.")
    message = {
        "light-piles": _("The better way takes cards off the face-down ones in pile {number}."),
        "low-cards": _("The better way digs towards the {card}."),
        "next-place": _("The better way moves the {card}, or makes a place for it."),
        "free-cells": out_of_cell,
        "last-cell": _("The better way goes on to free a cell."),
        "empty-pile": _("The better way goes on to win an empty pile."),
        "kings": _("The better way gets the {card} off the cards that it blocks."),
        "no-knots": _("The better way undoes the tangle of the {card} and the {other}."),
        "in-order": off if fault.other else out_of_cell,
        "in-suit": off,
        "high-on-low": off,
        "no-dead-ends": _("The better way does not leave the {card} at the end of a pile."),
        "go-home": _("The better way sends the {card} home."),
    }.get(fault.principle)
    return _filled(message, fault) if message else None


def tell_principle(rules: Rules, breach: Breach) -> list[Sentence]:
    return [tell_name(rules, breach.fault.principle)] if breach.is_taught else []


def _tell_fault(fault: Fault) -> Sentence:
    waits = ngettext(
        "That way, pile {number} has to wait, with {count} card still face down.",
        "That way, pile {number} has to wait, with {count} cards still face down.",
        fault.count,
    )
    messages = {
        "turn-up": waits,
        "deepest-pile": waits,
        "shortest-pile": waits,
        "light-piles": _("That way, more cards lie over the face-down ones in pile {number}."),
        "next-place": _("That way, the {card} covers face-down cards, and no top card takes it."),
        "free-cells": _("That way, the {card} takes up a cell."),
        "last-cell": _("That way, every cell is full."),
        "way-out": _(
            "That way, the {card} waits in its cell for the {other}, which is out of sight."
        )
        if fault.other
        else _(
            "That way, the {card} waits in its cell, with no place for it near the top of a pile."
        ),
        "empty-pile": _("That way, only one pile is empty.")
        if fault.count
        else _("That way, no pile is empty."),
        "kings": _("That way, the {card} blocks the cards under it."),
        "no-knots": _("That way, the {card} lies in the same pile as the {other}, but not on it."),
        "in-order": _("That way, the {card} lies on the {other}, out of order.")
        if fault.other
        else _("That way, the {card} waits in a cell, and not in order on a pile."),
        "in-suit": _("That way, the {card} lies on the {other}, and the two cannot move together."),
        "no-dead-ends": _("That way, the {card} ends a pile, and nothing can go on it."),
        "low-cards": _("That way, more cards lie on the {card}."),
        "high-on-low": _("That way, the {card} lies above the {other}, which must go home first."),
        "landing-place": _(
            "That way, the {card} has gone home, and is not there to take the {other}."
        ),
        "go-home": _("That way, the {card} stays in play, though it could go home."),
        "finish-runs": _("That way, a run that could be finished stays on the table."),
        "stock-can-wait": _(
            "That way, the {card} joins a pile, though it could wait in the stock."
        ),
        "thin-the-stock": _("That way, the {card} stays in the stock."),
        "see-the-stock": _("That way, you choose before you have seen all of the stock."),
        "deal-last": _("That way, new cards come down while there is still more to do."),
    }
    card, other = fault.card, fault.other
    is_no_join = fault.principle == "in-suit" and card and other and other.rank != card.rank + 1
    return _filled(messages["in-order" if is_no_join else fault.principle], fault)


def tell_mend(rules: Rules, fault: Fault) -> Sentence:
    """To follow the move that takes the fault away."""
    messages = {
        "next-place": _("That makes a way for the {card} to leave its face-down cards."),
        "way-out": _("That brings a place for the {card}, in its cell, nearer the top."),
        "no-knots": _("That undoes a tangle of the {card} and the {other}."),
        "kings": _("That gets the {card} off the cards that it blocks."),
        "high-on-low": _("That gets the {card} off the {other}, which must go home first."),
        "in-suit": _("That gets the {card} off the {other}, with which it cannot move."),
        "empty-pile": _("That wins an empty pile, to move other cards through.")
        if rules.fills_empty_pile(Card(1, 0))
        else _("That empties a pile, ready for a King."),
    }
    return _filled(messages[fault.principle], fault)


def _filled(message: str, fault: Fault) -> Sentence:
    card = card_in(fault.card, fault.pile) if fault.card else ""
    other, number = fault.other or "", PileNumber(fault.pile)
    return say(message, card=card, other=other, number=number, count=fault.count)
