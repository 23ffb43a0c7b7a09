import pytest

from tests.coach.review.games import KNOTTED, KNOTTED_DEAL, THROWN, THROWN_DEAL


@pytest.fixture(autouse=True)
def _no_looking_over():
    """Here plays are looked over."""


@pytest.fixture
def knotted(device):
    """A play whose last move, the 13th, lost on face-up cards."""
    return device.open(f"?game=scorpion&deal={KNOTTED_DEAL}").play(*KNOTTED)


@pytest.fixture
def thrown(device):
    """A play with enough decisions for a figure, whose last move is a clear mistake."""
    return device.open(f"?game=scorpion&deal={THROWN_DEAL}").play(*THROWN)
