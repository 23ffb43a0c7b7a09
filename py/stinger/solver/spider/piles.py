"""Piles, each made once with its worth, so that a move is two look-ups and a sum."""

from typing import Final, final

from stinger.solver.spider.features import ACE, KING, RANK, RUN_DONE, UNSEEN, pile_counts, weighed

_KEY_BITS: Final = (1 << 56) - 1  # Ten keys add up to a number that is still quick.


@final
class Lift:
    """Cards in order on top of a pile. They move as one, or with empty piles a run at a time."""

    def __init__(self, cards: bytes, runs: int, under: int, run_left: int) -> None:
        self.cards, self.runs = cards, runs
        self.head = cards[0]
        self.on_parent = under & RANK == (cards[0] & RANK) + 1
        self.run_left = run_left  # How many cards of its first run stay behind.
        self.rest: Pile | None = None


@final
class Pile:
    def __init__(self, cards: bytes, down: int, runs_done: int, key: int) -> None:
        self.cards, self.down, self.key = cards, down, key
        self.runs_done = runs_done  # Those that have left this pile.
        self.top = cards[-1] if cards else UNSEEN
        self.turned = bool(cards) and self.top == UNSEEN  # It shows a card that was unseen.
        self.worth = self.worth_at_deal = 0
        self.run = 0  # The length of the one on top.
        self.lifts: list[Lift] | None = None
        self.with_more: dict[bytes, Pile] = {}


@final
class Piles:
    """All the piles met between two deals, with the weights for that stage of the game."""

    def __init__(self, weights: list[int], weights_at_deal: list[int]) -> None:
        self.weights, self.weights_at_deal = weights, weights_at_deal
        self._made: dict[tuple[bytes, int, int], Pile] = {}
        self._keys: dict[tuple[bytes, int], int] = {}
        self._dice = 1

    def pile(self, cards: bytes, down: int, runs_done: int = 0) -> Pile:
        """Settled: a finished run has left it, and its top card is face up if that is known."""
        while len(cards) - down >= KING and _ends_in_whole_run(cards):
            cards, runs_done = cards[:-KING], runs_done + 1
        if down and down == len(cards) and cards[-1] != UNSEEN:
            down -= 1
        pile = self._made.get((cards, down, runs_done))
        if pile is None:
            pile = self._made[cards, down, runs_done] = self._new(cards, down, runs_done)
        return pile

    def _new(self, cards: bytes, down: int, runs_done: int) -> Pile:
        self._dice = (self._dice * 6364136223846793005 + 1442695040888963407) & (1 << 64) - 1
        key = self._keys.setdefault((cards, down), self._dice >> 8 & _KEY_BITS)
        pile = Pile(cards, down, runs_done, key)
        counts, weights, at_deal = pile_counts(cards, down), self.weights, self.weights_at_deal
        pile.worth = weighed(counts, weights) + runs_done * weights[RUN_DONE]
        pile.worth_at_deal = weighed(counts, at_deal) + runs_done * at_deal[RUN_DONE]
        pile.run = _run_ending_at(cards, down, len(cards) - 1)
        return pile

    def dealt(self, piles: list[Pile], row: bytes) -> list[Pile]:
        return [
            self.pile(pile.cards + row[n : n + 1], pile.down, pile.runs_done)
            for n, pile in enumerate(piles)
        ]

    def without(self, pile: Pile, lift: Lift) -> Pile:
        rest = lift.rest
        if rest is None:
            rest = lift.rest = self.pile(pile.cards[: -len(lift.cards)], pile.down, pile.runs_done)
        return rest

    def with_more(self, pile: Pile, cards: bytes) -> Pile:
        more = pile.with_more.get(cards)
        if more is None:
            more = pile.with_more[cards] = self.pile(pile.cards + cards, pile.down, pile.runs_done)
        return more


def lifts_of(pile: Pile) -> list[Lift]:
    """The shortest first."""
    if pile.lifts is not None:
        return pile.lifts
    cards, runs = pile.cards, 1
    lifts: list[Lift] = []
    for at in range(len(cards) - 1, pile.down - 1, -1):
        under = cards[at - 1] if at > pile.down else UNSEEN
        in_suit = under == cards[at] + 1
        run_left = _run_ending_at(cards, pile.down, at - 1) if in_suit else 0
        lifts.append(Lift(cards[at:], runs, under, run_left))
        if not lifts[-1].on_parent:
            break
        runs += not in_suit
    pile.lifts = lifts
    return lifts


def _run_ending_at(cards: bytes, down: int, end: int) -> int:
    at = end
    while at > down and cards[at - 1] == cards[at] + 1:
        at -= 1
    return end - at + 1 if end >= down else 0


def _ends_in_whole_run(cards: bytes) -> bool:
    return (
        cards[-1] & RANK == ACE and _run_ending_at(cards, len(cards) - KING, len(cards) - 1) == KING
    )
