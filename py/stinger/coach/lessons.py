"""A game's lesson: a few tiny positions, each teaching one of its rules."""

from functools import cache, partial
from typing import Literal, NamedTuple

from stinger.engine.cards import ACE, HEARTS, KING, SPADES, SUITS, Card
from stinger.engine.moves import DEAL, DRAW, HOME, Move, legal_moves
from stinger.engine.position import Pile, Position, cards_at, places_of
from stinger.engine.rules import Build, Family, Fill, Leave, Rules

Topic = Literal[
    "buried", "run", "kings", "empty_pile", "cells", "reserve", "stock", "untie", "avoid_knot",
    "in_order", "room", "limit", "finish_run", "go_home",
]  # fmt: skip

NINE, TEN, JACK, QUEEN = range(9, KING)
_COVERED = 3  # The index of a pile that has face-down cards in every game that has any.


class Task(NamedTuple):
    """A card to move, and what it is to go onto. A press of the stock or reserve has no card."""

    card: Card | None
    onto: Card | Literal["empty pile", "cell", "home", "stock", "reserve"]


class Exercise(NamedTuple):
    topic: Topic
    position: Position
    tasks: tuple[Task, ...]


def ways_to_do(task: Task, position: Position) -> list[Move]:
    """Any cell will do, and any empty pile."""
    return [move for move in legal_moves(position) if _task_done_by(move, position) == task]


def _task_done_by(move: Move, position: Position) -> Task:
    if move in (DEAL, DRAW):
        return Task(None, "reserve" if move == DEAL else "stock")
    if move.to == HOME:
        return Task(move.card, "home")
    if places_of(position.rules)[move.to].kind == "cell":
        return Task(move.card, "cell")
    pile = cards_at(position, move.to)
    return Task(move.card, pile[-1] if pile else "empty pile")


@cache
def lesson(rules: Rules) -> tuple[Exercise, ...]:
    first = _with_free_cells if rules.family is Family.FREECELL else _with_hidden_cards
    return (*first(rules), _last_exercise(rules))


def _exercise(
    rules: Rules, topic: Topic, piles: dict[int, Pile], *tasks: Task, **rest: Pile
) -> Exercise:
    return Exercise(topic, _with_the_other_cards(rules, piles, **rest), tasks)


def _with_free_cells(rules: Rules) -> list[Exercise]:
    nine, ten, jack, queen, king = _run(rules, KING, NINE)[::-1]
    exercise = partial(_exercise, rules)
    blocked = {0: (nine, king, ten), 1: (jack, queen)}
    return [
        exercise("in_order", {0: (king, queen), 1: (nine, jack, ten)}, Task(jack, queen)),
        exercise("cells", blocked, Task(ten, "cell"), Task(queen, king)),
        exercise("room", {1: (king, ten), 2: (nine, queen, jack)}, Task(queen, "empty pile")),
        _one_cell_short(rules),
    ]


def _one_cell_short(rules: Rules) -> Exercise:
    """A run of three, with one free cell and no empty pile. Lower cards take up the room."""
    king, queen, jack, ten, nine, *low = _run(rules, KING, NINE - 2)
    other_king, other_queen, *others = _run(rules, KING, NINE - 2, twin=True)
    spare = [*others, *low]
    cells = (other_queen, *(spare.pop() for _ in range(rules.cells - 2)))
    piles = {0: (king,), 1: (nine, queen, jack, ten), 2: (other_king,)}
    rest = range(len(piles), rules.piles)
    piles |= {index: tuple(spare[n :: len(rest)]) for n, index in enumerate(rest)}
    tasks = Task(other_queen, other_king), Task(queen, king)
    return Exercise("limit", _laid_out(rules, piles, cells=cells), tasks)


def _with_hidden_cards(rules: Rules) -> list[Exercise]:
    nine, ten, jack, queen, king = _run(rules, KING, NINE)[::-1]
    exercise = partial(_exercise, rules)
    in_order, any_fills = rules.piles_in_order, rules.empty_pile_takes is Fill.ANY_CARD
    lifted = (nine, jack, ten) if in_order else (ten, jack, nine)
    exercises = [
        exercise(
            "run" if in_order else "buried", {0: (king, queen), _COVERED: lifted}, Task(jack, queen)
        ),
        exercise(
            "empty_pile", {1: (king, ten), _COVERED: (nine, queen, jack)}, Task(queen, "empty pile")
        )
        if any_fills
        else exercise(
            "kings", {1: (jack, ten), _COVERED: (nine, king, queen)}, Task(king, "empty pile")
        ),
    ]
    if rules.cells:
        piles = {0: (king, queen, ten), 1: (jack, nine)}
        exercises.append(exercise("cells", piles, Task(ten, "cell"), Task(jack, queen)))
    if rules.reserve:
        piles = {0: (king,), 1: (nine,)}
        exercises.append(
            exercise("reserve", piles, Task(None, "reserve"), reserve=(queen, jack, ten))
        )
    if rules.draws:
        stock = (ten, nine, queen)[-rules.draws :]
        piles = {0: (king,), 1: tuple(card for card in (jack, ten, nine) if card not in stock)}
        tasks = Task(None, "stock"), Task(queen, king)
        exercises.append(exercise("stock", piles, *tasks, stock=stock))
    # Where a card has two cards to go on, so few cannot be tied into a knot.
    if rules.builds is Build.IN_SUIT and (rules.cells or any_fills):
        spare: Literal["cell", "empty pile"] = "cell" if rules.cells else "empty pile"
        untying = Task(jack, spare), Task(ten, "cell" if rules.cells else jack), Task(jack, queen)
        exercises.append(exercise("untie", {0: (king, queen, ten, jack), 1: (nine,)}, *untying))
    elif rules.builds is Build.IN_SUIT:
        piles = {0: (king, queen, ten), 1: (nine, jack)}
        exercises.append(exercise("avoid_knot", piles, Task(ten, jack)))
    return exercises


def _last_exercise(rules: Rules) -> Exercise:
    """It ends in a win."""
    if rules.cards_leave is Leave.AS_RUNS:
        position = _with_the_other_cards(rules, {0: _run(rules, KING, NINE)})
        return Exercise("finish_run", position, (Task(Card(NINE - 1, SPADES), Card(NINE, SPADES)),))
    king, queen = Card(KING, SPADES), Card(QUEEN, SPADES)
    position = _laid_out(rules, {0: (king,), 1: (queen,)})
    return Exercise("go_home", position, (Task(queen, "home"), Task(king, "home")))


def _run(rules: Rules, high: int, low: int, *, twin: bool = False) -> Pile:
    """Cards that each build on the one before: spades, or spades and hearts by turns."""
    by_turns = rules.builds is Build.ALTERNATING_COLOUR
    ranks = range(high, low - 1, -1)
    return tuple(Card(rank, HEARTS if by_turns and rank % 2 == twin else SPADES) for rank in ranks)


def _with_the_other_cards(rules: Rules, piles: dict[int, Pile], **rest: Pile) -> Position:
    """Cards that cannot be home yet wait in order in the last pile."""
    if rules.cards_leave is Leave.AS_RUNS:
        piles = {**piles, rules.piles - 1: _run(rules, NINE - 1, ACE)}
    elif rules.builds is Build.ALTERNATING_COLOUR:
        piles = {**piles, rules.piles - 1: _run(rules, KING, NINE, twin=True)}
    return _laid_out(rules, piles, **rest)


def _laid_out(
    rules: Rules, piles: dict[int, Pile], cells: Pile = (), reserve: Pile = (), stock: Pile = ()
) -> Position:
    cards = [card for pile in (*piles.values(), cells, reserve, stock) for card in pile]
    lowest = [min((c.rank for c in cards if c.suit == suit), default=KING + 1) for suit in SUITS]
    covered = rules.hides_cards and _COVERED in piles
    return Position(
        rules,
        piles=tuple(piles.get(index, ()) for index in range(rules.piles)),
        face_down=tuple(int(covered and index == _COVERED) for index in range(rules.piles)),
        cells=(*cells, *[None] * (rules.cells - len(cells))),
        reserve=reserve,
        foundations=tuple(rank - 1 for rank in lowest),
        stock=stock,
    )
