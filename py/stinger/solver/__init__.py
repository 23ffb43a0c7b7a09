"""Decides whether a position can be won. It sees the face-down cards."""

from stinger.solver.solution import DEFAULT_BUDGET, Solution, Verdict, search, solve

__all__ = ["DEFAULT_BUDGET", "Solution", "Verdict", "search", "solve"]
