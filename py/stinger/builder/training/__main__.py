"""Trains the networks of these games, or of all, and rewrites their files."""

import pickle
from pathlib import Path
from typing import TypeVar

import click

from stinger.builder.hashes import fingerprint
from stinger.builder.training import freecell, spider
from stinger.builder.training.course import COURSES, SEED, Course, Pupil, calibrated
from stinger.engine.rules import FREECELL, GAMES
from stinger.fair.network import FOLDER, Weights, write_weights

AnyPupil = TypeVar("AnyPupil", Pupil, spider.Pupil)

SAVED_EVERY = 8  # Rounds. A pupil's recent games come to hundreds of megabytes.


def trained(game_id: str, seed: int, folder: Path) -> Weights:
    course = COURSES[game_id]
    first = trained(course.after, seed, folder) if course.after else None
    if game_id in spider.COURSES:  # Its network chooses among the plans that these find.
        spider.ship(game_id, trained_spider(game_id, folder).weights())
    file = _file(folder, game_id, (course.rounds, course.games_a_round, seed, first))
    return _taught(Pupil(game_id, course, seed, first), course, file).learner.weights()


def trained_spider(game_id: str, folder: Path) -> spider.Pupil:
    course = spider.COURSES[game_id]
    first = trained_spider(course.after, folder) if course.after else None
    file = _file(folder, game_id, (course.rounds, course.games_a_round, first and first.weights()))
    return _taught(spider.Pupil(game_id, first), course, file)


def _file(folder: Path, game_id: str, lessons: object) -> Path:
    return folder / f"{game_id}-{fingerprint(repr(lessons).encode())}.pickle"


def _taught(new: AnyPupil, course: Course, file: Path) -> AnyPupil:
    """Takes the rounds that have not been taken yet."""
    pupil: AnyPupil = pickle.loads(file.read_bytes()) if file.exists() else new
    while pupil.rounds < course.rounds:
        won = pupil.take_a_round()
        if pupil.rounds % SAVED_EVERY == 0 or pupil.rounds == course.rounds:
            file.with_suffix(".new").write_bytes(pickle.dumps(pupil))
            file.with_suffix(".new").replace(file)
        click.echo(f"{file.stem}, round {pupil.rounds} of {course.rounds}: won {won:.1%}")
    return pupil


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
