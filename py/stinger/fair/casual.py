"""A simulated casual player, by whose luck with a deal we tell how hard it is for a person.

The player sees only face-up cards and does not plan ahead: takes an obvious move if there is one,
else makes room to reach a wanted card, else deals the reserve. When stuck, the player takes back
some moves and tries another way, a few times, and then gives up.

Grading takes millions of games, so the cards are packed into bytes (each is its index in DECK).
The tests replay these games through the engine.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from stinger.engine.cards import DECK, KING
from stinger.engine.moves import DEAL, HOME, Line, Move
from stinger.engine.position import CELL_NAMES, PILE_NAMES, Pile, Position
from stinger.engine.rules import PILES, Leave, Rules

UNDOS = 3  # How often the player backs out of a dead end,
UNDO_DEPTH = 12  # and by how many decisions at most.
PATIENCE = 400  # Decisions in one game.
CURIOSITY = 0.1  # How often the player looks past the obvious moves.

# How much a move tempts. Chance adds up to WHIM to each, so the best-looking does not always win.
WHIM = 4.0
TURNS_A_CARD = 3.0
GOES_HOME = 3.0
LEADS_ON = 2.0
EMPTIES_A_PILE = 1.5
TAKES_UP_ROOM = -1.5

_PLACES = (*PILE_NAMES, *CELL_NAMES, HOME)
_HOME = _PLACES.index(HOME)
_GAP = b"\xff"
_RUNS = tuple(bytes(range(ace + KING - 1, ace - 1, -1)) for ace in range(0, len(DECK), KING))
_KINGS = bytes(run[0] for run in _RUNS)

_Step = tuple[int, int, int]  # A card, the place that it leaves and the place where it goes.
_Plan = tuple[_Step, ...]
_Idea = tuple[float, _Plan]
_DEAL_RESERVE: _Plan = ()


class Attempt(NamedTuple):
    """One game: the moves that stood at its end, without those taken back."""

    won: bool
    line: Line


class _Table(NamedTuple):
    up: tuple[bytes, ...]  # The face-up cards of each pile, then of each cell.
    down: tuple[bytes, ...]
    reserve: bytes
    foundations: tuple[int, ...]


class CasualPlayer:
    """Plays one of the games. The same position and seed always give the same attempt."""

    def __init__(self, rules: Rules, undos: int = UNDOS) -> None:
        self._undos = undos
        self._singly = rules.cards_leave is Leave.SINGLY
        self._fillers = _pack(tuple(filter(rules.fills_empty_pile, DECK)))
        self._children = [
            _pack(tuple(card for card in DECK if rules.builds_on(card, parent))) for parent in DECK
        ]

    def wins(self, position: Position, games: int, seed: int | str) -> int:
        """How many of so many games are won. None learns from those before it."""
        table, chance = _lay_out(position), Random(seed)
        return sum(self._play(table, chance)[0] for _ in range(games))

    def attempt(self, position: Position, seed: int | str) -> Attempt:
        won, plans = self._play(_lay_out(position), Random(seed))
        return Attempt(won, tuple(move for plan in plans for move in _moves(plan)))

    def _play(self, table: _Table, chance: Random) -> tuple[bool, list[_Plan]]:
        history: list[tuple[_Table, _Plan]] = []
        undos, regretted = self._undos, None
        for _ in range(PATIENCE):
            if not any(table.up) and not table.reserve:
                break
            plan, regretted = self._choose(table, chance, regretted), None
            if plan is not None:
                history.append((table, plan))
                table = self._after(table, plan)
            elif undos and history:
                back = min(1 + int(chance.random() * UNDO_DEPTH), len(history))
                table, regretted = history[-back]
                del history[-back:]
                undos -= 1
            else:
                break
        return sum(table.foundations) == len(DECK), [plan for _, plan in history]

    def _choose(self, table: _Table, chance: Random, regretted: _Plan | None) -> _Plan | None:
        in_view = _GAP.join(table.up)
        ideas = list(self._obvious_moves(table, in_view))
        if not ideas or regretted is not None or chance.random() < CURIOSITY:
            ideas += self._ways_to_make_room(table, in_view)
            ideas = [idea for idea in ideas if idea[1] != regretted]
        if len(ideas) > 1:
            return max([(appeal + WHIM * chance.random(), plan) for appeal, plan in ideas])[1]
        if ideas:
            return ideas[0][1]
        if table.reserve:
            return _DEAL_RESERVE
        long_shots = [plan for plan in self._long_shots(table) if plan != regretted]
        return long_shots[int(chance.random() * len(long_shots))] if long_shots else None

    def _obvious_moves(self, table: _Table, in_view: bytes) -> Iterator[_Idea]:
        """Cards that can go home or be built, and Kings that can take an empty pile."""
        up, children = table.up, self._children
        for to in range(PILES):
            pile = up[to]
            if pile and self._singly and _is_due_home(table, pile[-1]):
                yield GOES_HOME, ((pile[-1], to, _HOME),)
            for card in children[pile[-1]] if pile else _KINGS:
                at = in_view.find(card)
                if at < 0 or (source := in_view.count(_GAP, 0, at)) == to:
                    continue
                plan = ((card, source, to),)
                if source >= PILES:
                    yield -TAKES_UP_ROOM, plan
                elif up[source][0] != card:
                    under = in_view[at - 1]
                    # A card that is already built hops over only to let the one below go home.
                    if self._singly and _is_due_home(table, under):
                        yield LEADS_ON, plan
                    elif card not in children[under]:
                        yield LEADS_ON * self._is_wanted(under, in_view, up[source]), plan
                elif table.down[source]:
                    yield TURNS_A_CARD, plan
                elif pile:
                    yield EMPTIES_A_PILE, plan

    def _is_wanted(self, card: int, in_view: bytes, out_of_reach: bytes) -> bool:
        """Whether a card that builds on this one is in view, and could come to it."""
        for child in self._children[card]:  # noqa: SIM110 (any() would double the time)
            if child in in_view and child not in out_of_reach:
                return True
        return False

    def _ways_to_make_room(self, table: _Table, in_view: bytes) -> Iterator[_Idea]:
        """Cards to put aside, in an empty pile or in cells, to reach what lies under them."""
        up = table.up
        empty = next((to for to in range(PILES) if not up[to]), None)
        cells = [to for to in range(PILES, len(up)) if not up[to]]
        for source, pile in enumerate(up[:PILES]):
            if empty is not None:
                for depth, card in enumerate(pile):
                    if card in self._fillers and (
                        gain := self._gain(table, in_view, source, depth)
                    ):
                        yield gain + TAKES_UP_ROOM, ((card, source, empty),)
            steps: _Plan = ()
            for cell, depth in zip(cells, range(len(pile) - 1, -1, -1), strict=False):
                steps += ((pile[depth], source, cell),)
                if gain := self._gain(table, in_view, source, depth):
                    yield gain + TAKES_UP_ROOM * len(steps), steps

    def _gain(self, table: _Table, in_view: bytes, source: int, depth: int) -> float:
        """What the player hopes for from clearing a pile down to this depth of face-up cards."""
        pile = table.up[source]
        if depth == 0:
            if table.down[source]:
                return TURNS_A_CARD
            if pile[0] in _KINGS or not all(table.up[:PILES]):
                return 0
            return EMPTIES_A_PILE * any(_king_waits(table, king) for king in _KINGS)
        under = pile[depth - 1]
        if pile[depth] in self._children[under]:
            return 0
        due = self._singly and _is_due_home(table, under)
        return LEADS_ON * (due or self._is_wanted(under, in_view, pile[:depth]))

    def _long_shots(self, table: _Table) -> Iterator[_Plan]:
        """With nothing better to do, any card that is out of order may try an empty pile."""
        piles = table.up[:PILES]
        if all(piles):
            return
        for source, pile in enumerate(piles):
            for under, card in pairwise(pile):
                if card in self._fillers and card not in self._children[under]:
                    yield ((card, source, piles.index(b"")),)

    def _after(self, table: _Table, plan: _Plan) -> _Table:
        up, down, reserve, foundations = (
            list(table.up),
            table.down,
            table.reserve,
            table.foundations,
        )
        if plan == _DEAL_RESERVE:
            for to, card in enumerate(reserve):
                up[to] += bytes((card,))
            reserve, touched = b"", tuple(range(len(reserve)))
        for card, source, to in plan:
            depth = up[source].index(card)
            if to == _HOME:
                foundations = _sent_home(foundations, card)
                touched = (source,)
            else:
                up[to] += up[source][depth:]
                touched = (source, to)
            up[source] = up[source][:depth]
        for place in touched:
            while not self._singly and up[place].endswith(_RUNS):
                foundations = _sent_home(foundations, up[place][-KING])
                up[place] = up[place][:-KING]
            if not up[place] and place < PILES and (hidden := down[place]):
                up[place] = hidden[-1:]
                down = (*down[:place], hidden[:-1], *down[place + 1 :])
        return _Table(tuple(up), down, reserve, foundations)


def _is_due_home(table: _Table, card: int) -> bool:
    return table.foundations[card // KING] == card % KING


def _king_waits(table: _Table, king: int) -> bool:
    """Whether this King is in view and not yet at the foot of a pile."""
    for place, cards in enumerate(table.up):
        if king in cards:
            return place >= PILES or cards[0] != king or bool(table.down[place])
    return False


def _sent_home(foundations: tuple[int, ...], top: int) -> tuple[int, ...]:
    rank, suit = DECK[top]
    return (*foundations[:suit], rank, *foundations[suit + 1 :])


def _pack(cards: Pile) -> bytes:
    return bytes(card.suit * KING + card.rank - 1 for card in cards)


def _lay_out(position: Position) -> _Table:
    piles = list(zip(map(_pack, position.piles), position.face_down, strict=True))
    cells = [_pack((card,) if card else ()) for card in position.cells]
    return _Table(
        up=(*(pile[down:] for pile, down in piles), *cells),
        down=tuple(pile[:down] for pile, down in piles),
        reserve=_pack(position.reserve),
        foundations=position.foundations,
    )


def _moves(plan: _Plan) -> list[Move]:
    return [Move(DECK[card], _PLACES[to]) for card, _, to in plan] or [DEAL]
