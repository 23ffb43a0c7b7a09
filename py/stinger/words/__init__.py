"""Turns facts into whole sentences, through gettext. No other layer writes prose."""
