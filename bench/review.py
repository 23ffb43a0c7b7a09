"""How long a review takes, what it finds, and whether the moves that it blames really are worse.

Each game is a casual player's, on a winnable deal. The fair player then plays on from each move
that was blamed and from the better plan, over the same reshuffles, none of which the review used.
"""

import time
from collections import Counter, defaultdict
from statistics import fmean, median, stdev

import click

from stinger.coach.review import look_over
from stinger.coach.review.findings import Harm, Kind
from stinger.coach.review.spot import Spot
from stinger.deal_lists import graded_deals
from stinger.engine.moves import Line
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.fair.player import QUICK, plans
from stinger.solver import Verdict, solve
from stinger.solver.effort import finish

FRESH_SEEDS = 1_000


def wins_after(spot: Spot, line: Line) -> bool:
    spot = spot.along(spot.plan_in(line))[-1]
    if solve(spot.position, 300, shorten=False).verdict is Verdict.UNWINNABLE:
        return False
    while len(spot.unseen) > 1:
        if not (found := finish(plans(spot.seen, QUICK))):
            return False
        spot = spot.along(spot.plan_in(found[0].line))[-1]
    return solve(spot.position, 5_000, shorten=False).verdict is Verdict.WINNABLE


def played_out(harm: Harm, reshuffles: int) -> tuple[float, float]:
    """The shares won after the better plan, and after the move."""
    samples = [harm.spot.reshuffled(FRESH_SEEDS + seed) for seed in range(reshuffles)]
    return (
        fmean(wins_after(sample, harm.better) for sample in samples),
        fmean(wins_after(sample, (harm.move,)) for sample in samples),
    )


@click.command()
@click.option("--deals", default=5, help="Of each game.")
@click.option("--skip", default=10, help="Listed deals to pass over first.")
@click.option("--reshuffles", default=4, help="For each move that is blamed.")
def main(deals: int, skip: int, reshuffles: int) -> None:
    seconds, counts, shares = [], Counter[str](), defaultdict(list)
    for game, rules in GAMES.items():
        for number in graded_deals(game, "medium")[skip : skip + deals]:
            start = deal(game, number)
            line = CasualPlayer(rules, undos=0).attempt(start, number).line
            began = time.process_time()
            findings = look_over(start, line)
            seconds.append(time.process_time() - began)
            counts.update([f"blame {findings.blame}", *(one.kind for one in findings.moments)])
            counts["no key moment"] += not findings.moments
            for one in findings.moments:
                if one.kind in (Kind.MISTAKE, Kind.SLIP) and not one.harm.proof and reshuffles:
                    said = one.harm.before, one.harm.after
                    shares[one.kind].append((*said, *played_out(one.harm, reshuffles)))
    ninetieth = sorted(seconds)[len(seconds) * 9 // 10]
    print(f"{len(seconds)} reviews: median {median(seconds):.1f} s, 90% within {ninetieth:.1f} s")
    print(dict(counts))
    for kind, rows in shares.items():
        before, after, better, worse = map(fmean, zip(*rows, strict=True))
        gaps = [row[2] - row[3] for row in rows]
        error = stdev(gaps) / len(gaps) ** 0.5 if len(gaps) > 1 else 1
        print(
            f"{len(rows)} × {kind}: said {before:.0%} → {after:.0%}, "
            f"played out {better:.0%} → {worse:.0%} (standard error of the fall {error:.0%})"
        )


if __name__ == "__main__":
    main()
