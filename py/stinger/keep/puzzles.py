"""A player's own mistakes, kept to be practised."""

from dataclasses import dataclass

from stinger.keep.fields import Record


@dataclass(frozen=True, kw_only=True)
class Puzzles(Record):
    def merged(self, other: "Puzzles") -> "Puzzles":
        return other
