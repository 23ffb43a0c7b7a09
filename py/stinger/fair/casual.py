"""A simulated casual player, by whose luck with a deal we tell how hard it is for a person.

The player sees only face-up cards and does not plan ahead: takes an obvious move if there is one,
else makes room to reach a wanted card, else deals the reserve or draws until a card plays. When
stuck, the player takes back some moves and tries another way, a few times, and then gives up.
FreeCell and Spider have players of their own.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from typing import Final, NamedTuple

from stinger.engine.moves import Line
from stinger.engine.position import Position
from stinger.engine.rules import Family, Rules
from stinger.fair import freecell
from stinger.fair.ideas import Ideas
from stinger.fair.layout import DEAL_RESERVE, DRAW_ONCE, Layout, Steps, hide_under, lay_out, line_of
from stinger.fair.seen import seen
from stinger.fair.spider import playing as spider

UNDOS: Final = 3  # How often the player backs out of a dead end,
UNDO_DEPTH: Final = 12  # and by how many decisions at most.
PATIENCE: Final = 400  # Decisions in one game.
CURIOSITY: Final = 0.1  # How often the player looks past the obvious moves.
WHIM: Final = 4.0  # Up to this is added to each move's appeal, so the best does not always win.


class Attempt(NamedTuple):
    """One game: the moves that stood at its end, without those taken back."""

    won: bool
    line: Line


class CasualPlayer:
    """Plays one of the games. The same position and seed always give the same attempt."""

    def __init__(self, rules: Rules, undos: int = UNDOS) -> None:
        self._seated, self._undos = _PLAYERS[rules.family], undos

    def wins(self, position: Position, games: int, seed: int | str) -> int:
        """How many of so many games are won. None learns from those before it."""
        return sum(islice(self.results(position, seed), games))

    def results(self, position: Position, seed: int | str) -> Iterator[bool]:
        player, dice = self._seated(position, self._undos), Random(seed)
        while True:
            yield player.wins(dice)

    def attempt(self, position: Position, seed: int | str) -> Attempt:
        return Attempt(*self._seated(position, self._undos).attempt(Random(seed)))


_ideas = cache(Ideas)


class _Player:
    """Plays a game with hidden cards from one position, as often as is wanted."""

    def __init__(self, position: Position, undos: int) -> None:
        self._start = hide_under(lay_out(seen(position)), position)
        self._ideas, self._undos = _ideas(position.rules), undos

    def wins(self, dice: Random) -> bool:
        return self._play(self._start, dice)[0]

    def attempt(self, dice: Random) -> tuple[bool, Line]:
        won, decisions = self._play(self._start, dice)
        return won, line_of(self._start, [step for steps in decisions for step in steps])

    def _play(self, layout: Layout, dice: Random) -> tuple[bool, list[Steps]]:
        history: list[tuple[Layout, Steps]] = []
        undos = self._undos
        regretted: Steps = ()
        for _ in range(PATIENCE):
            if layout.won():
                break
            steps, regretted = self._choose(layout, dice, regretted), ()
            if steps:
                history.append((layout, steps))
                layout = layout.after(steps)
            elif undos and history:
                back = min(1 + int(dice.random() * UNDO_DEPTH), len(history))
                layout, regretted = history[-back]
                del history[-back:]
                undos -= 1
            else:
                break
        return layout.won(), [steps for _, steps in history]

    def _choose(self, layout: Layout, dice: Random, regretted: Steps) -> Steps:
        ideas = self._ideas.obvious(layout, layout.waste_top())
        if not ideas or regretted or dice.random() < CURIOSITY:
            ideas += self._ideas.making_room(layout)
            ideas = [idea for idea in ideas if idea[1] != regretted]
        if len(ideas) > 1:
            return max([(appeal + WHIM * dice.random(), steps) for appeal, steps in ideas])[1]
        if ideas:
            return ideas[0][1]
        if layout.reserve:
            return DEAL_RESERVE
        if layout.talon:
            return self._draw_until_a_card_plays(layout)
        long_shots = [steps for steps in self._ideas.long_shots(layout) if steps != regretted]
        return long_shots[int(dice.random() * len(long_shots))] if long_shots else ()

    def _draw_until_a_card_plays(self, layout: Layout) -> Steps:
        """Nothing, if a whole pass would bring no such card: the player would find that out."""
        layout, draws = layout.after(DRAW_ONCE), DRAW_ONCE
        if not self._ideas.from_the_talon(layout, layout.in_reach()):
            return ()
        while not self._ideas.from_the_talon(layout, layout.waste_top()):
            layout, draws = layout.after(DRAW_ONCE), draws + DRAW_ONCE
        return draws


_PLAYERS: Final[dict[Family, type[_Player] | type[freecell.Player] | type[spider.Player]]] = {
    Family.SCORPION: _Player,
    Family.KLONDIKE: _Player,
    Family.FREECELL: freecell.Player,
    Family.SPIDER: spider.Player,
}
