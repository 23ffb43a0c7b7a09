"""Spider's rules and notation, where cards have twins."""

import re
from collections import Counter

import pytest

from stinger import IllegalMoveError, PositionError, deal, legal_moves, play_moves, read_position
from stinger.engine import events
from stinger.engine import misreadings as text
from stinger.engine import refusals as why
from stinger.engine.cards import HEARTS, KING, SPADES
from stinger.engine.misreadings import OnLine
from stinger.engine.moves import card_moved, replay
from stinger.engine.notation import read_card, read_move, read_moves, read_partly_seen
from stinger.engine.position import hidden_cards
from stinger.engine.rules import GAMES, SPIDER, SPIDER_2
from stinger.engine.score import score_of
from stinger.engine.shortcuts import tap_move, why_no_tap
from stinger.words.table import tell_event
from tests.positions import SPIDERS, position, random_game, run, spider

# Pile 8 is empty.
TWINS = spider("9H 8S 7S", "7S", "8H", "8S", "TS 9S 8H", "7H 5S 7H", "AS", stock=10)


def cards(words):
    return map(read_card, words.split())


def moves_of(here):
    return {str(move) for move in legal_moves(here)}


@pytest.mark.parametrize(
    ("game", "suits"), [("spider-1", "S"), ("spider-2", "HS"), ("spider", "CDHS")]
)
def test_a_deal_has_104_cards_of_its_suits(game, suits):
    start = deal(game, 32000)
    faces = Counter(str(card) for cards in (*start.piles, start.stock) for card in cards)
    assert faces == {rank + suit: 8 // len(suits) for rank in "A23456789TJQK" for suit in suits}
    assert [len(pile) for pile in start.piles] == [6, 5, 5, 6, 5, 5, 6, 5, 5, 6]
    assert [down + 1 for down in start.face_down] == [len(pile) for pile in start.piles]


def test_a_number_keeps_its_cards():
    lines = str(deal("spider-2", 1)).splitlines()
    assert lines[1].startswith("Stock: QH 9S 2S QH 3S AS 4S KS 6H TH 9S")
    assert (lines[2], lines[11]) == (
        "1: <3H> <AS> <KH> <7H> <3S> 8H",
        "10: <JH> <4H> <8S> <2S> <4S> 3S",
    )


def test_a_card_goes_on_any_suit_and_only_one_suit_moves_together():
    legal = moves_of(TWINS)
    assert {"7S1-3", "7S1-4", "7S2-3", "8S1-8", "8H5-8", "7H6-4", "7S2-8"} <= legal
    assert not {"9H1-8", "9S5-8", "5S6-8", "deal"} & legal


@pytest.mark.parametrize(
    ("move", "fact"),
    [
        ("9H1-8", why.MixedSuits(*cards("8S 9H"))),
        ("5S6-8", why.NotARun(*cards("7H 5S"))),
        ("7S2-1", why.DoesNotFit(read_card("7S"), (*cards("8H 8S"),), read_card("7S"))),
        ("7S2-7", why.NothingOnAce()),
        ("7S2-2", why.AlreadyThere(read_card("7S"))),
        ("7S3-4", why.NotThere()),
        ("7S4", why.WhichTwin(read_card("7S"))),
        ("AS7-f", why.OnlyRunsLeave()),
        ("AS7-a", why.GameHasNo(SPIDER_2, "cells")),
        ("deal", why.PileEmpty("8")),
        ("draw", why.DealtInRows(SPIDER_2)),
    ],
)
def test_a_refusal_says_why(move, fact):
    with pytest.raises(IllegalMoveError) as raised:
        play_moves(TWINS, move)
    assert str(raised.value).endswith(str(IllegalMoveError(fact)))


def test_a_row_lands_on_every_pile_until_none_is_left():
    start = deal("spider", 1)
    assert tuple(pile[-1] for pile in play_moves(start, "deal").piles) == start.stock[:10]
    with pytest.raises(IllegalMoveError) as raised:
        play_moves(start, *["deal"] * 6)
    assert raised.value.fact == why.IllegalAt(6, "deal", why.NoRowLeft())


def test_a_run_leaves_only_in_one_suit_and_the_eighth_wins():
    home = "KH KH KH KS KS KS"
    piles = f"<AH> {run('S', low='2')}", run("H", low="2"), "AS"
    start = position("spider-2", *piles, foundations=home)
    assert play_moves(start, "AS3-2").foundations.count(KING) == 6
    line = read_moves("AS3-1 AH1-2")
    before, between, after = positions = replay(start, line)
    turned = events.TurnedUp(read_card("AH"), "1")
    assert events.what_happened(before, line[0], between)[1:] == [
        events.RunFinished(SPADES),
        turned,
    ]
    assert events.what_happened(between, line[1], after)[1:] == [
        events.RunFinished(HEARTS),
        events.Won(),
    ]
    assert [score_of(positions, line[:n]) for n in range(3)] == [500, 599, 698]


def test_a_row_can_finish_two_runs_at_once():
    others = run("S", low="6").split()
    stock = f"AS AS {run('S', '5')} KS QS JS"
    piles = run("S", low="2"), run("S", low="2"), f"{run('S', 'T')} {others[0]}", *others[1:]
    start = position("spider-1", *piles, foundations="KS KS KS KS", stock=stock)
    after = play_moves(start, "deal")
    assert (after.piles[:2], after.foundations.count(KING)) == (((), ()), 6)


@pytest.mark.parametrize(
    ("pile", "depth", "move"),
    [(1, -1, "7S2-4"), (5, -1, "7H6-3"), (0, 1, "8S1-8"), (5, 0, "None"), (6, 0, "None")],
)
def test_a_tap_tries_its_own_suit_then_any_then_an_empty_pile(pile, depth, move):
    assert str(tap_move(TWINS, TWINS.piles[pile][depth])) == move


def test_a_tap_takes_another_suit_when_its_own_is_not_there():
    here = spider("7S", "8H", "8H")
    assert str(tap_move(here, here.piles[0][0])) == "7S1-2"


def test_a_tap_on_a_buried_twin_is_about_that_card():
    assert isinstance(why_no_tap(TWINS, TWINS.piles[5][0]), why.NotARun)


def test_a_move_takes_the_upper_twin_of_its_pile_and_is_told_with_that_pile():
    move = read_move("7H6-4")
    assert card_moved(TWINS, move) is TWINS.piles[5][-1]
    [moved] = events.what_happened(TWINS, move, play_moves(TWINS, move))
    assert str(tell_event(moved)) == "7♥ from pile 6 onto the 8♠, pile 4."


def test_a_move_without_its_pile_is_read_if_only_one_card_fits():
    assert [str(move) for move in read_moves("a♠8, 7s2-3", TWINS)] == ["AS7-8", "7S2-3"]
    assert str(read_move("10h10-1")) == "TH10-1"
    assert str(read_move("7H10")) == "7H10"


@pytest.mark.parametrize("game", SPIDERS)
def test_a_played_line_and_its_positions_round_trip(game):
    positions, moves = random_game(game, 7, 120)
    assert read_moves(" ".join(map(str, moves)), positions[0]) == tuple(moves)
    for here, move, after in list(zip(positions, moves, positions[1:], strict=False))[::7]:
        read = read_position(str(here))
        assert (read, moves_of(read), play_moves(read, move)) == (here, moves_of(here), after)


@pytest.mark.parametrize("game", SPIDERS)
def test_a_layout_that_names_no_game_is_known_by_its_suits(game):
    start = deal(game, 3)
    bare = re.sub(r"Game:.*\n|\d+: ", "", str(start))
    assert read_position(bare, likely=GAMES["freecell"]) == start


def test_an_ending_that_names_no_game_is_known_by_its_ten_piles():
    here = spider("7S", "8H")
    assert read_position(str(here).partition("\n")[2]) == here


@pytest.mark.parametrize(
    ("old", "new", "fact"),
    [
        (" 8H\n2:", " AS\n2:", text.TooManyCopies(SPIDER, 2)),
        (" 8H\n2:", "\n2:", text.MissingCards((read_card("8H"),))),
        ("Stock: QH", "Stock:", text.WrongStock(10)),
        ("Stock: QH", "Waste: QH\nStock:", text.NoRoom(SPIDER, 0)),
        ("Stock:", "Foundations: 5S\nStock:", why.OnlyRunsLeave()),
        ("\n2: ", "\n2: <AS> ", text.TooManyFaceDown(SPIDER, 4)),
        ("\n10:", "\n#", text.MissingPile("10")),
    ],
)
def test_a_layout_that_spider_cannot_have_is_refused(old, new, fact):
    with pytest.raises(PositionError) as raised:
        read_position(str(deal("spider", 1)).replace(old, new))
    assert isinstance(raised.value.fact, OnLine)
    assert raised.value.fact.why == fact


def masked(here):
    lines = re.sub("<..>", "<??>", str(here)).splitlines()
    return "\n".join(re.sub(r" \w\w", " ??", x) if x.startswith("Stock") else x for x in lines)


@pytest.mark.parametrize("game", SPIDERS)
def test_unseen_cards_are_just_the_hidden_twins(game):
    real = random_game(game, 5, 30)[0][-1]
    [(read, unknown)] = read_partly_seen(masked(real))
    assert (unknown, masked(read)) == (set(hidden_cards(read)), masked(real))
    assert sorted(map(str, unknown)) == sorted(map(str, hidden_cards(real)))


@pytest.mark.parametrize("game", SPIDERS)
def test_one_unseen_twin_is_known_by_elimination(game):
    start = deal(game, 5)
    assert read_position(re.sub("<..>", "<??>", str(start), count=1)) == start
