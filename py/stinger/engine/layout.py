"""Cards as a text lays them out: which games can have them so, and the position that they make."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from stinger.engine import misreadings as why
from stinger.engine.cards import ACE, DECK, KING, SUITS, Card
from stinger.engine.misreadings import OnLine
from stinger.engine.position import RESERVE, STOCK, WASTE, Pile, Position, settle
from stinger.engine.refusals import GameHasNo, OnlyRunsLeave
from stinger.engine.rows import CELLS, FOUNDATIONS
from stinger.engine.rules import Leave, Rules

UNSEEN, BLANK = "??", "-"


class Slot(NamedTuple):
    """Room for one card. `word` is the card as printed, UNSEEN, or BLANK for an empty cell."""

    line: int
    word: str
    card: Card | None
    down: bool


# By the label of the row, for every label. Only cells keep their blanks.
Layout = dict[str, list[Slot]]


def unnamed_cards(layout: Layout) -> list[Card]:
    named = {card for _, card in _named_cards(layout)}
    return [card for card in DECK if card not in named]


def _named_cards(layout: Layout) -> Iterator[tuple[int, Card]]:
    for label, slots in layout.items():
        for line, _, card, _ in slots:
            if card:
                lowest = ACE if label == FOUNDATIONS else card.rank
                yield from ((line, Card(rank, card.suit)) for rank in range(lowest, card.rank + 1))


def flaws(layout: Layout) -> Iterator[OnLine]:
    """What no game allows."""
    for slot in (*layout[FOUNDATIONS], *layout[CELLS], *layout[WASTE]):
        if slot.down and slot.word != BLANK:
            yield OnLine(slot.line, why.MustBeSeen(), slot.word)
    suits = [slot.card.suit for slot in layout[FOUNDATIONS] if slot.card]
    for index, slot in enumerate(layout[FOUNDATIONS]):
        if slot.card and slot.card.suit in suits[:index]:
            yield OnLine(slot.line, why.SecondOfSuit(), slot.word)
    for name in filter(str.isdigit, layout):
        for beneath, slot in pairwise(layout[name][:-1]):  # The top card turns up in any case.
            if slot.down and not beneath.down:
                yield OnLine(slot.line, why.FaceDownOnFaceUp(), slot.word)


def doubled_cards(layout: Layout) -> Iterator[OnLine]:
    seen: dict[Card, int] = {}
    for line, card in _named_cards(layout):
        if card in seen:
            yield OnLine(line, why.AlreadyGiven(seen[card]), str(card))
        seen[card] = line


def misfits(layout: Layout, rules: Rules) -> Iterator[OnLine]:
    """What this game does not allow."""
    for slot in layout[CELLS][rules.cells :]:
        if slot.word != BLANK:
            no_cell = why.NoRoom(rules, rules.cells) if rules.cells else GameHasNo(rules, "cells")
            yield OnLine(slot.line, no_cell, slot.word)
    if (reserve := layout[RESERVE]) and len(reserve) != rules.reserve:
        wrong = why.WrongReserve(rules.reserve) if rules.reserve else GameHasNo(rules, "reserve")
        yield OnLine(reserve[0].line, wrong, reserve[0].word)
    room = rules.stock
    for slot in (*layout[STOCK], *layout[WASTE])[room:]:
        no_room = why.NoRoom(rules, room) if room else GameHasNo(rules, "stock")
        yield OnLine(slot.line, no_room, slot.word)
    for slot in layout[FOUNDATIONS]:
        if rules.cards_leave is Leave.AS_RUNS and slot.card and slot.card.rank != KING:
            yield OnLine(slot.line, OnlyRunsLeave(), slot.word)
    for name, most in zip(rules.pile_names, rules.face_down, strict=True):
        pile, down = layout[name], _face_down(layout[name])
        for slot in pile[most:down]:
            yield OnLine(slot.line, why.TooManyFaceDown(rules, most), slot.word)
        for beneath, slot in pairwise(pile[down:] if rules.piles_in_order else ()):
            if slot.card and beneath.card and not rules.builds_on(slot.card, beneath.card):
                yield OnLine(slot.line, why.OutOfOrder(rules), slot.word)


def _face_down(pile: list[Slot]) -> int:
    return sum(slot.down for slot in pile[:-1])


def filled(layout: Layout, cards: list[Card]) -> Layout:
    """The layout with these cards in its unseen slots."""
    spare = iter(cards)
    return {
        label: [slot._replace(card=next(spare)) if slot.word == UNSEEN else slot for slot in slots]
        for label, slots in layout.items()
    }


def position_of(layout: Layout, rules: Rules) -> Position:
    def cards(label: str) -> Pile:
        return tuple(slot.card for slot in layout[label] if slot.card)

    ranks = {top.suit: top.rank for top in cards(FOUNDATIONS)}
    cells = (*(slot.card for slot in layout[CELLS]), *[None] * rules.cells)
    position = Position(
        rules,
        piles=tuple(map(cards, rules.pile_names)),
        face_down=tuple(_face_down(layout[name]) for name in rules.pile_names),
        cells=cells[: rules.cells],
        reserve=cards(RESERVE),
        foundations=tuple(ranks.get(suit, 0) for suit in SUITS),
        stock=cards(STOCK),
        waste=cards(WASTE),
    )
    return settle(position)
