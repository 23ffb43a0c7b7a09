"""Seeded positions from the middle of a game, many of them only just won or only just lost."""

import random
from functools import cache

from stinger import Verdict, deal, legal_moves, play_moves, solve
from stinger.deal_lists import graded_deals
from stinger.engine.rules import GAMES, Family
from stinger.solver.best_first import BestFirst
from stinger.solver.effort import Budget, finish
from stinger.solver.scorpion.cells import Cells
from stinger.solver.scorpion.pruning import NO_RULE
from stinger.solver.scorpion.tableau import Tableau

# The other families' solvers have tests of their own.
SCORPIONS = [game for game, rules in GAMES.items() if rules.family is Family.SCORPION]


def midgames(game, seed, per_deal=6):
    """Endless: part of a winning line, then a few careless moves."""
    chance = random.Random(f"{game} {seed}")
    while True:
        start = deal(game, chance.choice(graded_deals(game, "hard")))
        line = solve(start).line
        for _ in range(per_deal):
            here = play_moves(start, *line[: chance.randrange(len(line) * 3 // 4)])
            for _ in range(chance.randrange(1, 12)):
                if moves := legal_moves(here):
                    here = play_moves(here, chance.choice(moves))
            if legal_moves(here):
                yield here


def space(position, pruning):
    return Cells(position, pruning) if position.rules.cells else Tableau(position, pruning)


def searched(position, pruning, limit):
    """The verdict of one search with no other proof, and the positions that it took."""
    budget = Budget(limit)
    search = BestFirst(space(position, pruning), budget)
    finish(search.run())
    if search.won:
        return Verdict.WINNABLE, budget.spent
    return Verdict.UNWINNABLE if search.exhausted else Verdict.UNKNOWN, budget.spent


@cache
def decided(game, count=240):
    """Positions, each with the verdict and the cost of a search that skips nothing."""
    found = []
    for position in midgames(game, "decided"):
        verdict, cost = searched(position, NO_RULE, 600)
        if verdict is not Verdict.UNKNOWN:
            found.append((position, verdict, cost))
        if len(found) == count:
            break
    return found
