"""The table, for someone who cannot see it: what lies in a place, and what a move did."""

from stinger.engine.cards import Card
from stinger.engine.events import (
    DealtReserve,
    DealtRow,
    Deed,
    Drew,
    Event,
    Moved,
    RunFinished,
    TookBack,
    TurnedUp,
    TurnedWasteOver,
    WentHome,
    Won,
)
from stinger.engine.position import CELL_NAMES, Pile
from stinger.words.language import _, ngettext
from stinger.words.names import listed_cards, suit_name
from stinger.words.sentence import Listed, Sentence, say


def place_reading(name: str, face_down: int, in_view: Pile) -> Sentence:
    """All that a player can see of a place, from the bottom up."""
    # Translators: A count of cards, first in the list of what lies in a place.
    backs = say(ngettext("{count} face down", "{count} face down", face_down), count=face_down)
    items = (*[backs] * bool(face_down), *listed_cards(in_view).items)
    if not items:
        return say(_("{place}: empty."), place=name)
    # Translators: Read aloud, as in "Pile 3: 2 face down, 7 of hearts and 6 of clubs."
    return say(_("{place}: {cards}."), place=name, cards=Listed(items))


def rows_reading(name: str, rows: int) -> Sentence:
    """A stock that is dealt in rows."""
    return say(_("{place}: {cards}."), place=name, cards=_rows_left(rows))


def _rows_left(rows: int) -> Sentence:
    # Translators: How often Spider's stock can still be dealt.
    return say(ngettext("{count} row left", "{count} rows left", rows), count=rows)


def tell_event(event: Event) -> Sentence:
    match event:
        case TurnedUp(card, pile):
            return say(_("Turned up the {card} in pile {pile}."), card=card, pile=pile)
        case RunFinished(suit):
            # Translators: {suit} is a suit's name, such as "hearts".
            return say(_("A run is finished: {suit}."), suit=suit_name(suit))
        case Won():
            return say(_("The game is won."))
        case TookBack(deed):
            return _tell_take_back(deed)
    return _tell_deed(event)


def _tell_deed(deed: Deed) -> Sentence:
    match deed:
        case Moved():
            return _tell_move(deed)
        case WentHome(card):
            return say(_("{card} to its foundation."), card=card)
        case Drew(cards, left):
            message = ngettext(
                # Translators: {cards} is one card, or a list of up to three.
                "Drew {cards}. {count} card is left.",
                "Drew {cards}. {count} cards are left.",
                left,
            )
            return say(message, cards=listed_cards(cards), count=left)
        case TurnedWasteOver():
            return say(_("Turned the waste over."))
        case DealtReserve(cards):
            return say(_("Dealt the reserve: {cards}."), cards=listed_cards(cards))
        case DealtRow(cards, rows):
            # Translators: {left} is like "4 rows left".
            message = _("Dealt a row: {cards}. {left}.")
            return say(message, cards=listed_cards(cards), left=_rows_left(rows))


def _which(moved: Moved) -> Card | Sentence:
    if not moved.source:
        return moved.card
    # Translators: stands for {card} in "{card} onto the {onto}, pile {pile}." and the like.
    return say(_("{card} from pile {number}"), card=moved.card, number=moved.source)


def _tell_move(moved: Moved) -> Sentence:
    card, to = _which(moved), moved.to
    if to in CELL_NAMES:
        return say(_("{card} to cell {letter}."), card=card, letter=to.upper())
    if moved.onto:
        return say(_("{card} onto the {onto}, pile {pile}."), card=card, onto=moved.onto, pile=to)
    return say(_("{card} to empty pile {pile}."), card=card, pile=to)


def _tell_take_back(deed: Deed) -> Sentence:
    match deed:
        case Moved() | WentHome():
            card = _which(deed) if isinstance(deed, Moved) else deed.card
            return say(_("Took back the move of the {card}."), card=card)
        case DealtRow():
            return say(_("Took back dealing a row."))
        case DealtReserve():
            return say(_("Took back dealing the reserve."))
    return say(_("Took back a draw."))
