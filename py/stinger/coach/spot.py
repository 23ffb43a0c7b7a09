"""A position as the player knew it, and the other ways in which its unseen cards could lie."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from random import Random

from stinger.coach.knots import Knot, seen_knot
from stinger.coach.reasons import ending
from stinger.engine.cards import Card
from stinger.engine.moves import Line, Move, play
from stinger.engine.position import Pile, Position, has_seen_stock, places, unseen_cards
from stinger.fair.seen import Seen, seen


@dataclass(frozen=True)
class Spot:
    position: Position
    stock_seen: bool = False

    @property
    def seen(self) -> Seen:
        return seen(self.position, stock_seen=self.stock_seen)

    @cached_property
    def unseen(self) -> list[Card]:
        return unseen_cards(self.position, stock_seen=self.stock_seen)

    @property
    def knot(self) -> Knot | None:
        """One that the cards in view prove."""
        return seen_knot(self.position, stock_seen=self.stock_seen)

    @property
    def piles(self) -> dict[str, Pile]:
        return dict(zip(self.position.rules.pile_names, self.position.piles, strict=True))

    def after(self, move: Move) -> "Spot":
        position = play(self.position, move)
        return Spot(position, self.stock_seen or has_seen_stock((self.position, position)))

    def along(self, line: Line) -> "list[Spot]":
        """This spot, and the one after each move."""
        return list(accumulate(line, Spot.after, initial=self))

    def ends_plan(self, move: Move) -> bool:
        """Whether the move shows a new card, or wins."""
        after = play(self.position, move)
        return ending(self.position, move, after, stock_seen=self.stock_seen) is not None

    def plan_in(self, line: Iterable[Move]) -> Line:
        """As much of a line as could be chosen from here: up to the first new card."""
        spot, plan = self, []
        for move in line:
            plan.append(move)
            if spot.ends_plan(move):
                break
            spot = spot.after(move)
        return tuple(plan)

    def dealt(self, cards: Sequence[Card]) -> "Spot":
        """With the unseen cards in this order."""
        position, swap = self.position, dict(zip(self.unseen, cards, strict=True))

        def swapped(pile: Pile) -> Pile:
            return tuple(swap.get(card, card) for card in pile)

        position = position._replace(
            piles=tuple(map(swapped, position.piles)),
            reserve=swapped(position.reserve),
            stock=swapped(position.stock),
        )
        return Spot(position, self.stock_seen)

    def twins_of(self, faces: Collection[Card]) -> list[Card]:
        """The seen cards that have these faces."""
        cards = (card for _, cards in places(self.position) for card in cards)
        return [card for card in cards if card.face in faces and card not in self.unseen]

    def reshuffled(self, seed: int) -> "Spot":
        """The same for the same seed and the same cards in view, however the rest really lie."""
        cards = sorted(self.unseen)
        Random(seed).shuffle(cards)
        return self.dealt(cards)

    def outcomes(self, move: Move, most: int) -> "list[Spot]":
        """After the move, with each of so many unseen cards in turn as the first that it shows."""
        if not (shown := self.shown_by(move)):
            return [self.after(move)]
        cards, place = deque(self.reshuffled(0).unseen), self.unseen.index(shown[0])
        cards.rotate(place)  # So that the same cards are tried, whichever pile turns one up.
        outcomes = []
        for _ in range(min(most, len(cards))):
            outcomes.append(self.dealt(cards).after(move))
            cards.rotate(-1)
        return outcomes

    def shown_by(self, move: Move) -> list[Card]:
        still_unseen = self.after(move).unseen
        return [card for card in self.unseen if card not in still_unseen]
