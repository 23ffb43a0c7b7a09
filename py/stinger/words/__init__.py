"""Turns facts into whole sentences, through gettext. Other layers write no more than a label."""
