"""Games that have been played carelessly for a while, for training and for benchmarks."""

from random import Random

from stinger.engine.moves import legal_moves, play, replay
from stinger.engine.position import Position
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer

_MOST_SLIPS = 4


def careless_game(game_id: str, number: int) -> list[Position]:
    """Its positions so far: some of the casual player's game, and then a few moves at random."""
    start, dice = deal(game_id, number), Random(number)
    line = CasualPlayer(start.rules, undos=0).attempt(start, number).line
    history = [*replay(start, line[: int(len(line) * dice.random() ** 2)])]
    for _ in range(dice.randrange(_MOST_SLIPS + 1)):
        if moves := legal_moves(history[-1]):
            history.append(play(history[-1], dice.choice(moves)))
    return history
