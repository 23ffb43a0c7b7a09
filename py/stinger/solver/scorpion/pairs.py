"""Proves losses, in games where cards leave singly, by asking which two things can hold at once.

A fact is something like "the 5♣ lies on the 6♦" or "the 6♥ is free". Starting from the pairs of
facts that hold now, a move whose needs can all hold together adds its results, paired with each
fact that could hold beside those needs. By induction on the moves, every pair that holds in a
position that can be reached is found. So if the four Kings are never home together, it is lost.
Planners call this h². It sees that two cards want one parent, or that a card is wanted both at home
and as a parent, without trying the unrelated moves of the other piles in every order.

The moves are a little more generous than the real ones: the reserve is free from the start and
covers nothing, and a card is kept from a parent that lies on it only if they began that way.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stinger.engine.cards import KING, SUITS
from stinger.engine.position import Position
from stinger.solver.effort import Job
from stinger.solver.scorpion.board import KINGS, PILES, game_of, reserve_of
from stinger.solver.steps import CARDS, RANK, code

# A place is a card, the bottom of a pile, or the reserve.
_BOTTOMS = range(64, 64 + PILES)
_RESERVE = 63

# ("on", card, place), ("free", place), ("top", card of a foundation) or ("has moved", card).
_Fact = tuple[str, int] | tuple[str, int, int]


class _Move(NamedTuple):
    uses_up: list[_Fact]
    brings: list[_Fact]
    also_needs: list[_Fact]


def kings_never_meet(position: Position) -> Job[bool]:
    """True is a proof of loss."""
    pairs, moves = _Pairs(), []
    for number, move in enumerate(_moves(position)):
        needs, brings = pairs.numbered(move.uses_up + move.also_needs), pairs.numbered(move.brings)
        moves.append((needs, _mask(needs), brings, _mask(brings), ~pairs.mask(move.uses_up)))
        if number % 150 == 0:
            yield number
    start, goal = pairs.numbered(_facts(position)), pairs.numbered(("top", king) for king in KINGS)
    pairs.group_alternatives()
    pairs.add(start, _mask(start))
    grew, work = True, 0
    while grew:
        if pairs.beside(goal) & _mask(goal) == _mask(goal):
            return False
        grew = False
        for needs, needed, brings, brought, kept in moves:
            beside = pairs.beside(needs)
            work += 1
            if beside & needed == needed and (beside & kept | brought) & ~pairs.beside(brings):
                work += 150
                if beside := pairs.narrowed(beside):
                    grew |= pairs.add(brings, beside & kept | brought)
            if work > 1000:
                yield work
                work = 0
    return True


def _places(position: Position) -> dict[int, int]:
    """What each card that is not home lies on."""
    places = dict.fromkeys(reserve_of(position), _RESERVE)
    for bottom, pile in zip(_BOTTOMS, position.piles, strict=True):
        cards = list(map(code, pile))
        places.update(zip(cards, [bottom, *cards], strict=False))
    return places


def _facts(position: Position) -> Iterator[_Fact]:
    places = _places(position)
    yield from (("on", card, place) for card, place in places.items())
    yield from (("free", place) for place in [*places, *_BOTTOMS] if place not in places.values())
    yield from (("top", 16 * suit + rank) for suit, rank in enumerate(position.foundations))


def _moves(position: Position) -> Iterator[_Move]:
    game, began = game_of(position.rules), _places(position)
    lying_on: dict[int, list[int]] = {}
    turned_up: dict[int, list[_Fact]] = {}
    for pile, down in zip(position.piles, position.face_down, strict=True):
        cards = list(map(code, pile))
        lying_on |= {card: cards[depth + 1 :] for depth, card in enumerate(cards)}
        turned_up |= {cards[depth]: [("has moved", cards[depth + 1])] for depth in range(down)}
    for card in CARDS:
        targets = [*game.parents[card], *(_BOTTOMS if card in game.fillers else ())]
        above, face_up = lying_on.get(card, []), turned_up.get(card, [])
        for source in dict.fromkeys([*targets, began.get(card, _RESERVE)]):
            here: _Fact = ("on", card, source)
            gone: list[_Fact] = [("free", source)]
            gone += [("has moved", card)] if source == began.get(card) else []
            yield _Move([here, ("free", card), ("top", card - 1)], [*gone, ("top", card)], [])
            for target in (target for target in targets if target != source):
                between = above[: above.index(target) + 1] if target in above else []
                ways: list[list[_Fact]] = [[("has moved", other)] for other in between] or [[]]
                for way in ways:
                    there: _Fact = ("on", card, target)
                    yield _Move([here, ("free", target)], [*gone, there], face_up + way)
        for target in targets:
            back: list[_Fact] = [("on", card, target), ("free", card), ("top", card - 1)]
            yield _Move([("top", card), ("free", target)], back, [])


def _mask(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


class _Pairs:
    """Facts are numbered, and a set of them is a mask of bits."""

    def __init__(self) -> None:
        self._numbers: dict[_Fact, int] = {}
        self._with: list[int] = []  # For each fact, those that can hold with it.
        self._groups: list[int] = []  # In every position, one fact of each group holds.

    def numbered(self, facts: Iterable[_Fact]) -> list[int]:
        numbers = [self._numbers.setdefault(fact, len(self._numbers)) for fact in facts]
        self._with += [0] * (len(self._numbers) - len(self._with))
        return numbers

    def mask(self, facts: Iterable[_Fact]) -> int:
        return _mask(self.numbered(facts))

    def group_alternatives(self) -> None:
        """Each card is somewhere, each place is free or not, and each foundation has a height."""
        where = dict.fromkeys(CARDS, 0)
        what = {place: self.mask([("free", place)]) for place in [*CARDS, *_BOTTOMS, _RESERVE]}
        for fact, number in self._numbers.items():
            if len(fact) == 3:
                where[fact[1]] |= 1 << number
                what[fact[2]] |= 1 << number
        for suit in SUITS:
            home = 0
            for card in range(16 * suit + KING, 16 * suit - 1, -1):
                home |= self.mask([("top", card)])
                self._groups += [home | where[card], home | what[card]] if card & RANK else [home]
        self._groups += [what[bottom] for bottom in _BOTTOMS]

    def beside(self, facts: list[int]) -> int:
        """What can hold with each of these."""
        beside = -1
        for fact in facts:
            beside &= self._with[fact]
        return beside

    def narrowed(self, possible: int) -> int:
        """Keep only what can hold with at least one of the possible facts of every group."""
        together, before = self._with, 0
        while possible != before:
            before = possible
            for group in self._groups:
                options, allowed = possible & group, 0
                while options:
                    fact = options.bit_length() - 1
                    options ^= 1 << fact
                    allowed |= together[fact]
                possible &= allowed
        return possible

    def add(self, facts: list[int], others: int) -> bool:
        """Pair each of the facts with each of the others. Says whether any pair was new."""
        together, grew = self._with, False
        for fact in facts:
            new = others & ~together[fact]
            together[fact] |= new
            while new:
                other = new.bit_length() - 1
                new ^= 1 << other
                together[other] |= 1 << fact
                grew = True
        return grew
