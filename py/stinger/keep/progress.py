"""How a player is getting on in one game, from the plays that the present judge has judged."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from stinger.keep.headlines import CLEAN, COACH_WON, Headline
from stinger.keep.judged import Judged

# So many games make a level or a habit, and so many before them its trend.
RECENT = 15
_SETTLED = 8
_WORTH_A_WORD = 0.008  # Games.
_MOST_HABITS = 3


class Level(NamedTuple):
    accuracy: int
    games: int

    @property
    def is_settled(self) -> bool:
        return self.games >= _SETTLED


class Versus(NamedTuple):
    """Deals that only the player won, and deals that only the coach won."""

    won: int
    lost: int


class Cost(NamedTuple):
    """The share of games that slips against a principle lose."""

    principle: str
    now: float
    before: float | None


def judged_by(edition: int, plays: Sequence[Headline]) -> list[Headline]:
    """Another edition's figures would look like a change in the player."""
    return [one for one in plays if (by := one.judgement)[0] == edition and by[1] is not None]


def level(accuracies: Sequence[int]) -> Level | None:
    recent = accuracies[-RECENT:]
    return Level(round(fmean(recent)), len(recent)) if recent else None


def versus(plays: Sequence[Headline]) -> Versus:
    """A win with Undo or help is a point for neither."""
    won = sum(CLEAN in x.marks and COACH_WON not in x.marks and bool(x.judgement[0]) for x in plays)
    return Versus(won, sum(one.state == "lost" and COACH_WON in one.marks for one in plays))


def habits(games: Sequence[Judged], principles: Collection[str]) -> list[Cost]:
    """The costliest first. The games come oldest first."""
    recent, earlier = games[-RECENT:], games[-2 * RECENT : -RECENT]

    def cost(principle: str, among: Sequence[Judged]) -> float:
        return fmean(one.habits.get(principle, 0) for one in among) / 1000

    costs = [
        Cost(one, cost(one, recent), cost(one, earlier) if len(earlier) >= _SETTLED else None)
        for one in (principles if recent else ())
    ]
    costly = sorted((one for one in costs if one.now >= _WORTH_A_WORD), key=lambda one: -one.now)
    return costly[:_MOST_HABITS]
