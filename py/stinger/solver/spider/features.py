"""What is counted in a layout. Its worth is the sum of each count times a learned weight.

A pile is bytes, bottom first. A card is 16 times its suit plus its rank, or 0 if it is unseen.
A *run* goes down in one suit, by *links*. Between two runs is a *join* if the ranks follow, or else
a *break*. A pile is *covered* while it has face-down cards.
"""

from typing import Final

UNSEEN: Final = 0
RANK: Final = 15  # Masks the suit.
ACE: Final = 1
KING: Final = 13

# In the order in which they are counted: each with a first guess at its weight, and how far
# training shakes it.
OF_A_PILE: Final = {
    "face-down cards": (-150, 25),
    "covered": (-20, 35),
    "the first two face-down cards": (-30, 20),
    "just turned": (120, 60),
    "links": (85, 20),
    "long runs": (14, 5),
    "joins": (-45, 15),
    "breaks": (-45, 20),
    "the first two breaks": (0, 20),
    "breaks under a higher card": (-45, 20),
    "Kings in the way": (-50, 35),
    "joins on a covered pile": (-35, 12),
    "breaks on a covered pile": (-5, 12),
    "covered and in order": (10, 25),
    "covered by one run": (50, 25),
    "open and in order": (100, 30),
    "open with one run": (35, 30),
    "a King at the foot": (80, 40),
    "the rank at the foot": (-8, 5),
    "the run from a King": (0, 6),
    "the run on top": (5, 5),
    "joins on top": (0, 12),
    "an Ace on top": (-70, 20),
}
# These are counted only at the end of a plan.
OF_THE_TABLE: Final = {
    "ranks on top": (35, 12),
    "ready to uncover a card": (20, 20),
    "ready to turn a card": (55, 25),
    "ready to empty a pile": (90, 35),
    "whole suits in view": (20, 40),
    "cards short of a parent": (-25, 15),
}
OF_THE_GAME: Final = {
    "runs done": (2200, 200),
    "a deal": (-850, 120),
    "a move": (-10, 7),
    "a first empty pile": (520, 70),
    "a second": (290, 70),
    "each one more": (220, 70),
}
MEASURES: Final = OF_A_PILE | OF_THE_TABLE | OF_THE_GAME
TABLE: Final = len(OF_A_PILE)
RUN_DONE: Final = TABLE + len(OF_THE_TABLE)
A_DEAL: Final = RUN_DONE + 1
A_MOVE: Final = A_DEAL + 1
EMPTY: Final = A_MOVE + 1


def pile_counts(cards: bytes, down: int) -> list[int]:
    """`down` cards are face down. If that is all of them, the top one has just been turned."""
    size = len(cards)
    if size == down:
        return [down - 1, min(down - 1, 1), min(down - 1, 2), 1] if down else []
    long_runs = joins = breaks = inverted = kings = from_king = top_run = top_joins = 0
    end = size
    for at in range(size - 1, down - 1, -1):
        card = cards[at]
        under = cards[at - 1] if at > down else UNSEEN
        if under == card + 1:
            continue
        length, rank, end = end - at, card & RANK, at
        long_runs += length * (length - 1) // 8
        top_run = top_run or length
        if rank == KING:
            from_king += length
            kings += 1 if at else 0
        if under & RANK == rank + 1:
            joins += 1
            top_joins += 0 if breaks else 1
        elif at > down:
            breaks += 1
            inverted += 1 if under & RANK < rank else 0
    covered, foot = min(down, 1), 0 if down else cards[0] & RANK
    in_order = 0 if breaks or cards[down] & RANK == KING else 1
    one_run = 0 if joins else in_order
    return [
        down, covered, min(down, 2), 0,
        size - down - 1 - joins - breaks, long_runs, joins, breaks, min(breaks, 2), inverted, kings,
        covered * joins, covered * breaks, covered * in_order, covered * one_run,
        (1 - covered) * in_order, (1 - covered) * one_run, foot // KING, foot,
        from_king, top_run, top_joins, 1 if cards[size - 1] & RANK == ACE else 0,
    ]  # fmt: skip


def table_counts(piles: list[bytes], downs: list[int]) -> list[int]:
    tops = [0] * 16
    in_view = [0] * 4
    heads = [0] * 16  # By rank, the cards that lie on no parent,
    ends = [0] * 16  # and those that have no child on them.
    for index in range(len(piles)):
        cards, under = piles[index], 0
        for at in range(downs[index], len(cards)):
            rank = cards[at] & RANK
            in_view[cards[at] >> 4] |= 1 << rank
            if under != rank + 1:
                heads[rank] += 1
                ends[under] += 1
            under = rank
        ends[under] += 1
        tops[under] = 1
    ready = [0, 0, 0]
    for index in range(len(piles)):
        cards, down = piles[index], downs[index]
        at = len(cards) - 1
        while at > down and cards[at - 1] == cards[at] + 1:
            at -= 1
        if at >= down and tops[(cards[at] & RANK) + 1]:
            ready[0 if at > down else 1 if down else 2] += 1
    whole = len([seen for seen in in_view if seen == (1 << KING + 1) - 2])
    short = sum([max(heads[rank] - ends[rank + 1], 0) for rank in range(ACE, KING)])
    return [sum(tops[2:]), *ready, whole, short]


def weighed(counts: list[int], weights: list[int], first: int = 0) -> int:
    total = 0
    for at in range(len(counts)):
        total += counts[at] * weights[first + at]
    return total


def for_empties(weights: list[int], empties: int) -> int:
    return weighed([min(empties, 1), 1 if empties > 1 else 0, max(empties - 2, 0)], weights, EMPTY)
