"""What a move did, as facts: for the screen reader, sound and motion alike."""

from stinger.engine.cards import Card
from stinger.engine.facts import Fact
from stinger.engine.moves import DRAW, HOME, Move, as_written, card_moved
from stinger.engine.position import Pile, Position, cards_at, rows_left
from stinger.engine.rules import Leave


class Moved(Fact):
    """A card went to a pile or a cell, with any that lay on it. A twin has a `source`."""

    card: Card
    to: str
    onto: Card | None
    source: str


class WentHome(Fact):
    card: Card


class Drew(Fact):
    """The last of the cards is now on top of the waste."""

    cards: Pile
    left: int


class TurnedWasteOver(Fact):
    pass


class DealtReserve(Fact):
    cards: Pile


class DealtRow(Fact):
    cards: Pile
    rows_left: int


class RunFinished(Fact):
    suit: int


class TurnedUp(Fact):
    card: Card
    pile: str


class Won(Fact):
    pass


Deed = Moved | WentHome | Drew | TurnedWasteOver | DealtReserve | DealtRow


class TookBack(Fact):
    deed: Deed


Event = Deed | RunFinished | TurnedUp | Won | TookBack


def what_happened(before: Position, move: Move, after: Position) -> list[Event]:
    """The move itself, and then all that followed from it."""
    events: list[Event] = [_deed(before, move)]
    if before.rules.cards_leave is Leave.AS_RUNS:
        homes = zip(before.rules.foundations, before.foundations, after.foundations, strict=True)
        events += [RunFinished(suit) for suit, was, now in homes if was != now]
    for index, down in enumerate(after.face_down):
        if down < before.face_down[index]:
            events.append(TurnedUp(after.piles[index][down], after.rules.pile_names[index]))
    return [*events, Won()] if after.won else events


def taken_back(before: Position, move: Move) -> TookBack:
    """Undoing a move, which returns to the position before it."""
    return TookBack(_deed(before, move))


def _deed(before: Position, move: Move) -> Deed:
    if move == DRAW:
        drawn = before.stock[: before.rules.draws]
        return Drew(drawn, len(before.stock) - len(drawn)) if drawn else TurnedWasteOver()
    if not (card := card_moved(before, move)):
        if before.reserve:
            return DealtReserve(before.reserve)
        return DealtRow(before.stock[: before.rules.piles], rows_left(before) - 1)
    if move.to == HOME:
        return WentHome(card)
    pile = cards_at(before, move.to)
    return Moved(card, move.to, pile[-1] if pile else None, as_written(before, move).source)
