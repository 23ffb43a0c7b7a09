"""Trains the networks of these games, or of all, and rewrites their files."""

import click

from stinger.builder.training.course import COURSES, SEED, calibrated, rounds
from stinger.fair.network import FOLDER, write_weights


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(COURSES)))
@click.option("--seed", default=SEED, help="Of the first weights, and of the order of study.")
def main(games: tuple[str, ...], seed: int) -> None:
    for game_id in games or COURSES:
        course, learned = COURSES[game_id], []
        for won, weights in rounds(game_id, course, seed):
            learned.append(weights)
            click.echo(f"{game_id}, round {len(learned)} of {course.rounds}: won {won:.1%}")
        write_weights(FOLDER / f"{game_id}.json", calibrated(game_id, course, learned[-1]))


if __name__ == "__main__":
    main()
