"""The moves that occur to someone who sees only face-up cards, and how much each tempts.

The casual player picks among them on a whim, and the fair player searches through them.
"""

from typing import Final, final

from stinger.engine.cards import DECK
from stinger.engine.rules import Leave, Rules
from stinger.fair.layout import FOUNDATION, PILES, RANKS, RUNS, TALON, Layout, Steps, pack

TURNS_A_CARD: Final = 3.0
GOES_HOME: Final = 3.0
LEADS_ON: Final = 2.0
EMPTIES_A_PILE: Final = 1.5
TAKES_UP_ROOM: Final = -1.5

_GAP: Final = b"\xff"
_KINGS: Final = bytes(run[0] for run in RUNS)

Idea = tuple[float, Steps]


@final
class Ideas:
    """For one game. `in_reach` is always the cards of the talon that the player would play."""

    def __init__(self, rules: Rules) -> None:
        self._singly = rules.cards_leave is Leave.SINGLY
        self._fillers = pack(tuple(filter(rules.fills_empty_pile, DECK)))
        self._children = [
            pack(tuple(card for card in DECK if rules.builds_on(card, parent))) for parent in DECK
        ]

    def obvious(self, layout: Layout, in_reach: bytes) -> list[Idea]:
        """Cards that can go home or be built, and Kings that can take an empty pile."""
        up, children, in_view = layout.up, self._children, _GAP.join(layout.up)
        ideas = self.from_the_talon(layout, in_reach)
        for to in range(PILES):
            pile = up[to]
            if pile and self._singly and layout.is_due_home(pile[-1]):
                ideas.append((GOES_HOME, ((pile[-1], to, FOUNDATION),)))
            for card in children[pile[-1]] if pile else _KINGS:
                at = in_view.find(card)
                if at < 0 or (source := in_view.count(_GAP, 0, at)) == to:
                    continue
                steps: Steps = ((card, source, to),)
                if source >= PILES:
                    ideas.append((-TAKES_UP_ROOM, steps))
                elif up[source][0] != card:
                    under = in_view[at - 1]
                    # A card that is already built hops over only to let the one below go home.
                    if self._singly and layout.is_due_home(under):
                        ideas.append((LEADS_ON, steps))
                    elif card not in children[under]:
                        wanted = self._is_wanted(under, in_view, up[source])
                        ideas.append((LEADS_ON if wanted else 0.0, steps))
                elif layout.down[source]:
                    ideas.append((TURNS_A_CARD, steps))
                elif pile:
                    ideas.append((EMPTIES_A_PILE, steps))
        return ideas

    def from_the_talon(self, layout: Layout, in_reach: bytes) -> list[Idea]:
        ideas: list[Idea] = []
        if not in_reach:
            return ideas
        for card in in_reach:
            if layout.is_due_home(card):
                ideas.append((GOES_HOME, ((card, TALON, FOUNDATION),)))
        for to in range(PILES):
            for card in self._taken_by(layout.up[to]):
                if card in in_reach:
                    ideas.append((0.0, ((card, TALON, to),)))
        return ideas

    def making_room(self, layout: Layout) -> list[Idea]:
        """Cards to put aside, in an empty pile or in cells, to reach what lies under them."""
        up, in_view = layout.up, _GAP.join(layout.up)
        empty = _empty_pile(layout)
        cells = [to for to in range(PILES, len(up)) if not up[to]]
        ideas: list[Idea] = []
        for source in range(PILES):
            pile = up[source]
            if empty is not None:
                for depth, card in enumerate(pile):
                    if card in self._fillers and (
                        gain := self._gain(layout, in_view, source, depth)
                    ):
                        ideas.append((gain + TAKES_UP_ROOM, ((card, source, empty),)))
            steps: Steps = ()
            for used in range(min(len(cells), len(pile))):
                depth = len(pile) - 1 - used
                steps += ((pile[depth], source, cells[used]),)
                if gain := self._gain(layout, in_view, source, depth):
                    ideas.append((gain + TAKES_UP_ROOM * len(steps), steps))
        return ideas

    def long_shots(self, layout: Layout) -> list[Steps]:
        """With nothing better to do, any card that is out of order may try an empty pile."""
        empty = _empty_pile(layout)
        if empty is None:
            return []
        return [
            ((pile[depth], source, empty),)
            for source, pile in enumerate(layout.up[:PILES])
            for depth in range(1, len(pile))
            if pile[depth] in self._fillers and pile[depth] not in self._children[pile[depth - 1]]
        ]

    def subtle(self, layout: Layout) -> list[Steps]:
        """What a casual player misses: a card back from home, and the way to finish a run."""
        up, ideas = layout.up, []
        if self._singly:
            for steps in self._back_from_home(layout):
                if self.leads_on(layout, steps[0][0]):
                    ideas.append(steps)
            return ideas
        for source in range(PILES):
            pile = up[source]
            if len(pile) > RANKS and pile[:-1].endswith(RUNS):
                free = [to for to in range(PILES, len(up)) if not up[to]]
                ideas += [((pile[-1], source, to),) for to in free[:1]]
        return ideas

    def every_move(self, layout: Layout, in_reach: bytes) -> list[Steps]:
        """Every legal move of a card, however pointless, but to only one of the free cells."""
        up, in_view = layout.up, _GAP.join(layout.up)
        free = [to for to in range(PILES, len(up)) if not up[to]][:1]
        moves = [steps for _, steps in self.from_the_talon(layout, in_reach)]
        for place in range(PILES):
            pile = up[place]
            for card in self._taken_by(pile):
                at = in_view.find(card)
                if at >= 0 and (source := in_view.count(_GAP, 0, at)) != place:
                    moves.append(((card, source, place),))
            if pile:
                moves += [((pile[-1], place, to),) for to in free]
                if self._singly and layout.is_due_home(pile[-1]):
                    moves.append(((pile[-1], place, FOUNDATION),))
        return moves + self._back_from_home(layout) if self._singly else moves

    def safe_home(self, layout: Layout, in_reach: bytes) -> Steps:
        """A top card that can go home and that no card will miss, if there is one."""
        for source in range(PILES if self._singly else 0):
            pile = layout.up[source]
            if pile and layout.is_due_home(pile[-1]) and self._is_spare(layout, pile[-1]):
                return ((pile[-1], source, FOUNDATION),)
        for card in in_reach:
            if layout.is_due_home(card) and self._is_spare(layout, card):
                return ((card, TALON, FOUNDATION),)
        return ()

    def leads_on(self, layout: Layout, card: int) -> bool:
        """Whether this card, on a pile, would give a place to a card that needs one."""
        for child in self._children[card]:
            if child in layout.talon and self.leads_on(layout, child):
                return True
            for pile in layout.up:
                at = pile.find(child)
                if at == 0:
                    return True
                if at > 0:
                    under = pile[at - 1]
                    if child not in self._children[under] or layout.is_due_home(under):
                        return True
        return False

    def _is_spare(self, layout: Layout, card: int) -> bool:
        for child in self._children[card]:
            if child % RANKS and child % RANKS >= layout.foundations[child // RANKS]:
                return False
        return True

    def _taken_by(self, pile: bytes) -> bytes:
        return self._children[pile[-1]] if pile else self._fillers

    def _back_from_home(self, layout: Layout) -> list[Steps]:
        return [
            ((card, FOUNDATION, to),)
            for to in range(PILES)
            for card in self._taken_by(layout.up[to])
            if layout.foundations[card // RANKS] == card % RANKS + 1
        ]

    def _is_wanted(self, card: int, in_view: bytes, out_of_reach: bytes) -> bool:
        """Whether a card that builds on this one is in view, and could come to it."""
        for child in self._children[card]:  # noqa: SIM110 (any() would double the time)
            if child in in_view and child not in out_of_reach:
                return True
        return False

    def _gain(self, layout: Layout, in_view: bytes, source: int, depth: int) -> float:
        """What the player hopes for from clearing a pile down to this depth of face-up cards."""
        pile = layout.up[source]
        if depth == 0:
            if layout.down[source]:
                return TURNS_A_CARD
            if pile[0] in _KINGS or _empty_pile(layout) is not None:
                return 0.0
            return EMPTIES_A_PILE if any(_king_waits(layout, king) for king in _KINGS) else 0.0
        under = pile[depth - 1]
        if pile[depth] in self._children[under]:
            return 0.0
        due = self._singly and layout.is_due_home(under)
        return LEADS_ON if due or self._is_wanted(under, in_view, pile[:depth]) else 0.0


def _empty_pile(layout: Layout) -> int | None:
    for place in range(PILES):
        if not layout.up[place]:
            return place
    return None


def _king_waits(layout: Layout, king: int) -> bool:
    """Whether this King is in view and not yet at the foot of a pile."""
    for place, cards in enumerate(layout.up):
        if king in cards:
            return place >= PILES or cards[0] != king or bool(layout.down[place])
    return False
