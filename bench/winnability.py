"""How often each game can be won.

Run as `python -m bench.winnability`. It prints the table in docs/solver.md, and rewrites the plot
beside it and the counts that the help pages quote.
"""

import json
import math
import os
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from bench.tables import print_heading, print_row
from stinger.builder.help_pages import WINNABILITY
from stinger.cli.survey import Result, solve_deals, summarise
from stinger.engine.rules import GAMES
from stinger.solver import DEFAULT_BUDGET, Verdict

PLOT = Path(__file__).parents[1] / "docs" / "decided.svg"
FIRST_DEAL = 20_001
# Nearly every deal of FreeCell can be won: bench/freecell.py counts those that cannot.
DEALS = {game: 2_000 for game in GAMES if game != "freecell"} | {"scorpion-head": 10_000}

# Lines of one colour differ in their dashes, and most readers can tell these three apart.
_PENS = list(product(("#0072b2", "#d55e00", "#333333"), ("none", "9 4", "2 3")))
_DECADES = round(math.log10(DEFAULT_BUDGET))


def decided_within(results: Sequence[Result], positions: float) -> float:
    decided = (result for result in results if result.verdict is not Verdict.UNKNOWN)
    return sum(result.positions <= positions for result in decided) / len(results)


def _x(decades: float) -> str:
    return f"{70 + 560 * decades / _DECADES:.1f}"


def _y(share: float) -> str:
    return f"{320 - 280 * share:.1f}"


def plot(surveys: dict[str, list[Result]]) -> Iterator[str]:
    yield '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 380" font-family="sans-serif">'
    yield '<rect width="880" height="380" fill="white"/>'
    yield '<text x="70" y="24" font-weight="bold">Deals decided</text>'
    yield '<text x="350" y="368" text-anchor="middle">Positions searched</text>'
    for share in (0, 0.25, 0.5, 0.75, 1):
        yield f'<path d="M{_x(0)} {_y(share)}H{_x(_DECADES)}" stroke="#ddd"/>'
        yield f'<text x="62" y="{_y(share)}" dy="5" text-anchor="end">{share:.0%}</text>'
    for decade in range(_DECADES + 1):
        yield f'<text x="{_x(decade)}" y="342" text-anchor="middle">{10**decade:,}</text>'
    for row, (game_id, results) in enumerate(surveys.items()):
        colour, dashes = _PENS[row]
        steps = (step / 20 for step in range(20 * _DECADES + 1))
        points = " ".join(f"{_x(at)},{_y(decided_within(results, 10**at))}" for at in steps)
        pen = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        yield f'<polyline points="{points}" {pen}/>'
        yield f'<path d="M645 {60 + 28 * row}h44" {pen}/>'
        yield f'<text x="699" y="{65 + 28 * row}">{GAMES[game_id].name}</text>'
    yield "</svg>\n"


def main() -> None:
    surveys, counts = {}, {}
    print_heading("game", "deals", *Verdict, "share winnable", "95% interval")
    for game_id, deals in DEALS.items():
        numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
        surveys[game_id] = list(solve_deals(game_id, numbers, DEFAULT_BUDGET, os.cpu_count() or 1))
        summary = summarise(surveys[game_id])
        counts[game_id] = {key: summary[key] for key in ("deals", *Verdict)}
        # An unknown deal may be either, so it widens the interval.
        low, high = summary["intervals"]["winnable"][0], 1 - summary["intervals"]["unwinnable"][0]
        shares = f"{summary['winnable'] / deals:.1%}", f"{low:.1%} to {high:.1%}"
        print_row([GAMES[game_id].name, *(f"{n:,}" for n in counts[game_id].values()), *shares])
    WINNABILITY.write_text(json.dumps(counts, indent=2) + "\n", encoding="utf-8")
    PLOT.write_text("\n".join(plot(surveys)), encoding="utf-8")


if __name__ == "__main__":
    main()
