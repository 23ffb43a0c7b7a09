"""The cards that can go home by themselves, because no way of winning can need them again."""

from collections.abc import Sequence

from stinger.engine.cards import ACE, SUITS, Card
from stinger.engine.moves import HOME, Line, Move, play
from stinger.engine.position import Position
from stinger.engine.rules import Leave


def spent_moves(positions: Sequence[Position], moves: Line) -> Line:
    """What to send home after these moves, which led through these positions to the last.

    A card that the player took back from its foundation stays until they send it home again.
    """
    position, line = positions[-1], []
    taken_back: set[Card] = set()
    for before, move in zip(positions, moves, strict=False):
        if move.card and move.to == HOME:
            taken_back.discard(move.card)
        elif move.card and move.card.rank <= before.foundations[move.card.suit]:
            taken_back.add(move.card)
    while spent := [card for card in _spent_cards(position) if card not in taken_back]:
        line.append(Move(min(spent), HOME))
        position = play(position, line[-1])
    return tuple(line)


def _spent_cards(position: Position) -> list[Card]:
    # Any card, even an Ace, may be needed to carry off the reserve's card that is dealt onto it.
    if position.rules.cards_leave is not Leave.SINGLY or position.reserve:
        return []
    tops = [pile[-1] for pile in position.piles if pile]
    # A card that leaves the waste shifts those still to be drawn, which matters in threes.
    if position.rules.draws == 1 or not position.stock:
        tops += position.waste[-1:]
    return [
        card
        for card in tops
        if position.foundations[card.suit] == card.rank - 1 and is_spent(position, card)
    ]


def is_spent(position: Position, card: Card) -> bool:
    """Whether all that builds on the card is home, and all that builds on those, to the Aces.

    One that is home could otherwise be wanted back on it, to take another. An Ace counts too,
    since it may need a 2 to carry off the cards that lie on it, unless piles are always in order.
    """
    rules, lowest = position.rules, ACE + position.rules.piles_in_order
    parents = [card]
    for rank in range(card.rank - 1, lowest - 1, -1):
        children = [Card(rank, suit) for suit in SUITS]
        parents = [one for one in children if any(rules.builds_on(one, on) for on in parents)]
        if any(position.foundations[one.suit] < rank for one in parents):
            return False
    return True
