from dataclasses import replace
from itertools import islice
from math import exp
from random import Random
from statistics import fmean, median, stdev

import pytest
from click.testing import CliRunner

from stinger.builder.training import __main__ as command
from stinger.builder.training import freecell, spider, spider_play
from stinger.builder.training.course import COURSES, Course, Pupil
from stinger.builder.training.learner import calibration
from stinger.builder.training.self_play import Decision, Game, Manner, play
from stinger.builder.training.turning_up import outcomes, unseen_cards
from stinger.engine.moves import replay
from stinger.engine.shuffle import deal
from stinger.fair import learned
from stinger.fair.layout import lay_out, step_of
from stinger.fair.network import read_weights, shipped_network
from stinger.fair.player import plans
from stinger.fair.seen import seen, seen_in_game
from stinger.solver.effort import Budget, finish
from stinger.solver.freecell.cost import Costs
from stinger.solver.freecell.lines import referee_of
from stinger.solver.freecell.search import Search
from tests.positions import HIDING, SPIDERS, WITH_A_NETWORK


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "FOLDER", tmp_path)
    monkeypatch.setattr(command, "SAVED_EVERY", 1)

    def train(game, rounds, folder, *options, after=None):
        monkeypatch.setitem(COURSES, game, Course(rounds, after, 12, 1))
        arguments = [game, "--rounds-in", str(tmp_path / folder), *options]
        result = CliRunner().invoke(command.main, arguments, catch_exceptions=False)
        return result.exit_code or (read_weights(tmp_path / f"{game}.json"), result.output)

    return train


def test_the_same_seed_writes_the_same_file_and_another_seed_another(train):
    (first, _), (other, _) = train("russian", 2, "a"), train("russian", 2, "a", "--seed", "2")
    assert len(set(first.biases)) > 1, "It has studied."
    assert train("russian", 2, "b")[0] == first
    assert replace(other, calibration=first.calibration) != first


def test_training_that_was_stopped_goes_on_to_the_same_end(train, monkeypatch):
    take_a_round = Pupil.take_a_round

    def stopped(pupil):
        if pupil.rounds == 2:
            raise KeyboardInterrupt
        return take_a_round(pupil)

    with monkeypatch.context() as patch:
        patch.setattr(Pupil, "take_a_round", stopped)
        assert train("russian", 3, "stopped") == 1
    resumed, output = train("russian", 3, "stopped")
    assert "round 3" in output
    assert "round 2" not in output
    assert resumed == train("russian", 3, "whole")[0]


def test_a_game_starts_from_the_network_of_the_game_that_it_comes_after(train):
    first, _ = train("russian", 1, "a")
    second, _ = train("scorpion", 0, "a", after="russian")
    assert replace(second, calibration=first.calibration) == first


def test_every_game_that_hides_cards_has_a_course():
    assert set(COURSES) == set(HIDING)
    assert set(spider.COURSES) == set(SPIDERS)


def assert_the_fair_player_makes(decisions, start, effort):
    network, history = shipped_network(start.rules.id), [start]
    for decision in decisions:
        view = seen_in_game(history)
        plan = finish(plans(view, effort))[0]
        assert (view.unseen, plan.chance) == (
            decision.unseen,
            network.chance(decision.worth, decision.unseen),
        )
        history += replay(history[-1], plan.line)[1:]


@pytest.mark.parametrize("game", ["scorpion-head", "chinese", "klondike", "klondike-3"])
def test_self_play_sees_and_chooses_as_the_fair_player_does(game, monkeypatch):
    """It has its own quicker way to hide the cards, and the odds are fitted to its games."""
    monkeypatch.setattr(learned, "_PERSISTENCE", 10)  # Self-play's, since it has no last resort.
    start = deal(game, 7)
    decisions = play([start], shipped_network(game), Manner(60), Random(1)).decisions
    assert decisions
    assert_the_fair_player_makes(decisions, start, 60)


@pytest.mark.parametrize("game", SPIDERS)
def test_spiders_self_play_sees_and_chooses_as_the_fair_player_does(game):
    start = deal(game, 7)
    decisions = spider_play.play([start], shipped_network(game), Manner(40), Random(1)).decisions
    assert len(decisions) > 10
    assert_the_fair_player_makes(decisions[:20], start, 40)


@pytest.mark.parametrize("game", ["scorpion-head", "chinese", "klondike", "klondike-3"])
def test_what_turns_up_is_one_of_the_outcomes_against_which_luck_is_measured(game):
    history, dice = [deal(game, 8)], Random(1)
    while (view := seen_in_game(history)).unseen > 1 and (found := finish(plans(view, 20))):
        end = lay_out(view)
        for move in found[0].line:
            end = end.after((step_of(end, move),))
        history += replay(history[-1], found[0].line)[1:]
        unseen, after = unseen_cards(end, dice), seen_in_game(history)
        possible = outcomes(end, unseen, len(unseen))
        assert len(unseen) == view.unseen == len({repr((one.up, one.talon)) for one in possible})
        if view.unseen - after.unseen == 1:
            real = lay_out(after)
            assert (real.up, real.talon) in [(one.up, one.talon) for one in possible]


def test_luck_comes_to_nothing_on_average():
    network = shipped_network("wasp")
    games = [play([deal("wasp", n)], network, Manner(10), Random(n)) for n in range(1, 41)]
    lucks = [one.luck for game in games for one in game.decisions]
    assert stdev(lucks) > 0.02
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5


def test_calibration_finds_the_odds_that_the_games_were_won_by():
    dice, games = Random(1), []
    for _ in range(30_000):
        worth, unseen = dice.uniform(-3, 3), dice.randrange(2, 20)
        slope = 0.8 + 0.03 * unseen - 0.5 * (worth < 0)
        won = dice.random() < 1 / (1 + exp(-(0.5 + slope * worth - 0.05 * unseen)))
        games.append(Game([Decision(b"", b"", b"", worth, unseen, 0)], b"", won, 0))
    assert calibration(games) == pytest.approx([0.5, 0.8, -0.05, 0.03, -0.5], rel=0.2)


@pytest.mark.parametrize("game", WITH_A_NETWORK)
def test_a_better_layout_never_has_a_worse_chance(game):
    for unseen in range(seen(deal(game, 1)).unseen + 1):
        chances = [shipped_network(game).chance(worth / 2, unseen) for worth in range(-12, 13)]
        assert chances == sorted(chances)


def test_a_round_of_training_makes_freecells_search_quicker():
    def effort(tables):
        budgets = [Budget(600) for _ in range(15)]
        for number, budget in enumerate(budgets, 1):
            finish(Search(referee_of(deal("freecell", number)), Costs(tables, 4), 100).run(budget))
        return median(budget.spent for budget in budgets)

    (trained,) = islice(freecell.rounds(25), 1)
    assert effort(trained) < effort(freecell.tables_of(freecell.first_weights()))
