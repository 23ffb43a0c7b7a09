"""What the page asks, and what it is shown. docs/architecture.md says how to add a request."""

from stinger.app.answering import App

__all__ = ["App"]
