import shutil
from datetime import date, datetime, timedelta

import pytest
from click.testing import CliRunner

from stinger.builder.grades import GRADE_WINS, WEEKDAY_WINS, casual_wins, weekday
from stinger.cli.deals import daily, make_deals, prove_deals
from stinger.deal_lists import FIRST_DAILY, GRADES, daily_deal
from stinger.engine.errors import StingerError

LOST_DRAGON = "1"


def run(command, *words):
    return CliRunner().invoke(command, list(map(str, words)), catch_exceptions=False)


def lists_in(folder):
    return {file.stem: file.read_text().split() for file in (folder / "dragon").iterdir()}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    made = tmp_path_factory.mktemp("made")
    run(make_deals, "dragon", "--folder", made, "--per-grade", 2, "--days", 8)
    return made


@pytest.fixture
def folder(made, tmp_path):
    return shutil.copytree(made, tmp_path / "deals")


def test_daily_prints_the_number_alone():
    result = run(daily, "Scorpion Head", "2026/12/25")
    assert result.output == daily_deal("scorpion-head", date(2026, 12, 25)) + "\n"


def test_daily_is_todays_unless_told():
    before = datetime.now().astimezone().date()
    printed = run(daily, "wasp").output.strip()
    after = datetime.now().astimezone().date()  # Midnight may have passed.
    assert printed in {daily_deal("wasp", before), daily_deal("wasp", after)}


@pytest.mark.parametrize("words", [("canfield",), ("wasp", "2025-12-31"), ("wasp", "")])
def test_daily_refuses_bad_input(words):
    with pytest.raises(StingerError):
        run(daily, *words)


def test_made_deals_suit_their_grade_or_weekday(folder):
    lists = lists_in(folder)
    assert {name: len(lists[name]) for name in lists} == {"daily": 8, **dict.fromkeys(GRADES, 2)}
    for grade in GRADES:
        assert all(casual_wins("dragon", number) in GRADE_WINS[grade] for number in lists[grade])
    for days, number in enumerate(lists["daily"]):
        assert casual_wins("dragon", number) in WEEKDAY_WINS[weekday(FIRST_DAILY + timedelta(days))]


def test_making_more_only_appends_and_leaves_the_dailies(folder):
    before = lists_in(folder)
    result = run(make_deals, "dragon", "--folder", folder, "--per-grade", 3, "--days", 20)
    after = lists_in(folder)
    assert result.output == "dragon: added 1 easy, 1 medium, 1 hard\n"
    assert after["daily"] == before["daily"]
    assert all(after[grade][:-1] == before[grade] for grade in GRADES)
    assert len({number for numbers in after.values() for number in numbers}) == 8 + 3 * 3


def test_asking_for_fewer_removes_none(folder):
    before = lists_in(folder)
    result = run(make_deals, "dragon", "--folder", folder, "--per-grade", 1)
    assert (result.output, lists_in(folder)) == ("dragon: added nothing\n", before)


def test_made_deals_are_proved(folder):
    result = run(prove_deals, "dragon", "--folder", folder)
    assert result.exit_code == 0
    assert "dragon daily: 8 of 8 won" in result.output


def test_a_lost_deal_fails_the_proof_and_is_named(folder):
    with (folder / "dragon" / "hard.txt").open("a") as file:
        file.write(LOST_DRAGON)
    result = run(prove_deals, "dragon", "--folder", folder)
    assert result.exit_code == 1
    assert f"dragon hard: deal {LOST_DRAGON} is unwinnable" in result.output
    assert "dragon hard: 2 of 3 won" in result.output


def test_an_undecided_deal_fails_the_proof_too(folder):
    result = run(prove_deals, "dragon", "--folder", folder, "--budget", 1)
    assert result.exit_code == 1
    assert "is unknown" in result.output


def test_a_damaged_list_is_named_and_left_alone(folder):
    file = folder / "dragon" / "daily.txt"
    file.write_text("100001\noops\n")
    with pytest.raises(StingerError, match=r'daily\.txt: "oops" is not a deal number'):
        run(make_deals, "dragon", "--folder", folder)
    assert file.read_text() == "100001\noops\n"
