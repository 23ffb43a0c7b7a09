"""Self-play in Spider, kept in the same form as that of the other games."""

from collections.abc import Sequence
from random import Random
from typing import Final

from stinger.builder.training.self_play import Decision, Game, Manner, as_bytes
from stinger.engine.position import Position
from stinger.fair.network import Network, logistic
from stinger.fair.spider.planner import Ending, ending
from stinger.fair.spider.plans import LAYOUTS_AN_EXPANSION
from stinger.fair.spider.playing import Sitting
from stinger.fair.spider.weighing import Scales, Weighed
from stinger.solver.spider.piles import Pile, Piles
from stinger.solver.spider.tidying import PILES, first_node
from stinger.solver.spider.worth import shipped_worth

_OUTCOMES: Final = 5
_SETTLED: Final = 5.5  # Beyond these log-odds, luck is too small to be worth working out.


def play(history: Sequence[Position], network: Network, manner: Manner, dice: Random) -> Game:
    """From the last of a game's positions so far."""
    start, effort = history[-1], manner.effort // LAYOUTS_AN_EXPANSION
    scales = Scales(shipped_worth(start.rules.id), network)
    sitting, decisions = Sitting(start, scales.sums), list[Decision]()
    while True:
        rows, runs, hidden = sitting.rows_left, sitting.runs_done, sitting.face_down
        here = as_bytes(_standing(scales, sitting.table, sitting.seen(), rows, runs).facts)
        found = scales.best_first(sitting.endings(effort), rows, runs)
        if not found or found[0].end.node.empties == PILES:
            return Game(decisions, here, bool(found), 1 - hidden / sum(start.rules.face_down))
        merits = [one.merit + manner.whim * dice.gauss(0, 1) for one in found]
        plan = found[merits.index(max(merits))]
        luck = _luck(scales, sitting, plan.end, dice) if abs(plan.worth) < _SETTLED else 0.0
        end, unseen = as_bytes(plan.facts), hidden + len(sitting.stock)
        decisions.append(Decision(end, here, end, plan.worth, unseen, luck))
        sitting.follow(plan.end)


def _standing(scales: Scales, table: Piles, piles: list[Pile], rows: int, runs: int) -> Weighed:
    return scales.weigh(ending(table, first_node(piles), runs, deals=False), rows, runs)


def _luck(scales: Scales, sitting: Sitting, plan: Ending, dice: Random) -> float:
    """The chance with the cards that do come, less that with some others."""
    unseen = sitting.stock + b"".join([pile.cards[: pile.down] for pile in sitting.piles])
    piles, rows, table = plan.node.piles, sitting.rows_left, sitting.table
    if plan.deals:
        rows -= 1
        table = scales.sums.piles(rows)
        others = [bytes(dice.sample(unseen, PILES)) for _ in range(_OUTCOMES)]
        outcomes = [table.dealt(piles, row) for row in [sitting.stock[:PILES], *others]]
    else:
        at = [pile.turned for pile in piles].index(True)
        pile = piles[at]
        cards = [sitting.piles[at].cards[pile.down - 1], *dice.choices(unseen, k=_OUTCOMES)]
        turned = [
            table.pile(pile.cards[:-1] + bytes([x]), pile.down - 1, pile.runs_done) for x in cards
        ]
        outcomes = [[*piles[:at], one, *piles[at + 1 :]] for one in turned]
    chances = [
        logistic(_standing(scales, table, x, rows, sitting.runs_done).worth) for x in outcomes
    ]
    return chances[0] - sum(chances[1:]) / _OUTCOMES
