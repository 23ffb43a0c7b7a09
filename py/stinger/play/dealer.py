"""Choosing the number of a new deal."""

import random

from stinger.keep.catalogue import GRADES, graded_deals
from stinger.play.records import Dealt
from stinger.play.store import Store


def any_number(chance: random.Random) -> str:
    return str(chance.randrange(1, 10**9))


def winnable_number(
    store: Store, player: str, game: str, grade: str, chance: random.Random
) -> tuple[str, str] | None:
    """A proved deal that this player has never had, with its grade; None once all are used.

    When the wanted grade is used up, another serves.
    """
    key = f"dealt/{player}/{game}"
    dealt = (store.get(key, Dealt) or Dealt())._asdict()
    for choice in sorted(chance.sample(GRADES, len(GRADES)), key=lambda other: other != grade):
        numbers, had = graded_deals(game, choice), int(dealt[choice], 16)
        if fresh := [index for index in range(len(numbers)) if not had >> index & 1]:
            index = chance.choice(fresh)
            store.put(key, Dealt(**{**dealt, choice: f"{had | 1 << index:x}"}))
            return numbers[index], choice
    return None


def merged(ours: Dealt, theirs: Dealt) -> Dealt:
    return Dealt._make(f"{int(a, 16) | int(b, 16):x}" for a, b in zip(ours, theirs, strict=True))
