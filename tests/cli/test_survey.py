import csv
import json
import os
import pty
import signal
import subprocess

import pytest

from stinger import deal, solve
from stinger.cli.survey import interval, percentile
from tests.cli.command import COMMAND, stinger


def test_it_counts_what_the_solver_says():
    done = stinger("survey", "Scorpion", "--deals", "1-40", "--budget", "45", "--json")
    summary = json.loads(done.stdout)
    verdicts = {number: solve(deal("scorpion", number), 45).verdict for number in range(1, 41)}
    for verdict in ("unwinnable", "unknown"):
        numbers = [number for number in verdicts if verdicts[number] == verdict]
        assert numbers
        assert (summary[verdict], summary[f"{verdict}_deals"]) == (len(numbers), numbers)
    assert summary["winnable"] == list(verdicts.values()).count("winnable")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_report():
    lines = stinger("survey", "wasp", "--deals", "1\N{EN DASH}3").stdout.splitlines()
    assert lines[0] == "Wasp: 3 deals, at most 100,000 positions each"
    assert lines[3].split() == ["winnable", "3", "100.0%", "43.9%", "to", "100.0%"]


@pytest.mark.parametrize(
    ("deals", "cause"), [("9-3", "backwards"), ("1-2-3", "not a range"), ("-5", "not a range")]
)
def test_a_bad_range_is_explained(deals, cause):
    done = stinger("survey", "wasp", f"--deals={deals}")
    assert done.returncode
    assert cause in done.stderr


def test_a_row_for_each_deal():
    arguments = ("survey", "scorpion", "--deals", "1-12", "--budget", "1,000", "--rows")
    rows = list(csv.DictReader(stinger(*arguments).stdout.splitlines()))
    solutions = {number: solve(deal("scorpion", number), 1000) for number in range(1, 13)}
    expected = [(n, one.verdict, one.positions, len(one.line)) for n, one in solutions.items()]
    for table in (rows, json.loads(stinger(*arguments, "--json").stdout)["rows"]):
        assert expected == [
            (int(row["number"]), row["verdict"], int(row["positions"]), int(row["moves"]))
            for row in table
        ]


@pytest.fixture
def running():
    """A survey that would never end, once it has some results."""
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [COMMAND, "survey", "dragon", "--deals", "1-1000000", "--jobs", "1", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        start_new_session=True,
        # A job that a shell put in the background would ignore the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as survey:

        def wait_for(words, times=1):
            shown = b""
            while shown.count(words) < times:
                shown += os.read(screen, 4096)

        wait_for(b"/1000000", 3)
        survey.wait_for = wait_for
        yield survey
        survey.kill()
    os.close(screen)
    os.close(terminal)


def test_ctrl_c_prints_what_there_is(running):
    os.killpg(running.pid, signal.SIGINT)
    summary = json.load(running.stdout)
    assert (running.wait(), summary["interrupted"]) == (130, True)
    assert 0 < summary["deals"] < 1_000_000


def test_a_killed_process_ends_the_survey_with_what_there_is_and_why(running):
    newest = subprocess.check_output(["pgrep", "-n", "-g", str(running.pid)])
    os.kill(int(newest), signal.SIGKILL)
    running.wait_for(b"killed")
    summary = json.load(running.stdout)
    assert (running.wait(), summary["interrupted"]) == (2, True)
    assert summary["deals"] > 0


def test_a_killed_survey_leaves_no_process_holding_its_output(running):
    running.kill()
    assert running.stdout.read() == b""


def test_intervals_and_percentiles():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's example.
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert [percentile(range(1, 11), percent) for percent in (50, 90, 91)] == [5, 9, 10]
