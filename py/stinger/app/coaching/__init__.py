"""The coach at the table: its modes, its requests and its views."""

from stinger.app.coaching.asking import dismiss, judge
from stinger.app.coaching.views import CoachView, coach_view
from stinger.app.coaching.watching import can_ask_why_not, look, verdict_on_show

__all__ = [
    "CoachView",
    "can_ask_why_not",
    "coach_view",
    "dismiss",
    "judge",
    "look",
    "verdict_on_show",
]
