import pytest

from stinger import DealNumberError, UnknownGameError, deal
from stinger.engine import misreadings as why
from stinger.engine.rules import GAMES, UnknownGame, find_game
from stinger.engine.shuffle import read_deal_number

DEAL_ONE = """\
Game: scorpion-head
Cells: - - - -
1: JD 5H KH AS 4H TH 8D 9C
2: 2D KD 3H AH AC 8H QS 2H
3: 9H KC 2S 3C 4D 2C 6C 6H
4: <JC> <9S> <KS> <4C> 7S JH 3D
5: <5D> <5S> <9D> <5C> 3S 7D 8C
6: <7H> <AD> <QD> <TS> TD 6D TC
7: <7C> <QC> <JS> <QH> 4S 8S 6S"""


def test_deal_one():
    assert str(deal("Scorpion Head", 1)) == DEAL_ONE


def test_the_last_three_cards_are_the_reserve():
    assert "Reserve: 9C 2H 6H" in str(deal("wasp", 1))


@pytest.mark.parametrize(
    ("number", "pile"),
    [
        ("31999", "JD JC 8D 6C 2S TD 9S 2D"),
        ("32000", "7S TH 9C 9H AD JH 2D 8H"),
        ("12345678901234567890", "AH 6C 6H KH 5D 5S 8H 9C"),
        ("ms32000", "QD TH 5D AC 3C AD TS 2S"),
        ("ms2147483648", "QH 8C 8D JC 9C 5H AD 4S"),
        ("ms4294967296", "TS 6D 5H JD 7S 2D AH KH"),
    ],
)
def test_each_kind_of_number_keeps_its_cards(number, pile):
    assert " ".join(map(str, deal("dragon", number).piles[0])) == pile


@pytest.mark.parametrize("name", ["deals", "classic-deals", "freecell-spider-deals"])
def test_every_reference_deal(reference, name):
    for row in (row for row in reference(name) if row["game"] in GAMES):
        assert f"{deal(row['game'], row['number'])}\n" == row["position"]


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("klondike", "Stock: 4H AC 4D 7S 3S TD"),
        ("klondike-3", "7: <JD> <7C> <5S> <3H> <9D> <JS> AS"),
        ("yukon", "1: 3D\n2: <JD> AS QH TD 7D 8C"),
        ("russian", "7: <7H> <9S> <KH> <KS> <QD> <JS> TS 3S JH 6C 6H"),
    ],
)
def test_each_way_of_dealing_keeps_its_cards(game, line):
    assert line in str(deal(game, 1))


@pytest.mark.parametrize(
    "typed",
    [
        *("1024", " #1,024 ", "1.024", "1 024", "01-024", "1_024", "\uff11024", 1024),
        *("Game #1024", "Deal 1024", "1024L", "deal no. 1,024.", "Game number: 1024", "№1024"),
    ],
)
def test_numbers_as_people_type_them(typed):
    assert read_deal_number(typed) == "1024"


@pytest.mark.parametrize(
    ("typed", "fact"),
    [
        *((typed, why.DealBelowOne()) for typed in ("000", "ms0", " -5", -5, "Game #-5")),
        *((typed, why.NotADealNumber(typed)) for typed in ("12x", "Game", "1L2")),
        (" ", why.NoDealNumber()),
        ("1" * 21, why.TooManyDigits(20)),
        pytest.param(10**5000, why.TooManyDigits(20), id="huge"),
        ("MS8589934592", why.PastLastDeal("ms8589934591")),
    ],
)
def test_bad_numbers(typed, fact):
    with pytest.raises(DealNumberError) as raised:
        deal("wasp", typed)
    assert raised.value.fact == fact


def test_every_name_leads_to_its_own_game():
    for rules in GAMES.values():
        assert {find_game(name) for name in (rules.id, rules.name, *rules.other_names)} == {rules}
    pysol = ["Chinese Discipline", "klondike_by_threes", "Russian Solitaire"]
    assert [find_game(name).id for name in pysol] == ["chinese", "klondike-3", "russian"]
    assert find_game("Chinese Solitaire").id == "chinese"


@pytest.mark.parametrize("name", ["pyramid", "Chinese Checkers", ""])
def test_an_unknown_game_lists_the_games(name):
    with pytest.raises(UnknownGameError, match="scorpion-head, chinese") as raised:
        deal(name, 1)
    assert raised.value.fact == UnknownGame(name)
