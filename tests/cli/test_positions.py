import json

import pytest

from stinger import deal, play_moves
from tests.cli.command import stinger
from tests.positions import GOING_ROUND, ONE_MOVE_LEFT


def test_deal_and_play():
    dealt = stinger("deal", "Scorpion Head", "#1").stdout
    assert dealt == f"{deal('scorpion-head', 1)}\n"
    played = stinger("play", "-", "8c1", "6D5", text="\ufeff" + dealt).stdout
    assert played == f"{play_moves(deal('scorpion-head', 1), '8C1', '6D5')}\n"


def test_moves_gives_a_line_for_each_position():
    listed = stinger(
        "moves", "-", text=f"{ONE_MOVE_LEFT}\n{play_moves(ONE_MOVE_LEFT, 'AS1')}"
    ).stdout
    assert listed == "AS1 KS3 KS4 KS5 KS6 KS7\n\n"


def test_solve_gives_each_of_three_verdicts(tmp_path):
    file = tmp_path / "positions.txt"
    file.write_text(f"{ONE_MOVE_LEFT}\n{GOING_ROUND}\n{deal('scorpion-head', 1)}")
    done = stinger("solve", file, "--budget", "5", "--json")
    answers = list(map(json.loads, done.stdout.splitlines()))
    assert [one["verdict"] for one in answers] == ["winnable", "unwinnable", "unknown"]
    assert list(answers[0]) == ["verdict", "line", "positions", "seconds"]
    assert (done.returncode, done.stderr) == (0, "")
    assert stinger("solve", file, "--budget", "5").stdout == "winnable AS1\nunwinnable\nunknown\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal wasp -5", "negative"),
        ("deal wasp", "NUMBER"),
        ("moves nowhere.txt", "nowhere.txt"),
        ("play - AS3", "Only a King"),
        ("play - AS", "not a move"),
        ("solve - --budget 0", "budget"),
        ("shuffle", "shuffle"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(arguments, cause):
    done = stinger(*arguments.split(), text=str(ONE_MOVE_LEFT))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_file_that_is_not_utf8(tmp_path):
    (tmp_path / "wide.txt").write_text(str(ONE_MOVE_LEFT), encoding="utf-16")
    assert "Save it as UTF-8" in stinger("moves", tmp_path / "wide.txt").stderr
