import random
import re
from contextlib import suppress

import pytest

from stinger import (
    MalformedMoveError,
    PositionError,
    deal,
    play_moves,
    read_move,
    read_position,
    read_positions,
)
from stinger.engine import misreadings as why
from stinger.engine.cards import Card
from stinger.engine.misreadings import OnLine
from stinger.engine.notation import read_moves, read_partly_seen
from stinger.engine.position import hidden_cards, places
from stinger.engine.refusals import GameHasNo, OnlyRunsLeave
from stinger.engine.rules import GAMES, UnknownGame
from tests.positions import WITHOUT_TWINS, position, random_game, run, withheld

HEAD, WASP = deal("scorpion-head", 1), deal("wasp", 1)
KLONDIKE, YUKON = deal("klondike", 1), deal("yukon", 1)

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
    "old Mac": lambda text: text.replace("\n", "\r"),
    "fenced": lambda text: f"Look:\n```text\n{text}\n```\n",
    "fenced on the same line": lambda text: f"```{text}```",
    "fenced with tildes": lambda text: f"~~~\n{text}\n~~~",
    "quoted": lambda text: re.sub("(?m)^", "> ", f"Ann wrote:\n\n{text}\n"),
    "quoted twice": lambda text: re.sub("(?m)^", ">> ", text),
    "prose after": lambda text: f"{text}\nAs you see, I am stuck.\n1: is it lost?\n-- \nAnn",
    "prose about cards": lambda text: f"{text}\n8C, 6D and then what?",
    "unnumbered piles": lambda text: re.sub(r"(?m)^\d: ", "", text),
    "piles after colons": lambda text: re.sub(r"(?m)^\d", "", text),
    "talon": lambda text: text.replace("Stock:", "Foundations: H-0 C-0 D-0 S-0\nTalon:"),
    "one unseen card": lambda text: re.sub("<..>", "<??>", text, count=1),
}


def refusal(read, *arguments, **options):
    with pytest.raises(PositionError) as raised:
        read(*arguments, **options)
    return raised.value.fact


def bare(start):
    """As pysol_cards prints it: no game, a talon, and no pile numbers."""
    return re.sub(r"Game:.*\n|\d+: ", "", str(start)).replace("Stock", "Talon") + "\n"


@pytest.mark.parametrize("retype", AS_TYPED.values(), ids=AS_TYPED)
def test_positions_as_people_type_them(retype):
    starts = [HEAD, WASP, play_moves(KLONDIKE, "draw"), YUKON]
    assert [read_position(retype(str(start))) for start in starts] == starts
    assert read_positions("\n".join([retype(str(HEAD)), str(WASP)])) == [HEAD, WASP]


def test_a_file_of_positions():
    assert read_positions(f"{HEAD}\n\n{WASP}\n") == [HEAD, WASP]
    assert refusal(read_position, f"{HEAD}\n{WASP}") == why.SeveralPositions(2)
    assert refusal(read_positions, f"{HEAD}\nNext:\n\nGame: wasp") == OnLine(
        12, why.MissingPile("1")
    )


@pytest.mark.parametrize("text", ["", "\n" * 1000, "As if.\nAh well"], ids=range(3))
def test_no_position(text):
    assert refusal(read_positions, text) == why.NoPosition()


def test_a_position_is_settled_on_reading():
    assert position("scorpion", run("S"), foundations="KC KD KH").won


def test_foundations_written_suit_first():
    start = position(
        "yukon", "KS QS JS", run("C"), run("D", low="2"), foundations="S-10 H-K C-0 D-A"
    )
    assert start.foundations == (0, 1, 13, 10)


@pytest.mark.parametrize("game", GAMES)
def test_layouts_that_name_no_game(game):
    starts = [deal(game, 1), deal(game, 2)]
    assert read_positions("Two deals\n" + "".join(map(bare, starts)), game) == starts
    later = random_game(game, 1, 80)[0][-1]
    text = str(later).partition("\n")[2]
    assert read_position(f"> {text}\nAny ideas?", likely=GAMES[game]) == later


def test_the_game_is_the_named_or_given_or_only_or_likely_one_or_is_asked_for():
    assert read_position(str(WASP), "yukon", likely=YUKON.rules) == WASP
    assert read_position(bare(YUKON), "russian", likely=YUKON.rules) == deal("russian", 1)
    assert read_position(bare(HEAD), likely=YUKON.rules) == HEAD
    both = why.GameNotNamed((GAMES["klondike"], GAMES["klondike-3"]))
    assert refusal(read_position, bare(KLONDIKE), likely=YUKON.rules) == both
    no_stock = OnLine(1, GameHasNo(YUKON.rules, "stock"), "4H")
    assert refusal(read_position, bare(KLONDIKE), "yukon") == no_stock


def test_a_bad_layout_of_no_named_game_is_judged_by_the_closest():
    text = bare(KLONDIKE).replace("<7H>", "7H")
    assert refusal(read_position, text) == OnLine(3, why.OutOfOrder(KLONDIKE.rules), "TS")


@pytest.mark.parametrize(
    ("start", "old", "new", "fact"),
    [
        (HEAD, " 9C", "", OnLine(1, why.MissingCards((Card(9, 0),)))),
        (HEAD, "6S", "JD", OnLine(9, why.AlreadyGiven(3), "JD")),
        (HEAD, "6S", "6X", OnLine(9, why.NotACard("6X"))),
        pytest.param(HEAD, "6S", "6S " * 7000, OnLine(9, why.PositionTooLong(20_000)), id="long"),
        (HEAD, "4S", "4S <", OnLine(9, why.UnpairedBracket())),
        (HEAD, "4S", "4S>", OnLine(9, why.UnpairedBracket())),
        (HEAD, "8S", "<8S>", OnLine(9, why.FaceDownOnFaceUp(), "8S")),
        (HEAD, "JD", "<JD>", OnLine(3, why.TooManyFaceDown(HEAD.rules, 0), "JD")),
        (HEAD, "7: <7C> <QC> <JS> <QH>", "8:", OnLine(9, why.UnknownLabel("8: 4S 8S 6S", 7))),
        (HEAD, " 8D 9C", "\n8D 9C", OnLine(4, why.UnknownLabel("8D 9C", 7))),
        (HEAD, "7:", "6:", OnLine(9, why.AlreadyGiven(8))),
        (HEAD, "7:", "#", OnLine(1, why.MissingPile("7"))),
        (HEAD, "Cells: - - - -", "Reserve: AS", OnLine(2, GameHasNo(HEAD.rules, "reserve"), "AS")),
        (HEAD, "Cells: - - - -", "Foundations: 5H", OnLine(2, OnlyRunsLeave(), "5H")),
        (HEAD, "Cells: - - - -", "Foundations: KH KH", OnLine(2, why.SecondOfSuit(), "KH")),
        (HEAD, "- - - -", "- - - - AS", OnLine(2, why.NoRoom(HEAD.rules, 4), "AS")),
        (HEAD, "- - - -", "<AS>", OnLine(2, why.MustBeSeen(), "AS")),
        (HEAD, "scorpion-head", "golf", OnLine(1, UnknownGame("golf"))),
        (WASP, "Reserve", "Cells", OnLine(2, GameHasNo(WASP.rules, "cells"), "9C")),
        (WASP, "Reserve", "Waste", OnLine(2, GameHasNo(WASP.rules, "stock"), "9C")),
        (WASP, " 6H", "", OnLine(2, why.WrongReserve(3), "9C")),
        (KLONDIKE, "<9S>", "9S", OnLine(5, why.OutOfOrder(KLONDIKE.rules), "5C")),
        (KLONDIKE, "1: QH", "Waste: QH\n1:", OnLine(3, why.NoRoom(KLONDIKE.rules, 24), "QH")),
        (KLONDIKE, "4H AC", "?? ??", OnLine(1, why.SeveralUnseen())),
        (KLONDIKE, "4H AC", "??", OnLine(1, why.MiscountedUnseen(1, 2))),
        (KLONDIKE, "<7H>", "<7H> <??>", OnLine(4, why.TooManyFaceDown(KLONDIKE.rules, 1), "??")),
        (KLONDIKE, "<7H> TS", "<??> ??", OnLine(4, why.MustBeSeen(), "??")),
    ],
)
def test_a_bad_position_names_the_line_and_the_card(start, old, new, fact):
    assert refusal(read_positions, str(start).replace(old, new)) == fact


@pytest.mark.parametrize("game", WITHOUT_TWINS)
def test_a_position_with_its_hidden_cards_withheld(game):
    real = random_game(game, 5, 10)[0][-1]
    [(read, unknown)] = read_partly_seen(withheld(real, hidden_cards(real)))
    assert unknown == set(hidden_cards(real)) == set(hidden_cards(read))
    assert withheld(read, unknown) == withheld(real, unknown)


def test_moves_as_people_type_them():
    typed = "10♥3, 7ha;AHF\n DEAL, `Draw`"
    assert list(map(str, read_moves(typed))) == ["TH3", "7Ha", "AHf", "deal", "draw"]


@pytest.mark.parametrize("text", ["", "7H", "7H0", "7He", "1H3", "7H33", "dealt"])
def test_a_malformed_move(text):
    with pytest.raises(MalformedMoveError) as raised:
        read_move(text)
    assert raised.value.fact == why.NotAMove(text)


def test_the_limit_on_moves():
    assert len(read_moves("KS1 " * 5000)) == 5000
    with pytest.raises(MalformedMoveError) as raised:
        read_moves("KS1 " * 5001)
    assert raised.value.fact == why.TooManyMoves(5000)


def test_damaged_text_gives_a_whole_deck_or_a_refusal():
    dice, read = random.Random(1), 0
    scraps = ["", "\n", ":", "??", "<", ">", "-", "#", "AS", "Game:", "Talon:", "Foundations:", "0"]
    for _ in range(1500):
        start = deal(dice.choice(list(GAMES)), 1)
        words = re.split(r"(\W)", dice.choice([str, bare])(start))
        for _ in range(dice.randint(1, 3)):
            words[dice.randrange(len(words))] = dice.choice(scraps)
        with suppress(PositionError):
            for found, _ in read_partly_seen("".join(words), start.rules.id):
                lying = [card for _, cards in places(found) for card in cards]
                assert sorted(lying) == sorted(found.rules.deck)
                assert read_position(str(found)) == found
                read += 1
    assert read > 40
