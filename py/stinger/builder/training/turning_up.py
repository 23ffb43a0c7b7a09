"""What the last move of a plan may turn up."""

from random import Random

from stinger.fair.layout import RANKS, UNSEEN, Layout


def unseen_cards(layout: Layout, dice: Random) -> list[int]:
    """In a random order."""
    in_view, homes = b"".join([*layout.up, layout.talon]), layout.foundations
    cards = [
        card
        for card in range(UNSEEN)
        if card % RANKS >= homes[card // RANKS] and card not in in_view
    ]
    return sorted(cards, key=lambda _: dice.random())


def outcomes(end: Layout, unseen: list[int], most: int) -> list[Layout]:
    """The layouts in which each of the first few unseen cards turns up, and those after it too."""
    return [end.showing(unseen[at:] + unseen[:at]) for at in range(min(most, len(unseen)))]
