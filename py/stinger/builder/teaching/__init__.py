"""Makes what the coach teaches from: the measured principles, and the puzzles."""
