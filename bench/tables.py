"""Figures printed as Markdown tables, ready for the docs."""

from collections.abc import Iterable

import click


def print_row(cells: Iterable[str]) -> None:
    click.echo(f"| {' | '.join(cells)} |")


def print_heading(*names: str) -> None:
    click.echo()
    print_row(names)
    print_row("---" for _ in names)
