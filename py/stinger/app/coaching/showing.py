"""Playing what the coach holds up: one hint, or with Show me one after another."""

from dataclasses import replace

from stinger.app.coaching.asking import hint_advice, tell_verdict, winning_hint
from stinger.app.coaching.memory import Attention
from stinger.app.coaching.modes import Advising, Searching, Showing
from stinger.app.coaching.watching import ask, follow_table
from stinger.app.registry import request
from stinger.app.requests.playing import make_moves
from stinger.app.tab import Tab
from stinger.coach.reasons import first_step
from stinger.solver import DEFAULT_BUDGET
from stinger.solver.effort import Job


@request
def play_hint(tab: Tab) -> None:
    mode = tab.mode
    if isinstance(mode, Advising | Searching) and mode.advice and mode.advice.move:
        make_moves(tab, *first_step(mode.advice.plan))
    else:
        show_step(tab)


@request
def show_me(tab: Tab) -> None:
    if isinstance(tab.mode, Showing):
        tab.mode.playing = True
    else:
        ask(tab, _begin)


@request
def show_pause(tab: Tab) -> None:
    if isinstance(tab.mode, Showing):
        tab.mode.playing = False


@request
def show_step(tab: Tab, by_itself: bool = False) -> None:
    """The page asks `by_itself` when a move has been on show for long enough."""
    mode = tab.mode
    if not isinstance(mode, Showing) or (by_itself and not mode.playing):
        return
    mode.playing = by_itself
    if mode.advice.move:
        tab.keeper.note_help("shown_moves")  # First, since a win keeps the help as it was then.
        make_moves(tab, *first_step(mode.advice.plan))
        follow_table(tab)
        if not tab.table.position.won:
            mode.advice, mode.job = replace(mode.advice, move=None, plan=()), _go_on(tab, mode)
            tab.mode = mode
            tab.think()  # Within a plan, that is all it takes.


def _begin(tab: Tab, budget: int) -> Job[None]:
    if found := (yield from winning_hint(tab, budget)):
        tab.keeper.note_help("shows")
        tab.mode = Showing(hint_advice(tab, found), playing=tab.state(Attention).active)
    else:
        yield from tell_verdict(tab, budget, _begin)


def _go_on(tab: Tab, mode: Showing) -> Job[None]:
    if found := (yield from winning_hint(tab, DEFAULT_BUDGET)):
        mode.advice = hint_advice(tab, found)
        if not mode.playing:  # Read aloud at full speed, it would fall ever further behind.
            tab.tell("advice", *mode.advice.sentences)
    else:
        yield from tell_verdict(tab, DEFAULT_BUDGET, _begin)
