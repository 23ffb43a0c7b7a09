"""Everything that Stinger refuses, each with the fact that says why."""

from collections.abc import Callable
from typing import ClassVar


class StingerError(ValueError):
    """Input that Stinger cannot accept. `fact` is why; `str()` gives it as a sentence."""

    # The engine has no words of its own. Importing the package lends it those of `words`.
    wording: ClassVar[Callable[[object], object]] = str

    @property
    def fact(self) -> object:
        return self.args[0] if self.args else ""

    def __str__(self) -> str:
        return str(StingerError.wording(self.fact))


class UnknownGameError(StingerError):
    """A name that is none of the games'."""


class DealNumberError(StingerError):
    """Text that is not a deal number."""


class PositionError(StingerError):
    """Text that is not a position of its game."""


class MalformedMoveError(StingerError):
    """Text that is not a move in any position."""


class IllegalMoveError(StingerError):
    """A move that the rules forbid in this position."""


def quoted(text: str) -> str:
    """Someone's input, made short and single-lined enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
