"""Advice drawn from the solver: hints, verdicts, rewind, review and graded deals."""
