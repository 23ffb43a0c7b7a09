"""Deal numbers. Each gives the same cards as in PySolFC, and must do so for ever."""

import random
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from stinger.engine import misreadings as why
from stinger.engine.cards import ACE, CLUBS, DIAMONDS, HEARTS, KING, SPADES, SUITS, Card
from stinger.engine.errors import DealNumberError
from stinger.engine.families import family_of
from stinger.engine.families.family import LAST_MICROSOFT_DEAL
from stinger.engine.position import Position, with_twins_apart
from stinger.engine.rules import Rules, find_game

MAX_DIGITS = 20

# As numbers are quoted: "Game #617", "Deal no. 617", and "617L" from PySol's Python 2 days.
_WORDS_BEFORE = re.compile(r"\s*+(?:game|deal)?\s*+(?:number|no|nr)?[\s.:#]*+")


def read_deal_number(typed: str | int, rules: Rules | None = None) -> str:
    """The plain form of a deal number as someone typed it: "Game #1,024" is "1024"."""
    if isinstance(typed, int) and abs(typed) >= 10**MAX_DIGITS:
        raise DealNumberError(why.TooManyDigits(MAX_DIGITS))
    text = _WORDS_BEFORE.sub("", unicodedata.normalize("NFKC", str(typed)).lower(), count=1)
    found = re.fullmatch(r"(ms)?([0-9]+)l?", re.sub(r"[\s#_.,-]", "", text))
    if not found:
        raise DealNumberError(
            why.NotADealNumber(str(typed)) if str(typed).strip() else why.NoDealNumber()
        )
    prefix, digits = found[1] or "", found[2].lstrip("0")
    if not digits or text.startswith("-"):
        raise DealNumberError(why.DealBelowOne())
    if len(digits) > MAX_DIGITS:
        raise DealNumberError(why.TooManyDigits(MAX_DIGITS))
    if prefix and int(digits) > LAST_MICROSOFT_DEAL:
        raise DealNumberError(why.PastLastDeal(f"ms{LAST_MICROSOFT_DEAL}"))
    all_microsoft = rules and family_of(rules).last_microsoft_deal == LAST_MICROSOFT_DEAL
    return digits if all_microsoft else prefix + digits


def deal(game: str, number: str | int) -> Position:
    """The starting position of a numbered deal."""
    rules = find_game(game)
    cards = reversed(_shuffled(rules, read_deal_number(number)))
    piles: list[list[Card]] = [[] for _ in range(rules.piles)]
    for index in family_of(rules).dealing_order(rules):
        piles[index].append(next(cards))
    position = Position(
        rules,
        piles=tuple(map(tuple, piles)),
        face_down=rules.face_down,
        cells=(None,) * rules.cells,
        reserve=tuple(islice(cards, rules.reserve)),
        foundations=(0,) * len(rules.suits),
        stock=tuple(cards),
    )
    return with_twins_apart(position)


def _shuffled(rules: Rules, number: str) -> list[Card]:
    seed = int(number.removeprefix("ms"))
    ranks, sizes = range(ACE, KING + 1), range(len(rules.deck), 1, -1)
    if number.startswith("ms") or seed <= family_of(rules).last_microsoft_deal:
        deck = [Card(rank, suit) for rank in ranks for suit in SUITS]
        drawn = [draw % size for size, draw in zip(sizes, _microsoft_draws(seed), strict=False)]
    else:
        deck = [Card(rank, suit) for suit in (CLUBS, SPADES, HEARTS, DIAMONDS) for rank in ranks]
        twister = random.Random(seed)
        drawn = [int(twister.random() * size) for size in sizes]
    if rules.has_twins:
        deck = list(rules.deck)
    for size, index in zip(sizes, drawn, strict=True):
        deck[size - 1], deck[index] = deck[index], deck[size - 1]
    return deck


def _microsoft_draws(seed: int) -> Iterator[int]:
    state = seed % 2**32
    while True:
        state = (state * 214013 + 2531011) % 2**32
        if seed >= 2**32:
            yield (state >> 16) + 1
        else:
            yield (state >> 16 & 0x7FFF) + (0x8000 if seed >= 2**31 else 0)
