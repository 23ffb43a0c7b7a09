"""The review, Try it and "Why not my move?": their side trips, their requests and their view."""

from stinger.app.reviewing.browsing import can_review
from stinger.app.reviewing.studying import look_over
from stinger.app.reviewing.trying import Trial
from stinger.app.reviewing.views import review_view

__all__ = ["Trial", "can_review", "look_over", "review_view"]
