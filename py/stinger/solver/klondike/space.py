"""The moves that the search of Klondike tries, and why it may skip the others.

Call a card **in hand** if it is in the stock of draw one, where any card can be had at any time.
A **placing** brings a card to a pile from hand or from a foundation. Let placings, and moves home
from hand, cost nothing, and every other move cost one. Each rule below turns a winning line into
one that obeys it and costs no more. So the rules hold together: from a winnable position, some move
that they all allow brings the win one nearer.

Spare cards. A spare card that is home or due has children that are spare, and home or due. So play
a winning line, but send each such card home whenever the line would build it, and never take it
back. Nothing else lay on those cards, so the other moves stay legal. Hence a spare card goes home
at once if it can, and is never placed. In draw three this leaves the stock alone, because taking a
card from it changes which others can be reached.

Late placing. Of the placings before a move, make only those that give the move its room: its
parent, that card's parent, and so on, with whatever lies on them on a foundation. The rest can be
made after the move, highest first, and lead to the same position. Likewise a card in hand can do
all that it could from the top of its foundation, so it goes home only when a card in the piles is
to follow it, or when no dealt card is left.
"""

from functools import lru_cache

from stinger.solver.best_first import WON
from stinger.solver.klondike.bits import (
    ALL,
    BEFORE,
    RANK,
    due_and_spare,
    each,
    next_in_suit,
    places,
    with_twins,
)
from stinger.solver.klondike.easier import Lookout
from stinger.solver.klondike.frame import HOME_AT, TO_HOME, TO_PILE, WASTE_AT, Frame, unpacked
from stinger.solver.klondike.pruning import Shortcut
from stinger.solver.steps import Steps

# What each card that is not home adds to the score. A card in hand adds nothing.
_DEALT, _IN_STOCK, _BUILT = 3, 2, 1
_UNFINISHED = WON + 1

Way = tuple[int, int, Steps]  # The unmoved cards and those that are home, after some steps.


class Klondike:
    """The positions that follow from one, for the best-first search."""

    def __init__(self, frame: Frame, shortcuts: Shortcut) -> None:
        self._frame, self.start = frame, frame.start
        self._spare = ALL if Shortcut.SPARE_CARDS in shortcuts else 0
        self._late = Shortcut.LATE_PLACING in shortcuts
        self._hand = frame.stock if self._late and frame.draws == 1 else 0
        self._drawn = frame.stock ^ self._hand
        self.lookout: Lookout | None = None

    def is_dead(self, state: int) -> bool:
        return self.lookout is not None and self.lookout.sees_loss(state)

    def judge(self, state: int) -> tuple[int, bytes]:
        """The score, and what may be new: the cards in reach, the fronts and the cards due."""
        unmoved, home, waste = unpacked(state)
        if home == ALL:
            return WON, b""
        frame, stock = self._frame, unmoved & self._drawn
        score = (
            _UNFINISHED
            + _DEALT * (unmoved & frame.dealt).bit_count()
            + _IN_STOCK * stock.bit_count()
            + _BUILT * (ALL ^ unmoved ^ home).bit_count()
        )
        reach = sum(frame.takes(stock, waste))
        due = due_and_spare(home)[0] << HOME_AT
        return score, _numbered(reach) + _numbered(frame.fronts(unmoved)) + _numbered(due)

    def successors(self, state: int) -> list[tuple[int, Steps]]:
        unmoved, home, waste = unpacked(state)
        frame, fronts = self._frame, self._frame.fronts(unmoved)
        built, hand = ALL ^ unmoved ^ home, unmoved & self._hand
        due, spare = due_and_spare(home)
        loose = (home | hand) & ~(spare & self._spare)
        hosts = loose if self._late else 0
        room = places(built, fronts)
        hopeful = room | with_twins(hosts)
        found: list[tuple[int, Steps]] = []

        def move(card: int, target: int, way: Way, waste: int) -> None:
            needed = card if target == TO_HOME else card << RANK
            if needed & room:
                found.append(self._after(way, card, target, waste))
            else:
                ways = self._with_room(needed, hosts, way)
                found.extend([self._after(way, card, target, waste) for way in ways])

        here: Way = (unmoved, home, ())
        for card, under in frame.takes(unmoved & self._drawn, waste).items():
            if card & due:
                found.append(self._after(here, card, TO_HOME, under))
            if card << RANK & hopeful:
                move(card, TO_PILE, here, under)
        for card in each((built | fronts) & hopeful & _due_after(due, hand)):
            first = BEFORE[card] & hand
            steps = tuple((other, TO_HOME) for other in each(first)) if first else ()
            move(card, TO_HOME, (unmoved ^ first, home | first, steps), waste)
        for card in each(fronts & ~frame.settled_kings & hopeful >> RANK):
            move(card, TO_PILE, here, waste)
        if not self._late:
            for card in each(loose):
                if not next_in_suit(card) & home:
                    move(card, TO_PILE, here, waste)
        if not fronts:
            found += [self._after(here, card, TO_HOME, 0) for card in each(hand & due)]
        return found

    def _with_room(self, card: int, hosts: int, way: Way) -> list[Way]:
        """Each way to have room on a card or its twin, by placing none but `hosts`."""
        unmoved, home, _ = way
        if card & places(ALL ^ unmoved ^ home, self._frame.fronts(unmoved)):
            return [way]
        twins = with_twins(card) & hosts & (unmoved | home)
        return [placed for twin in each(twins) for placed in self._placed(twin, hosts, way)]

    def _placed(self, card: int, hosts: int, way: Way) -> list[Way]:
        """Each way to bring a card to a pile, from hand or from any depth of its foundation."""
        cover = next_in_suit(card) & way[1]
        return [
            (unmoved & ~card, home & ~card, (*steps, (card, TO_PILE)))
            for uncovered in (self._placed(cover, hosts, way) if cover else [way])
            for unmoved, home, steps in self._with_room(card << RANK, hosts, uncovered)
        ]

    def _after(self, way: Way, card: int, target: int, waste: int) -> tuple[int, Steps]:
        """The position after one more step, once every spare card that can has gone home too."""
        unmoved, home, steps = way
        while card:
            unmoved, steps = unmoved & ~card, (*steps, (card, target))
            home = home | card if target == TO_HOME else home & ~card
            due, spare = due_and_spare(home)
            built, fronts = ALL ^ unmoved ^ home, self._frame.fronts(unmoved)
            ready = due & spare & self._spare & (built | fronts | self._hand)
            if ready & (built | fronts):
                ready &= places(built, fronts) | unmoved & self._hand
            card, target = ready & -ready, TO_HOME
        return unmoved | home << HOME_AT | waste << WASTE_AT, steps


def _due_after(due: int, hand: int) -> int:
    """For each suit, the first card that is neither home nor in hand."""
    while passed := due & hand:
        due = due ^ passed | next_in_suit(passed)
    return due


@lru_cache(maxsize=4096)
def _numbered(cards: int) -> bytes:
    return bytes(map(int.bit_length, each(cards)))
