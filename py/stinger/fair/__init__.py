"""Players who do not see hidden cards: a fair one who plays well, and a casual one who does not."""
