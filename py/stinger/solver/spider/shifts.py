"""From the search's strides to single moves, and from the engine's cards to the search's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stinger.engine.cards import Card
from stinger.engine.moves import DEAL as DEAL_MOVE
from stinger.engine.moves import Move
from stinger.solver.spider.features import RANK
from stinger.solver.spider.piles import Pile, Piles
from stinger.solver.spider.tidying import DEAL, Node


class Shift(NamedTuple):
    """One legal move: these cards, from one pile to another. A deal has none."""

    cards: bytes
    source: int
    target: int


A_DEAL = Shift(b"", DEAL, DEAL)


def coded(cards: Iterable[Card]) -> bytes:
    return bytes(16 * card.suit + card.rank for card in cards)


def as_move(shift: Shift) -> Move:
    if not shift.cards:
        return DEAL_MOVE
    card = Card(shift.cards[0] & RANK, shift.cards[0] >> 4)
    return Move(card, str(shift.target + 1), str(shift.source + 1))


def shift_of(piles: list[Pile], move: Move) -> Shift:
    """For a legal move of a card, written with its source."""
    cards = piles[source := int(move.source) - 1].cards
    return Shift(cards[cards.rindex(coded(filter(None, [move.card]))) :], source, int(move.to) - 1)


def shifted(table: Piles, piles: list[Pile], shift: Shift) -> list[Pile]:
    piles, source = piles.copy(), piles[shift.source]
    piles[shift.source] = table.pile(
        source.cards[: -len(shift.cards)], source.down, source.runs_done
    )
    piles[shift.target] = table.with_more(piles[shift.target], shift.cards)
    return piles


def way_to(node: Node) -> list[Shift]:
    strides: list[list[Shift]] = []
    while (parent := node.parent) is not None:
        strides.append([A_DEAL] if node.source == DEAL else list(_stride(parent, node)))
        node = parent
    return [shift for stride in reversed(strides) for shift in stride]


def _stride(parent: Node, node: Node) -> Iterator[Shift]:
    piles, source, target = parent.piles, node.source, node.target
    spare = [index for index, pile in enumerate(piles) if not pile.cards and index != target]
    runs = _runs(piles[source].cards[-node.count :])
    if node.back:
        aside = spare.pop(0)
        yield from _carried(runs, source, aside, spare)
        yield from _carried(_runs(piles[target].cards[-node.back :]), target, source, spare)
        source = aside
    yield from _carried(runs, source, target, spare)


def _carried(runs: list[bytes], source: int, target: int, spare: list[int]) -> Iterator[Shift]:
    """Each spare pile doubles the number of runs that can be carried."""
    if len(runs) == 1:
        yield Shift(runs[0], source, target)
        return
    aside, *others = spare
    stay = min(len(runs) - 1, 1 << len(others))
    yield from _carried(runs[stay:], source, aside, others)
    yield from _carried(runs[:stay], source, target, others)
    yield from _carried(runs[stay:], aside, target, others)


def _runs(cards: bytes) -> list[bytes]:
    starts = [at for at in range(len(cards)) if not at or cards[at - 1] != cards[at] + 1]
    return [cards[start:end] for start, end in zip(starts, [*starts[1:], len(cards)], strict=True)]
