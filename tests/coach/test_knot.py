import pytest

from stinger import deal
from stinger.coach.knot import MOST_CARDS, explain_knot
from stinger.keep.catalogue import graded_deals
from tests.positions import GOING_ROUND, ONE_MOVE_LEFT


def test_a_knot_in_words():
    assert explain_knot(GOING_ROUND).sentence == (
        "The A♠ needs the 2♠, which lies under the 3♠, which needs the 4♠, which lies under "
        "the 2♠, which needs the 3♠, which lies under the A♠."
    )
    assert explain_knot(ONE_MOVE_LEFT) is None


@pytest.mark.parametrize("game", ["chinese", "scorpion", "wasp", "dragon"])
def test_the_cards_that_light_up_are_the_ones_that_it_names(game):
    knots = list(filter(None, (explain_knot(deal(game, number)) for number in range(1, 300))))
    assert knots
    for cards, sentence in knots:
        named = [word.strip(",.") for word in sentence.split() if set(word) & set("♣♦♥♠")]
        assert list(dict.fromkeys(named)) == [card.label for card in cards]
        assert len(cards) <= MOST_CARDS


@pytest.mark.parametrize("game", ["chinese", "scorpion", "wasp", "dragon"])
def test_a_deal_that_can_be_won_has_no_knot(game):
    assert not any(explain_knot(deal(game, number)) for number in graded_deals(game, "hard")[:300])
