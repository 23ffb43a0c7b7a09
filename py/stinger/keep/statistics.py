"""A player's figures for one game, worked out from the headlines of their plays."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from stinger.deal_lists import GRADES
from stinger.keep.headlines import CLEAN, HELPED, SHOWN, UNCOUNTED, Headline

_MILESTONES = (1, 10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000)
_STREAK_WORTH_TELLING = 3


class Figures(NamedTuple):
    played: int
    won: int
    won_without_help: int
    won_cleanly: int  # Without Undo either.
    streak: int
    longest_streak: int
    best_time: int | None
    fewest_moves: int | None


class Feat(NamedTuple):
    """What a win was the best or the first at."""

    kind: Literal["best_time", "fewest_moves", "longest_streak", "wins"]
    value: int


def ended(plays: Iterable[Headline], game: str) -> list[Headline]:
    """Oldest first, in an order that is the same on every device."""
    over = [one for one in plays if one.game == game and one.state in ("won", "lost", "unwinnable")]
    return sorted(over, key=lambda play: (play.when, play.id))


def counted(plays: Iterable[Headline]) -> list[Headline]:
    return [one for one in plays if one.state != "unwinnable" and UNCOUNTED not in one.marks]


def figures(plays: Sequence[Headline]) -> Figures:
    """Of plays that count, oldest first."""
    streak = longest = 0
    for play in plays:
        if SHOWN not in play.marks or play.state == "lost":
            streak = streak + 1 if play.state == "won" else 0
            longest = max(longest, streak)
    wins = [play for play in plays if play.state == "won"]
    unaided = [play for play in wins if HELPED not in play.marks]
    return Figures(
        played=len(plays),
        won=len(wins),
        won_without_help=len(unaided),
        won_cleanly=sum(CLEAN in play.marks for play in wins),
        streak=streak,
        longest_streak=longest,
        best_time=min((play.clock for play in unaided), default=None),
        fewest_moves=min((play.moves for play in unaided), default=None),
    )


def by_grade(plays: Sequence[Headline]) -> dict[str, tuple[int, int]]:
    """Won and played, for each grade that has been played."""
    outcomes = {grade: [p.state == "won" for p in plays if p.grade == grade] for grade in GRADES}
    return {grade: (sum(wins), len(wins)) for grade, wins in outcomes.items() if wins}


def feats(plays: Sequence[Headline], play_id: str) -> list[Feat]:
    """What one of these plays did better than all before it."""
    ids = [play.id for play in plays]
    if play_id not in ids or SHOWN in plays[index := ids.index(play_id)].marks:
        return []
    before, after = figures(plays[:index]), figures(plays[: index + 1])
    found = [Feat("wins", after.won)] * (after.won in _MILESTONES)
    # Times are shown in whole seconds, so a best has to show as one.
    if before.best_time is not None and (after.best_time or 0) // 1000 < before.best_time // 1000:
        found.append(Feat("best_time", after.best_time or 0))
    if after.fewest_moves != before.fewest_moves and before.fewest_moves is not None:
        found.append(Feat("fewest_moves", after.fewest_moves or 0))
    if after.longest_streak > max(before.longest_streak, _STREAK_WORTH_TELLING - 1):
        found.append(Feat("longest_streak", after.streak))
    return found
