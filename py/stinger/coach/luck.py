"""Telling a mistake from bad luck, by dealing again the cards that the player could not see."""

import random
from collections import Counter
from collections.abc import Generator

from stinger.engine.cards import Card
from stinger.engine.moves import Move, legal_moves, play
from stinger.engine.position import CELL_NAMES, PILE_NAMES, Position, hidden_cards
from stinger.play import words
from stinger.solver import Verdict, search

SAMPLES = 30
SAMPLE_BUDGET = 2_000
# A lead of fewer wins than this, out of SAMPLES, could well be chance.
CLEAR_LEAD = 4

Tally = Counter[Verdict]


def reshuffled(position: Position, chance: random.Random) -> Position:
    hidden = hidden_cards(position)
    swap: dict[Card, Card] = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    return position._replace(
        piles=tuple(tuple(swap.get(card, card) for card in pile) for pile in position.piles),
        reserve=tuple(swap[card] for card in position.reserve),
    )


def _choice(position: Position, move: Move) -> Move:
    """One move for all that differ only in which cell, or which like empty pile, they use."""
    if move.to in CELL_NAMES:
        return Move(move.card, "cell")
    if move.to in PILE_NAMES and not position.reserve and not position.piles[int(move.to) - 1]:
        return Move(move.card, "empty pile")
    return move


class Trial:
    """The losing move against every other, over the same reshuffles."""

    def __init__(self, position: Position, move: Move, winner: Move) -> None:
        self._position, self._move, self._winner = position, move, winner
        others = {_choice(position, other): other for other in [*legal_moves(position), winner]}
        del others[_choice(position, move)]
        self._rivals: dict[Move, Tally] = {other: Counter() for other in others.values()}
        self._own: Tally = Counter()
        self.samples = 0
        self._all_in_view = len(hidden_cards(position)) < 2

    def run(self, chance: random.Random) -> Generator[int, None, None]:
        while not self._all_in_view and self.samples < SAMPLES:
            sample = reshuffled(self._position, chance)
            verdicts = []
            for move in (self._move, *self._rivals):
                solution = yield from search(play(sample, move), SAMPLE_BUDGET, shorten=False)
                verdicts.append(solution.verdict)
                yield 0
            for tally, verdict in zip((self._own, *self._rivals.values()), verdicts, strict=True):
                tally[verdict] += 1
            self.samples += 1
            # Moves that have fallen clearly behind are not worth the time of more samples.
            least = self._rivals[self._best()][Verdict.WINNABLE] - CLEAR_LEAD
            self._rivals = {m: t for m, t in self._rivals.items() if t[Verdict.WINNABLE] > least}

    def _best(self) -> Move:
        return max(
            self._rivals,
            key=lambda move: (self._rivals[move][Verdict.WINNABLE], move == self._winner),
        )

    def __str__(self) -> str:
        if self._all_in_view:
            winner = words.move_name(self._position, self._winner)
            return f"No luck was involved, as no card was left to guess: {winner} keeps the win."
        if not self.samples:
            return "Reshuffling the cards that you had not seen…"
        best = self._best()
        figures = (
            f"{words.move_name(self._position, best)} keeps {self._kept(self._rivals[best])}; "
            f"yours keeps {self._kept(self._own)}."
        )
        if self.samples < SAMPLES:
            return f"Reshuffling the cards that you had not seen… So far {figures}"
        opening = judgement(self._own, self._rivals[best])
        return f"{opening} With the unseen cards reshuffled, {figures}"

    def _kept(self, tally: Tally) -> str:
        undecided = f" ({tally[Verdict.UNKNOWN]} undecided)" if tally[Verdict.UNKNOWN] else ""
        return f"{tally[Verdict.WINNABLE]} of {self.samples}{undecided}"


def judgement(own: Tally, best: Tally) -> str:
    """Only a lead that no undecided sample could close is a mistake."""
    lead = best[Verdict.WINNABLE] - own[Verdict.WINNABLE]
    if lead - own[Verdict.UNKNOWN] >= CLEAR_LEAD:
        return "A mistake: there was a better move."
    if lead < CLEAR_LEAD and own[Verdict.UNKNOWN] <= SAMPLES // 3:
        return "Bad luck: it was about as good as any."
    return "I don't know if it was a mistake: too many reshuffles are undecided."
