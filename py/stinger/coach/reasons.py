"""What a plan is for, and what its first move does towards that.

Both are read from the plan alone, and only as far as the first new card that it shows. So they are
true whatever is hidden, and can name no card that the player has not seen.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from operator import ne

from stinger.engine.cards import KING, Card
from stinger.engine.events import RunFinished, what_happened
from stinger.engine.moves import (
    DEAL,
    DRAW,
    HOME,
    Line,
    Move,
    card_moved,
    lift_of,
    play,
    replay,
    why_not_lifted,
    with_very_cards,
)
from stinger.engine.position import CELL_NAMES, Pile, Position, cards_at, place_of

# A card that is put to use any later than this is no reason that a player could follow.
LOOK_AHEAD = 12

Ahead = Sequence[tuple[Position, Move]]


class End(Enum):
    TURNS_CARD = auto()
    DEALS = auto()
    DRAWS_NEW_CARD = auto()
    WINS = auto()


@dataclass(frozen=True)
class Goal:
    """How a plan ends, after how many moves, and the card that it is about.

    That is the card that has to leave `pile`, or the last that moves before new ones come. On the
    way to a win it is the King of the next run, or the next covered card to go home.
    """

    end: End
    moves: int
    card: Card | None = None
    pile: str | None = None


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
class LetsHome:
    """The card goes home, and `card`, the next of its suit, follows."""

    card: Card


@dataclass(frozen=True)
class Releases:
    """`card` lay under those that move, where it could not be lifted. It moves later."""

    card: Card


@dataclass(frozen=True)
class GoesFirst:
    """The card that moves takes `for_card` next, and would have had to carry it."""

    for_card: Card


Reason = (
    FinishesRun
    | Uncovers
    | DigsTowards
    | EmptiesPile
    | FreesCell
    | MakesPlace
    | LetsHome
    | Releases
    | GoesFirst
)


@dataclass(frozen=True)
class OpensPlace:
    """So many of the unseen cards had no top card to go on, and have one after the move."""

    count: int


def ending(before: Position, move: Move, after: Position, *, stock_seen: bool) -> End | None:
    """How this move ends a plan, if it does."""
    if move == DEAL:
        return End.DEALS
    if move == DRAW:
        return End.DRAWS_NEW_CARD if before.stock and not stock_seen else None
    if after.face_down != before.face_down:
        return End.TURNS_CARD
    return End.WINS if after.won else None


def goal_of(position: Position, line: Line, *, stock_seen: bool = False) -> Goal | None:
    """The first new card that the line shows, or its win. None if it comes to neither."""
    start, moved, leaving = position, None, None
    for count, move in enumerate(line, 1):
        before, position = position, play(position, move)
        moved = card_moved(before, move) or moved
        leaving = leaving or _dug_out(start, before, move, position)
        end = ending(before, move, position, stock_seen=stock_seen)
        if end is End.TURNS_CARD:
            index = [*map(ne, before.face_down, position.face_down)].index(True)
            lid = start.piles[index][start.face_down[index]]
            return Goal(end, count, lid, start.rules.pile_names[index])
        if end:
            return Goal(end, count, leaving if end is End.WINS else moved)
    return None


def _dug_out(start: Position, before: Position, move: Move, after: Position) -> Card | None:
    if move.card and move.to == HOME:
        return move.card if any(move.card in pile[:-1] for pile in start.piles) else None
    homes = zip(start.rules.foundations, before.foundations, after.foundations, strict=True)
    return next((Card(KING, suit) for suit, was, now in homes if now - was == KING), None)


def fetched(position: Position, plan: Line) -> list[Card]:
    """The cards that a plan has to draw for."""
    talon = {*position.stock, *position.waste[:-1]} if position.rules.draws else set()
    return list(dict.fromkeys(move.card for move in plan if move.card in talon))


def first_step(plan: Line) -> Line:
    """One move, or all the draws that bring a card."""
    return tuple(takewhile(DRAW.__eq__, plan)) or plan[:1]


def reason_for(position: Position, plan: Line) -> Reason | None:
    """Why the first move of a plan is made, where the plan shows a use for it."""
    # A deal would cover what the move has freed, but it only ever comes last.
    move, *rest = with_very_cards(position, plan[: 1 + LOOK_AHEAD])
    if move.card is None:
        return None
    after = play(position, move)
    for event in what_happened(position, move, after):
        if isinstance(event, RunFinished) and not after.won:
            return FinishesRun(event.suit)
    later = list(zip(replay(after, rest), rest, strict=False))
    return (
        _left_behind(position, move.card, later)
        or _made_place(position, move, later)
        or _let_home(move, later)
        or _released(position, move.card, later)
    )


def opened_place(position: Position, move: Move, unseen: Sequence[Card]) -> OpensPlace | None:
    """Only if the move takes no place away from any of them."""
    before, after = (_with_a_place(one, unseen) for one in (position, play(position, move)))
    return OpensPlace(len(after - before)) if before < after else None


def _with_a_place(position: Position, cards: Sequence[Card]) -> set[Card]:
    """A card that the move turns up is one of them, and so no place."""
    tops = [pile[-1] for pile in position.piles if pile and pile[-1] not in cards]
    return {card for card in cards if any(position.rules.builds_on(card, top) for top in tops)}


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
        fills = next(((here, move) for here, move in later if move.to == source), None)
        # With another empty pile, the card had no need of this one.
        if fills and (filler := fills[1].card) and fills[0].piles.count(()) == 1:
            return EmptiesPile(filler)
        return None
    for depth in range(len(under), position.face_down[index], -1):
        if use := _first_use(under[:depth], source, later):
            if depth < len(under):
                return DigsTowards(under[depth - 1])
            return Uncovers(under[-1], None if use.to == HOME else use.card)
    return None


def _made_place(position: Position, move: Move, later: Ahead) -> MakesPlace | GoesFirst | None:
    if not move.card or not move.to.isdigit():
        return None
    use = _first_use(cards_at(play(position, move), move.to), move.to, later)
    if not use or not use.card or use.to == HOME:
        return None
    # The top card of a pile was a place already, for every card but those beneath it.
    source = place_of(position, move.card)
    if not source.isdigit() or place_of(position, use.card) == source:
        return MakesPlace(use.card)
    return GoesFirst(use.card) if cards_at(position, source)[-1] == move.card else None


def _let_home(move: Move, later: Ahead) -> LetsHome | None:
    if not move.card or move.to != HOME:
        return None
    follower = Card(move.card.rank + 1, move.card.suit)
    return LetsHome(follower) if any(one == Move(follower, HOME) for _, one in later) else None


def _released(position: Position, card: Card, later: Ahead) -> Releases | None:
    source = place_of(position, card)
    under = [*takewhile(card.__ne__, cards_at(position, source))] if source.isdigit() else []
    for _, move in later:
        if move.card and move.card in under:
            was_held = why_not_lifted(position, lift_of(position, move.card))
            return Releases(move.card) if was_held else None
    return None


def _first_use(cards: Pile, name: str, later: Ahead) -> Move | None:
    """The move that builds on the last of these cards or sends it home, while it lies there."""
    for position, move in later:
        pile = cards_at(position, name)
        if pile[: len(cards)] != cards:
            break
        if pile == cards and (move.to == name or move == Move(cards[-1], HOME)):
            return move
    return None
