"""The rules that let the search of Klondike skip positions. Each is argued where it is applied."""

from enum import Flag, auto


class Shortcut(Flag):
    """Switches, so that a test can compare verdicts with and without each rule."""

    SPARE_CARDS = auto()  # space.py
    LATE_PLACING = auto()  # space.py
    EASIER_GAME = auto()  # easier.py


NO_SHORTCUT = Shortcut(0)
EVERY_SHORTCUT = ~NO_SHORTCUT
