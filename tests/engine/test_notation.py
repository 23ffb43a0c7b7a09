import re

import pytest

from stinger import (
    MalformedMoveError,
    PositionError,
    deal,
    read_move,
    read_position,
    read_positions,
)
from stinger.engine.notation import read_moves
from tests.positions import position, run

HEAD, WASP = deal("scorpion-head", 1), deal("wasp", 1)

AS_TYPED = {
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": lambda text: re.sub("T([CDHS])", r"10\1", text),
    "signs": lambda text: re.sub(r"(?<=[0-9ATJQK])H\b", "♥\ufe0f", text),
    "commas": lambda text: text.replace(" ", ", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "display name": lambda text: text.replace("scorpion-head", "Scorpion Head"),
    "blank lines and comments": lambda text: text.replace("\n", "  # so\n\n# and so\n,,\n"),
    "title": lambda text: f"Tuesday: a hard one\n1: of 3\n{text}",
    "title that starts like a position": lambda text: f"Game: the one from Tuesday\n{text}",
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no cells": lambda text: text.replace("Cells: - - - -\n", ""),
    "hidden reserve": lambda text: text.replace("Reserve: 9C 2H 6H", "Reserve: <9C> <2H 6H>"),
    "top card face down": lambda text: text.replace("8S 6S", "8S <6S>"),
}


@pytest.mark.parametrize("retype", AS_TYPED.values(), ids=AS_TYPED)
@pytest.mark.parametrize("start", [HEAD, WASP], ids=["head", "wasp"])
def test_positions_as_people_type_them(start, retype):
    assert read_position(retype(str(start))) == start


def test_a_file_of_positions():
    assert read_positions(f"{HEAD}\n\n{WASP}\n") == [HEAD, WASP]
    with pytest.raises(PositionError, match="2 positions"):
        read_position(f"{HEAD}\n{WASP}")


def test_a_position_is_settled_on_reading():
    assert position("scorpion", run("S"), foundations="KC KD KH").won


@pytest.mark.parametrize(
    ("start", "old", "new", "message"),
    [
        (HEAD, " 9C", "", "Line 1: .*missing 9C"),
        (HEAD, "6S", "JD", "Line 9: JD appears twice.*line 3"),
        (HEAD, "6S", "6X", 'Line 9: "6X" is not a card'),
        (HEAD, "4S", "4S <", "Line 9: .*never closed"),
        (HEAD, "8S", "<8S>", "Line 9: 8S is face down on top"),
        (HEAD, "JD", "<JD>", "Line 3: JD cannot be face down"),
        (HEAD, "7:", "8:", "Line 9: .*1: to 7:"),
        (HEAD, "7:", "6:", "Line 9: 6: was already given on line 8"),
        (HEAD, "Cells: - - - -", "Reserve: AS 2S 3S", "Line 2: .*no reserve.*AS"),
        (HEAD, "Cells: - - - -", "Foundations: 5H", "Line 2: 5H cannot top"),
        (HEAD, "scorpion-head", "spider", "Line 1: .*no game called"),
        (HEAD, "Game:", "", "no position here"),
        (WASP, "Reserve", "Cells", "Line 2: 9C has no cell"),
        (WASP, " 6H", "", "Line 2: .*reserve of 3"),
    ],
)
def test_a_bad_position_names_the_line_and_the_card(start, old, new, message):
    with pytest.raises(PositionError, match=message):
        read_position(str(start).replace(old, new))


def test_moves_as_people_type_them():
    assert list(map(str, read_moves("10♥3, 7ha;AHF\n DEAL,"))) == ["TH3", "7Ha", "AHf", "deal"]


@pytest.mark.parametrize("text", ["", "7H", "7H8", "7He", "1H3", "7H33", "dealt"])
def test_a_malformed_move(text):
    with pytest.raises(MalformedMoveError):
        read_move(text)


def test_the_limit_on_moves():
    assert len(read_moves("KS1 " * 5000)) == 5000
    with pytest.raises(MalformedMoveError, match="5,000"):
        read_moves("KS1 " * 5001)
