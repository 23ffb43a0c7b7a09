"""The fair player of Spider."""
