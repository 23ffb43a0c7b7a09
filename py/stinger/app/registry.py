"""The mark on a function that the page may call."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Any])


def request(handler: Handler) -> Handler:
    """Let the page call a function by its name, if its module is listed in request_list.py.

    It takes the Tab and then the request's arguments, and returns the reply's `answer`. The page's
    types are made from its annotations. To refuse, it raises StingerError.
    """
    vars(handler)["is_request"] = True
    return handler


def requests_in(*modules: ModuleType) -> dict[str, Callable[..., Any]]:
    found: dict[str, Callable[..., Any]] = {}
    for name, one in (item for module in modules for item in vars(module).items()):
        if getattr(one, "is_request", False) and found.setdefault(name, one) is not one:
            raise ValueError(f"Two requests are called {name}.")
    return found
