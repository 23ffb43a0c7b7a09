"""From positions and moves to findings: a hint, a knot, a review. No storage, and no prose."""
