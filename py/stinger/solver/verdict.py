"""What a search can find out."""

from enum import StrEnum

from stinger.engine.moves import Line
from stinger.engine.position import Position


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


def winnable(start: Position, line: Line, end: Position) -> tuple[Verdict, Line]:
    """The answer for a line that the engine has played, which has the last word."""
    if not end.won:
        raise AssertionError(f"The solver and the engine disagree about a win from\n{start}")
    return Verdict.WINNABLE, line
