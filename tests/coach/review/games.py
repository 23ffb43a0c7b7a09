"""Plays that the tests of the review share."""

from stinger import deal, read_move
from stinger.deal_lists import graded_deals
from stinger.engine.notation import read_moves
from stinger.fair.casual import CasualPlayer

# Of Scorpion. The last move puts the 7♣ above the 6♣ for good.
KNOTTED_DEAL = 118507
KNOTTED = tuple(map(read_move, "8H2 TC2 AH1 KS6 5D6 8S6 QC3 5S3 KC5 3D7 2H1 9H6 7C3".split()))  # noqa: SIM905

# Of Scorpion too. Until its last move, which ties a knot, the chances are good.
THROWN_DEAL = 150193
THROWN = read_moves(
    "JC6 5H1 4C5 5C6 QD2 6H1 JD2 JS6 7S7 7H7 4S4 5S1 4D4 "
    "KH5 TD2 TC2 6D7 2S2 2H6 7C1 KD3 6C1 QH5 6S3 8C5",
    deal("scorpion", THROWN_DEAL),
)


def casual_game(game, index):
    """The start and the line of a casual player's go at a winnable deal."""
    start = deal(game, graded_deals(game, "medium")[index])
    return start, CasualPlayer(start.rules, undos=0).attempt(start, index).line
