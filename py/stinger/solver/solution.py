"""Best-first search that prefers positions which are new in kind."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from heapq import heappop, heappush

from stinger.engine.cards import KING, SUITS, Card
from stinger.engine.moves import DEAL, HOME, Line, Move, replay
from stinger.engine.position import CELL_NAMES, PILE_NAMES, Position
from stinger.engine.rules import Build, Fill, Leave, Rules

DEFAULT_BUDGET = 100_000
DOWN = 64
RUNS = [bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in SUITS]

# Piles, cells, foundations and reserve. A card is 16 * suit + rank, plus DOWN.
Layout = tuple[tuple[bytes, ...], bytes, bytes, bytes]
Step = tuple[int, str]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    line: Line = ()
    positions: int = 0
    closest: Line = ()


def _code(card: Card) -> int:
    return 16 * card.suit + card.rank


@lru_cache(maxsize=512)
def _children_of(rules: Rules, card: int) -> tuple[int, ...]:
    suit, rank = divmod(card, 16)
    if rank == 1:
        return ()
    suits = [suit] if rules.builds is Build.IN_SUIT else [suit ^ 1, suit ^ 2]
    return tuple(16 * other + rank - 1 for other in suits)


@lru_cache(maxsize=20_000)
def _score(rules: Rules, pile: bytes) -> int:
    score, lowest = 0, [KING] * 4
    for depth, flagged in enumerate(pile):
        card = flagged & ~DOWN
        suit, rank = divmod(card, 16)
        placed = card in _children_of(rules, pile[depth - 1] & ~DOWN) if depth else rank == KING
        score += 2 * (not placed) + 3 * (flagged > DOWN) + (rules.cards_leave is Leave.SINGLY)
        score += not rules.cells and rank > lowest[suit]
        lowest[suit] = min(lowest[suit], rank)
    return score


def _settled(rules: Rules, piles: list[bytes], cells: bytes, home: bytes, reserve: bytes) -> Layout:
    for index, pile in enumerate(piles):
        while rules.cards_leave is Leave.AS_RUNS and pile[-KING:] in RUNS:
            home = _raised(home, pile[-1] >> 4, KING)
            piles[index] = pile = pile[:-KING]
        if pile and pile[-1] > DOWN:
            piles[index] = pile[:-1] + bytes([pile[-1] - DOWN])
    return tuple(piles), cells, home, reserve


def _raised(home: bytes, suit: int, by: int) -> bytes:
    return home[:suit] + bytes([home[suit] + by]) + home[suit + 1 :]


def _moves(rules: Rules, layout: Layout) -> Iterator[tuple[Step, Layout]]:
    piles, cells, home, reserve = layout
    singly = rules.cards_leave is Leave.SINGLY
    fillers = [c for run in RUNS for c in run[: 1 if rules.empty_pile_takes is Fill.KING else 13]]
    for to, target in enumerate(piles):
        for card in _children_of(rules, target[-1]) if target else fillers:
            new, step = list(piles), (card, PILE_NAMES[to])
            new[to] += bytes([card])
            if card in cells:
                yield (
                    step,
                    _settled(rules, new, cells.replace(bytes([card]), b""), home, reserve),
                )
            elif singly and home[card >> 4] == card & 15:
                yield (
                    step,
                    _settled(rules, new, cells, _raised(home, card >> 4, -1), reserve),
                )
            for source, pile in enumerate(piles):
                if card in pile and source != to:
                    depth = pile.find(card)
                    new[source], new[to] = pile[:depth], target + pile[depth:]
                    yield step, _settled(rules, new, cells, home, reserve)
        if target:
            card, new = target[-1], list(piles)
            new[to] = target[:-1]
            if singly and home[card >> 4] + 1 == card & 15:
                yield (
                    (card, HOME),
                    _settled(rules, new, cells, _raised(home, card >> 4, 1), reserve),
                )
            if len(cells) < rules.cells:
                filled = bytes(sorted([*cells, card]))
                yield (card, "cell"), _settled(rules, new, filled, home, reserve)
    if reserve:
        new = [pile + reserve[index : index + 1] for index, pile in enumerate(piles)]
        yield (0, "deal"), _settled(rules, new, cells, home, b"")


def _line(position: Position, steps: list[Step]) -> tuple[Line, Position]:
    line = []
    for code, to in steps:
        name = CELL_NAMES[position.cells.index(None)] if to == "cell" else to
        line.append(Move(Card(code & 15, code >> 4), name) if code else DEAL)
        position = replay(position, line[-1:])[-1]
    return tuple(line), position


def search(
    position: Position, budget: int = DEFAULT_BUDGET, *, shorten: bool = True
) -> Generator[int, None, Solution]:
    """Yields the count of positions expanded every millisecond or two, and returns the answer."""
    if position.won:
        return Solution(Verdict.WINNABLE)
    rules = position.rules
    start: Layout = (
        tuple(
            bytes(_code(card) + DOWN * (depth < down) for depth, card in enumerate(pile))
            for pile, down in zip(position.piles, position.face_down, strict=True)
        ),
        bytes(sorted(_code(card) for card in position.cells if card)),
        bytes(position.foundations),
        bytes(map(_code, position.reserve)),
    )
    layouts: list[Layout | None] = [start]
    came_from: list[tuple[int, Step]] = [(0, (0, ""))]
    queues = [[(0, 0, 0)] for _ in range(1 if rules.cells else 2)]
    counts: defaultdict[int, list[int]] = defaultdict(lambda: [0] * 128)
    seen = set()
    expanded, best = 0, (10_000, 0)
    while (queue := queues[expanded % len(queues)]) and expanded < budget and best[0] >= 0:
        node = -heappop(queue)[2]
        layout, layouts[node] = layouts[node], None
        if not layout:
            continue
        expanded += 1
        if expanded % 20 == 0:
            yield expanded
        for step, child in _moves(rules, layout):
            piles, cells, _, reserve = child
            fixed = len(reserve)
            key = b"\0".join([*piles[:fixed], *sorted(piles[fixed:]), cells, reserve])
            if key in seen:
                continue
            seen.add(key)
            score = sum(_score(rules, pile) for pile in piles) + 5 * len(cells) + 2 * fixed
            free = [
                *(pile[-1] for pile in piles if pile),
                *(card + DOWN for card in cells),
            ]
            count = counts[score]
            staleness = min((count[card] for card in free), default=0).bit_length()
            for card in free:
                count[card] += 1
            best = min(best, (score if free or reserve else -1, len(layouts)))
            for plain, waiting in enumerate(queues):
                heappush(waiting, (0 if plain else staleness, score, -len(layouts)))
            layouts.append(child)
            came_from.append((node, step))
    steps, node = [], best[1]
    while node:
        node, step = came_from[node]
        steps.append(step)
    line, end = _line(position, steps[::-1])
    if end.won:
        return Solution(Verdict.WINNABLE, line, expanded)
    return Solution(Verdict.UNKNOWN if any(layouts) else Verdict.UNWINNABLE, (), expanded, line)


def solve(position: Position, budget: int = DEFAULT_BUDGET, *, shorten: bool = True) -> Solution:
    """Run a search to its end."""
    slices = search(position, budget, shorten=shorten)
    try:
        while True:
            next(slices)
    except StopIteration as end:
        solution: Solution = end.value
        return solution
