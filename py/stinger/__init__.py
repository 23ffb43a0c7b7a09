"""Solitaire of the Scorpion family."""

__version__ = "1.0.0"
