"""Small positions from the middle of a game, and a search of them that knows only the engine."""

import random
from functools import cache
from heapq import heappop, heappush
from itertools import count

from stinger.engine.cards import DECK, SUITS
from stinger.engine.moves import legal_moves, play
from stinger.engine.position import Position
from stinger.engine.rules import GAMES
from stinger.solver import Verdict
from stinger.solver.effort import Budget, finish
from stinger.solver.klondike.decision import decide, solves

KLONDIKES = [game for game, rules in GAMES.items() if solves(rules)]


def midgames(game, seed):
    """Endless: uneven foundations, short runs on face-down cards, and the waste part-way."""
    rules, dice = GAMES[game], random.Random(f"{game} {seed}")
    while True:
        level = dice.randrange(2, 8)
        foundations = tuple(level + dice.randrange(-2, 4) for _ in SUITS)
        cards = [card for card in DECK if card.rank > foundations[card.suit]]
        dice.shuffle(cards)
        stock = [cards.pop() for _ in range(dice.randrange(2, len(cards) // 2))]
        runs = [[cards.pop()] for _ in range(dice.randrange(2, min(len(cards), rules.piles) + 1))]
        hidden = [[] for _ in runs]
        for card in cards:
            run = next((run for run in runs if rules.builds_on(card, run[-1])), None)
            (run if run and dice.random() < 0.7 else dice.choice(hidden)).append(card)
        empty, drawn = rules.piles - len(runs), dice.randrange(len(stock) + 1)
        yield Position(
            rules,
            piles=tuple((*down, *run) for down, run in zip(hidden, runs, strict=True))
            + ((),) * empty,
            face_down=tuple(map(len, hidden)) + (0,) * empty,
            foundations=foundations,
            stock=tuple(stock[drawn:]),
            waste=tuple(stock[:drawn]),
        )


def can_be_won(start, limit):
    """Tries every legal move. None if `limit` positions do not settle it."""
    order = count()
    waiting, seen = [(0, 0, start)], set()
    for _ in range(limit):
        if not waiting:
            return False
        position = heappop(waiting)[2]
        for move in legal_moves(position):
            after = play(position, move)
            if after.won:
                return True
            key = (
                frozenset(zip(after.piles, after.face_down, strict=True)),
                after.stock,
                after.waste,
            )
            if key not in seen:
                seen.add(key)
                left = 4 * sum(after.face_down) + 2 * len(after.stock + after.waste)
                heappush(waiting, (left - sum(after.foundations), next(order), after))
    return None


@cache
def decided(game, positions=150):
    """Positions, each with whether it can be won."""
    found = []
    for position in midgames(game, "decided"):
        if (won := can_be_won(position, 250)) is not None:
            found.append((position, won))
        if len(found) == positions:
            break
    return found


def searched(position, limit, **options):
    """Whether it is won, or None if that is unknown, and the positions that it took."""
    budget = Budget(limit)
    verdict, _ = finish(decide(position, budget, shorten=False, **options))
    return None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE, budget.spent
