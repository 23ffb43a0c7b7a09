"""A move that is about to be played, from the position that it is played in."""

from stinger.engine.moves import DEAL, HOME, Move, card_moved
from stinger.engine.position import CELL_NAMES, Position, cards_at
from stinger.words.language import _
from stinger.words.names import which_card
from stinger.words.sentence import PileNumber, Sentence, say


def advise_move(position: Position, move: Move) -> Sentence:
    """As advice: "Move the 7♥ onto the 8♥."."""
    card = _card(position, move)
    if move == DEAL:
        return say(_("Deal a row.") if position.rules.stock else _("Deal the reserve."))
    if card is None:
        return say(_("Draw from the stock.") if position.stock else _("Turn the waste over."))
    if move.to == HOME:
        return say(_("Move the {card} to its foundation."), card=card)
    if move.to in CELL_NAMES:
        return say(_("Move the {card} to a cell."), card=card)
    if parent := _lands_on(position, move):
        return say(_("Move the {card} onto the {parent}."), card=card, parent=parent)
    return say(_("Move the {card} to empty pile {number}."), card=card, number=PileNumber(move.to))


def move_label(position: Position, move: Move) -> Sentence:
    """As a label that stands alone, or after a colon: "7♥ onto 8♥"."""
    card = _card(position, move)
    if move == DEAL:
        return say(_("Deal a row") if position.rules.stock else _("Deal reserve"))
    if card is None:
        return say(_("Draw") if position.stock else _("Turn the waste over"))
    if move.to == HOME:
        return say(_("{card} to its foundation"), card=card)
    if move.to in CELL_NAMES:
        return say(_("{card} to a cell"), card=card)
    if parent := _lands_on(position, move):
        return say(_("{card} onto {parent}"), card=card, parent=parent)
    return say(_("{card} to an empty pile"), card=card)


def _card(position: Position, move: Move) -> Sentence | None:
    card = card_moved(position, move)
    return which_card(position, card) if card else None


def _lands_on(position: Position, move: Move) -> Sentence | None:
    pile = cards_at(position, move.to)
    return which_card(position, pile[-1]) if pile else None
