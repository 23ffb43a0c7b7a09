"""The solver for Scorpion, Yukon and their kin, where a card moves with all that lies on it."""
