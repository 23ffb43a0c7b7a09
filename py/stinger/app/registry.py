"""The requests that the page can make."""

from collections.abc import Callable
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Any])

REQUESTS: dict[str, Callable[..., Any]] = {}


def request(handler: Handler) -> Handler:
    """Let the page call a function by its name.

    It takes the Tab and then the request's arguments, and returns the reply's `answer`. The page's
    types are made from its annotations. To refuse, it raises StingerError.
    """
    if REQUESTS.setdefault(handler.__name__, handler) is not handler:
        raise ValueError(f"Two requests are called {handler.__name__}.")
    return handler
