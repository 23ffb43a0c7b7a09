"""The solver for games with a stock and piles that are always in order."""

from stinger.solver.klondike.decision import decide, solves

__all__ = ["decide", "solves"]
