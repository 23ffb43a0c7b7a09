"""What the page may ask about the table, the plays and the players."""

from stinger.app.requests import dailies, lists, opening, pasting, players, playing

__all__ = ["dailies", "lists", "opening", "pasting", "players", "playing"]
