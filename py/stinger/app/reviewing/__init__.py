"""The review and practice: their mode, their requests and their view."""

from typing import TypedDict

from stinger.app.tab import Tab
from stinger.keep.plays import Play
from stinger.words.sentence import Sentence


class ReviewView(TypedDict):
    cursor: int


def look_over(tab: Tab, player: str, play: Play) -> None:
    """Called once a play is won or given up. It may add to `tab.chores`."""
    del tab, player, play


def key_moment(tab: Tab) -> list[Sentence]:
    """Of the won play on the table, once it has been looked over."""
    del tab
    return []


def puzzles_due(tab: Tab) -> int:
    del tab
    return 0


def review_view(tab: Tab) -> ReviewView | None:
    return {"cursor": tab.mode.instead.cursor} if tab.mode.instead else None
