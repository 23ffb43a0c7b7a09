from dataclasses import replace
from math import exp
from random import Random

import pytest
from click.testing import CliRunner

from stinger.builder.training import __main__ as command
from stinger.builder.training.course import COURSES, Course
from stinger.builder.training.learner import calibration
from stinger.builder.training.self_play import Decision, Game, play
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.network import FOLDER, Costs, read_weights, shipped_network
from stinger.fair.player import plans
from stinger.fair.seen import seen_in_game
from stinger.solver.effort import finish


def test_the_same_seed_writes_the_same_file_and_another_seed_another(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "FOLDER", tmp_path)
    monkeypatch.setitem(COURSES, "russian", Course(2, Costs(0.03), 100, 3))

    def trained(*options):
        result = CliRunner().invoke(command.main, ["russian", *options], catch_exceptions=False)
        assert "round 2 of 2" in result.output
        return read_weights(tmp_path / "russian.json")

    first, other = trained(), trained("--seed", "2")
    assert any(first.biases[0] != bias for bias in first.biases), "It has studied."
    assert trained() == first
    assert replace(other, calibration=first.calibration) != first


@pytest.mark.parametrize("game", GAMES)
def test_each_shipped_network_has_the_costs_of_its_course(game):
    assert read_weights(FOLDER / f"{game}.json").costs == COURSES[game].costs


@pytest.mark.parametrize("game", ["scorpion-head", "chinese", "klondike", "klondike-3"])
def test_self_play_sees_and_chooses_as_the_fair_player_does(game):
    """It has its own quicker way to hide the cards, and the odds are fitted to its games."""
    network, history = shipped_network(game), [deal(game, 7)]
    decisions = play(game, 7, network, 60, 0).decisions
    assert decisions
    for decision in decisions:
        view = seen_in_game(history)
        plan = finish(plans(view, 60))[0]
        assert (view.unseen, plan.chance) == (
            decision.unseen,
            network.chance(decision.worth, decision.unseen),
        )
        history += replay(history[-1], plan.line)[1:]


def test_calibration_finds_the_odds_that_the_games_were_won_by():
    dice, games = Random(1), []
    for _ in range(30_000):
        worth, unseen = dice.uniform(-3, 3), dice.randrange(2, 20)
        slope = 0.8 + 0.03 * unseen - 0.5 * (worth < 0)
        won = dice.random() < 1 / (1 + exp(-(0.5 + slope * worth - 0.05 * unseen)))
        games.append(Game([Decision(b"", b"", worth, unseen)], won, 0))
    assert calibration(games) == pytest.approx([0.5, 0.8, -0.05, 0.03, -0.5], rel=0.2)


@pytest.mark.parametrize("game", GAMES)
def test_a_better_layout_never_has_a_worse_chance(game):
    for unseen in range(seen_in_game([deal(game, 1)]).unseen + 1):
        chances = [shipped_network(game).chance(worth / 2, unseen) for worth in range(-12, 13)]
        assert chances == sorted(chances)
