import json
import os
import pty
import subprocess
from urllib.parse import parse_qs, urlsplit

import click
import pytest

from stinger import deal, play_moves, read_position
from stinger.cli import main, positions
from stinger.cli.options import Count
from tests.cli.command import COMMAND, stinger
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
    assert list(answers[0]) == ["verdict", "line", "positions", "seconds", "link"]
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
        ("solve - --budget 1.5", "budget"),
        ("solve - --site example.org", "https://"),
        ("moves - --game canfield", "canfield"),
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


@pytest.mark.parametrize(
    ("options", "site"),
    [
        ("--link", "http://127.0.0.1:8752/"),
        ("--site https://example.org/cards", "https://example.org/cards/"),
        ("--site https://example.org/?game=wasp#moves=deal", "https://example.org/"),
    ],
)
def test_solve_prints_a_link_that_replays_the_win(options, site):
    done = stinger("solve", "-", *options.split(), text=f"{deal('wasp', 1)}\n{GOING_ROUND}")
    won, link, lost = done.stdout.splitlines()
    given = {name: value for name, [value] in parse_qs(urlsplit(link).fragment).items()}
    assert (link.partition("#")[0], lost) == (f"{site}?game=wasp", "unwinnable")
    assert given["moves"].split(",") == won.split()[1:]
    assert play_moves(read_position(given["position"]), *given["moves"].split(",")).won


def test_a_terminal_gets_the_link_unasked():
    screen, terminal = pty.openpty()
    text = str(ONE_MOVE_LEFT).encode()
    subprocess.run([COMMAND, "solve", "-"], input=text, stdout=terminal, check=True)
    shown = b""
    while shown.count(b"\n") < 2:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert shown.split()[-1].endswith(b"&moves=AS1")


def test_a_layout_that_names_no_game():
    layout = str(deal("klondike-3", 1)).partition("\n")[2]
    assert "--game" in stinger("moves", "-", text=layout).stderr
    played = stinger("play", "-", "draw", "--game", "Klondike by Threes", text=layout).stdout
    assert read_position(played) == play_moves(deal("klondike-3", 1), "draw")


@pytest.mark.parametrize(
    "typed", ["100000", "100,000", "100.000", "100 000", "1,00,000", "100_000"]
)
def test_a_budget_as_people_type_it(typed):
    assert Count(min=1).convert(typed, None, None) == 100_000


@pytest.mark.parametrize("typed", ["1.5", "100,00", "-1,000", "0,000"])
def test_what_is_no_budget(typed):
    with pytest.raises(click.BadParameter):
        Count(min=1).convert(typed, None, None)


def test_a_closed_standard_input():
    command = ["sh", "-c", '"$0" solve - <&-', COMMAND]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "closed" in done.stderr


def test_running_out_of_memory(monkeypatch, capsys, tmp_path):
    (tmp_path / "one.txt").write_text(str(ONE_MOVE_LEFT))
    monkeypatch.setattr(positions, "solve_position", lambda *_: bytes(2**62))
    monkeypatch.setattr("sys.argv", ["stinger", "solve", str(tmp_path / "one.txt")])
    with pytest.raises(SystemExit, match="2"):
        main.main()
    assert capsys.readouterr().err == f"stinger: {main.OUT_OF_MEMORY}\n"
