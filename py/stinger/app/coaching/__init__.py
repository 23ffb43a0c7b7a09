"""The coach at the table: its modes, its requests and its views."""

from stinger.app.coaching import losing, showing
from stinger.app.coaching.asking import judge
from stinger.app.coaching.views import CoachView, coach_view
from stinger.app.coaching.watching import look, verdict_on_show

__all__ = ["CoachView", "coach_view", "judge", "look", "losing", "showing", "verdict_on_show"]
