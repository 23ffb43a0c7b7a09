"""What a player has seen. All that the fair player is given, so it cannot peek."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from stinger.engine.cards import ACE, DECK, Card
from stinger.engine.position import Pile, Position, has_seen_stock, with_twins_apart
from stinger.engine.rules import Rules


@dataclass(frozen=True)
class Seen:
    """A position without its unseen cards: of those, there are only counts."""

    rules: Rules
    face_up: tuple[Pile, ...]
    face_down: tuple[int, ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]
    reserve: int
    waste: Pile
    remembered_stock: Pile  # The next card first. Empty during the first pass.
    new_stock: int

    @property
    def unseen(self) -> int:
        return sum(self.face_down) + self.reserve + self.new_stock


def seen(position: Position, *, stock_seen: bool = False) -> Seen:
    """What is in view, and with `stock_seen` the order of the stock."""
    piles = zip(position.piles, position.face_down, strict=True)
    stock_seen &= bool(position.rules.draws)  # Only a stock that is drawn from comes round again.
    return Seen(
        rules=position.rules,
        face_up=tuple(pile[down:] for pile, down in piles),
        face_down=position.face_down,
        cells=position.cells,
        foundations=position.foundations,
        reserve=len(position.reserve),
        waste=position.waste,
        remembered_stock=position.stock if stock_seen else (),
        new_stock=0 if stock_seen else len(position.stock),
    )


def seen_in_game(history: Sequence[Position]) -> Seen:
    """The last of a game's positions, for a player who remembers what has been on the waste."""
    return seen(history[-1], stock_seen=has_seen_stock(history))


def imagined(view: Seen) -> Position:
    """A position that looks like this, with the unseen cards in the order of a new deck."""
    rules = view.rules
    homes = zip(rules.foundations, view.foundations, strict=True)
    placed = [Card(rank, suit) for suit, top in homes for rank in range(ACE, top + 1)]
    for cards in (view.cells, view.waste, view.remembered_stock, *view.face_up):
        placed += [card.face for card in cards if card]
    left = Counter(card.face for card in rules.deck) - Counter(placed)
    rest = [card for card in DECK for _ in range(left[card])]

    def take(count: int) -> Pile:
        return tuple(rest.pop() for _ in range(count))

    piles = zip(view.face_down, view.face_up, strict=True)
    position = Position(
        rules=view.rules,
        piles=tuple(take(down) + up for down, up in piles),
        face_down=view.face_down,
        cells=view.cells,
        reserve=take(view.reserve),
        foundations=view.foundations,
        stock=view.remembered_stock + take(view.new_stock),
        waste=view.waste,
    )
    return with_twins_apart(position)
