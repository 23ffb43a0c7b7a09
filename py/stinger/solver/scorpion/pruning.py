"""The rules that let a search skip positions. Each is argued where it is applied."""

from enum import Flag, auto


class Pruning(Flag):
    """Switches, so that a test can compare verdicts with and without each rule."""

    DEAD_ENDS = auto()  # dead_ends.py
    SPENT_CARDS = auto()  # tableau.py
    LATE_PARKING = auto()  # tableau.py
    LATE_CELLS = auto()  # cells.py
    CLEAR_CELLS = auto()  # cells.py


NO_RULE = Pruning(0)
EVERY_RULE = ~NO_RULE
