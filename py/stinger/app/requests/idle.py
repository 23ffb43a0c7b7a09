"""Requests that ask for nothing, but for what comes with every request."""

from stinger.app.registry import request
from stinger.app.tab import Tab


@request
def think(_tab: Tab) -> None:
    """Nothing but a slice of whatever work is under way."""


@request
def tick(_tab: Tab) -> None:
    """Nothing but the time, and what has changed in storage."""


@request
def learn(_tab: Tab) -> None:
    """Nothing but records that another request needs."""
