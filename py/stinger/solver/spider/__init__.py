"""Spider: its piles, their learned worth, and the search that the fair player uses too."""
