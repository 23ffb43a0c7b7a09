"""Cutting a winning line into plans: a few moves each, to something that a person can see.

This is for games in which nothing is hidden, so that no new card ends a plan. Spent cards are taken
to go home at once. The other moves are *choices*, and a line of those leaves the spent cards out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from stinger.coach.spent import send_home
from stinger.engine.cards import Card
from stinger.engine.errors import IllegalMoveError
from stinger.engine.moves import HOME, Line, Move, lift_of, play
from stinger.engine.position import CELL_NAMES, Position, cards_at
from stinger.solver.effort import Job

MOST_CHOICES = 6  # In a plan, unless no aim is that near.


@dataclass(frozen=True)
class FreesCard:
    """`card` is covered, and goes home."""

    card: Card


@dataclass(frozen=True)
class ClearsPile:
    """There is one more empty pile: this one."""

    pile: str


@dataclass(frozen=True)
class ClearsCell:
    """`card` leaves its cell, and more cells are free."""

    card: Card


@dataclass(frozen=True)
class ClearsCells:
    """Every cell is free."""


@dataclass(frozen=True)
class Joins:
    """`card` goes onto `parent`, which it cannot yet."""

    card: Card
    parent: Card


@dataclass(frozen=True)
class NothingNeedsIt:
    """The move takes a spent card home."""


Aim = FreesCard | ClearsPile | ClearsCell | ClearsCells | Joins | NothingNeedsIt


class AimedPlan(NamedTuple):
    """The choices that reach the aim, and those that win from there."""

    aim: Aim | None
    choices: Line
    rest: Line


def spelt_out(position: Position, choices: Line) -> tuple[Line, Position]:
    """The legal line that these choices make, spent cards and all, and where it leads.

    A card takes the first free cell. Moves of cards that have gone home meanwhile are left out.
    """
    line, position = send_home(position)
    for move in choices:
        if not _is_home(position, move.card):
            move = _into_free_cell(position, move)  # noqa: PLW2901
            spent, position = send_home(play(position, move))
            line += (move, *spent)
    return line, position


def first_plan(position: Position, line: Line) -> Job[AimedPlan]:
    """The nearest aim on a winning line, with no move before it that can wait until after it.

    Where a card home and more room are both far off, a card put in order is aim enough.
    """
    start, found = send_home(position)[1], list[AimedPlan]()
    for needed, rest in _beginnings(start, line):
        if aim := aim_of(start, needed):
            found.append(AimedPlan(aim, needed, rest))
            if not isinstance(aim, Joins):
                break
        yield 0
    near = [plan for plan in found if len(plan.choices) <= MOST_CHOICES]
    if near and not isinstance(near[-1].aim, Joins):
        return near[-1]
    return max(near, key=lambda plan: len(plan.choices), default=None) or next(
        iter(found), AimedPlan(None, line, ())
    )


def aim_of(start: Position, line: Line) -> Aim | None:
    """What a person would say that these moves achieve."""
    return _gain(start, line) or _join(start, line)


def aim_ahead(position: Position, plan: AimedPlan) -> Aim | None:
    """Partway along a plan: its aim, unless that is as good as reached."""
    match plan.aim:
        case FreesCard(card):
            ahead = len(lift_of(position, card).cards) > 1 and not _is_home(position, card)
        case ClearsPile(pile):
            ahead = bool(cards_at(position, pile))
        case ClearsCell(card):
            ahead = card in position.cells
        case _:
            ahead = len(plan.choices) > 1 or plan.aim == ClearsCells()
    return plan.aim if ahead else None


def cards_aimed_at(aim: Aim | None) -> tuple[Card, ...]:
    match aim:
        case FreesCard(card) | ClearsCell(card):
            return (card,)
        case Joins(card, parent):
            return card, parent
    return ()


def _beginnings(start: Position, line: Line) -> Iterator[tuple[Line, Line]]:
    """For each choice in turn, the line in two parts: it with all that it needs, and the rest."""
    stops, choices = [start], list[Move]()
    for index, move in enumerate(line):
        if not _is_home(stops[-1], move.card):
            choices.append(move)
            stops.append(spelt_out(stops[-1], (move,))[1])
            needed, later = _put_off(stops, choices)
            yield needed, later + line[index + 1 :]


def _put_off(stops: Sequence[Position], choices: Sequence[Move]) -> tuple[Line, Line]:
    """Those that the last choice needs, and those that come to the same if they follow it."""
    needed: Line = (choices[-1],)
    later: Line = ()
    end = stops[-1]  # Where the choices lead that have not been put off.
    for index in reversed(range(len(choices) - 1)):
        move, sooner = choices[index], _reached(stops[index], needed)
        after = sooner and _reached(sooner, (move,))
        if sooner and after and (after.piles, after.foundations) == (end.piles, end.foundations):
            later, end = (move, *later), sooner
        else:
            needed = (move, *needed)
    return needed, later


def _reached(position: Position, choices: Line) -> Position | None:
    """None unless every one of the choices can be made."""
    try:
        for move in choices:
            position = send_home(play(position, _into_free_cell(position, move)))[1]
    except IllegalMoveError:
        return None
    return position


def _into_free_cell(position: Position, move: Move) -> Move:
    if move.to in CELL_NAMES and None in position.cells:
        return move._replace(to=CELL_NAMES[position.cells.index(None)])
    return move


def _is_home(position: Position, card: Card | None) -> bool:
    return card is not None and card.rank <= position.foundations[card.suit]


def _gain(start: Position, choices: Line) -> Aim | None:
    """A covered card home, or else more room than there was."""
    line, end = spelt_out(start, choices)
    for move in line:
        if move.card and move.to == HOME and len(lift_of(start, move.card).cards) > 1:
            return FreesCard(move.card)
    if end.piles.count(()) > start.piles.count(()):
        piles = zip(start.rules.pile_names, start.piles, end.piles, strict=True)
        return next(ClearsPile(name) for name, was, now in piles if was and not now)
    if end.cells.count(None) > start.cells.count(None):
        left = [card for card in start.cells if card and card not in end.cells]
        return ClearsCell(left[0]) if any(end.cells) or len(left) == 1 else ClearsCells()
    return None


def _join(start: Position, choices: Line) -> Joins | None:
    *first, last = choices
    if first and last.card and last.to.isdigit():
        pile = cards_at(spelt_out(start, tuple(first))[1], last.to)
        return Joins(last.card, pile[-1]) if pile else None
    return None
