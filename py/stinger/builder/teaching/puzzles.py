"""Mines puzzles from simulated games: a tempting line, and a right one that is clearly better."""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count
from random import Random
from typing import NamedTuple

from stinger.builder.teaching.racing import is_clearly_better
from stinger.builder.teaching.vetting import is_plain_example, simplest_answer
from stinger.coach.aims import first_plan, spelt_out
from stinger.coach.comparing import alike, tempting_moves, told_apart_by, way_on
from stinger.coach.principles.breaches import breaches
from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import (
    DAILY_GAMES,
    DAILY_PUZZLES,
    FOLDER,
    FOR_A_CHAPTER,
    LONGEST,
    MOST_CARDS_MOVED,
    Puzzle,
    is_one_idea,
    shipped,
)
from stinger.coach.spent import send_home
from stinger.coach.spot import Spot
from stinger.engine.moves import DEAL, Line, Move, legal_moves
from stinger.engine.shuffle import deal
from stinger.fair.casual import CasualPlayer
from stinger.fair.player import THOROUGH, Plan, best_plan, chance_after, estimated_plans
from stinger.keep.open_play import write_line
from stinger.keep.plays import fingerprint
from stinger.solver import Verdict, solve
from stinger.solver.effort import finish

FEWEST = 100
FIRST_DEAL = 40_000_000
_GLANCE, _QUICK_PROOF = 80, 400
_LEAST_GAP, _FAINT = 0.2, 0.05
_FEW_UNSEEN = 12
_EFFORTS = (4, 12, 40, 120)  # Of the fair players who try each puzzle, beside four casual ones.
_LARGEST_SHARE = 0.45  # Of any one principle.
_ONE_MOVE_SHARE = 0.5
_DEALS_A_PUZZLE = 10_000  # A run that adds to a file starts beyond the deals that filled it.
_PATIENCE = 10_000  # More deals, for the principles that are still short of a chapter.


class Room(NamedTuple):
    """What a game still wants."""

    counts: Counter[str]  # By principle.
    most: float  # Of any one.
    for_one_move: bool


def _spots(start: Spot, dice: Random) -> Iterator[tuple[Spot, Plan]]:
    """Where a fair player, now and then careless, has just seen a card. Each with its best plan."""
    spot, worth_a_look = start, len(start.unseen) * (1 if start.position.rules.has_twins else 0.4)
    while len(spot.unseen) > 1:
        # With much still hidden, no choice is worth enough. Playing out from there is dear, too.
        late = len(spot.unseen) <= max(worth_a_look, _FEW_UNSEEN)
        plans = finish(estimated_plans(spot.seen, _GLANCE if late else _EFFORTS[1]))
        if not plans or plans[0].chance < _FAINT:
            return
        if late and plans[0].chance > _LEAST_GAP:
            yield spot, plans[0]
        spot = spot.along(dice.choice(plans[:1] * 3 + plans[1:3]).line)[-1]


def _candidates(start: Spot, dice: Random) -> Iterator[tuple[Spot, Line, Line]]:
    """Each with its right line and its tempting one, by the fair player's odds."""
    for spot, first in _spots(start, dice):
        for move in _tempters(spot) if _is_worth_finding(first.line) else ():
            if move in first.line or first.chance - _at_a_glance(spot, move) < _LEAST_GAP:
                continue
            best = finish(best_plan(spot.seen, THOROUGH))
            if _is_worth_finding(best.line) and move not in best.line:
                own = finish(way_on(spot, (move,), THOROUGH, [best.line]))
                if best.chance - own.chance >= _LEAST_GAP and len(own.line) <= LONGEST:
                    yield spot, best.line, own.line
                    break


def _tempters(spot: Spot) -> list[Move]:
    """Where dealing last is a principle, dealing at once is a temptation."""
    is_taught = any(one.id == "deal-last" for one in taught(spot.position.rules.id))
    return tempting_moves(spot)[:3] + [DEAL] * (is_taught and DEAL in legal_moves(spot.position))


def _is_worth_finding(line: Line) -> bool:
    return len(line) > 1 and is_one_idea(line)


def _at_a_glance(spot: Spot, move: Move) -> float:
    if spot.ends_plan(move):
        return finish(chance_after(spot.seen, (move,)))
    return finish(best_plan(spot.after(move).seen, _GLANCE)).chance


def _loses(spot: Spot) -> bool:
    return solve(spot.position, _QUICK_PROOF, shorten=False).verdict is Verdict.UNWINNABLE


def _in_full_view(start: Spot, dice: Random) -> Iterator[tuple[Spot, Line, Line]]:
    """Where the casual player lost the game, if most of the moves there are proved to lose."""
    won, line = CasualPlayer(start.position.rules, undos=0).attempt(
        start.position, dice.random().hex()
    )
    spots = start.along(() if won else line)
    lost = bisect_left(range(len(spots)), True, key=lambda index: _loses(spots[index]))
    if not 0 < lost < len(spots) or send_home((spot := spots[lost - 1]).position)[0]:
        return
    moves = legal_moves(spot.position)
    moves = [x for n, x in enumerate(moves) if not any(alike(spot, x, y) for y in moves[:n])]
    if winner := solve(spot.position, _QUICK_PROOF).line:
        choices = finish(first_plan(spot.position, winner)).choices
        if (
            _is_worth_finding(choices)
            and 2 * sum(_loses(spot.after(x)) for x in moves) >= len(moves) > 2
        ):
            yield spot, spelt_out(spot.position, choices)[0], line[lost - 1 : lost]


def _rating(spot: Spot, right: Line) -> int:
    """By how many simulated players find a line about as good, and by its length."""
    casual = CasualPlayer(spot.position.rules, undos=0)
    tries = [casual.attempt(spot.position, seed).line for seed in range(8 - 4 * bool(spot.unseen))]
    if spot.unseen:
        tries += [finish(best_plan(spot.seen, effort)).line for effort in _EFFORTS]
        wanted = finish(chance_after(spot.seen, right)) - _LEAST_GAP / 3
        plans = (spot.plan_in(line) for line in tries if line)
        found = sum(finish(chance_after(spot.seen, plan)) >= wanted for plan in plans)
    else:
        found = sum(not _loses(spot.along(line[:3])[-1]) for line in tries if line)
    return 1_700 - 100 * found + 40 * min(sum(bool(move.card) for move in right), MOST_CARDS_MOVED)


def mine(game_id: str) -> Counter[str]:
    """Adds to the game's file until it has enough. Those that are there stay, in their order."""
    FOLDER.mkdir(exist_ok=True)
    (file := FOLDER / f"{game_id}.jsonl").touch()
    ids, counts = {one.id for one in shipped(game_id)}, Counter({x.id: 0 for x in taught(game_id)})
    counts.update(one.principle for one in shipped(game_id))
    wanted, patience = DAILY_PUZZLES if game_id in DAILY_GAMES else FEWEST, _PATIENCE
    singles = sum(len(one.right) == 1 for one in shipped(game_id))
    for number in count(FIRST_DEAL + _DEALS_A_PUZZLE * len(ids)):
        enough = counts.total() >= wanted
        if enough and not (patience and min(counts.values()) < FOR_A_CHAPTER):
            break
        patience -= enough
        most = FOR_A_CHAPTER if enough else _LARGEST_SHARE * wanted
        room = Room(counts, most, for_one_move=singles < _ONE_MOVE_SHARE * wanted)
        if (
            puzzle := _first_of(Spot(deal(game_id, number)), number, room)
        ) and puzzle.id not in ids:
            counts[puzzle.principle] += 1
            singles += len(puzzle.right) == 1
            with file.open("a", encoding="utf-8", newline="\n") as out:
                out.write(json.dumps(asdict(puzzle), separators=(",", ":")) + "\n")
    return counts


def _first_of(start: Spot, seed: int, room: Room) -> Puzzle | None:
    """A deal gives one at the most, so that no two are alike."""
    find = _candidates if start.unseen else _in_full_view
    puzzles = (_puzzle_from(*lines, room) for lines in find(start, Random(seed)))
    return next((one for one in puzzles if one and _is_borne_out(one)), None)


def _puzzle_from(spot: Spot, right: Line, wrong: Line, room: Room) -> Puzzle | None:
    if spot.unseen:
        right = simplest_answer(spot, right, wrong)
    if len(right) < 2 - room.for_one_move or alike(spot, right[0], wrong[0]):
        return None
    broken = breaches(spot, wrong, told_apart_by(spot, right))[:3]
    plain = (one.fault.principle for one in broken if is_plain_example(spot, one))
    principle = min(plain, key=room.counts.__getitem__, default="")
    if not principle or room.counts[principle] >= room.most:
        return None
    text, lines = str(spot.position), (write_line(right), write_line(wrong))
    stock_seen = spot.stock_seen and bool(spot.position.rules.draws)
    return Puzzle(fingerprint(text, 8), text, stock_seen, *lines, _rating(spot, right), principle)


def _is_borne_out(puzzle: Puzzle) -> bool:
    return not puzzle.spot.unseen or is_clearly_better(puzzle.spot, puzzle.right, puzzle.wrong)
