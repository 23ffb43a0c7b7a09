"""Hints, the light, Rewind and the review."""

import random
import re
from collections import Counter
from urllib.parse import quote

import pytest

from stinger import Verdict, deal, legal_moves, play_moves, read_position, solve
from stinger.coach import coach, luck
from stinger.coach.rewind import Turn, tell_turn
from stinger.engine.position import hidden_cards
from stinger.engine.rules import GAMES
from stinger.keep.catalogue import graded_deals
from tests.positions import GOING_ROUND, hopeless_deal, lost_game, position, random_game, run


def link(start):
    return f"#position={quote(str(start))}"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_hints_win_after_any_detour_never_circle_and_name_no_hidden_card(device, game, seed):
    chance = random.Random(seed)
    tab = device.open(f"?game={game}&deal={graded_deals(game, 'easy')[seed]}")
    seen = set()
    while not tab.table["won"]:
        here = tab.position
        assert here not in seen
        seen.add(here)
        move = tab.hint()
        assert tab.verdict is None
        assert not any(card.label in tab.advice for card in hidden_cards(here))
        detour = chance.choice(legal_moves(here))
        if tab.table["moves"] < 25 and chance.random() < 0.2:
            seen.clear()
            tab.play(detour)
            if solve(play_moves(here, detour), 2000).verdict is not Verdict.WINNABLE:
                tab.do("undo")
        else:
            tab.play(move)
            assert not (tab.view["advice"] or {}).get("hint")


def test_the_next_hint_needs_no_search(device, monkeypatch):
    tab = device.open("?game=scorpion-head&deal=1")
    tab.play(tab.hint())
    monkeypatch.setattr("stinger.coach.knowledge.search", None)
    assert tab.hint()


@pytest.mark.parametrize(
    ("start", "text"),
    [
        (
            position("dragon", "JS KS", "QS", foundations="KC KD KH TS"),
            "Frees the J♠ for its foundation",
        ),
        (
            position("dragon", "", "<JS> KS", "QS", foundations="KC KD KH TS"),
            "Turns up a card in pile 2",
        ),
        (
            position("scorpion", f"{run('S', low='3')} AS", "2S", foundations="KC KD KH"),
            "Frees the 3♠ for the 2♠",
        ),
    ],
)
def test_a_hints_reason(device, start, text):
    tab = device.open(link(start))
    tab.hint()
    assert text in tab.advice


def test_a_nudge_comes_first_if_wanted(device):
    tab = device.open("?game=scorpion-head&deal=1").set(nudge_first=True)
    assert tab.hint() is None
    assert re.fullmatch(r"Look at pile \d\.", tab.advice)
    assert tab.hint()
    tab.do("play_hint")
    assert (tab.table["moves"], tab.save.hints) == (1, 1)


@pytest.mark.parametrize("interruption", ["dismiss", "move"])
def test_a_search_shows_progress_and_can_be_cancelled(device, interruption):
    tab = device.open("?game=scorpion-head&deal=823")
    tab.send("hint")
    assert "progress" not in (tab.view["advice"] or {})
    while "progress" not in (tab.view["advice"] or {}):
        assert tab.send("think")["busy"]
    if interruption == "move":
        tab.play(legal_moves(tab.position)[0])
    else:
        tab.do("dismiss")
    assert "hint" not in (tab.view["advice"] or {})
    assert tab.verdict is None


def test_when_the_budget_runs_out_the_hint_is_a_guess_and_can_go_deeper(device, monkeypatch):
    for module in ("stinger.app", "stinger.coach.coach"):
        monkeypatch.setattr(f"{module}.DEFAULT_BUDGET", 5)
    tab = device.open("?game=scorpion-head&deal=1")
    assert tab.hint()
    assert re.match(r"I don't know.*best guess", tab.advice)
    assert (tab.verdict, "rewind" in tab.can) == ("unknown", False)
    tab.do("search_deeper")
    assert "guess" not in tab.advice
    assert solve(play_moves(tab.position, tab.view["advice"]["hint"])).verdict is Verdict.WINNABLE


def test_show_me_can_be_paused_stepped_and_taken_over(device):
    tab = device.open("?game=scorpion-head&deal=1")
    tab.do("show_me")
    tab.do("show_step", by_itself=True)
    tab.do("show_pause")
    tab.do("show_step", by_itself=True)
    assert (tab.table["moves"], tab.view["advice"]["autoplay"]) == (1, False)
    tab.do("show_step")
    tab.do("dismiss")
    tab.do("show_step")
    assert tab.table["moves"] == 2


def test_a_loss_is_not_given_away_until_asked_and_rewind_names_the_move(device):
    address, moves, losing = lost_game()
    tab = device.open(address).play(*moves[: losing + 1])
    assert (tab.verdict, "rewind" in tab.can) == (None, False)
    assert tab.hint()
    assert "not a winning one" in tab.advice
    tab.play(*moves[losing + 1 :])
    assert (tab.verdict, "rewind" in tab.can) == ("unwinnable", True)
    tab.do("rewind")
    assert re.match(rf"Move {losing}, .*lost the game", tab.advice)
    assert (tab.table["moves"], tab.verdict, tab.save.rewinds) == (losing - 1, "winnable", 1)
    assert tab.save.moves.split() == list(map(str, moves))


def test_the_light_follows_every_move(device):
    address, moves, losing = lost_game()
    tab = device.open(address).set(light=True)
    shown = [tab.play(move).verdict for move in moves]
    assert shown == ["winnable"] * (losing - 1) + ["unwinnable"] * (len(moves) - losing + 1)
    assert tab.save.light


def test_rewind_on_the_reference_games(device, reference):
    found = 0
    for row in reference("lost-games"):
        tab = device.open(
            f"?game={row['game']}&deal={row['number']}&moves={','.join(row['moves'])}"
        )
        tab.do("judge")
        tab.do("rewind")
        if blamed := re.match(r"Move (\d+), ", tab.advice):
            assert int(blamed[1]) == row["losing_move"]
            assert tab.position == read_position(row["winnable"])
            found += 1
    assert found >= 48


def test_no_move_is_blamed_across_undecided_positions():
    positions, moves = random_game("scorpion-head", 1, 6)
    for turn in (Turn(2, 5), Turn(-1, 1)):
        assert "don't know which move" in tell_turn(turn, positions, moves)


def test_a_deal_that_never_could_be_won_is_no_loss(device):
    tab = device.open("?game=dragon")
    tab.do("open_deal", number=str(hopeless_deal()[0]))
    tab.play(legal_moves(tab.position)[0]).hint()
    tab.do("rewind")
    assert "could never be won" in tab.advice
    tab.do("open_deal", number="1000")
    assert tab.figures()["Played"] == "0"
    assert tab.recent()[0]["title"].startswith("Could not be won")


def test_a_knot_among_hidden_cards_is_shown_only_on_request(device):
    number, knot = hopeless_deal()
    tab = device.open(f"?game=dragon&deal={number}")
    tab.hint()
    tab.do("why")
    assert "face-down" in tab.advice
    assert "peek" not in str(tab.table)
    tab.do("reveal")
    assert tab.advice == knot.sentence
    assert "peek" in str(tab.table)
    tab.do("dismiss")
    assert "peek" not in str(tab.table)


def test_with_no_knot_it_says_that_every_line_was_tried(device, monkeypatch):
    monkeypatch.setattr(coach, "explain_knot", lambda _: None)
    tab = device.open(link(GOING_ROUND))
    tab.do("why")
    assert "every line from here was tried" in tab.advice


@pytest.mark.parametrize(
    ("start", "text"),
    [
        (GOING_ROUND, "Every move only leads round in a circle."),
        (
            position("scorpion", f"<KS> {run('S', 'Q', '4')} 2S 3S AS", foundations="KC KD KH"),
            "No move is left.",
        ),
        # The reserve may help, as far as the player can tell.
        (
            position(
                "scorpion",
                f"<KS> {run('S', 'Q', '6')} 4S 5S",
                foundations="KC KD KH",
                reserve="AS 2S 3S",
            ),
            None,
        ),
        # Only taking back a red King, to hold the Q♠, turns up the J♠.
        (position("chinese", "", "", "", "<KS> <JS> QS", foundations="KC KD KH TS"), None),
    ],
)
def test_it_speaks_up_only_when_the_player_is_stuck(device, start, text):
    tab = device.open(link(start))
    assert tab.verdict == (text and "unwinnable")
    assert text is None or tab.advice == text


def test_the_review_of_a_lost_game(device):
    address, moves, losing = lost_game()
    tab = device.open(address).play(*moves)
    tab.do("open_deal", number="1")
    tab.do("review", result=tab.recent()[0]["id"])
    review = tab.view["review"]
    assert review["spans"] == [
        ["winnable", losing],
        ["unknown", 0],
        ["unwinnable", len(moves) + 1 - losing],
    ]
    assert review["summary"].startswith(f"Move {losing}, ")
    assert re.search(r"keeps \d+ of 30.*; yours keeps \d+ of 30", review["luck"])
    tab.do("scrub", cursor=1)
    assert tab.table["moves"] == 1
    tab.play(moves[1])
    tab.do("dismiss")
    assert tab.at == ("1", 0)


def test_the_review_of_a_won_game_is_no_help(device):
    tab = device.open().win()
    tab.do("review")
    assert tab.view["review"]["summary"] == "Every move kept the win."
    assert not tab.save.helped


def test_a_reshuffle_moves_only_hidden_cards():
    start = deal("chinese", 5)
    sample = luck.reshuffled(start, random.Random(1))
    assert sorted(hidden_cards(sample)) == sorted(hidden_cards(start))
    assert hidden_cards(sample) != hidden_cards(start)
    assert [pile[down:] for pile, down in zip(sample.piles, start.face_down, strict=True)] == [
        pile[down:] for pile, down in zip(start.piles, start.face_down, strict=True)
    ]


@pytest.mark.parametrize(
    ("won", "undecided", "best", "opening"),
    [
        (11, 0, 28, "A mistake"),
        (27, 0, 28, "Bad luck"),
        (11, 15, 28, "I don't know"),
        (2, 20, 3, "I don't know"),
    ],
)
def test_a_mistake_needs_a_lead_that_undecided_samples_cannot_close(won, undecided, best, opening):
    own = Counter({Verdict.WINNABLE: won, Verdict.UNKNOWN: undecided})
    assert luck.judgement(own, Counter({Verdict.WINNABLE: best})).startswith(opening)
