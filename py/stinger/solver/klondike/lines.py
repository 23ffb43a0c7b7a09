"""From the search's steps to a line that a person would play, in the engine's moves."""

from stinger.engine.cards import Card
from stinger.engine.moves import DRAW, HOME, Line, Move, play
from stinger.engine.position import Position
from stinger.solver.effort import Job
from stinger.solver.klondike.bits import ALL, BIT, CARD, RANK, due_and_spare, next_in_suit, places
from stinger.solver.klondike.frame import (
    CARDS,
    HOME_AT,
    TO_HOME,
    TO_PILE,
    WASTE_AT,
    Frame,
    unpacked,
)
from stinger.solver.steps import Step

_STEPS, _MOVES = 250, 30  # Steps tried, and moves played, between yields.


def moves_of(position: Position, steps: list[Step]) -> Job[tuple[Line, Position]]:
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
        if begun // _MOVES < len(line) // _MOVES:
            yield len(line)
    return tuple(line), position


def _building(position: Position, card: Card, later: list[Step]) -> Move:
    """Onto the twin that goes home last, which saves a hop."""
    rules = position.rules
    piles = dict(zip(rules.pile_names, position.piles, strict=True))
    if rules.fills_empty_pile(card):
        return Move(card, next(name for name, pile in piles.items() if not pile))
    parents = {
        name: (BIT[pile[-1]], TO_HOME)
        for name, pile in piles.items()
        if pile and rules.builds_on(card, pile[-1])
    }
    return Move(card, max(parents, key=lambda name: [*later, parents[name]].index(parents[name])))


def shortened(frame: Frame, steps: list[Step]) -> Job[list[Step]]:
    """Steps that end with the cards in the same places, in fewer moves."""
    editor = _Editor(frame, steps)
    yield from editor.drop_idle_steps()
    yield from editor.draw_less()
    yield from editor.drop_idle_steps()
    return editor.steps


class _Editor:
    """A line, with the position before and after each step, and the moves made by then."""

    def __init__(self, frame: Frame, steps: list[Step]) -> None:
        self._frame, self._work = frame, 0
        self.steps: list[Step] = []
        self._stages = [(frame.start, 0)]
        for step in steps:
            stage = self._after(self._stages[-1], step)
            if stage is None:
                raise AssertionError(f"The solver made an illegal move with the {CARD[step[0]]}")
            self.steps.append(step)
            self._stages.append(stage)

    def drop_idle_steps(self) -> Job[None]:
        """Leave out each step that only adds moves. Its card's next step then does for both."""
        length = len(self.steps) + 1
        while len(self.steps) < length:
            index = length = len(self.steps)
            while (index := min(index, len(self.steps)) - 1) >= 0:
                card, later = self.steps[index][0], self.steps[index + 1 :]
                if any(card == other for other, _ in later):
                    self._try(index, later, self._stages[-1][1])
                    yield from self._pause()

    def draw_less(self) -> Job[None]:
        """Before drawing past a card that can be played, play it, if the rest still works."""
        index = 0
        while index < len(self.steps):
            if self._stages[index + 1][1] > self._stages[index][1] + 1:
                for step in self._sooner_steps(index):
                    if self._try(index, [step, *self.steps[index:]], None):
                        break
                    yield from self._pause()
                yield from self._pause()
            index += 1

    def _sooner_steps(self, index: int) -> list[Step]:
        """Steps that need fewer draws than the one at `index`, the fewest first.

        Each is a card's next step, or builds a card of the stock that cannot go home yet.
        """
        here, cost = self._stages[index], self._stages[index + 1][1]
        unmoved, home, _ = unpacked(here[0])
        room = places(ALL ^ unmoved ^ home, self._frame.fronts(unmoved))
        wanted, stock = due_and_spare(home)[0] | room >> RANK, unmoved & self._frame.stock
        sooner = []
        next_steps = {card: to for card, to in reversed(self.steps[index:]) if card & wanted}
        for card, target in next_steps.items():
            for step in (card, target), (card, TO_PILE if card & stock else target):
                if stage := self._after(here, step):
                    sooner.append((stage[1], step))
                    break
        return [step for moves, step in sorted(sooner) if moves < cost]

    def _pause(self) -> Job[None]:
        if self._work > _STEPS:
            yield self._work
            self._work = 0

    def _try(self, index: int, ending: list[Step], fewer_than: int | None) -> bool:
        """Use another ending from `index` on, if it is legal and leads to the same cards.

        The two endings differ only in their first step, so once they meet they stay together.
        """
        stage, steps, stages = self._stages[index], [], []
        for old, step in enumerate(ending, len(self._stages) - len(ending)):
            after = self._after(stage, step)
            if after is None:
                return False
            if after is not stage:
                stage = after
                steps.append(step)
                stages.append(stage)
            if old > index and stage[0] == self._stages[old][0]:
                saved = self._stages[old][1] - stage[1]
                steps += self.steps[old:]
                stages += [(state, moves - saved) for state, moves in self._stages[old + 1 :]]
                stage = self._stages[-1][0], self._stages[-1][1] - saved
                break
        if (stage[0] ^ self._stages[-1][0]) & CARDS or (fewer_than and stage[1] >= fewer_than):
            return False
        self.steps[index:], self._stages[index + 1 :] = steps, stages
        return True

    def _after(self, stage: tuple[int, int], step: Step) -> tuple[int, int] | None:
        """None if the step is not legal; the very same stage if the card is already there."""
        self._work += 1
        (state, moves), (card, target), frame = stage, step, self._frame
        unmoved, home, waste = unpacked(state)
        built, fronts = ALL ^ unmoved ^ home, frame.fronts(unmoved)
        if card & (home if target == TO_HOME else built):
            return stage
        if card & unmoved & frame.dealt & ~fronts:
            return None
        drawn = card & unmoved & frame.stock
        if target == TO_HOME:
            legal = card & due_and_spare(home)[0] and (drawn or card & places(built, fronts))
            home |= card
        else:
            legal = card << RANK & places(built, fronts) and not next_in_suit(card) & home
            home &= ~card
        if not legal:
            return None
        if drawn:
            way = frame.draws_to(card, unmoved & frame.stock, waste)
            if way is None:
                return None
            moves, waste = moves + way[0], way[1]
        return unmoved & ~card | home << HOME_AT | waste << WASTE_AT, moves + 1
