"""Rewrites the principles or the puzzles of these games, or of all."""

import click

from stinger.builder.teaching import principles as measuring
from stinger.builder.teaching.puzzles import mine
from stinger.engine.rules import GAMES

_games = click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_games
def principles(games: tuple[str, ...]) -> None:
    for game_id in games or GAMES:
        click.echo(f"{game_id}: {measuring.measure(game_id)}")


@main.command()
@_games
def puzzles(games: tuple[str, ...]) -> None:
    """Goes on from where it was stopped."""
    for game_id in games or GAMES:
        click.echo(f"{game_id}: {dict(mine(game_id))}")


if __name__ == "__main__":
    main()
