"""Plays that the tests of the review share."""

from stinger import read_move

# Of Scorpion. The last move puts the 7♣ above the 6♣ for good.
KNOTTED_DEAL = 118507
KNOTTED = tuple(map(read_move, "8H2 TC2 AH1 KS6 5D6 8S6 QC3 5S3 KC5 3D7 2H1 9H6 7C3".split()))  # noqa: SIM905
