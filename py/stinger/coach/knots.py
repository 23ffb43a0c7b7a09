"""Why a position is lost: a few cards, none of which can move before another of them has.

A card's first move can go only a few ways: onto each card that it builds on, home, and so on. Each
way waits for certain other cards to move. Whatever is still waiting, once everything that need not
wait has been let go, waits for ever, since one of those cards would have to be the first.
"""

from collections.abc import Collection, Set
from dataclasses import dataclass, replace
from enum import Enum, auto

from stinger.engine.cards import ACE, DECK, KING, Card
from stinger.engine.position import Position, places, unseen_cards
from stinger.engine.rules import Leave
from stinger.solver.effort import Job, finish

# The very shortest knot is looked for among those of up to this many cards.
_WORTH_SEARCHING = 5


class Room(Enum):
    """Somewhere to put a card down, which can be waited for as a card's move can."""

    EMPTY_PILE = auto()
    FREE_CELL = auto()


class Snag(Enum):
    FACE_DOWN = auto()  # The card lies face down under `held_by`.
    PARENT_COVERED = auto()  # It builds on `wanted`, which lies under `held_by`.
    PARENT_ASIDE = auto()  # It builds on `wanted`, which is in no pile and cannot come to one.
    PARENT_ON_IT = auto()  # It builds on `wanted`, which lies on it. `held_by` join the two.
    ON_PARENT = auto()  # It builds on `wanted`, but already lies on that.
    COVERED = auto()  # It cannot go home from under `held_by`.
    COVERED_FOR_CELL = auto()  # Nor to a cell.
    LOWER_COVERED = auto()  # It cannot go home before `wanted`, which lies under `held_by`.
    RUN_UNFINISHED = auto()  # It is a King, whose run cannot be finished until `held_by` moves.
    NO_ROOM = auto()  # `held_by` is the room that it could go to.


Event = Card | Room


@dataclass(frozen=True)
class Obstacle:
    """One way is closed to a card, for as long as none of `held_by` moves or comes free."""

    snag: Snag
    held_by: tuple[Event, ...]
    wanted: Card | None = None


@dataclass(frozen=True)
class Strand:
    """A card that can never move, with an obstacle for each way that it might."""

    card: Card
    obstacles: tuple[Obstacle, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        named = (one for obstacle in self.obstacles for one in (obstacle.wanted, *obstacle.held_by))
        return tuple(dict.fromkeys([self.card, *(one for one in named if isinstance(one, Card))]))


@dataclass(frozen=True)
class Knot:
    """No win leaves the first strand's card where it is.

    Unless the knot `peeks`, it names only cards that were seen, and holds however the rest lie.
    Where seen cards are stuck only because hidden ones leave no room, those are `keep_room`.
    """

    strands: tuple[Strand, ...]
    peeks: bool
    keep_room: tuple[Card, ...] = ()

    @property
    def first_cards(self) -> tuple[Card, ...]:
        return self.strands[0].cards

    @property
    def cards(self) -> tuple[Card, ...]:
        named = (card for strand in self.strands for card in strand.cards)
        return tuple(dict.fromkeys([*named, *self.keep_room]))


# Any one obstacle closes a way, so a way without any is open.
Way = list[Obstacle]


def seen_knot(position: Position, *, stock_seen: bool = False) -> Knot | None:
    """A knot that the player could have found: it loses whatever is hidden."""
    if not position.rules.has_knots:
        return None
    waits = _Waits(position, unseen_cards(position, stock_seen=stock_seen))
    strands = finish(waits.shortest_knot())
    return Knot(strands, peeks=False) if strands else None


def find_knot(position: Position, *, stock_seen: bool) -> Job[Knot | None]:
    """A short knot that proves the position lost, of seen cards if there is one."""
    if knot := seen_knot(position, stock_seen=stock_seen):
        return knot
    waits = _Waits(position, ())
    if not (strands := (yield from waits.shortest_knot())):
        return None
    knot, unseen = Knot(strands, peeks=True), unseen_cards(position, stock_seen=stock_seen)
    if set(knot.cards).isdisjoint(unseen):
        whole = Knot(waits.strands_from(strands[0].card, through_room=True), peeks=True)
        return replace(knot, keep_room=tuple(card for card in whole.cards if card in unseen))
    return knot


def _cards(events: tuple[Event, ...]) -> set[Card]:
    return {event for event in events if isinstance(event, Card)}


def _held(snag: Snag, card: Card | None) -> Way:
    return [Obstacle(snag, (card,))] if card else []


class _Waits:
    """What waits for what. An unseen card is taken to be wherever it would help the most."""

    def __init__(self, position: Position, unseen: Collection[Card]) -> None:
        self._position, self._rules, self._unseen = position, position.rules, set(unseen)
        self._singly = position.rules.cards_leave is Leave.SINGLY
        self._in_pile = {
            card: (pile, depth, depth < down)
            for pile, down in zip(position.piles, position.face_down, strict=True)
            for depth, card in enumerate(pile)
            if card not in self._unseen
        }
        # The reserve's cards will be dealt on top of piles, so they wait for nothing.
        free = self._unseen.union(position.reserve)
        cards = [card for _, cards in places(position) for card in cards if card not in free]
        self._aside = {card for card in cards if card not in self._in_pile}
        self._ways: dict[Event, list[Way]] = {card: self._ways_of(card) for card in cards}
        self._ways |= self._ways_to_room()
        self._never = set(self._ways)
        while let_go := [event for event in self._never if not self._is_held(event)]:
            self._never.difference_update(let_go)
        self._ways = {event: list(map(self._closing, self._ways[event])) for event in self._never}

    def shortest_knot(self) -> Job[tuple[Strand, ...]]:
        """The shortest of those that start at a card that every win moves, or nothing."""
        fatal = [card for card in self._in_pile if card in self._never and self._must_move(card)]
        knots = []
        for card in fatal:
            knots.append(self.strands_from(card))
            yield 0
        for size in range(1, min([*map(len, knots), _WORTH_SEARCHING + 1])):
            for card in fatal:
                if few := self._closed({card}, self._ways[card], size):
                    return self.strands_from(card, among=few)
                yield 0
        return min(knots, key=len, default=())

    def _closed(self, cards: set[Card], ways: list[Way], most: int) -> set[Card] | None:
        """These cards and others, no more than `most`, that close these ways and all their own."""
        choices = [[_cards(one.held_by) - cards for one in way] for way in ways]
        needs = [choice for choice in choices if all(choice)]
        if not needs:
            return cards
        for more in min(needs, key=len):
            if len(cards) + len(more) <= most:
                theirs = [way for card in sorted(more) for way in self._ways[card]]
                if closed := self._closed(cards | more, ways + theirs, most):
                    return closed
        return None

    def strands_from(
        self, first: Card, *, among: Set[Card] = frozenset(DECK), through_room: bool = False
    ) -> tuple[Strand, ...]:
        """Follow what each card waits for, until all of it leads back to cards already told."""
        told: list[Event] = [first]
        strands = []
        for event in told:  # The list grows on the way.
            if isinstance(event, Room) and not through_room:
                continue
            obstacles = []
            for way in self._ways[event]:
                usable = (one for one in way if _cards(one.held_by) <= among)
                obstacle = min(usable, key=lambda one: self._cost(one, told))
                told += [holder for holder in obstacle.held_by if holder not in told]
                obstacles.append(obstacle)
            if isinstance(event, Card):
                strands.append(Strand(event, self._tidied(obstacles)))
        return tuple(strands)

    @staticmethod
    def _tidied(obstacles: list[Obstacle]) -> tuple[Obstacle, ...]:
        """Lying face down closes every way at once."""
        face_down = [one for one in obstacles if one.snag is Snag.FACE_DOWN]
        return tuple(face_down[:1] or obstacles)

    @staticmethod
    def _cost(obstacle: Obstacle, told: list[Event]) -> int:
        """How many more cards it takes to explain it."""
        if obstacle.snag is Snag.FACE_DOWN:
            return -1
        return len(_cards(obstacle.held_by).difference(told))

    def _closing(self, way: Way) -> list[Obstacle]:
        return [obstacle for obstacle in way if self._never.issuperset(obstacle.held_by)]

    def _is_held(self, event: Event) -> bool:
        return all(map(self._closing, self._ways[event]))

    def _base(self, card: Card) -> Card | None:
        """What a card of a pile lies on, if that is known."""
        pile, depth, _ = self._in_pile[card]
        return pile[depth - 1] if depth and pile[depth - 1] in self._in_pile else None

    def _cover(self, card: Card) -> Card | None:
        pile, depth, _ = self._in_pile.get(card, ((), 0, False))
        return pile[depth + 1] if depth + 1 < len(pile) else None

    def _must_move(self, card: Card) -> bool:
        """A card in a run may stay on its parent to the end. Leaving with its run moves a King."""
        if self._singly or card not in self._in_pile:
            return True
        base = self._base(card)
        if base is None:  # Nothing, or an unseen card: that has yet to be turned.
            return True
        return self._in_pile[base][2] or not self._rules.builds_on(card, base)

    def _ways_of(self, card: Card) -> list[Way]:
        in_pile, cover = card in self._in_pile, self._cover(card)
        ways = [self._way_onto(card, parent) for parent in self._rules.parents(card)]
        if self._rules.fills_empty_pile(card):
            ways.append([Obstacle(Snag.NO_ROOM, (Room.EMPTY_PILE,))])
        if in_pile and self._position.cells:
            no_cell = Obstacle(Snag.NO_ROOM, (Room.FREE_CELL,))
            ways.append([no_cell, *_held(Snag.COVERED_FOR_CELL, cover)])
        if in_pile and self._singly:
            ways.append([*_held(Snag.COVERED, cover), *self._lower_covered(card)])
        if in_pile and not self._singly and card.rank == KING:
            ways.append(self._run_unfinished(card))
        face_down = _held(Snag.FACE_DOWN, cover) if in_pile and self._in_pile[card][2] else []
        return [face_down + way for way in ways]

    def _way_onto(self, card: Card, parent: Card) -> Way:
        if parent in self._aside:
            return [Obstacle(Snag.PARENT_ASIDE, (parent,), parent)]
        if card in self._in_pile and parent == self._base(card):
            return [Obstacle(Snag.ON_PARENT, (), parent)]
        way = []
        if cover := self._cover(parent):
            way.append(Obstacle(Snag.PARENT_COVERED, (cover,), parent))
        pile, depth, _ = self._in_pile.get(card, ((), 0, False))
        if parent in self._in_pile and parent in pile[depth:]:
            way.append(
                Obstacle(Snag.PARENT_ON_IT, pile[depth + 1 : pile.index(parent) + 1], parent)
            )
        return way

    def _lower_covered(self, card: Card) -> Way:
        ranks = range(self._position.foundations[card.suit] + 1, card.rank)
        return [
            Obstacle(Snag.LOWER_COVERED, (cover,), lower)
            for lower in (Card(rank, card.suit) for rank in ranks)
            if (cover := self._cover(lower))
        ]

    def _run_unfinished(self, king: Card) -> Way:
        run = [Card(rank, king.suit) for rank in range(ACE, KING)]
        waiting = [card for card in run if self._must_move(card)]
        if cover := self._cover(run[0]):  # The Ace has to come to the top.
            waiting.append(cover)
        return [Obstacle(Snag.RUN_UNFINISHED, (card,)) for card in waiting]

    def _ways_to_room(self) -> dict[Event, list[Way]]:
        piles = self._position.piles
        lowest = (next((card for card in pile if card in self._in_pile), None) for pile in piles)
        return {
            Room.EMPTY_PILE: [_held(Snag.COVERED, card) for card in lowest],
            Room.FREE_CELL: [_held(Snag.COVERED, card) for card in self._position.cells],
        }
