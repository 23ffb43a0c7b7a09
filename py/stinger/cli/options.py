"""Arguments and options that more than one command takes."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any, TextIO, TypeVar

import click
from rich.console import Console
from rich.progress import track

from stinger.engine.errors import StingerError
from stinger.solver import DEFAULT_BUDGET

T = TypeVar("T")

MAX_FILE_LENGTH = 20_000_000


class Count(click.IntRange):
    """A whole number, whose thousands may be set apart as any country does: 100,000 or 100.000."""

    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if re.fullmatch(r"\d{1,3}([,.'’\s]\d{2,3})*[,.'’\s]\d{3}", str(value)):
            value = re.sub(r"\D", "", value)
        return super().convert(value, param, ctx)


class _Text(click.File):
    """All the text of a file, or of standard input."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value == "-" and sys.stdin is None:
            raise StingerError("Standard input is closed. Pipe a position in, or name a file.")
        file = super().convert(value, param, ctx)
        try:
            text = file.read(MAX_FILE_LENGTH + 1)
        except UnicodeDecodeError:
            raise StingerError(f"{file.name} is not UTF-8 text. Save it as UTF-8.") from None
        if len(text) > MAX_FILE_LENGTH:
            raise StingerError(
                f"{file.name} is too long: the limit is {MAX_FILE_LENGTH:,} characters."
            )
        return text


file_argument = click.argument("text", metavar="FILE", type=_Text(encoding="utf-8-sig"))
moves_argument = click.argument("line", nargs=-1, metavar="MOVE...")
game_option = click.option(
    "--game", metavar="GAME", help="The game of a position that has no Game: line."
)
budget_option = click.option(
    "--budget",
    type=Count(min=1),
    default=DEFAULT_BUDGET,
    show_default=True,
    metavar="N",
    help="How many positions to search before answering unknown.",
)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def with_progress(items: Sequence[T], doing: str) -> Iterable[T]:
    """The items, counted off on standard error, unless their answers show on the terminal."""
    quiet = not is_terminal(sys.stderr) or is_terminal(sys.stdout)
    return track(items, doing, console=Console(stderr=True), transient=True, disable=quiet)
