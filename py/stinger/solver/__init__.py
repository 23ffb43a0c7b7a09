"""Decides whether a position can be won. It sees the face-down cards."""

from stinger.solver.solution import DEFAULT_BUDGET, Solution, search, solve
from stinger.solver.verdict import Verdict

__all__ = ["DEFAULT_BUDGET", "Solution", "Verdict", "search", "solve"]
