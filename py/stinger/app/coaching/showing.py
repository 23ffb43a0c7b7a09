"""Playing what the coach holds up: one hint, or with Show me one after another."""

from stinger.app.coaching.asking import hint_advice, tell_verdict
from stinger.app.coaching.modes import Advising, Showing
from stinger.app.coaching.watching import ask, follow_table
from stinger.app.registry import request
from stinger.app.requests.playing import make_moves
from stinger.app.tab import Job, Tab
from stinger.solver import DEFAULT_BUDGET


@request
def play_hint(tab: Tab) -> None:
    if isinstance(tab.mode, Advising) and tab.mode.advice.move:
        make_moves(tab, tab.mode.advice.move)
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
    if isinstance(mode, Showing) and mode.advice and mode.advice.move and mode.playing >= by_itself:
        tab.session.note_help("shown_moves")  # First, since a win keeps the help as it was then.
        make_moves(tab, mode.advice.move)
        follow_table(tab)
        if not tab.table.position.won:
            tab.mode = mode = Showing(playing=by_itself)
            mode.job = _hold_up(tab, mode, DEFAULT_BUDGET)


def _begin(tab: Tab, budget: int) -> Job:
    mode = Showing(playing=True)
    yield from _hold_up(tab, mode, budget)
    if mode.advice:
        mode.playing = tab.coach.active
        tab.mode = mode
        tab.session.note_help("shows")


def _hold_up(tab: Tab, mode: Showing, budget: int) -> Job:
    table = tab.table
    redo = table.moves[table.cursor :]
    if found := (yield from tab.coach.guide.winning_hint(table.history, redo, budget)):
        mode.advice = hint_advice(tab, found)
        if not mode.playing:  # Read aloud at full speed, it would fall ever further behind.
            tab.tell("advice", *mode.advice.sentences)
    else:
        yield from tell_verdict(tab, budget, _begin)
