"""Plays that the tests of the review share."""

from stinger import deal, read_move
from stinger.deal_lists import graded_deals
from stinger.fair.casual import CasualPlayer

# Of Scorpion. The last move puts the 7♣ above the 6♣ for good.
KNOTTED_DEAL = 118507
KNOTTED = tuple(map(read_move, "8H2 TC2 AH1 KS6 5D6 8S6 QC3 5S3 KC5 3D7 2H1 9H6 7C3".split()))  # noqa: SIM905


def casual_game(game, index):
    """The start and the line of a casual player's go at a winnable deal."""
    start = deal(game, graded_deals(game, "medium")[index])
    return start, CasualPlayer(start.rules, undos=0).attempt(start, index).line
