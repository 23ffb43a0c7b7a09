"""Options that more than one command takes."""

import click

from stinger.solver import DEFAULT_BUDGET

budget_option = click.option(
    "--budget",
    type=click.IntRange(min=1),
    default=DEFAULT_BUDGET,
    show_default=True,
    metavar="N",
    help="How many positions to search before answering unknown.",
)
