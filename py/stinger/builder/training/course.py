"""What each game's network is taught, from random weights to the file that ships."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean

from stinger.builder.careless import careless_game
from stinger.builder.training import spider_play
from stinger.builder.training.learner import Batch, Learner, calibration
from stinger.builder.training.self_play import Game, Manner, play
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.features import feature_count
from stinger.fair.network import Network, Weights
from stinger.fair.player import THOROUGH
from stinger.fair.spider.facts import FACTS

SEED = 1
# Far from the listed deals, and from those that are measured.
FIRST_DEAL = 10_000_000
FIRST_CALIBRATION_DEAL = 20_000_000

_CARELESS_EVERY = 4  # One game in so many is taken over from a careless player.
_FIRST_EFFORT, _LAST_EFFORT = 30, 90
_WHIM = 0.05
_SPIDER_MANNER = Manner(100, 0.1)
_ROUNDS_KEPT, _LEAST_STUDIED = 20, 10
_FIRST_RATE, _LAST_RATE = 0.003, 0.0002
# A beginner hardly ever wins, so in these rounds turning up cards earns something too.
_EARLY_ROUNDS = 5


@dataclass(frozen=True)
class Course:
    rounds: int
    after: str | None = None  # The game whose finished network it starts from.
    games_a_round: int = 500
    calibration_games: int = 800


COURSES = {
    "scorpion-head": Course(36),
    "chinese": Course(32),
    "yukon": Course(20, "chinese"),
    "wasp": Course(28, "scorpion-head"),
    "scorpion": Course(14, "wasp", 1_000, 3_000),
    "dragon": Course(24, "wasp", 1_000, 3_000),
    "russian": Course(14, "dragon", 1_000, 5_000),
    "klondike": Course(22, calibration_games=600),
    "klondike-3": Course(32, "klondike", calibration_games=600),
    "spider-2": Course(56, games_a_round=700, calibration_games=2_000),
    "spider": Course(22, "spider-2", 700, 2_000),
    "spider-1": Course(22, "spider-2", 800, 6_000),
}


class Pupil:
    """A network part of the way through its course. It can be pickled, and go on later."""

    def __init__(self, game_id: str, course: Course, seed: int, first: Weights | None) -> None:
        rules, self._game_id, self._course = GAMES[game_id], game_id, course
        self._features = FACTS if rules.deals_rows else feature_count(rules)
        self._batches = deque[Batch](maxlen=_ROUNDS_KEPT)
        self.learner, self.rounds = Learner(self._features, seed, first), 0

    def take_a_round(self) -> float:
        """Plays and then studies. Gives the share of its own games that it won, less their luck."""
        course, done = self._course, self.rounds / self._course.rounds
        effort = round(_FIRST_EFFORT + done * (_LAST_EFFORT - _FIRST_EFFORT))
        manner = _SPIDER_MANNER if GAMES[self._game_id].deals_rows else Manner(effort, _WHIM)
        first = FIRST_DEAL + self.rounds * course.games_a_round
        numbers = range(first, first + course.games_a_round)
        games = _played(self._game_id, numbers, self.learner.weights(), manner)
        self._batches.append(Batch(games, self._features))
        consolation = 0 if course.after else max(0, 1 - self.rounds / _EARLY_ROUNDS) / 2
        # A beginner's games are soon out of date.
        latest = [*self._batches][-(self.rounds * 2 // 3 + 2) :]
        for _ in range(max(1, _LEAST_STUDIED // len(latest))):
            self.learner.study(latest, consolation, _FIRST_RATE + done * (_LAST_RATE - _FIRST_RATE))
        self.rounds += 1
        if self.rounds == course.rounds:
            self._batches.clear()
        return fmean(
            game.won - sum(one.luck for one in game.decisions)
            for number, game in zip(numbers, games, strict=True)
            if number % _CARELESS_EVERY
        )


def calibrated(game_id: str, course: Course, weights: Weights) -> Weights:
    """Training is quick and whimsical, so the odds are fitted to new games, played in earnest."""
    numbers = range(FIRST_CALIBRATION_DEAL, FIRST_CALIBRATION_DEAL + course.calibration_games)
    games = _played(game_id, numbers, weights, Manner(THOROUGH))
    return replace(weights, calibration=calibration(games))


def _played(game_id: str, numbers: Iterable[int], weights: Weights, manner: Manner) -> list[Game]:
    network, player = Network(weights), spider_play.play if GAMES[game_id].deals_rows else play
    return [
        player(
            [deal(game_id, number)] if number % _CARELESS_EVERY else careless_game(game_id, number),
            network,
            manner,
            Random(number),
        )
        for number in numbers
    ]
