"""Games of the fair player against the cards, kept as what it noticed and how they ended."""

from array import array
from dataclasses import dataclass
from random import Random

from stinger.engine.cards import DECK
from stinger.engine.position import Pile, Position
from stinger.engine.shuffle import deal
from stinger.fair.features import features
from stinger.fair.layout import ALONE, PILES, UNSEEN, Layout, hide_under, lay_out
from stinger.fair.network import Network
from stinger.fair.planner import Planner
from stinger.fair.seen import seen
from stinger.solver import Verdict, solve

_SOLVER_BUDGET = 5_000


@dataclass(frozen=True)
class Decision:
    """The features at a plan's end, and at one layout on the way, by which the search steers."""

    end: bytes
    on_the_way: bytes
    worth: float
    unseen: int


@dataclass(frozen=True)
class Game:
    decisions: list[Decision]
    won: bool
    progress: float  # The share of the face-down cards that were turned up.


def play(game_id: str, number: int, network: Network, effort: int, whim: float) -> Game:
    """With `whim`, each plan's merit is blurred by about that much, so that more gets tried."""
    position, dice = deal(game_id, number), Random(number)
    truth = hide_under(lay_out(seen(position)), position)
    new_stock, decisions, won = len(position.stock), [], False
    while True:
        layout = _blind(truth, new_stock)
        unseen = _face_down(truth) + len(truth.reserve) + new_stock
        if unseen <= 1:
            won = solve(_position(truth), _SOLVER_BUDGET, shorten=False).verdict is Verdict.WINNABLE
            break
        planner = Planner(layout, network)
        for _ in planner.search(effort, 10 * effort):
            pass
        if not planner.ends:
            break
        best = sorted(planner.ends, key=lambda end: -end.merit)[:6]
        plan = max(best, key=lambda end: end.merit + whim * dice.gauss(0, 1))
        on_the_way = layout.after(plan.steps[: dice.randrange(len(plan.steps))])
        decisions.append(Decision(_noticed(plan.layout), _noticed(on_the_way), plan.worth, unseen))
        truth = truth.after(plan.steps)
        new_stock = min(new_stock, len(truth.talon) - truth.drawn)
    return Game(decisions, won, 1 - _face_down(truth) / sum(position.face_down))


def _face_down(layout: Layout) -> int:
    return sum(map(len, layout.down))


def _noticed(layout: Layout) -> bytes:
    return array("H", features(layout)).tobytes()


def _blind(truth: Layout, new_stock: int) -> Layout:
    unseen = ALONE[UNSEEN]
    return Layout(
        truth.rules,
        truth.up,
        [unseen * len(down) for down in truth.down],
        unseen * len(truth.reserve),
        truth.foundations,
        truth.talon[: len(truth.talon) - new_stock] + unseen * new_stock,
        truth.drawn,
    )


def _position(truth: Layout) -> Position:
    def unpack(cards: bytes) -> Pile:
        return tuple(DECK[card] for card in cards)

    return Position(
        rules=truth.rules,
        piles=tuple(unpack(truth.down[place] + truth.up[place]) for place in range(PILES)),
        face_down=tuple(map(len, truth.down)),
        cells=tuple(DECK[cell[0]] if cell else None for cell in truth.up[PILES:]),
        reserve=unpack(truth.reserve),
        foundations=tuple(truth.foundations),
        stock=unpack(truth.talon[truth.drawn :]),
        waste=unpack(truth.talon[: truth.drawn]),
    )
