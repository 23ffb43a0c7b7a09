"""`stinger survey`: how many deals of a game can be won."""

import json
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any, NamedTuple

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from stinger.cli.options import Count, budget_option
from stinger.engine.errors import DealNumberError, quoted
from stinger.engine.rules import find_game
from stinger.engine.shuffle import deal, read_deal_number
from stinger.solver import Verdict, solve

PERCENTILES = {"median": 50, "p90": 90, "p99": 99, "max": 100}
INTERRUPTED = 130  # The shell's exit status for Ctrl-C.
OUT_OF_MEMORY = "The computer ran out of memory. Try a smaller --budget."
_KILLED = "A solving process was killed, perhaps for lack of memory. Try fewer --jobs."
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


class Result(NamedTuple):
    number: int
    verdict: Verdict
    positions: int
    seconds: float  # Of processor time.
    moves: int


def read_deals(text: str) -> range:
    """Deal numbers written as "1-1000", or just one."""
    ends = text.replace("\N{EN DASH}", "-").split("-")
    if len(ends) > 2 or not all(ends) or "ms" in text.lower():
        raise DealNumberError(f"{quoted(text)} is not a range of deals. Write it like 1-1000.")
    first, last = int(read_deal_number(ends[0])), int(read_deal_number(ends[-1]))
    if first > last:
        raise DealNumberError(f"The deals {first}-{last} run backwards. Put the lower one first.")
    return range(first, last + 1)


def solve_deal(game: str, budget: int, number: int) -> Result:
    position = deal(game, number)
    began = time.process_time()
    solution = solve(position, budget)
    seconds = time.process_time() - began
    return Result(number, solution.verdict, solution.positions, seconds, len(solution.line))


def solve_deals(game: str, numbers: Iterable[int], budget: int, jobs: int) -> Iterator[Result]:
    """Each result as it comes. Ctrl-C reaches only the caller."""
    waiting = iter(numbers)
    running: set[Future[Result]] = set()
    with ProcessPoolExecutor(jobs, initializer=_live_and_die_with_parent) as pool:
        try:
            # A few at a time, since a range may hold more deals than memory does.
            while running := running | {
                pool.submit(solve_deal, game, budget, number)
                for number in islice(waiting, 4 * jobs - len(running))
            }:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                for future in sorted(done, key=lambda one: one.exception() is not None):
                    yield future.result()
        finally:
            for child in multiprocessing.active_children():
                child.terminate()  # Leaving the pool would wait for each search to end.


def _live_and_die_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a proportion, which holds up near 0 and 1."""
    if not total:
        return 0.0, 1.0
    centre = count + _Z**2 / 2
    spread = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    scale = total + _Z**2
    return round(abs(centre - spread) / scale, 6), round((centre + spread) / scale, 6)


def percentile(values: Sequence[float], percent: int) -> float:
    """The least value that at least this many in a hundred do not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _percentiles(values: Sequence[float]) -> dict[str, float]:
    return {name: percentile(values, percent) for name, percent in PERCENTILES.items() if values}


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    numbers = {
        verdict.value: sorted(result.number for result in results if result.verdict is verdict)
        for verdict in Verdict
    }
    return {
        "deals": len(results),
        **{verdict: len(found) for verdict, found in numbers.items()},
        "intervals": {
            verdict: interval(len(found), len(results)) for verdict, found in numbers.items()
        },
        "positions": _percentiles([result.positions for result in results]),
        "seconds": _percentiles([round(result.seconds, 4) for result in results]),
        "total_seconds": round(sum(result.seconds for result in results), 2),
        "moves": _percentiles([result.moves for result in results if result.moves]),
        "unwinnable_deals": numbers[Verdict.UNWINNABLE],
        "unknown_deals": numbers[Verdict.UNKNOWN],
    }


def _report(summary: dict[str, Any]) -> Iterator[str]:
    deals = summary["deals"]
    yield (
        f"{find_game(summary['game']).name}: {deals:,} {'deal' if deals == 1 else 'deals'}, "
        f"at most {summary['budget']:,} positions each"
    )
    if summary["interrupted"]:
        yield "Stopped early. Slow deals are the likeliest to be missing."
    if not deals:
        return
    yield f"\n{'':12}{'deals':>9}{'share':>9}   95% interval"
    for verdict in Verdict:
        count, (low, high) = summary[verdict], summary["intervals"][verdict]
        yield f"{verdict:12}{count:9,}{count / deals:9.1%}   {low:.1%} to {high:.1%}"
    yield f"\n{'':12}" + "".join(f"{name:>9}" for name in PERCENTILES)
    for row, style in (("positions", "9,"), ("seconds", "9.3f"), ("moves", "9,")):
        if summary[row]:
            yield f"{row:12}" + "".join(format(value, style) for value in summary[row].values())
    yield f"\nProcessor time: {summary['total_seconds']:,.1f} s"
    for verdict in (Verdict.UNWINNABLE, Verdict.UNKNOWN):
        if numbers := summary[f"{verdict}_deals"]:
            yield click.wrap_text(f"{verdict.capitalize()}: {' '.join(map(str, numbers))}")


def _rows(results: Sequence[Result]) -> list[Result]:
    return [result._replace(seconds=round(result.seconds, 4)) for result in sorted(results)]


@click.command()
@click.argument("game")
@click.option(
    "--deals",
    default="1-1000",
    show_default=True,
    metavar="FIRST-LAST",
    help="Which deals to solve.",
)
@budget_option
@click.option(
    "--jobs", type=Count(min=1), metavar="N", help="How many cores to use.  [default: all]"
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--rows", is_flag=True, help="Print a row of CSV for each deal, or add them to the JSON."
)
def survey(
    game: str, deals: str, budget: int, jobs: int | None, *, as_json: bool, rows: bool
) -> None:
    """Solve many deals of GAME and count the verdicts.

    Also prints 95% intervals, percentiles of positions, time and moves, and the numbers of the
    deals that are lost or unknown. Stopped early, by Ctrl-C or for lack of memory, it prints
    what there is so far.
    """
    game, numbers = find_game(game).id, read_deals(deals)
    total, cores = numbers.stop - numbers.start, os.cpu_count() or 1
    results: list[Result] = []
    stopped: BaseException | None = None
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = progress.add_task("Solving", total=total)
    try:
        for result in solve_deals(game, numbers, budget, min(jobs or cores, cores, total)):
            if not results:
                progress.start()  # Its thread must not be running when the processes fork.
            results.append(result)
            progress.advance(task)
    except KeyboardInterrupt:
        stopped = SystemExit(INTERRUPTED)
    except BrokenProcessPool:
        stopped = click.ClickException(_KILLED)
    except MemoryError:
        stopped = click.ClickException(OUT_OF_MEMORY)
    finally:
        progress.live.stop()
    summary = {"game": game, "budget": budget, "interrupted": bool(stopped), **summarise(results)}
    if rows:
        summary["rows"] = [row._asdict() for row in _rows(results)]
    table = (",".join(map(str, row)) for row in (Result._fields, *_rows(results)))
    click.echo(json.dumps(summary) if as_json else "\n".join(table if rows else _report(summary)))
    if stopped:
        raise stopped
