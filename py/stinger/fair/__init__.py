"""Play without peeking: plans and chances, from nothing but what the player has seen."""
