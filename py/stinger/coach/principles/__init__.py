"""Rules of thumb. Hints, reviews, habits, puzzles, the course and the help all draw on these.

`catalogue.py` has every one that was tried. Each game teaches those that were measured to help.
"""
