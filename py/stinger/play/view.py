"""What the page draws. It never learns a face-down card unless the player asks to see it."""

from collections import defaultdict
from functools import lru_cache

from stinger.engine.cards import SUIT_LETTERS, Card
from stinger.engine.moves import HOME, Move, legal_moves
from stinger.engine.position import (
    CELL_NAMES,
    FOUNDATION_NAMES,
    PILE_NAMES,
    RESERVE,
    Position,
    hidden_cards,
    places,
)
from stinger.engine.rules import Fill, Leave
from stinger.play import words
from stinger.play.board import Board
from stinger.play.records import Json


@lru_cache(maxsize=4)
def card_ids(start: Position) -> dict[Card, int]:
    """Cards are numbered by where they first lay, which lasts the game and gives nothing away."""
    cards = (card for _, cards in places(start) for card in cards)
    return {card: index for index, card in enumerate(cards)}


def destination(move: Move) -> str:
    """The place on the page where a move ends."""
    if move.card is None:
        return RESERVE
    return FOUNDATION_NAMES[move.card.suit] if move.to == HOME else move.to


def table_view(board: Board, peek: tuple[Card, ...] = ()) -> Json:
    last = board.moves[board.cursor - 1].card if board.cursor else None
    return {
        "board": board.save.id,
        "game": board.save.game,
        "deal": board.save.deal,
        "moves": board.cursor,
        "won": board.position.won,
        "last": card_ids(board.positions[0])[last] if last else None,
        "places": _places_view(board.positions[0], board.position, peek),
    }


@lru_cache(maxsize=4)
def _places_view(start: Position, position: Position, peek: tuple[Card, ...]) -> list[Json]:
    rules, ids, hidden = position.rules, card_ids(start), set(hidden_cards(position))
    reach: defaultdict[Card | None, list[str]] = defaultdict(list)
    for move in legal_moves(position):
        reach[move.card].append(destination(move))
    in_play: defaultdict[int, list[Card]] = defaultdict(list)
    for card in ids:
        if card not in hidden and card.rank > position.foundations[card.suit]:
            in_play[card.rank].append(card)

    def card_view(card: Card, under: Card | None) -> Json:
        if card in hidden:
            return {"id": ids[card], **({"peek": str(card)} if card in peek else {})}
        return {
            "id": ids[card],
            "card": str(card),
            "name": card.name,
            "to": reach[card],
            "ordered": under is not None and under not in hidden and rules.builds_on(card, under),
            "parents": [ids[up] for up in in_play[card.rank + 1] if rules.builds_on(card, up)],
            "children": [ids[low] for low in in_play[card.rank - 1] if rules.builds_on(low, card)],
        }

    return [
        {
            "id": place,
            **_purpose(position, place),
            "name": words.capital(words.place_name(place).removeprefix("the ")),
            "reading": words.place_reading(place, cards, len(hidden.intersection(cards))),
            "cards": [card_view(*pair) for pair in zip(cards, (None, *cards), strict=False)],
        }
        for place, cards in places(position)
    ]


def _purpose(position: Position, place: str) -> Json:
    """What kind of place it is, and what it shows while it is empty."""
    rules = position.rules
    if place in PILE_NAMES:
        return {"kind": "pile", "sign": "K" if rules.empty_pile_takes is Fill.KING else "Any"}
    if place in CELL_NAMES:
        return {"kind": "cell", "sign": "Cell"}
    if place == RESERVE:
        return {"kind": "reserve", "sign": "Deal" if position.reserve else "Dealt"}
    sign = "A" if rules.cards_leave is Leave.SINGLY else "K–A"
    return {"kind": "foundation", "sign": sign, "suit": SUIT_LETTERS[FOUNDATION_NAMES.index(place)]}
