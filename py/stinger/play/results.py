"""Finished games. Results are only ever added, so two tabs or two devices cannot clash."""

from stinger.engine.errors import StingerError
from stinger.play.records import LEFT, PAUSED, SHOWN, UNWINNABLE, WON, Save
from stinger.play.store import Store

_STANDING = {WON: 3, SHOWN: 2, UNWINNABLE: 1, LEFT: 0, PAUSED: 0}


def record(store: Store, player: str, save: Save, outcome: str) -> None:
    store.put(f"result/{player}/{save.id}-{outcome}-{save.saved}", save._replace(outcome=outcome))


def _weight(result: Save) -> tuple[int, int, str]:
    """A game may be left, taken up again and won. Its first win stands, else its last state."""
    first_win = result.outcome == WON
    return _STANDING[result.outcome], -result.saved if first_win else result.saved, result.outcome


def results_of(store: Store, player: str, game: str) -> list[Save]:
    """One result for each game played, oldest first."""
    standing: dict[str, Save] = {}
    for result in store.shelf(f"result/{player}", Save):
        if result.game == game:
            other = standing.get(result.id)
            if other is None or _weight(result) > _weight(other):
                standing[result.id] = result
    return sorted(standing.values(), key=lambda result: result.saved)


def result_of(store: Store, player: str, board_id: str) -> Save:
    same_game = [one for one in store.shelf(f"result/{player}", Save) if one.id == board_id]
    if not same_game:
        raise StingerError("That game is no longer stored.")
    return max(same_game, key=_weight)
