"""Small positions that several tests share."""

import random
import re
from collections import Counter
from functools import cache

from stinger import Verdict, deal, legal_moves, play_moves, read_position, solve
from stinger.deal_lists import graded_deals
from stinger.engine.rules import GAMES

HIDING = [game for game, rules in GAMES.items() if rules.hides_cards]
SPIDERS = ["spider-1", "spider-2", "spider"]
WITHOUT_TWINS = [game for game in GAMES if game not in SPIDERS]
WITH_A_NETWORK = [game for game in HIDING if game not in SPIDERS]


def run(suit, high="K", low="A"):
    ranks = "KQJT98765432A"
    return " ".join(rank + suit for rank in ranks[ranks.index(high) : ranks.index(low) + 1])


def position(game, *piles, **rows):
    lines = [f"Game: {game}", *(f"{label}: {cards}" for label, cards in rows.items())]
    lines += [
        f"{n}: {piles[n - 1] if n <= len(piles) else ''}" for n in range(1, GAMES[game].piles + 1)
    ]
    return read_position("\n".join(lines))


def spider(*piles, stock=0):
    """Spider in two suits. Other cards fill the stock and the last two piles, under a King each."""
    named = Counter(re.findall(r"\w\w", " ".join(piles)))
    rest = list((Counter(f"{run('S')} {run('H')}".split() * 2) - named).elements())[::-1]
    last = [" ".join(x for x in rest[stock:] if x[1] == suit) for suit in "HS"]
    rows = {"foundations": "KH KH KS KS", "stock": " ".join(rest[:stock])}
    return position("spider-2", *piles, *[""] * (8 - len(piles)), *last, **rows)


def withheld(here, cards):
    """The position's text, with ?? for these cards."""
    if here.rules.has_twins:  # Its face-down cards and its stock.
        piles = re.sub(r"<\w\w>", "<??>", str(here))
        return re.sub(r"(?m)^Stock:.*", lambda row: re.sub(r" \w\w", " ??", row[0]), piles)
    return re.sub("|".join(map(str, cards)), "??", str(here)) if cards else str(here)


def random_game(game, number, length):
    """The positions and moves of a careless player."""
    chance, positions, moves = random.Random(number), [deal(game, number)], []
    while len(moves) < length and (legal := legal_moves(positions[-1])):
        moves.append(chance.choice(legal))
        positions.append(play_moves(positions[-1], moves[-1]))
    return positions, moves


@cache
def lost_game():
    """A link to a winnable deal, 14 careless moves, and the number of the one that lost it."""
    for number in graded_deals("scorpion", "medium"):
        positions, moves = random_game("scorpion", int(number), 14)
        verdicts = [solve(one, 1000).verdict for one in positions]
        decided = Verdict.UNKNOWN not in verdicts and len(moves) == 14
        if decided and verdicts[1] is Verdict.WINNABLE and verdicts[-4] is Verdict.UNWINNABLE:
            return f"?game=scorpion&deal={number}", moves, verdicts.index(Verdict.UNWINNABLE)
    raise AssertionError("no such game")


CHINESE_ENDING = position("chinese", "KS", "KH QS", "KD", "KC", foundations="QC QD QH JS")
# AS1 wins.
ONE_MOVE_LEFT = position("scorpion", run("S", low="2"), "AS", foundations="KC KD KH")
# The 3♠ needs the 4♠, and lies on it; only the King can move, from one empty pile to another.
GOING_ROUND = position("scorpion", f"{run('S', low='4')} 2S 3S AS", foundations="KC KD KH")
