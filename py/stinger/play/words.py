"""Sentences about cards, moves and games, to be shown or read aloud."""

import re
from datetime import date

from stinger.engine.cards import SUIT_NAMES, SUIT_SIGNS, Card
from stinger.engine.moves import HOME, Move
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    RESERVE,
    Position,
    hidden_cards,
    place_of,
)
from stinger.engine.rules import Build, Fill, Leave, Rules
from stinger.play.records import Save

VERDICTS = {"winnable": "Can be won", "unwinnable": "Cannot be won", "unknown": "I don't know"}
_FACES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def spoken(text: str) -> str:
    """The text with its cards spelt out, since screen readers make little of "Q♥"."""
    return re.sub(
        f"(10|[2-9AJQK])([{SUIT_SIGNS}])",
        lambda card: f"{_FACES.get(card[1], card[1])} of {SUIT_NAMES[SUIT_SIGNS.index(card[2])]}",
        text,
    )


def board_name(save: Save) -> str:
    if save.day:
        day = date.fromisoformat(save.day)
        return f"Daily, {day.day} {day:%b}"
    return f"Deal {save.deal}" if save.deal else "Set position"


def place_name(place: str) -> str:
    if place in PILE_NAMES:
        return f"pile {place}"
    if place in CELL_NAMES:
        return f"cell {place.upper()}"
    if place == RESERVE:
        return "the reserve"
    return f"the {SUIT_NAMES[FOUNDATION_NAMES.index(place)]} foundation"


def move_name(position: Position, move: Move) -> str:
    """A move that is about to be played: "7♥ onto the 8♥"."""
    if move.card is None:
        return "dealing the reserve"
    if move.to == HOME:
        return f"{move.card.label} to its foundation"
    if move.to in CELL_NAMES:
        return f"{move.card.label} to a cell"
    pile = position.piles[PILE_NAMES.index(move.to)]
    return f"{move.card.label} " + (f"onto the {pile[-1].label}" if pile else "to an empty pile")


def what_happened(before: Position, move: Move, after: Position) -> str:
    """A move, the cards that it turned and the runs that it finished."""
    if move.card is None:
        sentences = ["Dealt the reserve."]
    else:
        where = "" if move.to == HOME else f", {place_name(move.to)}"
        sentences = [f"{move_name(before, move)}{where}."]
    still_hidden = hidden_cards(after)
    sentences += [
        f"Turned up the {card.label} in {place_name(place_of(after, card))}."
        for card in hidden_cards(before)
        if card not in still_hidden
    ]
    if before.rules.cards_leave is Leave.AS_RUNS:
        sentences += [
            f"The run of {suit} is finished."
            for suit, was, now in zip(
                SUIT_NAMES, before.foundations, after.foundations, strict=True
            )
            if was != now
        ]
    return " ".join(sentences)


def place_reading(place: str, cards: tuple[Card, ...], face_down: int) -> str:
    """All that a player can see of a place, from the bottom up."""
    shown = cards[-1:] if place in FOUNDATION_NAMES else cards[face_down:]
    parts = [f"{face_down} face down"] * bool(face_down) + [card.name for card in shown]
    return f"{capital(place_name(place).removeprefix('the '))}: {', '.join(parts) or 'empty'}."


def three_lines(rules: Rules) -> list[str]:
    """Enough of the rules to start playing."""
    fits = "of its suit" if rules.builds is Build.IN_SUIT else "of the other colour"
    fills = "Only a King" if rules.empty_pile_takes is Fill.KING else "Any card"
    extra = " A cell holds one card." if rules.cells else ""
    extra += " Deal the reserve once, when you like." if rules.reserve else ""
    return [
        "Build each suit down from King to Ace to win."
        if rules.cards_leave is Leave.AS_RUNS
        else "Send each suit to its foundation, Ace to King, to win.",
        f"Tap or drag any face-up card onto the next higher card {fits}; any cards on it go too.",
        f"{fills} fills an empty pile.{extra}",
    ]
