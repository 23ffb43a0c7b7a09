"""Teaches the fair player, by self-play. Run as `python -m stinger.builder.training GAME`."""
