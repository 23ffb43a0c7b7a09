"""Commands for the shipped deals: look up a daily, make the lists, and prove them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar

import click
from rich.console import Console
from rich.progress import track

from stinger.builder.grades import FIRST_NUMBER, choose_deals, weekday
from stinger.deal_lists import (
    DAILIES,
    DAILY,
    FIRST_DAILY,
    FOLDER,
    GRADES,
    SPIDER_DAILIES,
    daily_deal,
    list_file,
    quick_budget,
    read_day,
)
from stinger.engine.errors import StingerError
from stinger.engine.moves import replay
from stinger.engine.rules import GAMES, Family, find_game
from stinger.engine.shuffle import deal, read_deal_number
from stinger.solver import Verdict, solve

T = TypeVar("T")

PER_GRADE, SPIDER_PER_GRADE = 2_000, 500

_games = click.argument("games", nargs=-1, metavar="[GAME]...")
_folder = click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=FOLDER,
    help="Where the lists are, if not the package's own.",
)


@click.command()
@click.argument("game")
@click.argument("day", required=False, metavar="[YYYY-MM-DD]")
def daily(game: str, day: str | None) -> None:
    """Print the deal number of a day's daily: today's, unless a date is given."""
    today = datetime.now().astimezone().date()
    click.echo(daily_deal(game, today if day is None else read_day(day)))


@click.command("make-deals")
@_games
@_folder
@click.option(
    "--per-grade",
    type=click.IntRange(min=1),
    help=f"How long each graded list should be: {PER_GRADE}, or {SPIDER_PER_GRADE} in Spider.",
)
@click.option(
    "--days",
    type=click.IntRange(min=1),
    help=f"Dailies to make for a game that has none: {DAILIES}, or {SPIDER_DAILIES} in Spider.",
)
def make_deals(
    games: tuple[str, ...], folder: Path, per_grade: int | None, days: int | None
) -> None:
    """Add proved, graded deals to the lists of these games, or of all.

    Graded lists only grow at their ends, and existing dailies are never touched. Each game is
    saved as it is finished, so an interrupted run can be started again.
    """
    for game_id in _game_ids(games):
        spider = GAMES[game_id].family is Family.SPIDER
        usual = (SPIDER_PER_GRADE, SPIDER_DAILIES) if spider else (PER_GRADE, DAILIES)
        added = _extend_lists(folder, game_id, per_grade or usual[0], days or usual[1])
        counts = ", ".join(f"{len(numbers):,} {name}" for name, numbers in added.items())
        click.echo(f"{game_id}: added {counts or 'nothing'}")


def _extend_lists(folder: Path, game_id: str, per_grade: int, days: int) -> dict[str, list[str]]:
    files = {name: list_file(folder, game_id, name) for name in (*GRADES, DAILY)}
    files[DAILY].parent.mkdir(parents=True, exist_ok=True)
    lists = {name: _read_list(file) if file.exists() else [] for name, file in files.items()}
    weekdays = [] if lists[DAILY] else [weekday(FIRST_DAILY + timedelta(n)) for n in range(days)]
    wanted = Counter(weekdays) + Counter({grade: per_grade - len(lists[grade]) for grade in GRADES})
    used = [int(number) for numbers in lists.values() for number in numbers if number.isdigit()]
    chosen = choose_deals(game_id, wanted, first=max([FIRST_NUMBER - 1, *used]) + 1)

    shelves = defaultdict(list)
    for shelf, number in _with_progress(chosen, wanted.total(), game_id):
        shelves[shelf].append(number)
    added = {grade: shelves[grade] for grade in GRADES}
    added[DAILY] = [shelves[name].pop(0) for name in weekdays]
    added = {name: numbers for name, numbers in added.items() if numbers}
    for name, numbers in added.items():
        files[name].write_text("\n".join([*lists[name], *numbers, ""]), "utf-8", newline="\n")
    return added


@click.command("prove-deals")
@_games
@_folder
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    help="Positions that the solver may expand for each deal, if not as many as a first hint has.",
)
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="Processes to use.")
def prove_deals(games: tuple[str, ...], folder: Path, budget: int | None, jobs: int) -> None:
    """Win every shipped deal of these games, or of all. The exit status is 1 if any is not won."""
    lists = {
        (game_id, name): _read_list(list_file(folder, game_id, name))
        for game_id in _game_ids(games)
        for name in (*GRADES, DAILY)
    }
    failures = 0
    with ProcessPoolExecutor(jobs) as pool:
        for (game_id, name), numbers in lists.items():
            title = f"{game_id} {name}"
            proofs = pool.map(
                partial(_prove, game_id, budget or quick_budget(game_id)), numbers, chunksize=20
            )
            efforts = []
            for index, (verdict, positions) in enumerate(
                _with_progress(proofs, len(numbers), title)
            ):
                if verdict is Verdict.WINNABLE:
                    efforts.append(positions)
                else:
                    failures += 1
                    click.echo(f"{title}: deal {numbers[index]} is {verdict}")
            click.echo(
                f"{title}: {len(efforts):,} of {len(numbers):,} won, "
                f"in at most {max(efforts, default=0):,} positions"
            )
    if failures:
        raise SystemExit(1)


def _prove(game_id: str, budget: int, number: str) -> tuple[Verdict, int]:
    position = deal(game_id, number)
    solution = solve(position, budget, shorten=False)
    if solution.verdict is Verdict.WINNABLE and not replay(position, solution.line)[-1].won:
        raise StingerError(f"The solver's line does not win {game_id} deal {number}.")
    return solution.verdict, solution.positions


def _game_ids(names: tuple[str, ...]) -> list[str]:
    return [find_game(name).id for name in names or GAMES]


def _read_list(file: Path) -> list[str]:
    words = file.read_text(encoding="utf-8-sig", errors="replace").split()
    try:
        return [read_deal_number(word) for word in words]
    except StingerError as error:
        raise StingerError(f"{file}: {error}") from None


def _with_progress(items: Iterable[T], total: int, title: str) -> Iterator[T]:
    console = Console(stderr=True)
    yield from track(
        items, title, total, console=console, transient=True, disable=not console.is_terminal
    )
