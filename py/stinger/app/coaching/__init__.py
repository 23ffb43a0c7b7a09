"""The coach at the table: its modes, its requests and its views."""

from typing import TypedDict

from stinger.app.tab import Mode, Tab
from stinger.solver import Verdict


class CoachView(TypedDict):
    mode: str


def look(tab: Tab, *, active: bool) -> None:
    """Called after every request, to catch up with the table."""
    if not active and tab.live:
        tab.mode = Mode()


def verdict_on_show(tab: Tab) -> Verdict | None:
    return tab.known.verdict(tab.table.position)


def judge(tab: Tab) -> None:
    """Say whether the position on the table can be won."""
    tab.mode = Mode()


def coach_view(tab: Tab) -> CoachView:
    return {"mode": tab.mode.name}
