"""Why the engine refuses a move, a tap or some text."""

from typing import assert_never

from stinger.engine import misreadings as text
from stinger.engine import refusals as move
from stinger.engine.cards import Card
from stinger.engine.errors import quoted
from stinger.engine.rules import GAMES, UnknownGame
from stinger.words.language import _, ngettext
from stinger.words.names import game_name
from stinger.words.sentence import Listed, PileNumber, Sentence, say, verbatim


def tell_engines(fact: object) -> Sentence:
    if isinstance(fact, move.MoveRefusal):
        return _tell_move(fact)
    if isinstance(fact, text.NameRefusal):
        return _tell_name(fact)
    if isinstance(fact, text.PositionRefusal):
        return _tell_position(fact)
    return verbatim(str(fact))


def _tell_move(fact: move.MoveRefusal) -> Sentence:
    match fact:
        case move.AlreadyWon():
            return say(_("The game is already won."))
        case move.GameHasNo(rules, part):
            messages = {
                "cells": _("{game} has no cells."),
                "reserve": _("{game} has no reserve."),
                "stock": _("{game} has no stock."),
            }
            return say(messages[part], game=game_name(rules))
        case move.NoSuchPlace(rules, place) if place.isdigit():
            return say(_("{game} has no pile {number}."), game=game_name(rules), number=place)
        case move.NoSuchPlace(rules, place):
            return say(_("{game} has no cell {letter}."), game=game_name(rules), letter=place)
        case move.NotThere():
            # Translators: a typed move names a pile or a cell that does not show the card.
            return say(_("There is no such card to move."))
        case move.WhichTwin(card):
            # Translators: leave 7H4-10 as it is.
            message = _("More than one {card} can go there. Name its pile too, like 7H4-10.")
            return say(message, card=card)
        case move.ReserveDealt():
            return say(_("The reserve has already been dealt."))
        case move.NothingToDraw():
            return say(_("There are no cards left to draw."))
        case move.NoRowLeft():
            return say(_("There are no rows left to deal."))
        case move.PileEmpty(pile):
            message = _("A row cannot be dealt while a pile is empty. Fill pile {number} first.")
            return say(message, number=PileNumber(pile))
        case move.DealtInRows(rules):
            return say(_("In {game}, the stock is dealt a row at a time."), game=game_name(rules))
        case move.FaceDown():
            return say(_("A face-down card cannot move."))
        case move.RunStaysHome():
            return say(_("A finished run never comes back."))
        case move.CardStaysHome(rules):
            message = _("In {game}, a card never comes back from its foundation.")
            return say(message, game=game_name(rules))
        case move.NotARun(card, beneath):
            message = _(
                "Only cards in order move together, and the {card} does not fit on the {other}."
            )
            return say(message, card=card, other=beneath)
        case move.MixedSuits(card, beneath):
            message = _("Only cards of one suit move together, and the {card} lies on the {other}.")
            return say(message, card=card, other=beneath)
        case move.RunTooLong():
            return _tell_too_long(fact)
        case move.OnlyRunsLeave():
            return say(
                _("Cards leave only as a whole run, King down to Ace, and do so by themselves.")
            )
        case move.AlreadyThere(card):
            return say(_("The {card} is already there."), card=card)
        case move.Covered(card, by):
            message = _("Only a top card can do that, and the {other} lies on the {card}.")
            return say(message, card=card, other=by)
        case move.FoundationNeeds(card):
            return say(_("That suit’s foundation needs the {card} next."), card=card)
        case move.CellToCell():
            return say(_("A card cannot move from cell to cell."))
        case move.CellFull():
            return say(_("That cell is full: a cell holds one card."))
        case move.OnlyKingFills():
            return say(_("Only a King can fill an empty pile."))
        case move.NothingOnAce():
            return say(_("Nothing goes on an Ace."))
        case move.DoesNotFit(card, parents, top):
            message = (
                _("The {card} goes only in an empty pile, not on the {top}."),
                _("The {card} goes only on the {first}, not on the {top}."),
                _("The {card} goes only on the {first} or the {second}, not on the {top}."),
                _("The {card} goes only on a card one rank higher, not on the {top}."),
            )[min(len(parents), 3)]
            return say(message, card=card, top=top, **_first_and_second(parents))
        case move.TakesNoCards():
            # Translators: a card was dropped on the reserve, the stock or the waste.
            return say(_("No card can be put there."))
        case move.IllegalAt(number, played, why):
            # Translators: {move} is written like 7H3. {reason} is a whole sentence.
            message = _("Move {number}, {move}, is not legal. {reason}")
            return say(message, number=str(number), move=played, reason=tell_engines(why))
        case move.NoPileTakes(card, parents):
            message = (
                _("No pile takes the {card} now: it needs an empty one."),
                _("No pile takes the {card} now: it goes on the {first}."),
                _("No pile takes the {card} now: it goes on the {first} or the {second}."),
                _("No pile takes the {card} now: it goes on a card one rank higher."),
            )[min(len(parents), 3)]
            return say(message, card=card, **_first_and_second(parents))
        case move.AlreadyBuilt(card, parent):
            return say(_("The {card} is already on the {other}."), card=card, other=parent)
        case move.TapLeavesItHome():
            return say(_("To take a card back from a foundation, drag it."))
    assert_never(fact)


def _tell_too_long(fact: move.RunTooLong) -> Sentence:
    cells, piles = fact.free_cells, fact.empty_piles
    # Translators: stands for {cells} in "With {cells} and {piles}, only…".
    some_cells = ngettext("{count} free cell", "{count} free cells", cells)
    some_piles = (
        ngettext("{count} other empty pile", "{count} other empty piles", piles)
        if fact.to_empty_pile
        else ngettext("{count} empty pile", "{count} empty piles", piles)
    )
    no_piles = _("no other empty pile") if fact.to_empty_pile else _("no empty pile")
    # Translators: {cells} is like "2 free cells", {piles} like "no empty pile". {cards} is above 1.
    message = ngettext(
        "With {cells} and {piles}, only {count} card can move at a time, not {cards}.",
        "With {cells} and {piles}, only {count} cards can move at a time, not {cards}.",
        fact.most,
    )
    return say(
        message,
        cells=say(some_cells if cells else _("no free cell"), count=cells),
        piles=say(some_piles if piles else no_piles, count=piles),
        count=fact.most,
        cards=fact.cards,
    )


def _first_and_second(cards: tuple[Card, ...]) -> dict[str, Card]:
    return dict(zip(("first", "second"), cards, strict=False))


def _tell_name(fact: text.NameRefusal) -> Sentence:
    match fact:
        case UnknownGame(typed):
            message = _("There is no game called {text}. The games are {games}.")
            return say(message, text=quoted(typed), games=Listed(tuple(map(verbatim, GAMES))))
        case text.NotADealNumber(typed):
            return say(_("{text} is not a deal number. Use digits, like 617."), text=quoted(typed))
        case text.NoDealNumber():
            return say(_("Type a deal number, like 617."))
        case text.DealBelowOne():
            return say(_("A deal number cannot be 0 or negative."))
        case text.TooManyDigits(limit):
            message = ngettext(
                "A deal number has at most {count} digit.",
                "A deal number has at most {count} digits.",
                limit,
            )
            return say(message, count=limit)
        case text.PastLastDeal(last):
            return say(_("Microsoft deal numbers end at {number}."), number=last)
        case text.NotAMove(typed):
            # Translators: leave 7H3, 7Ha, AHf, deal and draw as they are.
            message = _(
                "{text} is not a move. Write a card and then its place, like 7H3, 7Ha or AHf, "
                "or write deal or draw."
            )
            return say(message, text=quoted(typed))
        case text.TooManyMoves(limit):
            return say(_("There are too many moves: the limit is {count}."), count=limit)
    assert_never(fact)


def which_game() -> Sentence:
    # Translators: above a button for each game that a pasted layout could be of.
    return say(_("These cards fit more than one game. Which is it?"))


def _tell_position(fact: text.PositionRefusal) -> Sentence:
    match fact:
        case text.PositionTooLong(limit):
            message = _("This has too many characters for a position: the limit is {count}.")
            return say(message, count=limit)
        case text.NoPosition():
            # Translators: leave "Game: wasp" as it is.
            return say(_('There is no position here: one starts with a line like "Game: wasp".'))
        case text.SeveralPositions(count):
            message = ngettext(
                "There is {count} position here. Give only one.",
                "There are {count} positions here. Give only one.",
                count,
            )
            return say(message, count=count)
        case text.GameNotNamed(games):
            # Translators: leave "Game: {example}" as it is.
            message = _(
                'This position fits several games: {games}. Put a line like "Game: {example}" '
                "above it."
            )
            names = Listed(tuple(verbatim(rules.id) for rules in games))
            return say(message, games=names, example=games[0].id)
        case text.OnLine(line, why, card):
            # Translators: a line of text. {card} is written like 7H. {reason} is a whole sentence.
            message = _("Line {line}, {card}: {reason}") if card else _("Line {line}: {reason}")
            return say(message, line=str(line), card=card, reason=tell_engines(why))
        case text.UnknownLabel(typed, piles):
            # Translators: leave the words that end in a colon as they are.
            message = _(
                "{text} should start with a pile from 1: to {last}:, "
                "or with Foundations:, Cells:, Reserve:, Stock: or Waste:."
            )
            return say(message, text=quoted(typed), last=str(piles))
        case text.AlreadyGiven(line):
            # Translators: said of a card, or of a pile, that the text has twice.
            return say(_("This appears twice: it is also on line {line}."), line=str(line))
        case text.MissingPile(pile):
            message = _('This position has no pile {pile}. Write "{pile}:" if it is empty.')
            return say(message, pile=pile)
        case text.ShortRow(piles):
            message = _("This row has fewer cards than the {count} piles. Write - for each gap.")
            return say(message, count=piles)
        case text.MiscountedDigits(digits):
            message = _("A Klondike deal is written in 156 digits, but this has {count}.")
            return say(message, count=digits)
        case text.UnpairedBracket():
            return say(_("A < or > has no partner. Write a face-down card like <7H>."))
        case text.NotACard(typed):
            # Translators: leave 7H, TS and AD as they are.
            message = _("{text} is not a card. Write cards like 7H, TS or AD.")
            return say(message, text=quoted(typed))
        case text.MissingCards(cards):
            return say(_("This position is missing {cards}."), cards=" ".join(map(str, cards)))
        case text.MiscountedUnseen(marks, unnamed):
            message = _("The number of ?? is {marks}, but that of unnamed cards is {unnamed}.")
            return say(message, marks=marks, unnamed=unnamed)
        case text.SeveralUnseen():
            # Translators: leave "stinger advise" as it is.
            return say(_('More than one card is ??. Name them, or use "stinger advise".'))
        case text.MustBeSeen():
            return say(_("A card here is face up, so it must be named, without <>."))
        case text.FaceDownOnFaceUp():
            return say(_("A face-down card cannot lie on a face-up one."))
        case text.TooManyFaceDown(rules, most):
            message = _("Too many cards are face down: {game} deals {count} to this pile.")
            return say(message, game=game_name(rules), count=most)
        case text.NoRoom(rules, most):
            message = _("There are too many cards here: {game} has room for {count}.")
            return say(message, game=game_name(rules), count=most)
        case text.WrongReserve(size):
            message = ngettext(
                "The reserve has {count} card, or none.",
                "The reserve has {count} cards, or none.",
                size,
            )
            return say(message, count=size)
        case text.WrongStock(row):
            return say(_("The stock must hold whole rows of {count} cards."), count=row)
        case text.TooManyCopies(rules, most):
            message = _("This card appears too often: {game} has {count} of it.")
            return say(message, game=game_name(rules), count=most)
        case text.SecondOfSuit():
            return say(_("This is a second card of its suit. Give only each top card."))
        case text.OutOfOrder(rules):
            message = _("In {game}, each face-up card must fit on the one beneath it.")
            return say(message, game=game_name(rules))
    assert_never(fact)
