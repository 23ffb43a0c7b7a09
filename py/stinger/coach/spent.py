"""The cards that can go home by themselves, because no way of winning can need them again."""

from collections.abc import Collection, Sequence

from stinger.coach.families import coaching_of
from stinger.engine.cards import Card
from stinger.engine.moves import HOME, Line, Move, play
from stinger.engine.position import Position


def spent_moves(positions: Sequence[Position], moves: Line) -> Line:
    """What to send home after these moves, which led through these positions to the last.

    A card that the player took back from its foundation stays until they send it home again.
    """
    taken_back: set[Card] = set()
    for before, move in zip(positions, moves, strict=False):
        if move.card and move.to == HOME:
            taken_back.discard(move.card)
        elif move.card and move.card.rank <= before.foundations[move.card.suit]:
            taken_back.add(move.card)
    return send_home(positions[-1], but=taken_back)[0]


def send_home(position: Position, *, but: Collection[Card] = ()) -> tuple[Line, Position]:
    """The moves that take every spent card home, lowest first, and where they lead."""
    line, spent_cards = [], coaching_of(position.rules).spent_cards
    while spent := [card for card in spent_cards(position) if card not in but]:
        line.append(Move(min(spent), HOME))
        position = play(position, line[-1])
    return tuple(line), position
