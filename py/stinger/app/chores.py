"""What the solver is asked, in the background, about a play that has ended."""

from dataclasses import replace

from stinger.app.tab import Tab
from stinger.keep.headlines import SETTLED
from stinger.keep.open_play import start_of
from stinger.keep.plays import Play
from stinger.solver import Verdict, search
from stinger.solver.effort import Job

_WORTH_THE_WAIT = 10_000  # Positions, for a figure that is only nice to have.
_MOST_LEFT_OVER = 5  # To take up in one visit.


class SolverMoves(dict[str, int | None]):
    """For each win that this tab has shown, the length of the solver's line, once it is known."""


def look_over(tab: Tab, player: str, play: Play) -> None:
    if not play.win:
        tab.chores.append(_excuse(tab, player, play))


def measure_win(tab: Tab) -> None:
    play, lengths = tab.session.play, tab.state(SolverMoves)
    if play.win and tab.table.position.won and play.id not in lengths:
        lengths[play.id] = None
        tab.chores.append(_measure(tab, play))


def left_over(tab: Tab) -> list[Job[object]]:
    """For the latest losses whose tab was closed before the solver had looked at their deal."""
    stored = tab.session.store.plays
    losses = sorted(
        (one.when, player, one.id)
        for player in stored.owners()
        for one in stored.headlines(player).values()
        if one.state == "lost" and not one.grade and SETTLED not in one.marks
    )
    names = [(player, play_id) for _, player, play_id in losses[: -_MOST_LEFT_OVER - 1 : -1]]
    stored.fetch(names)
    return [_excuse(tab, name[0], table.play) for name in names if (table := stored.open(*name))]


def _measure(tab: Tab, play: Play) -> Job[None]:
    solution = yield from search(start_of(play), _WORTH_THE_WAIT)
    if solution.line:
        tab.state(SolverMoves)[play.id] = len(solution.line)


def _excuse(tab: Tab, player: str, play: Play) -> Job[None]:
    """A play that was given up is no loss if its deal could never be won."""
    lost = False
    if not (play.proved or play.searched):
        lost = (yield from search(start_of(play), shorten=False)).verdict is Verdict.UNWINNABLE
    if stored := tab.session.store.plays.get(player, play.id):
        settled = replace(stored, unwinnable=stored.unwinnable or lost, searched=True)
        tab.session.amend(settled, player)
