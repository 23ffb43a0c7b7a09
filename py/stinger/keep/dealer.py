"""Choosing the number of a new deal."""

import random
from typing import NamedTuple

from stinger.deal_lists import GRADES, graded_deals
from stinger.keep.fields import with_fields
from stinger.keep.record_kinds import Dealt, PlayerSettings
from stinger.keep.store import Store


class Chosen(NamedTuple):
    number: str
    grade: str


def any_number(dice: random.Random) -> str:
    return str(dice.randrange(1, 10**9))


def grade_wanted(settings: PlayerSettings) -> str:
    return settings.grade or GRADES[0]


def listed_deal(
    store: Store, player: str, game: str, grade: str, dice: random.Random
) -> Chosen | None:
    """A proved deal that this player has never had; None once all are used.

    When the wanted grade is used up, another serves.
    """
    dealt = store.get(f"dealt/{player}/{game}", Dealt)
    for choice in sorted(dice.sample(GRADES, len(GRADES)), key=lambda other: other != grade):
        numbers, had = graded_deals(game, choice), int(getattr(dealt, choice), 16)
        if fresh := [number for index, number in enumerate(numbers) if not had >> index & 1]:
            return note_dealt(store, player, game, Chosen(dice.choice(fresh), choice))
    return None


def note_dealt(store: Store, player: str, game: str, chosen: Chosen) -> Chosen:
    name, index = f"dealt/{player}/{game}", graded_deals(game, chosen.grade).index(chosen.number)
    this_one = with_fields(Dealt(), {chosen.grade: f"{1 << index:x}"})
    store.put(name, store.get(name, Dealt).merged(this_one))
    return chosen
