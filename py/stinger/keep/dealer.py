"""Choosing the number of a new deal."""

import random
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from stinger.deal_lists import FIRST_DAILY, GRADES, graded_deals
from stinger.keep.daily import is_own_win
from stinger.keep.fields import with_fields
from stinger.keep.headlines import Headline
from stinger.keep.record_kinds import Dealt
from stinger.keep.store import Store

# The wins in a game after which its deals are Medium, and after which some are Hard.
_WINS_FOR_MEDIUM, _WINS_FOR_HARD = 3, 8
# Only the head of the Hard list, so that no day's deal changes when the list grows.
_HARD_DEALS_IN_TURN = 500


class Chosen(NamedTuple):
    number: str
    grade: str


def any_number(dice: random.Random) -> str:
    return str(dice.randrange(1, 10**9))


def rising_grade(plays: Iterable[Headline], game: str, dice: random.Random) -> str:
    """Harder as the wins in this game add up, and a grade easier after a deal that was not won."""
    begun = [play for play in plays if play.game == game and play.state != "unplayed"]
    wins = sum(map(is_own_win, begun))
    level = (wins >= _WINS_FOR_MEDIUM) + (wins >= _WINS_FOR_HARD and dice.random() < 0.5)
    if level and not is_own_win(max(begun, key=lambda play: play.when)):
        level -= 1
    return GRADES[level]


def hard_deal_of(game: str, day: date) -> Chosen:
    """The Hard deal that everyone is offered beside a daily that is not."""
    numbers = graded_deals(game, GRADES[-1])[:_HARD_DEALS_IN_TURN]
    return Chosen(numbers[(day - FIRST_DAILY).days % len(numbers)], GRADES[-1])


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
