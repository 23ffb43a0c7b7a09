"""Teaches the fair player, by self-play. Run by `make train`."""
