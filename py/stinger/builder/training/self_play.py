"""Games of the fair player against the cards, kept as what it noticed and how they ended."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from stinger.builder.training.turning_up import outcomes, unseen_cards
from stinger.engine.cards import DECK
from stinger.engine.position import Pile, Position
from stinger.fair.features import features
from stinger.fair.layout import ALONE, PILES, UNSEEN, Layout, hide_under, lay_out
from stinger.fair.network import Network, logistic
from stinger.fair.planner import Found, Planner, worth_of
from stinger.fair.seen import seen_in_game
from stinger.solver import Verdict, solve

_SOLVER_BUDGET: Final = 3_000
_OUTCOMES: Final = 8


class Manner(NamedTuple):
    effort: int
    whim: float = 0.0  # Each plan's merit is blurred by about this much, so that more gets tried.


@dataclass(frozen=True)
class Decision:
    """The features at a plan's end, at its start, and on the way, by which the search steers."""

    end: bytes
    start: bytes
    on_the_way: bytes
    worth: float
    unseen: int
    luck: float  # What the cards that it turned up added to the chance. On average, nothing.


@dataclass(frozen=True)
class Game:
    decisions: list[Decision]
    last: bytes  # The features where no plan was left, or nothing to guess.
    won: bool
    progress: float  # The share of the face-down cards that were turned up.


def play(history: Sequence[Position], network: Network, manner: Manner, dice: Random) -> Game:
    """From the last of a game's positions so far."""
    view, decisions, won = seen_in_game(history), list[Decision](), False
    layout, new_stock = lay_out(view), view.new_stock
    truth = hide_under(layout, history[-1])
    while (unseen := _face_down(truth) + len(truth.reserve) + new_stock) > 1:
        plan = _chosen(Planner(layout, network), manner, dice)
        if plan is None:
            break
        truth = truth.after(plan.steps)
        new_stock = min(new_stock, len(truth.talon) - truth.drawn)
        start, layout = layout, _blind(truth, new_stock)
        on_the_way = start.after(plan.steps[: dice.randrange(len(plan.steps))])
        luck = _luck(plan.layout, layout, network, dice)
        noticed = _noticed(plan.layout), _noticed(start), _noticed(on_the_way)
        decisions.append(Decision(*noticed, plan.worth, unseen, luck))
    else:
        won = solve(_position(truth), _SOLVER_BUDGET, shorten=False).verdict is Verdict.WINNABLE
    return Game(decisions, _noticed(layout), won, 1 - _face_down(truth) / sum(view.rules.face_down))


def _chosen(planner: Planner, manner: Manner, dice: Random) -> Found | None:
    for _ in planner.search(manner.effort, 10 * manner.effort):
        pass
    best = planner.best_first()[:6]
    return max(best, key=lambda end: end.merit + manner.whim * dice.gauss(0, 1), default=None)


def _luck(end: Layout, turned_up: Layout, network: Network, dice: Random) -> float:
    """Taken off a game's result, it leaves the mean as it is and removes much of the noise."""
    possible = outcomes(end, unseen_cards(end, dice), _OUTCOMES)
    usual = sum([logistic(worth_of(one, network)) for one in possible]) / len(possible)
    return logistic(worth_of(turned_up, network)) - usual


def _face_down(layout: Layout) -> int:
    return sum(map(len, layout.down))


def _noticed(layout: Layout) -> bytes:
    return as_bytes([fact for fact in features(layout) if fact >= 0])


def as_bytes(facts: list[int]) -> bytes:
    return array("h", facts).tobytes()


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
