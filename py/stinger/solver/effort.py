"""How the solver's work is measured and cut into slices: by counting, never by the clock."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

Result = TypeVar("Result")

# Long work that pauses every millisecond or two, with some count of what it has done, and returns a
# result in the end.
Job = Generator[int, None, Result]


@dataclass
class Budget:
    """The positions that may be expanded, shared by all the searches for one answer."""

    limit: int
    spent: int = 0


def finish(job: Job[Result]) -> Result:
    """Run without pausing."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: Result = end.value
        return result
