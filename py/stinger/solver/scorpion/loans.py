"""Proves losses in the games where any card may fill an empty pile.

The dead-end test gives up at the first empty pile. Here the easy game goes on, and counts them: an
empty pile is a loan, which the card that takes it repays by moving on. The only choice in that game
is which card borrows, so its search is small. It still matches every real move, since a card that
holds a pile here has nowhere else to go, and so holds one in the real game too.
"""

from stinger.engine.position import Position
from stinger.solver.effort import Budget, Job
from stinger.solver.scorpion.board import DOWN, FACE_UP, game_of, pack, reserve_of
from stinger.solver.scorpion.dead_ends import EasyGame
from stinger.solver.steps import CARDS


def lacks_empty_piles(position: Position, budget: Budget) -> Job[bool]:
    """True is a proof of loss. Leaves half of the remaining budget to the real search."""
    stop = (budget.spent + budget.limit) // 2
    board = pack(position)
    cards = [card for card in board.translate(FACE_UP) if card in CARDS]
    start = EasyGame(game_of(position.rules), board, reserve_of(position))
    start.play_out()
    waiting, seen = [start], set()
    while waiting:
        easy = waiting.pop()
        if easy.won:
            return False
        key = bytes(easy.under[:DOWN] + easy.free)
        if not easy.empty or key in seen:
            continue
        seen.add(key)
        choices = []
        for card in cards:
            if easy.under[card] != card and easy.under[card] in CARDS:
                if budget.spent >= stop:
                    return False
                budget.spent += 1
                choices.append(easy.parked(card))
                choices[-1].play_out()
                if budget.spent % 50 == 0:
                    yield budget.spent
                if choices[-1].under[card] == card:  # Repaid at once, so it has cost nothing.
                    del choices[:-1]
                    break
        waiting += choices
    return True
