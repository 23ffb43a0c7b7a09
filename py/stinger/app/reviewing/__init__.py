"""The review and practice: their mode, their requests and their view."""

from stinger.app.reviewing import browsing
from stinger.app.reviewing.practising import follow_exercise, puzzles_due
from stinger.app.reviewing.studying import key_moment, look_over
from stinger.app.reviewing.trying import follow_plan
from stinger.app.reviewing.views import ReviewView, review_view
from stinger.app.tab import Tab

__all__ = [
    "ReviewView",
    "browsing",
    "key_moment",
    "look",
    "look_over",
    "puzzles_due",
    "review_view",
]


def look(tab: Tab) -> None:
    """Called after every request, once the coach has caught up with the table."""
    follow_plan(tab)
    follow_exercise(tab)
