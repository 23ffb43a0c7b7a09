"""The solver for FreeCell, with any number of piles and cells."""
