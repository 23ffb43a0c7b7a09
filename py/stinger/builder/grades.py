"""Sorting deals by how often the casual player wins them, and choosing those that are shipped."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import count, islice

from stinger.deal_lists import is_quickly_won, quick_budget
from stinger.engine.position import Position
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.solver import Verdict, solve

GAMES_PLAYED = 12
FIRST_NUMBER = 100_000  # Six digits are easy to pass on, and surveys use the low numbers.

# The wins, of GAMES_PLAYED, that put a deal on each shelf.
GRADE_WINS = {"easy": range(9, 13), "medium": range(3, 9), "hard": range(3)}
WEEKDAY_WINS = {
    "Monday": range(11, 13),
    "Tuesday": range(9, 11),
    "Wednesday": range(7, 9),
    "Thursday": range(5, 7),
    "Friday": range(3, 5),
    "Saturday": range(1, 3),
    "Sunday": range(1),
}
_SHELF_WINS = WEEKDAY_WINS | GRADE_WINS  # Weekdays choose first, since they are more particular.
# Four suits are so seldom won that fewer wins stand for those above.
_STANDS_FOR = {"spider": (0, 1, 3, 5, 7, 9, 10, 11, 12, 12, 12, 12, 12)}
_BAD_START, _THEN_AT_MOST = 3, 4  # Losses, and the wins that are likely after them.


def casual_wins(game_id: str, number: str, games: int = GAMES_PLAYED, seed: str = "grade") -> int:
    """How often the casual player wins a deal. Another seed gives an independent opinion."""
    position = deal(game_id, number)
    return CasualPlayer(position.rules).wins(position, games, f"{seed} {number}")


def standing(game_id: str, wins: int) -> int:
    return _STANDS_FOR[game_id][wins] if game_id in _STANDS_FOR else wins


def _shelf_for(position: Position, number: str, shelves: Sequence[str]) -> str | None:
    """No more games are played once the deal is unlikely to fit any of these."""
    results, won = CasualPlayer(position.rules).results(position, f"grade {number}"), 0
    for played, result in enumerate(islice(results, GAMES_PLAYED), 1):
        won += result
        most = won + GAMES_PLAYED - played
        if played >= _BAD_START and not won:
            most = min(most, _THEN_AT_MOST)
        likely = {standing(position.rules.id, wins) for wins in range(won, most + 1)}
        if not (fitting := [one for one in shelves if likely.intersection(_SHELF_WINS[one])]):
            return None
    return fitting[0]


def _is_lost_at_a_glance(position: Position) -> bool:
    """The cheapest test, which in some games turns away most deals."""
    return solve(position, 1, shorten=False).verdict is Verdict.UNWINNABLE


def _is_won_at_the_first_try(position: Position) -> bool:
    """Quickly at any budget: a small one may fill its memory, and try a later search early."""
    most = quick_budget(position.rules.id)
    return is_quickly_won(position) and solve(position, shorten=False).positions <= most


def weekday(day: date) -> str:
    return list(WEEKDAY_WINS)[day.weekday()]


def choose_deals(
    game_id: str, wanted: Mapping[str, int], first: int = FIRST_NUMBER
) -> Iterator[tuple[str, str]]:
    """Go up through the deal numbers, yielding (shelf, number) until every shelf has its count.

    A shelf is a grade or a weekday. No number goes on two shelves.
    """
    room = {shelf: wanted.get(shelf, 0) for shelf in _SHELF_WINS}
    for number in map(str, count(first)):
        open_shelves = [shelf for shelf, places in room.items() if places > 0]
        if not open_shelves:
            return
        position = deal(game_id, number)
        if _is_lost_at_a_glance(position):
            continue
        shelf = _shelf_for(position, number, open_shelves)
        if shelf and _is_won_at_the_first_try(position):
            room[shelf] -= 1
            yield shelf, number
