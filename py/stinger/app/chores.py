"""What the solver is asked, in the background, about a play that has just ended."""

from dataclasses import replace

from stinger.app.tab import Job, Tab
from stinger.keep.open_play import start_of
from stinger.keep.plays import Play
from stinger.solver import Verdict, search

_WORTH_THE_WAIT = 10_000  # Positions, for a figure that is only nice to have.


def look_over(tab: Tab, player: str, play: Play) -> None:
    if play.win:
        tab.chores.append(_measure(tab, play))
    elif not play.proved:
        tab.chores.append(_excuse(tab, player, play))


def _measure(tab: Tab, play: Play) -> Job:
    solution = yield from search(start_of(play), _WORTH_THE_WAIT)
    if solution.line:
        tab.solver_moves[play.id] = len(solution.line)


def _excuse(tab: Tab, player: str, play: Play) -> Job:
    """A play that was given up is no loss if its deal could never be won."""
    solution = yield from search(start_of(play), shorten=False)
    stored = tab.session.store.plays.get(player, play.id)
    if stored and solution.verdict is Verdict.UNWINNABLE:
        tab.session.amend(replace(stored, unwinnable=True), player)
