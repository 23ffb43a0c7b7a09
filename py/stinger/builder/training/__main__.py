"""Trains the networks of these games, or of all, and rewrites their files."""

import pickle
from pathlib import Path

import click

from stinger.builder.hashes import fingerprint
from stinger.builder.training import freecell
from stinger.builder.training.course import COURSES, SEED, Pupil, calibrated
from stinger.engine.rules import FREECELL, GAMES
from stinger.fair.network import FOLDER, Weights, write_weights

SAVED_EVERY = 8  # Rounds. A pupil's recent games come to hundreds of megabytes.


def trained(game_id: str, seed: int, folder: Path) -> Weights:
    """Takes the rounds that have not been taken yet."""
    course = COURSES[game_id]
    first = trained(course.after, seed, folder) if course.after else None
    lessons = course.rounds, course.games_a_round, seed, first
    file = folder / f"{game_id}-{fingerprint(repr(lessons).encode())}.pickle"
    saved: Pupil | None = pickle.loads(file.read_bytes()) if file.exists() else None
    pupil = saved or Pupil(game_id, course, seed, first)
    while pupil.rounds < course.rounds:
        won = pupil.take_a_round()
        if pupil.rounds % SAVED_EVERY == 0 or pupil.rounds == course.rounds:
            file.with_suffix(".new").write_bytes(pickle.dumps(pupil))
            file.with_suffix(".new").replace(file)
        click.echo(f"{game_id}, round {pupil.rounds} of {course.rounds}: won {won:.1%}")
    return pupil.learner.weights()


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--seed", default=SEED, help="Of the first weights, and of the order of study.")
@click.option(
    "--rounds-in",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/training",
    show_default=True,
    help="Where a run keeps its place, so that one which was stopped goes on.",
)
def main(games: tuple[str, ...], seed: int, rounds_in: Path) -> None:
    rounds_in.mkdir(parents=True, exist_ok=True)
    for game_id in games or GAMES:
        if game_id == FREECELL.id:
            freecell.train()
            continue
        weights = calibrated(game_id, COURSES[game_id], trained(game_id, seed, rounds_in))
        write_weights(FOLDER / f"{game_id}.json", weights)


if __name__ == "__main__":
    main()
