"""Which search or proof is tried when."""

from math import inf
from typing import Any, NamedTuple

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.engine.rules import Build, Fill, Leave, Rules
from stinger.solver.best_first import BestFirst
from stinger.solver.effort import Budget, Job
from stinger.solver.scorpion.board import PILES, game_of
from stinger.solver.scorpion.cells import Cells, Weights
from stinger.solver.scorpion.loans import lacks_empty_piles
from stinger.solver.scorpion.masks import ALL
from stinger.solver.scorpion.pairs import kings_never_meet
from stinger.solver.scorpion.pruning import EVERY_RULE
from stinger.solver.scorpion.referee import ScorpionReferee
from stinger.solver.scorpion.scout import Scout
from stinger.solver.scorpion.tableau import Tableau
from stinger.solver.scorpion.tightening import Tightening
from stinger.solver.scorpion.twins import Twins
from stinger.solver.shortening import shortened, without_loops
from stinger.solver.steps import moves_of
from stinger.solver.verdict import Verdict, winnable

# The first search has this many positions to itself. The shipped deals were chosen because it wins
# them within these, so a change to its order means proving them all again.
_FIRST_TRY = 500

_Search = BestFirst[Any] | Tightening


class _Entry(NamedTuple):
    """A search, the positions in each of its turns, and which of its answers can be believed."""

    search: _Search
    turn: int
    wins: bool = True
    proves: bool = True


class _Outcome(NamedTuple):
    winner: _Search | None = None
    lost: bool = False

    def __bool__(self) -> bool:
        return self.lost or self.winner is not None


def solves(rules: Rules) -> bool:
    in_suit, kings_fill = rules.builds is Build.IN_SUIT, rules.empty_pile_takes is Fill.KING
    singly = rules.cards_leave is Leave.SINGLY
    if rules.piles != PILES:
        return False
    if rules.cells:
        return in_suit and kings_fill and not (singly or rules.reserve)
    return in_suit or (singly and kings_fill)


def decide(position: Position, budget: Budget, *, shorten: bool) -> Job[tuple[Verdict, Line]]:
    game = game_of(position.rules)
    first: BestFirst[Any]
    if game.cells:
        first = BestFirst(Cells(position, EVERY_RULE, scout=True), budget)
    else:
        first = BestFirst(Tableau(position, EVERY_RULE), budget)
    outcome = yield from _turn(_Entry(first, _FIRST_TRY, proves=not game.cells))
    if not outcome and budget.spent < budget.limit:
        if game.cells:
            outcome = yield from _with_cells(position, budget)
        elif game.singly and not game.any_fills:
            outcome = yield from _with_twins(position, budget, first)
        else:
            outcome = yield from _in_suit(position, budget, first)
    if outcome.winner is None:
        return Verdict.UNWINNABLE if outcome.lost else Verdict.UNKNOWN, ()
    steps, referee = (yield from outcome.winner.winning_line()), ScorpionReferee(position)
    yield budget.spent
    if shorten:
        steps = yield from shortened(referee, steps)
    return winnable(position, *(yield from moves_of(position, without_loops(referee, steps))))


def _with_cells(position: Position, budget: Budget) -> Job[_Outcome]:
    # A deal that holds out against a search that keeps its cells empty mostly needs them filled.
    lavish = Weights(full_cell=3, face_down=4, above_parent=4)
    scout = BestFirst(Cells(position, EVERY_RULE, scout=True, weights=lavish), budget)
    prover = Tightening(position, budget, light=0)
    if outcome := (yield from _turns([_Entry(scout, 1500, proves=False), _Entry(prover, 700)], 7)):
        return outcome
    if not prover.has_tightened:  # Even the easier game is too large, so make it easier still.
        prover = Tightening(position, budget, light=ALL)
    return (yield from _turns([_Entry(prover, 1000), _Entry(scout, 250, proves=False)]))


def _with_twins(position: Position, budget: Budget, first: BestFirst[bytes]) -> Job[_Outcome]:
    scout = _Entry(BestFirst(Scout(position, EVERY_RULE), budget, effort=16), 400, proves=False)
    if outcome := (yield from _turn(scout)):
        return outcome
    if budget.spent < budget.limit and (yield from kings_never_meet(position)):
        return _Outcome(lost=True)
    prover = _Entry(BestFirst(Twins(position), budget, effort=8), 600, wins=False)
    return (yield from _turns([prover, scout, _Entry(first, 100)]))


def _in_suit(position: Position, budget: Budget, first: BestFirst[bytes]) -> Job[_Outcome]:
    main = _Entry(first, 1000)
    if outcome := (yield from _turn(main)):
        return outcome
    if not game_of(position.rules).any_fills:
        prover = _Entry(Tightening(position, budget, light=0), 3000, wins=False)
        return (yield from _turns([prover, main]))
    if (yield from lacks_empty_piles(position, budget)):
        return _Outcome(lost=True)
    return (yield from _turns([main]))


def _turn(entry: _Entry) -> Job[_Outcome]:
    search = entry.search
    yield from search.run(entry.turn)
    return _Outcome(
        search if entry.wins and search.won else None, entry.proves and search.exhausted
    )


def _turns(entries: list[_Entry], rounds: float = inf) -> Job[_Outcome]:
    """Each search in turn, until one has an answer or none can go on."""
    while rounds and (entries := [entry for entry in entries if entry.search.can_go_on]):
        rounds -= 1
        for entry in entries:
            if outcome := (yield from _turn(entry)):
                return outcome
    return _Outcome()
