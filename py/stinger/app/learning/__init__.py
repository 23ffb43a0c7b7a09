"""Learn: the course, the puzzles, and a position stepped through both ways."""
