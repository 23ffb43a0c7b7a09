"""What each exercise of a lesson teaches."""

from dataclasses import dataclass

from stinger.coach.lessons import Exercise
from stinger.engine.rules import Build, Rules
from stinger.words.language import _
from stinger.words.names import game_name
from stinger.words.sentence import Sentence, say


@dataclass(frozen=True)
class NotTheLessonsMove:
    pass


def tell_not_the_move() -> Sentence:
    return say(_("For now, make the move that is marked."))


def offer(rules: Rules) -> Sentence:
    return say(_("First time playing {game}?"), game=game_name(rules))


def progress(number: int, exercises: int) -> Sentence:
    # Translators: Which of a lesson's exercises this is.
    return say(_("{number} of {count}"), number=number, count=exercises)


def how_to_move() -> Sentence:
    return say(_("Tap it, or drag it."))


def teaching(exercise: Exercise) -> list[Sentence]:
    rules = exercise.position.rules
    builds = {
        Build.IN_SUIT: _("A card goes onto the next higher card of its own suit."),
        Build.ALTERNATING_COLOUR: _("A card goes onto the next higher card of the other colour."),
        Build.ANY_SUIT: _("A card goes onto any card that is one rank higher."),
    }[rules.builds]
    knot = _(
        "This is a knot: the 10 needs the Jack that lies on it, "
        "and the Jack needs the Queen beneath."
    )
    messages = {
        "buried": [builds, _("Even a buried card can move, and takes every card on it along.")],
        "run": [builds, _("The cards on it go along.")],
        "kings": [_("Only a King can fill an empty pile.")],
        "empty_pile": [_("Any card can fill an empty pile.")],
        "cells": [_("A cell holds one card, to get it out of the way.")],
        "reserve": [_("The three cards in reserve are dealt once, whenever you choose.")],
        "stock": [
            _("When you need new cards, draw from the stock. The top one drawn can be played.")
        ],
        "untie": [knot],
        "avoid_knot": [
            _(
                "Look at what a card carries. The 9 fits the 10, "
                "but would bury it under the Jack that it needs."
            )
        ],
        "in_order": [builds, _("Cards that are in order move together.")],
        "room": [_("Any card can fill an empty pile."), _("The cards on it go along.")],
        "limit": [
            _("You can move one card, plus one for each free cell."),
            _("This run of three needs two free cells."),
        ],
        "any_suit": [builds, _("Its suit does not matter.")],
        "one_suit": [
            _("Only cards in order and of one suit move together. The others are shaded.")
        ],
        "row": [_("When you run out of moves, deal a row: one card lands on every pile.")],
        "finish_run": [_("A whole suit in order, King down to Ace, leaves the table.")],
        "go_home": [_("Each suit goes to its foundation one card at a time, Ace up to King.")],
    }
    if not rules.cards_come_back:
        # Translators: "It" is a card that has gone to its foundation.
        messages["go_home"].append(_("Once there, it never comes back."))
    return [say(message) for message in messages[exercise.topic]]


def outcome(exercise: Exercise) -> Sentence:
    match exercise.topic:
        case "buried" | "run" | "any_suit":
            return say(_("The face-down card turned up. Turning them all is the way to win."))
        case "kings" | "empty_pile":
            return say(_("That turned up another card. An empty pile is worth using well."))
        case "cells":
            return say(_("The card in the cell can come back onto any card that it fits."))
        case "reserve":
            return say(_("They land on the first three piles, whether they fit or not."))
        case "stock":
            return say(_("When the stock runs out, tap it to go through the cards again."))
        case "untie":
            return say(_("Untied. Keep some room free, since a knot cannot be undone without it."))
        case "avoid_knot":
            return say(_("No knot: now the Jack can go onto the Queen, and the 9 can follow."))
        case "in_order":
            return say(_("That uncovered the 9. No card is hidden, so you can plan far ahead."))
        case "room":
            return say(_("An empty pile can hold a whole run, where a cell holds only one card."))
        case "limit":
            return say(_("An empty pile doubles the number, unless the run goes into it."))
        case "one_suit":
            return say(_("All four spades can now move as one. Build in suit whenever you can."))
        case "row":
            return say(_("They land whether they fit or not. No pile may be empty when you deal."))
        case "finish_run" if exercise.position.rules.has_twins:
            return say(_("That was the eighth run, and it wins. You are ready to play."))
        case "finish_run" | "go_home":
            return say(_("All four suits are home, and that wins. You are ready to play."))
