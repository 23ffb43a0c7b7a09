"""The solver for games with a stock and piles that are always in order."""
