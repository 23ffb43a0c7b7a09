"""Cards packed into bytes, each its index in DECK, for players who try millions of moves.

The tests replay what is played here through the engine.
"""

from collections.abc import Iterable
from typing import Final, final

from stinger.engine import cards, rules
from stinger.engine.cards import DECK
from stinger.engine.moves import DEAL, DRAW, HOME, Line, Move
from stinger.engine.position import CELL_NAMES, Pile, Position
from stinger.engine.rules import Leave, Rules
from stinger.fair.seen import Seen

PILES: Final = 7  # As in every game that is laid out here.
RANKS: Final = cards.KING
UNSEEN: Final = len(DECK)  # Stands in for a card that nobody has seen.

# Places are numbered: the piles, the cells, and then these. The talon is the waste and the stock.
_PLACES: Final = (*rules.SCORPION.pile_names, *CELL_NAMES, HOME)
FOUNDATION: Final = _PLACES.index(HOME)
TALON: Final = FOUNDATION + 1
_RESERVE: Final = TALON + 1

Step = tuple[int, int, int]  # A card, the place that it leaves and the place where it goes.
Steps = tuple[Step, ...]
DEAL_RESERVE: Final[Steps] = ((UNSEEN, _RESERVE, _RESERVE),)
DRAW_ONCE: Final[Steps] = ((UNSEEN, TALON, TALON),)

ALONE: Final = [bytes((card,)) for card in range(UNSEEN + 1)]
RUNS: Final = tuple(bytes(range(ace + RANKS - 1, ace - 1, -1)) for ace in range(0, UNSEEN, RANKS))


@final
class Layout:
    """A position. It is never changed once `after` has handed it out."""

    def __init__(
        self,
        game: Rules,
        up: list[bytes],
        down: list[bytes],
        reserve: bytes,
        foundations: list[int],
        talon: bytes,
        drawn: int,
    ) -> None:
        self.rules = game
        self.up = up  # The face-up cards of each pile, then of each cell.
        self.down = down
        self.reserve = reserve
        self.foundations = foundations
        self.talon = talon  # In the order of drawing,
        self.drawn = drawn  # and this many of them are the waste.
        self.shows_a_card = False  # Whether the last step did.

    @property
    def at_home(self) -> int:
        homes = self.foundations
        return homes[0] + homes[1] + homes[2] + homes[3]

    def won(self) -> bool:
        return self.at_home == UNSEEN

    def is_due_home(self, card: int) -> bool:
        return self.foundations[card // RANKS] == card % RANKS

    def waste_top(self) -> bytes:
        return ALONE[self.talon[self.drawn - 1]] if self.drawn else b""

    def in_reach(self) -> bytes:
        """The cards that drawing alone brings to the top of the waste."""
        talon, draws = self.talon, self.rules.draws
        if draws <= 1:
            return talon
        reach = talon[draws - 1 :: draws]
        if self.drawn % draws:
            reach += talon[self.drawn - 1 :: draws]
        return reach if reach.endswith(talon[-1:]) else reach + talon[-1:]

    def draws_to(self, card: int) -> int:
        """How many draws bring this card, which is in reach, to the top of the waste."""
        at, size, draws = self.talon.index(card) + 1, len(self.talon), self.rules.draws
        if at >= self.drawn and (at == size or not (at - self.drawn) % draws):
            return (at - self.drawn + draws - 1) // draws
        return (size - self.drawn + draws - 1) // draws + 1 + at // draws

    def after(self, steps: Steps) -> "Layout":
        """A card that is taken from the talon is first drawn to."""
        then = Layout(
            self.rules,
            self.up.copy(),
            self.down,
            self.reserve,
            self.foundations,
            self.talon,
            self.drawn,
        )
        for card, source, to in steps:
            if source == _RESERVE:
                then._deal()
            elif to == TALON:
                then._draw()
            else:
                then._move(card, source, to)
        return then

    def showing(self, cards: list[int]) -> "Layout":
        """With these cards, in turn, in the places of the unseen ones that have just come up."""
        then, used = self.after(()), 0
        for place in range(PILES):
            while UNSEEN in then.up[place]:
                then.up[place] = then.up[place].replace(ALONE[UNSEEN], ALONE[cards[used]], 1)
                then._settle(place)
                used += 1
        if 0 <= (at := then.talon.find(UNSEEN)) < then.drawn:
            drawn = bytes(cards[used : used + then.drawn - at])
            then.talon = then.talon[:at] + drawn + then.talon[then.drawn :]
        then.shows_a_card = False
        return then

    def _deal(self) -> None:
        for to, card in enumerate(self.reserve):
            self.up[to] += ALONE[card]
            self._settle(to)
        self.reserve, self.shows_a_card = b"", True

    def _draw(self) -> None:
        size = len(self.talon)
        self.drawn = min(self.drawn + self.rules.draws, size) if self.drawn < size else 0
        self.shows_a_card = self.waste_top() == ALONE[UNSEEN]

    def _move(self, card: int, source: int, to: int) -> None:
        lifted = ALONE[card]
        if source == TALON:
            at = self.drawn = self.talon.index(card)
            self.talon = self.talon[:at] + self.talon[at + 1 :]
        elif source == FOUNDATION:
            self._set_foundation(card // RANKS, card % RANKS)
        else:
            pile = self.up[source]
            at = pile.index(card)
            self.up[source], lifted = pile[:at], pile[at:]
            self._settle(source)
        if to == FOUNDATION:
            self._set_foundation(card // RANKS, card % RANKS + 1)
        else:
            self.up[to] += lifted
            self._settle(to)

    def _settle(self, place: int) -> None:
        pile = self.up[place]
        while (
            len(pile) >= RANKS and pile.endswith(RUNS) and self.rules.cards_leave is Leave.AS_RUNS
        ):
            self._set_foundation(pile[-1] // RANKS, RANKS)
            pile = self.up[place] = pile[:-RANKS]
        if not pile and place < PILES and (hidden := self.down[place]):
            self.down = self.down.copy()
            self.up[place], self.down[place] = hidden[-1:], hidden[:-1]
            self.shows_a_card = True

    def _set_foundation(self, suit: int, rank: int) -> None:
        self.foundations = self.foundations.copy()
        self.foundations[suit] = rank


def pack(pile: Pile) -> bytes:
    return bytes(card.suit * RANKS + card.rank - 1 for card in pile)


def lay_out(view: Seen) -> Layout:
    """With UNSEEN for every card that has not been seen."""
    unseen = ALONE[UNSEEN]
    return Layout(
        view.rules,
        [*map(pack, view.face_up), *(pack((card,) if card else ()) for card in view.cells)],
        [unseen * count for count in view.face_down],
        unseen * view.reserve,
        list(view.foundations),
        pack(view.waste + view.remembered_stock) + unseen * view.new_stock,
        len(view.waste),
    )


def hide_under(layout: Layout, position: Position) -> Layout:
    """The same layout with the position's own hidden cards, which come up as it is played."""
    piles = zip(position.piles, position.face_down, strict=True)
    return Layout(
        layout.rules,
        layout.up,
        [pack(pile[:down]) for pile, down in piles],
        pack(position.reserve),
        layout.foundations,
        pack(position.waste + position.stock),
        layout.drawn,
    )


def line_of(layout: Layout, steps: Iterable[Step]) -> Line:
    """The engine's moves for these steps, with the draws that they need."""
    line = []
    for step in steps:
        card, source, to = step
        if card == UNSEEN:
            line.append(DRAW if source == TALON else DEAL)
        else:
            while source == TALON and layout.waste_top() != ALONE[card]:
                line.append(DRAW)
                layout = layout.after(DRAW_ONCE)
            line.append(Move(DECK[card], _PLACES[to]))
        layout = layout.after((step,))
    return tuple(line)


def step_of(layout: Layout, move: Move) -> Step:
    """For a legal move."""
    if move.card is None:
        return (DEAL_RESERVE if move == DEAL else DRAW_ONCE)[0]
    card = pack((move.card,))[0]
    elsewhere = TALON if card in layout.talon else FOUNDATION
    source = next((place for place, pile in enumerate(layout.up) if card in pile), elsewhere)
    return card, source, _PLACES.index(move.to)
