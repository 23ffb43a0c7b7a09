"""From the search's steps to a line that a person would play, in the engine's moves."""

from stinger.engine.cards import Card
from stinger.engine.moves import DRAW, HOME, Line, Move, play
from stinger.engine.position import PILE_NAMES, Position
from stinger.solver.board import Step
from stinger.solver.effort import Task
from stinger.solver.klondike.bits import ALL, BIT, CARD, RANK, due_and_spare, next_in_suit, places
from stinger.solver.klondike.layout import (
    CARDS,
    HOME_AT,
    TO_HOME,
    WASTE_AT,
    Layout,
    unpacked,
)

_SLICE = 400  # Steps tried between yields.


def moves_of(position: Position, steps: list[Step]) -> Task[tuple[Line, Position]]:
    """Play the steps through the engine, with the draws and hops that they need and no others."""
    line: list[Move] = []
    for index, (bit, target) in enumerate(steps):
        card, begun = CARD[bit], len(line)
        while card in position.stock or card in position.waste[:-1]:
            if len(line) - begun > 2 * len(BIT):
                raise AssertionError(f"The solver cannot draw the {card} in\n{position}")
            line.append(DRAW)
            position = play(position, DRAW)
        later = steps[index + 1 :]
        if target == TO_HOME:
            covers = [pile[pile.index(card) + 1] for pile in position.piles if card in pile[:-1]]
            moves = [*(_building(position, cover, later) for cover in covers), Move(card, HOME)]
        else:
            moves = [_building(position, card, later)]
        for move in moves:
            line.append(move)
            position = play(position, move)
        if begun // 60 < len(line) // 60:
            yield
    return tuple(line), position


def _building(position: Position, card: Card, later: list[Step]) -> Move:
    """Onto the twin that goes home last, which saves a hop."""
    rules, piles = position.rules, dict(zip(PILE_NAMES, position.piles, strict=True))
    if rules.fills_empty_pile(card):
        return Move(card, next(name for name, pile in piles.items() if not pile))
    parents = {
        name: (BIT[pile[-1]], TO_HOME)
        for name, pile in piles.items()
        if pile and rules.builds_on(card, pile[-1])
    }
    return Move(card, max(parents, key=lambda name: [*later, parents[name]].index(parents[name])))


def shortened(layout: Layout, steps: list[Step]) -> Task[list[Step]]:
    """Steps that end with the cards in the same places, in fewer moves."""
    editor = _Editor(layout, steps)
    yield from editor.drop_idle_steps()
    yield from editor.draw_less()
    yield from editor.drop_idle_steps()
    return editor.steps


class _Editor:
    """A line, with the position before and after each step, and the moves made by then."""

    def __init__(self, layout: Layout, steps: list[Step]) -> None:
        self._layout, self._work = layout, 0
        self.steps: list[Step] = []
        self._stages = [(layout.start, 0)]
        for step in steps:
            stage = self._after(self._stages[-1], step)
            if stage is None:
                raise AssertionError(f"The solver made an illegal move with the {CARD[step[0]]}")
            self.steps.append(step)
            self._stages.append(stage)

    def drop_idle_steps(self) -> Task[None]:
        """Leave out each step that only adds moves. Its card's next step then does for both."""
        length = len(self.steps) + 1
        while len(self.steps) < length:
            index = length = len(self.steps)
            while (index := min(index, len(self.steps)) - 1) >= 0:
                card, later = self.steps[index][0], self.steps[index + 1 :]
                if any(card == other for other, _ in later):
                    self._try(index, later, self._stages[-1][1])
                    yield from self._pause()

    def draw_less(self) -> Task[None]:
        """Before each draw, make any later step that can be made sooner and needs fewer draws."""
        index = 0
        while index < len(self.steps):
            here, rest = self._stages[index], self.steps[index:]
            cost = self._stages[index + 1][1]
            if cost > here[1] + 1:
                first = {card: turn for turn, (card, _) in reversed(list(enumerate(rest)))}
                stages = {turn: self._after(here, rest[turn]) for turn in first.values()}
                sooner = [(at[1], turn) for turn, at in stages.items() if at and at[1] < cost]
                for _, turn in sorted(sooner):
                    if self._try(index, [rest[turn], *rest[:turn], *rest[turn + 1 :]], None):
                        break
                yield from self._pause()
            index += 1

    def _pause(self) -> Task[None]:
        if self._work > _SLICE:
            self._work = 0
            yield

    def _try(self, index: int, ending: list[Step], fewer_than: int | None) -> bool:
        """Use another ending from `index` on, if it is legal and leads to the same cards."""
        stage, steps, stages = self._stages[index], [], []
        for step in ending:
            after = self._after(stage, step)
            if after is None:
                return False
            if after is not stage:
                stage = after
                steps.append(step)
                stages.append(stage)
        if (stage[0] ^ self._stages[-1][0]) & CARDS or (fewer_than and stage[1] >= fewer_than):
            return False
        self.steps[index:], self._stages[index + 1 :] = steps, stages
        return True

    def _after(self, stage: tuple[int, int], step: Step) -> tuple[int, int] | None:
        """None if the step is not legal; the very same stage if the card is already there."""
        self._work += 1
        (state, moves), (card, target), layout = stage, step, self._layout
        unmoved, home, waste = unpacked(state)
        built, fronts = ALL ^ unmoved ^ home, layout.fronts(unmoved)
        if card & (home if target == TO_HOME else built):
            return stage
        if card & unmoved & layout.dealt & ~fronts:
            return None
        drawn = card & unmoved & layout.stock
        if target == TO_HOME:
            legal = card & due_and_spare(home)[0] and (drawn or card & places(built, fronts))
            home |= card
        else:
            legal = card << RANK & places(built, fronts) and not next_in_suit(card) & home
            home &= ~card
        if not legal:
            return None
        if drawn:
            way = layout.draws_to(card, unmoved & layout.stock, waste)
            if way is None:
                return None
            moves, waste = moves + way[0], way[1]
        return unmoved & ~card | home << HOME_AT | waste << WASTE_AT, moves + 1
