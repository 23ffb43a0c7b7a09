"""The review, Try it and practice: their side trips, their requests and their view."""

from stinger.app.reviewing.browsing import can_review
from stinger.app.reviewing.practising import puzzles_due
from stinger.app.reviewing.studying import key_moment, look_over
from stinger.app.reviewing.trying import Trial
from stinger.app.reviewing.views import ReviewView, review_view

__all__ = [
    "ReviewView",
    "Trial",
    "can_review",
    "key_moment",
    "look_over",
    "puzzles_due",
    "review_view",
]
