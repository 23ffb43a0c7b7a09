"""Why a hint is worth playing, told from the line that follows it and naming no hidden card."""

from collections.abc import Collection, Sequence

from stinger.engine.cards import SUIT_NAMES, Card
from stinger.engine.moves import HOME, Line, Move, legal_moves, play
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    Position,
    hidden_cards,
    place_of,
)
from stinger.engine.rules import Leave

# How much of the line a reason may draw on.
LOOK_AHEAD = 15

Steps = Sequence[tuple[Position, Move]]


def reason(steps: Steps) -> str:
    """The reason for the first of these moves, each given with the position it is played in."""
    (before, move), later = steps[0], steps[1:]
    after, hidden = play(before, move), hidden_cards(before)
    if after.won:
        return "Wins the game"
    if before.rules.cards_leave is Leave.AS_RUNS:
        for suit, was, now in zip(SUIT_NAMES, before.foundations, after.foundations, strict=True):
            # A run that a hidden card completes would tell what that card is.
            if was != now and all(SUIT_NAMES[card.suit] != suit for card in hidden):
                return f"Finishes the run of {suit}"
    if move.card is None:
        return "Brings the last three cards into play"
    source = place_of(before, move.card)
    if source in FOUNDATION_NAMES:
        return _use_of(move.card, later, hidden, "Brings back") or "Makes a place to build on"
    if source in CELL_NAMES:
        coming = next((step.card for _, step in later if step.to in CELL_NAMES), None)
        return "Frees a cell" + _for(coming, hidden)
    pile = before.piles[PILE_NAMES.index(source)]
    under = pile[: pile.index(move.card)]
    if not under:
        coming = next((step.card for _, step in later if step.to == source), None)
        return "Empties a pile" + _for(coming, hidden)
    if under[-1] in hidden:
        return f"Turns up a card in pile {source}"
    return _reason_in_pile(move, move.card, under, later, hidden)


def _reason_in_pile(
    move: Move, card: Card, under: Sequence[Card], later: Steps, hidden: Collection[Card]
) -> str:
    if freed := _use_of(under[-1], later, hidden, "Frees"):
        return freed
    for deeper in reversed(under[:-1]):
        if deeper not in hidden and (dug := _use_of(deeper, later, hidden, "Digs towards")):
            return dug
    if move.to == HOME:
        return f"Builds up the {SUIT_NAMES[card.suit]}"
    if under[0] in hidden:
        return "Gets closer to the face-down cards"
    return f"Uncovers the {under[-1].label}"


def _for(card: Card | None, hidden: Collection[Card]) -> str:
    return f" for the {card.label}" if card and card not in hidden else ""


def _use_of(card: Card, later: Steps, hidden: Collection[Card], verb: str) -> str | None:
    """What the line next does with a card that has to be uncovered for it."""
    for position, move in later:
        if move.card == card and move.to == HOME:
            return f"{verb} the {card.label} for its foundation"
        if move.to in PILE_NAMES and position.piles[PILE_NAMES.index(move.to)][-1:] == (card,):
            return f"{verb} the {card.label}{_for(move.card, hidden) or ' to build on'}"
    return None


def move_without_a_win(history: Sequence[Position], closest: Line) -> Move | None:
    """A move to offer when no win is known: the best line's first, unless it only goes back."""
    position, seen = history[-1], set(history)

    def promise(move: Move) -> tuple[bool, bool, int, int, bool]:
        after = play(position, move)
        return (
            after not in seen,
            (move,) == closest[:1],
            -sum(after.face_down),
            sum(after.foundations),
            move.to in PILE_NAMES,
        )

    return max(legal_moves(position), key=promise, default=None)
