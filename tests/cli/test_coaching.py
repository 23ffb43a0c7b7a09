import json

import pytest

from stinger import PositionError, advise, deal, play_moves, read_position, review
from stinger.cli.coaching import _percent
from stinger.engine.position import hidden_cards, unseen_cards
from stinger.engine.rules import GAMES
from tests.cli.command import stinger
from tests.coach.review.games import KNOTTED, KNOTTED_DEAL, THROWN, THROWN_DEAL
from tests.positions import GOING_ROUND, ONE_MOVE_LEFT, withheld


def advice(text, *options):
    done = stinger("advise", "-", "--json", *options, text=text)
    assert (done.returncode, done.stderr) == (0, "")
    return list(map(json.loads, done.stdout.splitlines()))


def as_json(plan):
    return {"line": list(map(str, plan.line)), "chance": plan.chance}


def test_advice_is_the_same_with_the_hidden_cards_withheld():
    starts = [deal(game, 2) for game in GAMES]
    text = "\n".join(withheld(start, hidden_cards(start)) for start in starts)
    assert advice(text) == [as_json(advise(start)) for start in starts]


def test_the_stock_counts_as_seen_only_where_it_is_named():
    here = play_moves(deal("klondike-3", 4), *["draw"] * 9)
    plans = [advise(here, stock_seen=True), advise(here)]
    texts = [withheld(here, unseen_cards(here, stock_seen=seen)) for seen in (True, False)]
    assert plans[0] != plans[1]
    assert advice("\n".join(texts), "--stock-seen") == list(map(as_json, plans))
    assert [advise(text, stock_seen=True) for text in texts] == plans


def test_the_api_advises_on_one_position():
    with pytest.raises(PositionError):
        advise(f"{ONE_MOVE_LEFT}\n{GOING_ROUND}")


def test_plain_advice():
    assert stinger("advise", "-", text=f"{ONE_MOVE_LEFT}\n{GOING_ROUND}").stdout == "100% AS1\n0%\n"
    assert list(map(_percent, (0.001, 0.52, 0.999))) == ["1%", "52%", "99%"]


def test_other_commands_point_to_advise():
    start = deal("wasp", 1)
    done = stinger("solve", "-", text=withheld(start, hidden_cards(start)))
    assert (done.returncode, "advise" in done.stderr) == (2, True)


def test_the_review_of_a_lost_game():
    start = deal("scorpion", 118507)
    moves = "8H2,TC2,AH1,KS6,5D6,8S6,QC3,5S3,KC5,3D7,2H1,9H6,7C3"
    found = json.loads(stinger("review", "-", moves, "--json", text=str(start)).stdout)
    assert (found["losing_move"], found["blame"]) == (13, "mistake")
    assert found["chances"] == list(review(start, *moves.split(",")).chances)
    assert found["accuracy"] is None, "It has too few decisions."
    assert 0 < review(deal("scorpion", THROWN_DEAL), *THROWN).accuracy < 1
    assert play_moves(start, *found["coach"]["line"]).won == found["coach"]["won"]
    [loss] = [moment for moment in found["moments"] if moment["number"] == 13]
    assert (loss["kind"], loss["move"]) == ("mistake", "7C3")
    assert loss["better"][0] != "7C3"
    play_moves(start, *moves.split(",")[:12], *loss["better"])


@pytest.mark.parametrize("moves", [[], ["AS1"]])
def test_a_game_that_is_not_lost_has_no_losing_move(moves):
    found = json.loads(stinger("review", "-", *moves, "--json", text=str(ONE_MOVE_LEFT)).stdout)
    assert (found["losing_move"], found["blame"]) == (None, None)
    assert len(found["chances"]) == len(moves) + 1


def test_a_review_in_words_whatever_the_encoding_of_the_pipe(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = stinger("review", "-", "9C7", text=str(deal("scorpion", 117905)))
    assert (done.returncode, done.stderr, "9♣" in done.stdout) == (0, "", True)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_review_refuses_an_illegal_move_by_its_number(options):
    done = stinger("review", "-", "KS3", "AS4", *options, text=str(ONE_MOVE_LEFT))
    assert (done.returncode, done.stdout, "Move 2" in done.stderr) == (2, "", True)


def test_advice_on_a_move_starts_with_it_and_says_how_it_compares():
    here = str(play_moves(deal("scorpion", KNOTTED_DEAL), *KNOTTED[:-1]))
    (best,), (own,) = advice(here), advice(here, "--move", "7c3")
    assert (own["line"], own["chance"], "7♣" in own["why"]) == (["7C3"], 0, True)
    (same,) = advice(here, "--move", best["line"][0])
    assert (same["line"], same["chance"], same["principle"]) == (best["line"], best["chance"], None)
    assert stinger("advise", "-", "--move", "KSf", text=here).returncode == 2


def test_puzzles_are_listed_with_lines_that_can_be_played():
    rows = list(map(json.loads, stinger("puzzles", "Wasp", "--json").stdout.splitlines()))
    assert len(rows) == len(stinger("puzzles", "wasp").stdout.splitlines()) >= 100
    for row in rows:
        start = read_position(row["position"])
        assert play_moves(start, *row["line"]) != play_moves(start, *row["tempting"])
