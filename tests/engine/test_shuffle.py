import pytest

from stinger import DealNumberError, UnknownGameError, deal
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


@pytest.mark.parametrize("name", ["deals", "classic-deals"])
def test_every_reference_deal(reference, name):
    for row in reference(name):
        assert f"{deal(row['game'], row['number'])}\n" == row["position"]


@pytest.mark.parametrize(
    "typed", ["1024", " #1,024 ", "1.024", "1 024", "01-024", "1_024", "\uff11024", 1024]
)
def test_numbers_as_people_type_them(typed):
    assert read_deal_number(typed) == "1024"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("000", "no deal 0"),
        ("ms0", "no deal 0"),
        (" -5", "negative"),
        (-5, "negative"),
        ("", "not a deal number"),
        ("12x", "not a deal number"),
        ("1" * 21, "20 digits"),
        pytest.param(10**5000, "20 digits", id="huge"),
        ("MS8589934592", "end at"),
    ],
)
def test_bad_numbers(typed, cause):
    with pytest.raises(DealNumberError, match=cause):
        deal("wasp", typed)


def test_an_unknown_game_lists_the_games():
    with pytest.raises(UnknownGameError, match=r"spider.*scorpion-head, chinese"):
        deal("spider", 1)
