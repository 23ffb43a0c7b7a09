"""Cards as a text lays them out: which games can have them so, and the position that they make."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from stinger.engine import misreadings as why
from stinger.engine.cards import ACE, DECK, KING, SUITS, Card, told_apart
from stinger.engine.families import family_of
from stinger.engine.misreadings import OnLine
from stinger.engine.position import RESERVE, STOCK, WASTE, Pile, Position, with_twins_apart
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
Slots = dict[str, list[Slot]]


def unnamed_cards(slots: Slots, rules: Rules) -> list[Card]:
    named = set(told_apart(card for _, card in _named_cards(slots)))
    return sorted((card.face for card in rules.deck if card not in named), key=DECK.index)


def _named_cards(slots: Slots) -> Iterator[tuple[int, Card]]:
    for label, row in slots.items():
        for line, _, card, _ in row:
            if card and label == FOUNDATIONS:
                yield from ((line, Card(rank, card.suit)) for rank in range(ACE, card.rank + 1))
            elif card:
                yield line, card


def flaws(slots: Slots) -> Iterator[OnLine]:
    """What no game allows."""
    for slot in (*slots[FOUNDATIONS], *slots[CELLS], *slots[WASTE]):
        if slot.down and slot.word != BLANK:
            yield OnLine(slot.line, why.MustBeSeen(), slot.word)
    for name in filter(str.isdigit, slots):
        for beneath, slot in pairwise(slots[name][:-1]):  # The top card turns up in any case.
            if slot.down and not beneath.down:
                yield OnLine(slot.line, why.FaceDownOnFaceUp(), slot.word)


def doubled_cards(slots: Slots, rules: Rules) -> Iterator[OnLine]:
    lines: dict[Card, list[int]] = {}
    for line, card in _named_cards(slots):
        lines.setdefault(card, []).append(line)
        if len(lines[card]) > (most := rules.suits.count(card.suit)):
            twice = (
                why.TooManyCopies(rules, most)
                if rules.has_twins
                else why.AlreadyGiven(lines[card][0])
            )
            yield OnLine(line, twice, str(card))


def misfits(slots: Slots, rules: Rules) -> Iterator[OnLine]:
    """What this game does not allow."""
    suits = [slot.card.suit for slot in slots[FOUNDATIONS] if slot.card]
    for index, slot in enumerate(slots[FOUNDATIONS]):
        if slot.card and slot.card.suit in suits[:index] and not rules.has_twins:
            yield OnLine(slot.line, why.SecondOfSuit(), slot.word)
    for slot in slots[CELLS][rules.cells :]:
        if slot.word != BLANK:
            no_cell = why.NoRoom(rules, rules.cells) if rules.cells else GameHasNo(rules, "cells")
            yield OnLine(slot.line, no_cell, slot.word)
    if (reserve := slots[RESERVE]) and len(reserve) != rules.reserve:
        wrong = why.WrongReserve(rules.reserve) if rules.reserve else GameHasNo(rules, "reserve")
        yield OnLine(reserve[0].line, wrong, reserve[0].word)
    for slot in (*slots[STOCK], *slots[WASTE])[rules.stock :]:
        no_room = why.NoRoom(rules, rules.stock) if rules.stock else GameHasNo(rules, "stock")
        yield OnLine(slot.line, no_room, slot.word)
    if rules.deals_rows:
        yield from (OnLine(slot.line, why.NoRoom(rules, 0), slot.word) for slot in slots[WASTE])
        if len(slots[STOCK]) % rules.piles:
            yield OnLine(slots[STOCK][0].line, why.WrongStock(rules.piles))
    for slot in slots[FOUNDATIONS]:
        if rules.cards_leave is Leave.AS_RUNS and slot.card and slot.card.rank != KING:
            yield OnLine(slot.line, OnlyRunsLeave(), slot.word)
    for name, most in zip(rules.pile_names, rules.face_down, strict=True):
        pile, down = slots[name], _face_down(slots[name])
        for slot in pile[most:down]:
            yield OnLine(slot.line, why.TooManyFaceDown(rules, most), slot.word)
        for beneath, slot in pairwise(pile[down:] if rules.piles_in_order else ()):
            if slot.card and beneath.card and not rules.builds_on(slot.card, beneath.card):
                yield OnLine(slot.line, why.OutOfOrder(rules), slot.word)


def _face_down(pile: list[Slot]) -> int:
    return sum(slot.down for slot in pile[:-1])


def is_as_dealt(slots: Slots, rules: Rules) -> bool:
    """Whether each pile has just as many cards, face down and in all, as this game deals to it."""
    order, piles = family_of(rules).dealing_order(rules), [slots[name] for name in rules.pile_names]
    dealt = [(down, order.count(index)) for index, down in enumerate(rules.face_down)]
    return dealt == [(_face_down(pile), len(pile)) for pile in piles]


def filled(slots: Slots, cards: list[Card]) -> Slots:
    """With these cards in the unseen slots."""
    spare = iter(cards)
    return {
        label: [slot._replace(card=next(spare)) if slot.word == UNSEEN else slot for slot in row]
        for label, row in slots.items()
    }


def position_of(slots: Slots, rules: Rules) -> Position:
    def cards(label: str) -> Pile:
        return tuple(slot.card for slot in slots[label] if slot.card)

    ranks = {suit: iter([x.rank for x in cards(FOUNDATIONS) if x.suit == suit]) for suit in SUITS}
    cells = (*(slot.card for slot in slots[CELLS]), *[None] * rules.cells)
    position = Position(
        rules,
        piles=tuple(map(cards, rules.pile_names)),
        face_down=tuple(_face_down(slots[name]) for name in rules.pile_names),
        cells=cells[: rules.cells],
        reserve=cards(RESERVE),
        foundations=tuple(next(ranks[suit], 0) for suit in rules.foundations),
        stock=cards(STOCK),
        waste=cards(WASTE),
    )
    return with_twins_apart(position)


def unseen_slots(slots: Slots, position: Position) -> dict[Card, Slot]:
    """By the very card that fills each, in the position that these slots make."""
    names = position.rules.pile_names
    lie = {
        **dict(zip(names, position.piles, strict=True)),
        RESERVE: position.reserve,
        STOCK: position.stock,
    }
    pairs = (pair for label in lie for pair in zip(lie[label], slots[label], strict=True))
    return {card: slot for card, slot in pairs if slot.word == UNSEEN}
