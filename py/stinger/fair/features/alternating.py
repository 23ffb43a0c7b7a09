"""The facts of games that build in alternating colour: Chinese, Yukon and Klondike.

Two twins, of one rank and colour, share two parents. What counts most is the state of those four
together: whether there will be a parent for each child that needs one.
"""

from typing import Final

from stinger.fair.features import common
from stinger.fair.features.common import MOST_DOWN, common_features, note_inversions
from stinger.fair.layout import PILES, RANKS, UNSEEN, Layout

_KING: Final = RANKS - 1
_TWIN: Final = [3 * RANKS, RANKS, -RANKS, -3 * RANKS]  # From a card to its twin, by suit.
_PARENT: Final = [RANKS + 1, 1 - RANKS, RANKS + 1, 1 - RANKS]  # And to one of its parents.

# The states of a card as a parent, the most useful first,
_FREE: Final = 0
_COMING: Final = 1  # In the talon, like all the cards that would link it to a pile, and in reach.
_BURIED: Final = 2  # Under a card that is not its child; or as above, but not all in reach.
_WAITING: Final = 3  # In the talon, with no way to a pile.
_NOT_SEEN: Final = 4
_HOME: Final = 5
_TAKEN: Final = 6
# and as a child. A card that is unseen or in the talon has the same state as both.
_PLACED: Final = 0
_LOOSE: Final = 2
_ON_FACE_DOWN: Final = 5
_AT_FOOT: Final = 6
_STATES: Final = 7

# A number for two states, in either order.
_PAIR: Final = [
    max(one, other) * (max(one, other) + 1) // 2 + min(one, other)
    for one in range(_STATES)
    for other in range(_STATES)
]
_PAIRS: Final = _STATES * (_STATES + 1) // 2

_FAMILY: Final = common.END  # Two parents × their two children.
_KINGS: Final = _FAMILY + _PAIRS * _PAIRS  # A King's state × empty piles.
_CARD: Final = _KINGS + _STATES * 3  # Rank × state as a child.
_TOP: Final = _CARD + RANKS * _STATES  # Rank.
_UNBUILT: Final = _TOP + RANKS  # Its better parent × what it lies on × cards on it.
_DIG: Final = _UNBUILT + 8 * 3 * 3  # The better parent of a card on face-down ones × their number.
_OWN_PILE: Final = _DIG + 8 * (MOST_DOWN + 1)  # A parent under or over it × the other parent.
_DUE: Final = _OWN_PILE + 2 * _STATES  # Turns until it may go home × where it is.
_FOUNDATION: Final = _DUE + 3 * 8  # How far one is ahead of the lowest.
_TALON: Final = _FOUNDATION + 6  # Place in its three × in reach × plays × plays before it.
_NEW_STOCK: Final = _TALON + 3 * 2 * 3 * 3  # Cards not yet drawn, in threes.
_PLAYS: Final = _NEW_STOCK + 9  # Cards of the talon that play now.
_STOPS_AT: Final = _PLAYS + 6  # The rank of a suit's lowest unseen card.
_BLOCKER: Final = _STOPS_AT + RANKS + 1  # Rank × face-down cards under it, in twos.
_WAY_HOME: Final = _BLOCKER + RANKS * 3  # Unseen cards below it in its suit × its better parent.
_IN_TALON: Final = _WAY_HOME + 4 * 8  # Unseen cards below it in its suit × state × in reach.
_TO_COME: Final = _IN_TALON + 4 * 3 * 2  # The same, and its better parent, of an unseen card.
_OPEN: Final = _TO_COME + 4 * 8  # Piles with face-down cards × those whose turning is in sight.
COUNT: Final = _OPEN + 8 * 4


def features(layout: Layout) -> list[int]:
    return _Survey(layout).facts


class _Survey:
    def __init__(self, layout: Layout) -> None:
        self.facts = common_features(layout)
        self._layout = layout
        self._as_parent, self._as_child = [_NOT_SEEN] * (UNSEEN + 1), [_NOT_SEEN] * (UNSEEN + 1)
        self._place, self._riders = [-1] * (UNSEEN + 1), [0] * (UNSEEN + 1)
        self._unbuilt: list[int] = []
        self._empty = 0
        for place in range(PILES):
            self._read_pile(place, layout.up[place])
        self._in_reach = [0] * (UNSEEN + 1)
        if layout.talon:
            self._read_talon()
        lowest = min(layout.foundations)
        for suit in range(4):
            self._note_suit(suit, lowest)
        self._note_families()
        for card in self._unbuilt:
            self._note_unbuilt(card)
        if layout.rules.draws:
            self._note_talon()
            self._note_ways_home()

    def _read_pile(self, place: int, pile: bytes) -> None:
        size, under = len(pile), UNSEEN
        if not size:
            self._empty += 1
            return
        for depth in range(size):
            card = pile[depth]
            if card == UNSEEN:
                break
            self._place[card], self._riders[card] = place, size - 1 - depth
            self._as_parent[card] = _BURIED if depth < size - 1 else _FREE
            if not depth:
                state = _ON_FACE_DOWN if self._layout.down[place] else _AT_FOOT
                state = _PLACED if state == _AT_FOOT and card % RANKS == _KING else state
            elif card % RANKS != _KING and under in (_parent(card), _twin(_parent(card))):
                state, self._as_parent[under] = _PLACED, _TAKEN
            else:
                state = _LOOSE
            self._as_child[card], under = state, card
            if state != _PLACED:
                self._unbuilt.append(card)
        if pile[-1] != UNSEEN:
            self.facts.append(_TOP + under % RANKS)
        if not self._layout.rules.draws:
            note_inversions(self.facts, self._layout, pile)

    def _read_talon(self) -> None:
        for card in self._layout.talon:
            self._as_child[card] = _WAITING
        for card in self._layout.in_reach():
            self._in_reach[card] = 1
        for step in range(UNSEEN):
            card = step % 4 * RANKS + _KING - step // 4  # Parents before their children.
            if self._as_child[card] == _WAITING:
                state = max(self._better_parent(card), _COMING if self._in_reach[card] else _BURIED)
                self._as_parent[card] = self._as_child[card] = min(state, _WAITING)

    def _note_suit(self, suit: int, lowest: int) -> None:
        facts, home = self.facts, self._layout.foundations[suit]
        facts.append(_FOUNDATION + min(home - lowest, 5))
        for rank in range(RANKS):
            card = suit * RANKS + rank
            if rank < home:
                self._as_parent[card], self._as_child[card] = _HOME, _PLACED
                continue
            state = self._as_child[card]
            facts.append(_CARD + rank * _STATES + state)
            if rank - home < 3:
                facts.append(_DUE + (rank - home) * 8 + self._how_deep(card))
            if rank == _KING:
                facts.append(_KINGS + state * 3 + min(self._empty, 2))

    def _how_deep(self, card: int) -> int:
        """Its state as a parent, with the state of a card at home standing for deeply buried."""
        state = self._as_parent[card]
        if self._riders[card] > 2:
            return _HOME if state == _BURIED else _STATES
        return state

    def _note_families(self) -> None:
        as_parent, as_child = self._as_parent, self._as_child
        for suit in range(2):
            # Aces need no parent.
            for rank in range(max(min(self._layout.foundations), 1), _KING):
                card = suit * RANKS + rank
                parent = _parent(card)
                parents = _PAIR[as_parent[parent] * _STATES + as_parent[_twin(parent)]]
                children = _PAIR[as_child[card] * _STATES + as_child[_twin(card)]]
                self.facts.append(_FAMILY + parents * _PAIRS + children)

    def _better_parent(self, card: int) -> int:
        """The state of that parent, or for a King, whether a pile is free."""
        if card % RANKS == _KING:
            return _FREE if self._empty else _STATES
        return min(self._as_parent[_parent(card)], self._as_parent[_twin(_parent(card))])

    def _note_unbuilt(self, card: int) -> None:
        place, state, parent = self._place[card], self._as_child[card], self._better_parent(card)
        lies_on = 0 if state == _LOOSE else 1 if state == _ON_FACE_DOWN else 2
        self.facts.append(
            _UNBUILT + (parent * 3 + lies_on) * 3 + min((self._riders[card] + 1) // 2, 2)
        )
        if state == _ON_FACE_DOWN:
            down = min(len(self._layout.down[place]), MOST_DOWN)
            self.facts.append(_DIG + parent * (MOST_DOWN + 1) + down)
        if card % RANKS != _KING:
            self._note_own_pile(card, _parent(card))
            self._note_own_pile(card, _twin(_parent(card)))

    def _note_own_pile(self, card: int, parent: int) -> None:
        if self._place[parent] == self._place[card]:
            over = 1 if self._riders[parent] < self._riders[card] else 0
            self.facts.append(_OWN_PILE + over * _STATES + self._as_parent[_twin(parent)])

    def _note_talon(self) -> None:
        layout, plays, new = self._layout, 0, 0
        draws = layout.rules.draws
        for at in range(len(layout.talon)):
            card = layout.talon[at]
            if card == UNSEEN:
                new += 1
                continue
            use = 2 if layout.is_due_home(card) else 1 if self._better_parent(card) == _FREE else 0
            near = self._in_reach[card]
            # Taking a card brings those after it one place forward.
            if draws > 1:
                self.facts.append(_TALON + ((at % 3 * 2 + near) * 3 + use) * 3 + min(plays, 2))
            plays += near if use else 0
        self.facts.append(_NEW_STOCK + min((new + 2) // 3, 8))
        self.facts.append(_PLAYS + min(plays, 5))

    def _note_ways_home(self) -> None:
        """With a stock, every card that has been seen may go home in time, but for unseen ones."""
        facts, blockers, movable = self.facts, 0, 0
        for suit in range(4):
            missing, stops_at = 0, RANKS
            for rank in range(self._layout.foundations[suit], RANKS):
                card = suit * RANKS + rank
                state = self._as_child[card]
                if state == _NOT_SEEN:
                    facts.append(_TO_COME + missing * 8 + self._better_parent(card))
                    missing, stops_at = min(missing + 1, 3), min(stops_at, rank)
                elif state == _ON_FACE_DOWN:
                    down = min(len(self._layout.down[self._place[card]]), MOST_DOWN)
                    parent = self._better_parent(card)
                    facts.append(_BLOCKER + rank * 3 + (down - 1) // 2)
                    facts.append(_WAY_HOME + missing * 8 + parent)
                    blockers += 1
                    movable += 1 if parent <= _BURIED or not missing else 0
                elif self._place[card] < 0:
                    facts.append(_IN_TALON + (missing * 3 + state - 1) * 2 + self._in_reach[card])
            facts.append(_STOPS_AT + stops_at)
        facts.append(_OPEN + blockers * 4 + min(movable, 3))


def _twin(card: int) -> int:
    return card + _TWIN[card // RANKS]


def _parent(card: int) -> int:
    return card + _PARENT[card // RANKS]
