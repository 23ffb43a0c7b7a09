"""How the solver's work is measured and cut into slices: by counting, never by the clock."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

Result = TypeVar("Result")

# Work that pauses every millisecond or so, and returns a result in the end.
Task = Generator[None, None, Result]


@dataclass
class Budget:
    """The positions that may be expanded, shared by all the searches for one answer."""

    limit: int
    spent: int = 0


def finish(work: Generator[object, None, Result]) -> Result:
    """Run without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result
