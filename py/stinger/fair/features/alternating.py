"""The facts of games that build in alternating colour: Chinese, Yukon and Klondike.

Two twins, of one rank and colour, share two parents. What counts most is the state of those four
together: whether there will be a parent for each child that needs one.
"""

from typing import Final, final

from stinger.fair.features import common
from stinger.fair.features.common import MOST_DOWN, SECOND, THIRD, common_features, note_inversions
from stinger.fair.layout import PILES, RANKS, UNSEEN, Layout
from stinger.fair.network import NOTHING

_KING: Final = RANKS - 1
_ROOM: Final = UNSEEN + 1  # An empty pile stands for both parents of a King.
_CARDS: Final = _ROOM + 1


def _parents(suits: tuple[int, ...]) -> bytes:
    """For each card, its parent in the suit that is given for its own."""
    return bytes(
        [suit * RANKS + rank if rank < RANKS else _ROOM for suit in suits for rank in range(1, 14)]
    )


_PARENT: Final = _parents((1, 0, 0, 1))
_OTHER_PARENT: Final = _parents((2, 3, 3, 2))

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
_PAIR: Final = bytes(
    [
        max(one, other) * (max(one, other) + 1) // 2 + min(one, other)
        for one in range(_STATES)
        for other in range(_STATES)
    ]
)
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


@final
class _Survey:
    def __init__(self, layout: Layout) -> None:
        self.facts = common_features(layout)
        self._layout, self._draws = layout, layout.rules.draws
        self._as_parent, self._as_child = [_NOT_SEEN] * _CARDS, [_NOT_SEEN] * _CARDS
        self._place, self._riders = [PILES] * _CARDS, [0] * _CARDS
        self._better_parent, self._in_reach = [0] * _CARDS, [0] * _CARDS
        self._rare: list[int] = []  # Facts that come and go, and so are put last.
        self._empty = self._blockers = self._movable = 0
        for place in range(PILES):
            self._read_pile(place, layout.up[place])
        self._as_parent[_ROOM] = _FREE if self._empty else _STATES
        lowest = self._read_foundations()
        self._read_talon()
        self._read_parents(lowest)
        for suit in range(4):
            self._note_suit(suit, lowest)
        self._note_families(lowest)
        if self._draws:
            self._note_talon()
            self.facts.append(_OPEN + self._blockers * 4 + min(self._movable, 3))
        self.facts.extend(self._rare)

    def _read_pile(self, place: int, pile: bytes) -> None:
        as_parent, as_child = self._as_parent, self._as_child
        size, under = len(pile), UNSEEN
        for depth in range(size):
            card = pile[depth]
            if card == UNSEEN:
                under = UNSEEN
                break
            self._place[card] = place
            self._riders[card] = size - 1 - depth
            as_parent[card] = _BURIED
            if not depth:
                at_foot = _PLACED if card % RANKS == _KING else _AT_FOOT
                as_child[card] = _ON_FACE_DOWN if self._layout.down[place] else at_foot
            elif under == _PARENT[card] or under == _OTHER_PARENT[card]:
                as_child[card] = _PLACED
                as_parent[under] = _TAKEN
            else:
                as_child[card] = _LOOSE
            under = card
        if under != UNSEEN:
            as_parent[under] = _FREE
        self.facts.append(NOTHING if under == UNSEEN else _TOP + under % RANKS)
        if not size:
            self._empty += 1
        elif not self._draws:
            note_inversions(self.facts, self._layout, pile)

    def _read_foundations(self) -> int:
        """Gives the height of the lowest."""
        lowest = RANKS
        for suit, home in enumerate(self._layout.foundations):
            lowest = min(home, lowest)
            for card in range(suit * RANKS, suit * RANKS + home):
                self._as_parent[card] = _HOME
                self._as_child[card] = _PLACED
        return lowest

    def _read_talon(self) -> None:
        if talon := self._layout.talon:
            for at in range(len(talon)):
                self._as_child[talon[at]] = _WAITING
            reach = self._layout.in_reach()
            for at in range(len(reach)):
                self._in_reach[reach[at]] = 1

    def _read_parents(self, lowest: int) -> None:
        """From the Kings down, since a card of the talon is as near as its better parent is."""
        as_parent, as_child = self._as_parent, self._as_child
        for rank in range(_KING, lowest - 1, -1):
            for card in range(rank, UNSEEN, RANKS):
                state = as_child[card]
                if state != _PLACED:
                    one, other = as_parent[_PARENT[card]], as_parent[_OTHER_PARENT[card]]
                    better = self._better_parent[card] = min(one, other)
                    if state == _WAITING:
                        if better < _WAITING:
                            near = better < _BURIED and self._in_reach[card] > 0
                            state = as_child[card] = _COMING if near else _BURIED
                        as_parent[card] = state

    def _note_suit(self, suit: int, lowest: int) -> None:
        """With a stock, every card that has been seen may go home in time, but for unseen ones."""
        facts, as_child, home = self.facts, self._as_child, self._layout.foundations[suit]
        ace, missing, stops_at = suit * RANKS, 0, RANKS
        for rank in range(home, RANKS):
            card = ace + rank
            state = as_child[card]
            facts[card] = _CARD + rank * _STATES + state
            if state == _PLACED:
                continue
            if self._place[card] < PILES:
                self._note_unbuilt(card, missing)
            elif state != _NOT_SEEN:
                near = self._in_reach[card]
                facts[SECOND + card] = _IN_TALON + (missing * 3 + state - 1) * 2 + near
            elif self._draws:
                facts[SECOND + card] = _TO_COME + missing * 8 + self._better_parent[card]
                stops_at = stops_at if missing else rank
                missing += 1 if missing < 3 else 0
        facts.append(_FOUNDATION + min(home - lowest, 5))
        for turn in range(3):
            due = ace + home + turn
            facts.append(_DUE + turn * 8 + self._how_deep(due) if home + turn < RANKS else NOTHING)
        if home < RANKS:
            facts.append(_KINGS + as_child[ace + _KING] * 3 + min(self._empty, 2))
        if self._draws:
            facts.append(_STOPS_AT + stops_at)

    def _how_deep(self, card: int) -> int:
        """Its state as a parent, with the state of a card at home standing for deeply buried."""
        state = self._as_parent[card]
        if self._riders[card] > 2:
            return _HOME if state == _BURIED else _STATES
        return state

    def _note_families(self, lowest: int) -> None:
        as_parent, as_child = self._as_parent, self._as_child
        for rank in range(_KING - 1, max(lowest, 1) - 1, -1):  # Aces need no parent.
            for suit in range(2):
                card, twin = suit * RANKS + rank, (3 - suit) * RANKS + rank
                parents = _PAIR[as_parent[_PARENT[card]] * _STATES + as_parent[_OTHER_PARENT[card]]]
                children = _PAIR[as_child[card] * _STATES + as_child[twin]]
                self.facts.append(_FAMILY + parents * _PAIRS + children)

    def _note_unbuilt(self, card: int, missing: int) -> None:
        """`missing` is how many cards below it in its suit are unseen."""
        place, state, parent = self._place[card], self._as_child[card], self._better_parent[card]
        lies_on = 0 if state == _LOOSE else 1 if state == _ON_FACE_DOWN else 2
        riders = self._riders[card]
        load = 2 if riders > 2 else 1 if riders else 0
        self.facts[SECOND + card] = _UNBUILT + (parent * 3 + lies_on) * 3 + load
        if state == _ON_FACE_DOWN:
            down = min(len(self._layout.down[place]), MOST_DOWN)
            self._rare.append(_DIG + parent * (MOST_DOWN + 1) + down)
            if self._draws:
                self._rare.append(_BLOCKER + card % RANKS * 3 + (down - 1) // 2)
                self.facts[THIRD + card] = _WAY_HOME + missing * 8 + parent
                self._blockers += 1
                self._movable += 1 if parent <= _BURIED or not missing else 0
        one, other = _PARENT[card], _OTHER_PARENT[card]
        if self._place[one] == place:
            self._note_own_pile(riders, one, other)
        if self._place[other] == place:
            self._note_own_pile(riders, other, one)

    def _note_own_pile(self, riders: int, parent: int, other: int) -> None:
        over = 1 if self._riders[parent] < riders else 0
        self._rare.append(_OWN_PILE + over * _STATES + self._as_parent[other])

    def _note_talon(self) -> None:
        layout, plays, new = self._layout, 0, 0
        for at in range(len(layout.talon)):
            card = layout.talon[at]
            if card == UNSEEN:
                new += 1
                continue
            use = 2 if layout.is_due_home(card) else 1 if self._better_parent[card] == _FREE else 0
            near = self._in_reach[card]
            # Taking a card brings those after it one place forward.
            if self._draws > 1:
                before = min(plays, 2)
                self.facts[THIRD + card] = _TALON + ((at % 3 * 2 + near) * 3 + use) * 3 + before
            plays += near if use else 0
        self.facts.append(_NEW_STOCK + min((new + 2) // 3, 8))
        self.facts.append(_PLAYS + min(plays, 5))
