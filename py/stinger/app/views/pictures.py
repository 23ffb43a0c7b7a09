"""A small picture of a game's table, by which a player knows it."""

from functools import cache
from typing import TypedDict

from stinger.engine.cards import SUIT_LETTERS
from stinger.engine.position import hidden_cards, places, places_of
from stinger.engine.shuffle import deal


class Picture(TypedDict):
    """Each place is a letter for each card, bottom first: its suit, or "-" if it is face down."""

    beside: list[str]  # The cells, reserve, stock and waste, each with its top card only.
    piles: list[str]


@cache
def picture(game: str) -> Picture:
    start = deal(game, 1)
    hidden, known = hidden_cards(start), places_of(start.rules)
    drawn: Picture = {"beside": [], "piles": []}
    for place, cards in places(start):
        letters = "".join("-" if card in hidden else SUIT_LETTERS[card.suit] for card in cards)
        if known[place].kind == "pile":
            drawn["piles"].append(letters)
        elif known[place].kind != "foundation":
            drawn["beside"].append(letters[-1:])
    return drawn
