"""What the page is told of the table."""

import pytest

from stinger import deal, legal_moves, play_moves
from stinger.app.views.table import destination, table_view
from stinger.engine.position import hidden_cards
from stinger.engine.rules import GAMES
from tests.positions import HIDING, position, random_game


def places_of(here):
    return {place["id"]: place for place in table_view(here, here, last=None)["places"]}


@pytest.mark.parametrize("game", GAMES)
def test_the_view_offers_exactly_the_legal_moves(game):
    positions, _ = random_game(game, 1, 60)
    for here in positions:
        offered = set()
        for place in places_of(here).values():
            if place["press"] and place["press"]["possible"] and not place["press"]["in_the_way"]:
                offered.add((place["press"]["request"], place["id"]))
            lifting = [card for card in place["cards"] if card.get("lifts")]
            offered |= {(card["card"], to) for card in lifting for to in card["to"]}
        assert offered == {
            (str(m.card or m), destination(here.rules, m)) for m in legal_moves(here)
        }


@pytest.mark.parametrize("game", HIDING)
def test_the_view_is_the_same_however_the_hidden_cards_lie(game):
    start = deal(game, 1)
    hidden = hidden_cards(start)
    swaps = dict(zip(hidden, [*hidden[1:], hidden[0]], strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    other = start._replace(
        piles=tuple(map(swapped, start.piles)),
        reserve=swapped(start.reserve),
        stock=swapped(start.stock),
    )
    assert other != start
    assert places_of(other) == places_of(start)


def test_a_face_down_card_is_named_only_when_asked_for():
    start = deal("dragon", 1)
    asked = hidden_cards(start)[3]
    view = table_view(start, start, last=None, peek=[asked])
    peeks = [card["peek"] for place in view["places"] for card in place["cards"] if "peek" in card]
    assert peeks == [str(asked)]


@pytest.mark.parametrize(("game", "shows"), [("klondike", 1), ("klondike-3", 3)])
def test_the_waste_shows_a_draws_worth_and_lifts_its_top_card(game, shows):
    waste = places_of(play_moves(deal(game, 1), "draw", "draw"))["waste"]
    assert waste["shows"] == shows
    assert [card for card in waste["cards"] if card.get("lifts")] == waste["cards"][-1:]


def test_an_empty_stock_says_whether_it_turns_over():
    here = position("klondike", "KS", foundations="KC KD KH JS", waste="QS")
    assert places_of(here)["stock"]["sign"] == "again"
    assert places_of(play_moves(here, "QSf"))["stock"]["sign"] == "spent"
