"""Reading cards, moves and positions as people type them. `str()` writes each of them."""

import re
import unicodedata
from typing import NamedTuple

from stinger.engine.cards import ACE, DECK, KING, SUIT_LETTERS, SUIT_SIGNS, Card
from stinger.engine.errors import MalformedMoveError, PositionError, StingerError, quoted
from stinger.engine.moves import DEAL, DRAW, Line, Move
from stinger.engine.position import PILE_NAMES, Pile, Position, settle
from stinger.engine.rules import Leave, Rules, find_game

MAX_MOVES = 5_000
MAX_POSITION_LENGTH = 20_000

_CARDS = {str(card): card for card in DECK}
# Phones add a variation selector to a suit sign, and some editors a byte-order mark to a file.
_PLAIN = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f\ufeff\u200b")
_WORD = re.compile(r"[^\s,;]+")
_CARD_OR_BRACKET = re.compile(r"[<>]|[^\s,;<>]+")
_LABELLED = re.compile(
    r"[\s,;]*(?:pile\s*)?(game|foundations?|cells?|reserve|stock|waste|\d+)\s*:(.*)", re.IGNORECASE
)
_LABELS = {"foundation": "foundations", "cell": "cells"}
_BLANKS = ("-", "--", "\N{EN DASH}", "\N{EM DASH}")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def read_card(word: str) -> Card | None:
    return _CARDS.get(_plain(word).upper().replace("10", "T"))


def read_move(text: str) -> Move:
    """One move, such as "7H3", "10♥a", "AHf" or "deal"."""
    word = "".join(_plain(text).lower().split())
    if word in (DEAL.to, DRAW.to):
        return Move(None, word)
    card = read_card(word[:-1])
    if card is None or word[-1] not in "1234567abcdf":
        raise MalformedMoveError(
            f"{quoted(text)} is not a move. Write a card and then its place, "
            "like 7H3, 7Ha or AHf, or write deal."
        )
    return Move(card, word[-1])


def read_moves(text: str) -> Line:
    """Moves separated by spaces, commas or semicolons."""
    moves: list[Move] = []
    for word in _WORD.finditer(text):
        if len(moves) == MAX_MOVES:
            raise MalformedMoveError(f"There are too many moves: the limit is {MAX_MOVES:,}.")
        moves.append(read_move(word[0]))
    return tuple(moves)


class _Row(NamedTuple):
    """One line of position text: its number in the file, and what follows its label."""

    number: int
    text: str

    def error(self, message: str) -> PositionError:
        return PositionError(f"Line {self.number}: {message}")


def read_position(text: str) -> Position:
    """The one position in a text."""
    if len(text) > MAX_POSITION_LENGTH:
        raise PositionError(f"A position is at most {MAX_POSITION_LENGTH:,} characters long.")
    positions = read_positions(text)
    if len(positions) > 1:
        raise PositionError(f"There are {len(positions)} positions here. Give only one.")
    return positions[0]


def read_positions(text: str) -> list[Position]:
    """Every position in a text; each starts at its `Game:` line."""
    blocks: list[dict[str, _Row]] = []
    for number, line in enumerate(text.splitlines(), 1):
        content = _plain(line.partition("#")[0])
        found = _LABELLED.fullmatch(content)
        label = _LABELS.get(found[1].lower(), found[1].lower()) if found else None
        row = _Row(number, found[2] if found else content)
        if label == "game":
            blocks.append({})
        if not blocks or not (found or _WORD.search(content)):
            continue
        if label not in ("game", "foundations", "cells", "reserve", "stock", "waste", *PILE_NAMES):
            raise row.error(
                f"{quoted(content.strip())} should start with a pile from 1: to 7:, "
                "or with Foundations:, Cells: or Reserve:."
            )
        if label in blocks[-1]:
            raise row.error(f"{label.title()}: was already given on line {blocks[-1][label][0]}.")
        blocks[-1][label] = row
    if len(blocks) > 1 and len(blocks[0]) == 1:  # A title that happens to start with "Game:".
        del blocks[0]
    if not blocks:
        raise PositionError('There is no position here: one starts with a line like "Game: wasp".')
    return [_read_block(block) for block in blocks]


def _read_block(rows: dict[str, _Row]) -> Position:
    game = rows["game"]
    try:
        rules = find_game(game.text.strip())
    except StingerError as error:
        raise game.error(str(error)) from None
    for name in PILE_NAMES:
        if name not in rows:
            raise game.error(f'this position has no pile {name}. Write "{name}:" if it is empty.')
    absent = _Row(game.number, "")
    piles = [_read_pile(rules, index, rows[name]) for index, name in enumerate(PILE_NAMES)]
    position = Position(
        rules,
        piles=tuple(pile for pile, _ in piles),
        face_down=tuple(down for _, down in piles),
        cells=_read_cells(rules, rows.get("cells", absent)),
        reserve=_read_reserve(rules, rows.get("reserve", absent)),
        foundations=_read_foundations(rules, rows.get("foundations", absent)),
        stock=_cards(rows.get("stock", absent)),
        waste=_cards(rows.get("waste", absent)),
    )
    _check_deck(rows)
    return settle(position)


def _slots(row: _Row) -> list[tuple[Card | None, bool]]:
    """Each card of a row (None for a dash), and whether it stands within <>."""
    slots: list[tuple[Card | None, bool]] = []
    down = False
    for word in _CARD_OR_BRACKET.findall(row.text):
        if word in "<>":
            if down == (word == "<"):
                raise row.error(f"there is a stray {word}. Write a face-down card like <7H>.")
            down = not down
        elif (card := read_card(word)) or word in _BLANKS:
            slots.append((card, down))
        else:
            raise row.error(f"{quoted(word)} is not a card. Write cards like 7H, TS or AD.")
    if down:
        raise row.error("a < is never closed. Write a face-down card like <7H>.")
    return slots


def _cards(row: _Row) -> Pile:
    return tuple(card for card, _ in _slots(row) if card)


def _read_pile(rules: Rules, index: int, row: _Row) -> tuple[Pile, int]:
    slots = [(card, down) for card, down in _slots(row) if card]
    face_down = 0
    for depth, (card, down) in enumerate(slots[:-1]):  # The top card turns up in any case.
        if down and depth > face_down:
            raise row.error(f"{card} is face down on top of a face-up card.")
        face_down += down
        if face_down > (most := rules.face_down[index]):
            raise row.error(
                f"{card} cannot be face down: in {rules.name}, pile {index + 1} has "
                f"{f'at most {most}' if most else 'no cards'} face down."
            )
    return tuple(card for card, _ in slots), face_down


def _face_up_slots(row: _Row) -> list[Card | None]:
    slots = _slots(row)
    for card, down in slots:
        if card and down:
            raise row.error(f"{card} cannot be face down here.")
    return [card for card, _ in slots]


def _read_cells(rules: Rules, row: _Row) -> tuple[Card | None, ...]:
    cells = _face_up_slots(row)
    for card in filter(None, cells[rules.cells :]):
        raise row.error(f"{card} has no cell: {rules.name} has {rules.cells or 'no'} cells.")
    return (*cells, *[None] * rules.cells)[: rules.cells]


def _read_reserve(rules: Rules, row: _Row) -> Pile:
    cards = _cards(row)
    if cards and len(cards) != rules.reserve:
        has = f"a reserve of {rules.reserve} cards" if rules.reserve else "no reserve"
        raise row.error(f"{rules.name} has {has}, so it cannot be {' '.join(map(str, cards[:5]))}.")
    return cards


def _read_foundations(rules: Rules, row: _Row) -> tuple[int, ...]:
    ranks = [0, 0, 0, 0]
    for card in filter(None, _face_up_slots(row)):
        if ranks[card.suit]:
            raise row.error(f"{card} is a second card of its suit. Give only each top card.")
        if rules.cards_leave is Leave.AS_RUNS and card.rank != KING:
            raise row.error(f"{card} cannot top a foundation: in {rules.name} only whole runs do.")
        ranks[card.suit] = card.rank
    return tuple(ranks)


def _check_deck(rows: dict[str, _Row]) -> None:
    seen: dict[Card, int] = {}
    for label, row in rows.items():
        cards = () if label == "game" else _cards(row)
        if label == "foundations":
            cards = tuple(Card(r, top.suit) for top in cards for r in range(ACE, top.rank + 1))
        for card in cards:
            if card in seen:
                raise row.error(f"{card} appears twice: it is also on line {seen[card]}.")
            seen[card] = row.number
    if missing := [str(card) for card in DECK if card not in seen]:
        raise rows["game"].error(f"this position is missing {' '.join(missing)}.")
