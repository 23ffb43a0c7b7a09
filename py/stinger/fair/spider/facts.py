"""What Spider's network notices. It sees how the piles bear on each other, which a sum cannot.

A *stack* is some cards in order, whatever their suits. Its *depth* is the number of stacks on it.
"""

from typing import Final

from stinger.solver.spider.features import KING, RANK, UNSEEN
from stinger.solver.spider.piles import Pile

_DEPTHS: Final = 4
_NOWHERE: Final = _DEPTHS  # In place of a depth: no such card is in view,
_NONE: Final = _DEPTHS + 1  # or there is no such card.
_PARENTS: Final = _NONE + 1
_MOST_DOWN: Final = 5
_STEPS: Final = 48  # In which the sum's log-odds are told, from -7 to 7.

# Each kind of fact has a block of numbers, which starts where the one before it ends.
_STAGE: Final = 0  # Rows to come × whether one is dealt now.
_SUM: Final = _STAGE + 12  # One fact for each step up from the lowest.
_PILE: Final = _SUM + _STEPS  # Face-down cards × stacks, or a new card.
_STACK: Final = _PILE + 6 * 7  # Its depth × its parent's × what it lies on × one run or more.
_JOIN: Final = _STACK + _DEPTHS * _PARENTS * 3 * 2  # Its depth × that of its parent in suit.
_RUN: Final = _JOIN + _DEPTHS * _PARENTS  # Its length × on top × from a King × to an Ace.
_TOP: Final = _RUN + KING * 8  # How many unseen cards would go on it × a twin is on top too.
_EMPTY: Final = _TOP + 9 * 2  # Empty piles, and those that one move would empty.
_BURIED: Final = _EMPTY + 5 * 4  # For each rank: how deep its uppermost free card lies × unseen.
_SHORT: Final = _BURIED + 5 * 5  # For each rank: free cards less the stacks that need one × unseen.
_SUIT: Final = _SHORT + 7 * 5  # For each suit: the ranks that are not in view.
_DONE: Final = _SUIT + 6
_FACE_DOWN: Final = _DONE + 9  # In fours × rows to come.
FACTS: Final = _FACE_DOWN + 12 * 6


def noticed(
    piles: list[Pile], rows_left: int, runs_done: int, log_odds: float, *, deals: bool
) -> list[int]:
    """`log_odds` are those that the sum of weights gives."""
    free = [_NOWHERE] * 64  # By card, the depth of the uppermost that ends a run,
    free_rank = [_NOWHERE] * 16  # and by rank, of the uppermost that ends a stack.
    in_view, spare, suits = [runs_done] * 16, [0] * 16, [0] * 4
    for pile in piles:
        cards, depth, over = pile.cards, -1, UNSEEN
        for at in range(len(cards) - 1, pile.down - 1, -1):
            card = cards[at]
            rank = card & RANK
            in_view[rank] += 1
            suits[card >> 4] |= 1 << rank
            if not over or over & RANK != rank - 1:
                depth = min(depth + 1, _DEPTHS - 1)
                free_rank[rank] = min(free_rank[rank], depth)
                spare[rank] += 1
                spare[(over & RANK) + 1] -= 1 if over else 0
            if not over or over != card - 1:
                free[card] = min(free[card], depth)
            over = card
        spare[(over & RANK) + 1] -= 1 if over and pile.down else 0
    free_rank[KING + 1] = _NONE
    facts = [_STAGE + 2 * rows_left + (1 if deals else 0), _DONE + runs_done]
    facts += range(_SUM, _SUM + max(0, min(int((log_odds + 7) * _STEPS / 14), _STEPS)))
    tops, empty, nearly, face_down = 0, 0, 0, 0
    for pile in piles:
        cards, down = pile.cards, pile.down
        face_down += down
        if len(cards) == down:
            empty += 0 if down else 1
            facts.append(_PILE + 7 * min(down - 1, _MOST_DOWN) + 6 if down else _PILE)
            continue
        rank = pile.top & RANK
        unseen = max(8 - in_view[rank - 1], 0) if rank > 1 else 0
        facts.append(_TOP + 2 * unseen + (tops >> rank & 1))
        tops |= 1 << rank
        stacks, end, mixed = 0, len(cards), 0
        for at in range(len(cards) - 1, down - 1, -1):
            card, under = cards[at], cards[at - 1] if at > down else UNSEEN
            if under == card + 1:
                continue
            rank, depth, length = card & RANK, min(stacks, _DEPTHS - 1), end - at
            ends = (4 if end == len(cards) else 0) + (2 if rank == KING else 0)
            facts.append(_RUN + 8 * (length - 1) + ends + (1 if rank == length else 0))
            end = at
            if under & RANK == rank + 1:
                facts.append(_JOIN + depth * _PARENTS + free[card + 1])
                mixed = 1
                continue
            lies_on = 0 if under else 1 if down else 2
            facts.append(
                _STACK + ((depth * _PARENTS + free_rank[rank + 1]) * 3 + lies_on) * 2 + mixed
            )
            nearly += 1 if lies_on == 2 and not stacks and not free_rank[rank + 1] else 0
            stacks, mixed = stacks + 1, 0
        facts.append(_PILE + 7 * min(down, _MOST_DOWN) + min(stacks, 5))
    for rank in range(2, KING + 1):
        unseen = (max(8 - in_view[rank], 0) + 1) // 2
        facts.append(_BURIED + 5 * free_rank[rank] + unseen)
        facts.append(_SHORT + 5 * (max(-3, min(spare[rank], 3)) + 3) + unseen)
    facts += [_SUIT + min(KING - ranks.bit_count(), 5) for ranks in suits if ranks]
    facts.append(_EMPTY + 4 * min(empty, 4) + min(nearly, 3))
    facts.append(_FACE_DOWN + 6 * (face_down // 4) + rows_left)
    return facts
