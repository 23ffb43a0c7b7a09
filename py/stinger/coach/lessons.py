"""A game's lesson: a few tiny positions, each teaching one of its rules."""

from collections import Counter
from functools import cache, partial
from itertools import takewhile
from typing import Literal, NamedTuple

from stinger.engine.cards import ACE, HEARTS, KING, SPADES, Card
from stinger.engine.moves import HOME, Move, card_moved, legal_moves
from stinger.engine.position import Pile, Position, cards_at, places_of, with_twins_apart
from stinger.engine.rules import Build, Family, Fill, Leave, Rules

Topic = Literal[
    "buried", "run", "kings", "empty_pile", "cells", "reserve", "stock", "untie", "avoid_knot",
    "in_order", "room", "limit", "any_suit", "one_suit", "row", "finish_run", "go_home",
]  # fmt: skip

NINE, QUEEN = 9, 12
_COVERED = 3  # The index of a pile that has face-down cards in every game that has any.


class Task(NamedTuple):
    """A card to move, and what it is to go onto. A press of the stock or reserve has no card.

    Of twins, it means the one that lies furthest left.
    """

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
    if not (card := card_moved(position, move)):
        return Task(None, "stock" if position.rules.stock else "reserve")
    if move.to == HOME:
        return Task(card, "home")
    if places_of(position.rules)[move.to].kind == "cell":
        return Task(card, "cell")
    pile = cards_at(position, move.to)
    return Task(card, pile[-1] if pile else "empty pile")


@cache
def lesson(rules: Rules) -> tuple[Exercise, ...]:
    own = {Family.FREECELL: _with_free_cells, Family.SPIDER: _with_two_packs}
    first = own.get(rules.family, _with_hidden_cards)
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


def _with_two_packs(rules: Rules) -> list[Exercise]:
    nine, ten, jack, queen, king = _run(rules, KING, NINE)[::-1]
    exercise = partial(_exercise, rules)
    in_order = {0: (king, queen), _COVERED: (nine, jack, ten)}
    covered = {1: (king, ten), _COVERED: (nine, queen, jack)}
    return [
        *(
            _mixed_suits(rules)
            if HEARTS in rules.suits
            else [exercise("run", in_order, Task(jack, queen))]
        ),
        exercise("empty_pile", covered, Task(queen, "empty pile")),
        _out_of_moves(rules),
    ]


def _mixed_suits(rules: Rules) -> list[Exercise]:
    """A run of spades and one of hearts, whose lower cards wait in the last two piles."""
    king, queen, jack, ten, *spades = _run(rules, KING, ACE)
    red_king, red_queen, *hearts = (card._replace(suit=HEARTS) for card in _run(rules, KING, ACE))
    red_rest, last = {rules.piles - 2: tuple(hearts)}, rules.piles - 1
    any_suit = {0: (king,), _COVERED: (jack, red_queen), 5: (red_king, queen), last: (ten, *spades)}
    one_suit = {0: (king, queen), _COVERED: (red_king, red_queen, jack, ten), last: tuple(spades)}
    return [
        Exercise("any_suit", _laid_out(rules, any_suit | red_rest), (Task(red_queen, king),)),
        Exercise("one_suit", _laid_out(rules, one_suit | red_rest), (Task(jack, queen),)),
    ]


def _out_of_moves(rules: Rules) -> Exercise:
    """Every pile ends in an even card, and the odd ones that would join them are in the stock."""
    piles: list[Pile] = []
    odd: list[Card] = []
    for suit in (SPADES, HEARTS if HEARTS in rules.suits else SPADES):
        piles.append(tuple(Card(rank, suit) for rank in range(KING, NINE, -1)))
        piles += [(Card(rank, suit),) for rank in range(NINE - 1, ACE, -2)]
        odd += [Card(rank, suit) for rank in range(NINE, 0, -2)]
    odd[1], odd[3], odd[7], odd[9] = odd[3], odd[1], odd[9], odd[7]  # These do not fit.
    position = _laid_out(rules, dict(enumerate(piles)), stock=tuple(odd))
    return Exercise("row", position, (Task(None, "stock"),))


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
    covered = rules.hides_cards and len(piles.get(_COVERED, ())) > 1
    position = Position(
        rules,
        piles=tuple(piles.get(index, ()) for index in range(rules.piles)),
        face_down=tuple(int(covered and index == _COVERED) for index in range(rules.piles)),
        cells=(*cells, *[None] * (rules.cells - len(cells))),
        reserve=reserve,
        foundations=_home_but_for(rules, cards),
        stock=stock,
    )
    return with_twins_apart(position)


def _home_but_for(rules: Rules, cards: list[Card]) -> tuple[int, ...]:
    """The foundations, with every other card on them. Those of one suit fill from the left."""
    spare = Counter(card.face for card in rules.deck) - Counter(cards)
    tops = []
    for suit in rules.foundations:
        home = list(takewhile(spare.get, (Card(rank, suit) for rank in range(ACE, KING + 1))))
        spare.subtract(home)
        tops.append(len(home))
    return tuple(tops)
