"""What a plan is for, and what its first move does towards that.

Both are read from the plan alone, and only as far as the first new card that it shows. So they are
true whatever is hidden, and can name no card that the player has not seen.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from stinger.engine.cards import Card
from stinger.engine.events import RunFinished, TurnedUp, what_happened
from stinger.engine.moves import DEAL, DRAW, HOME, Line, Move, play, replay
from stinger.engine.position import CELL_NAMES, Pile, Position, cards_at, place_of

# A card that is put to use any later than this is no reason that a player could follow.
LOOK_AHEAD = 12

Ahead = Sequence[tuple[Position, Move]]


class End(Enum):
    TURNS_CARD = auto()
    DEALS_RESERVE = auto()
    DRAWS_NEW_CARD = auto()
    WINS = auto()


@dataclass(frozen=True)
class Goal:
    """How a plan ends, after how many moves. `free_cells` is None in a game without cells."""

    end: End
    moves: int
    pile: str | None = None
    free_cells: int | None = None


@dataclass(frozen=True)
class FinishesRun:
    suit: int


@dataclass(frozen=True)
class Uncovers:
    """The move leaves `card` on top. Next it takes `for_card` or, without one, goes home."""

    card: Card
    for_card: Card | None


@dataclass(frozen=True)
class DigsTowards:
    """`card` lies deeper in the pile that the move leaves. The plan uncovers it there to use it."""

    card: Card


@dataclass(frozen=True)
class EmptiesPile:
    for_card: Card


@dataclass(frozen=True)
class FreesCell:
    """Every cell was full, and `for_card` is the next to go to one."""

    for_card: Card


@dataclass(frozen=True)
class MakesPlace:
    """The top card of those that move takes `for_card` next, which it could not where it lay."""

    for_card: Card


@dataclass(frozen=True)
class DrawsTowards:
    """After this many taps on the stock, the plan plays `card` from the waste."""

    card: Card
    taps: int


Reason = FinishesRun | Uncovers | DigsTowards | EmptiesPile | FreesCell | MakesPlace | DrawsTowards


def ending(before: Position, move: Move, after: Position, *, stock_seen: bool) -> End | None:
    """How this move ends a plan, if it does."""
    if move == DEAL:
        return End.DEALS_RESERVE
    if move == DRAW:
        return End.DRAWS_NEW_CARD if before.stock and not stock_seen else None
    if after.face_down != before.face_down:
        return End.TURNS_CARD
    return End.WINS if after.won else None


def goal_of(position: Position, line: Line, *, stock_seen: bool = False) -> Goal | None:
    """The first new card that the line shows, or its win. None if it comes to neither."""
    for count, move in enumerate(line, 1):
        before, position = position, play(position, move)
        end = ending(before, move, position, stock_seen=stock_seen)
        if end is End.TURNS_CARD:
            events = what_happened(before, move, position)
            pile = next(event.pile for event in events if isinstance(event, TurnedUp))
            return Goal(end, count, pile, position.cells.count(None) if position.cells else None)
        if end:
            return Goal(end, count)
    return None


def reason_for(position: Position, plan: Line) -> Reason | None:
    """Why the first move of a plan is made, where the plan shows a use for it."""
    move, after = plan[0], play(position, plan[0])
    if move == DRAW:
        return _drawn_towards(position, plan)
    if move.card is None:
        return None
    for event in what_happened(position, move, after):
        if isinstance(event, RunFinished) and not after.won:
            return FinishesRun(event.suit)
    # The reserve would cover what the move has freed, but it only ever comes last.
    rest = plan[1 : 1 + LOOK_AHEAD]
    later = list(zip(replay(after, rest), rest, strict=False))
    return _left_behind(position, move.card, later) or _made_place(position, move, later)


def _drawn_towards(position: Position, plan: Line) -> DrawsTowards | None:
    taps = len(list(takewhile(DRAW.__eq__, plan)))
    waste = replay(position, plan[:taps])[-1].waste
    if taps < len(plan) and waste and plan[taps].card == waste[-1]:
        return DrawsTowards(waste[-1], taps)
    return None


def _left_behind(position: Position, card: Card, later: Ahead) -> Reason | None:
    source = place_of(position, card)
    if source in CELL_NAMES and all(position.cells):
        coming = next((move.card for _, move in later if move.to in CELL_NAMES), None)
        return FreesCell(coming) if coming and coming != card else None
    if not source.isdigit():
        return None
    index = position.rules.pile_names.index(source)
    under = position.piles[index][: position.piles[index].index(card)]
    if not under:
        filler = next((move.card for _, move in later if move.to == source), None)
        return EmptiesPile(filler) if filler else None
    for depth in range(len(under), position.face_down[index], -1):
        if use := _first_use(under[:depth], source, later):
            if depth < len(under):
                return DigsTowards(under[depth - 1])
            return Uncovers(under[-1], None if use.to == HOME else use.card)
    return None


def _made_place(position: Position, move: Move, later: Ahead) -> MakesPlace | None:
    if not move.card or not move.to.isdigit():
        return None
    use = _first_use(cards_at(play(position, move), move.to), move.to, later)
    if not use or not use.card or use.to == HOME:
        return None
    # The top card of a pile was a place already, for every card but those beneath it.
    source = place_of(position, move.card)
    is_new = not source.isdigit() or place_of(position, use.card) == source
    return MakesPlace(use.card) if is_new else None


def _first_use(cards: Pile, name: str, later: Ahead) -> Move | None:
    """The move that builds on the last of these cards or sends it home, while it lies there."""
    for position, move in later:
        pile = cards_at(position, name)
        if pile[: len(cards)] != cards:
            break
        if pile == cards and (move.to == name or move == Move(cards[-1], HOME)):
            return move
    return None
