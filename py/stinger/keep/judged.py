"""What the coach made of a finished play. It is worked out again whenever the judge has changed."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from stinger.keep.fields import Record

Luck = Literal["", "kind", "even", "unkind"]


@dataclass(frozen=True, kw_only=True)
class Judged(Record):
    edition: int = 0  # Of the judge.
    decisions: int = 0
    accuracy: Annotated[int, range(101).__contains__] | None = None
    luck: Luck = ""
    coach: Literal["", "won", "lost"] = ""  # Nothing until it has played.
    habits: dict[str, int] = field(default_factory=dict, hash=False)  # In thousandths of a game.
    # For a habit, how many moves of the line on the table come before its costliest slip.
    examples: dict[str, int] = field(default_factory=dict, hash=False)


def fuller(one: Judged | None, other: Judged | None) -> Judged | None:
    """Of two devices' findings, the same in either order."""
    both = filter(None, (one, other))
    return max(both, key=lambda x: (x.edition, x.decisions, bool(x.coach), repr(x)), default=None)
