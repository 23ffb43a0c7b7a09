"""What each game's network is taught, from random weights to the file that ships."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice

from stinger.builder.training.learner import Batch, Learner, calibration
from stinger.builder.training.self_play import play
from stinger.engine.rules import GAMES
from stinger.fair.features import feature_count
from stinger.fair.network import Costs, Network, Weights
from stinger.fair.player import THOROUGH

SEED = 1
# Far from the listed deals, and from those that are measured.
FIRST_DEAL = 10_000_000
FIRST_CALIBRATION_DEAL = 20_000_000

_EFFORT = 80
_WHIM = 0.08
_ROUNDS_KEPT = 4
_FIRST_RATE = 0.003
_RATE_HALVED_AT = 12
# A beginner hardly ever wins, so in these rounds turning up cards earns something too.
_EARLY_ROUNDS = 5


@dataclass(frozen=True)
class Course:
    rounds: int
    costs: Costs
    games_a_round: int = 500
    calibration_games: int = 5_000


COURSES = {
    "scorpion-head": Course(50, Costs(0.02)),
    "chinese": Course(36, Costs(0.04)),
    "scorpion": Course(40, Costs(0.02), 1_000, 8_000),
    "wasp": Course(30, Costs(0.02)),
    "dragon": Course(30, Costs(0.03), 700, 8_000),
    "klondike": Course(16, Costs(0.06, 0.01, 0.06), calibration_games=12_000),
    "klondike-3": Course(80, Costs(0.06, 0.003)),
    "yukon": Course(24, Costs(0.04)),
    "russian": Course(30, Costs(0.03), 1_000, 10_000),
}


def rounds(game_id: str, course: Course, seed: int = SEED) -> Iterator[tuple[float, Weights]]:
    """For each round, the share of its games that were won, and the weights after studying them."""
    features = feature_count(GAMES[game_id])
    learner, numbers = Learner(features, seed), count(FIRST_DEAL)
    batches, weights = deque[Batch](maxlen=_ROUNDS_KEPT), learner.weights(course.costs)
    for done in range(course.rounds):
        network = Network(weights)
        deals = islice(numbers, course.games_a_round)
        games = [play(game_id, number, network, _EFFORT, _WHIM) for number in deals]
        batches.append(Batch(games, features))
        consolation = max(0, 1 - done / _EARLY_ROUNDS) / 2
        for _ in range(3 if consolation else 1):
            learner.study(batches, consolation, _FIRST_RATE / (1 + done / _RATE_HALVED_AT))
        weights = learner.weights(course.costs)
        yield sum(game.won for game in games) / len(games), weights


def calibrated(game_id: str, course: Course, weights: Weights) -> Weights:
    """Training is quick and whimsical, so the odds are fitted to new games, played in earnest."""
    network = Network(weights)
    deals = islice(count(FIRST_CALIBRATION_DEAL), course.calibration_games)
    games = [play(game_id, number, network, THOROUGH, 0) for number in deals]
    return replace(weights, calibration=calibration(games))
