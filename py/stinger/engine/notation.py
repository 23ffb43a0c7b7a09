"""Reading cards, moves and positions as people type them. `str()` writes each of them."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from stinger.engine import misreadings as why
from stinger.engine.cards import DECK, Card
from stinger.engine.errors import MalformedMoveError, PositionError
from stinger.engine.from_and_to import read_from_and_to, with_cards_named
from stinger.engine.misreadings import OnLine
from stinger.engine.moves import DEAL, DRAW, Line, Move, as_written, replay
from stinger.engine.position import RESERVE, STOCK, WASTE, Position, hidden_cards, settle
from stinger.engine.rows import (
    CELLS,
    FOUNDATIONS,
    GAME,
    Row,
    Rows,
    find_rows,
    first_line,
    named_game,
    plain,
)
from stinger.engine.rules import GAMES, Family, Rules, find_game
from stinger.engine.slots import (
    BLANK,
    UNSEEN,
    Slot,
    Slots,
    doubled_cards,
    filled,
    flaws,
    is_as_dealt,
    misfits,
    position_of,
    unnamed_cards,
    unseen_slots,
)

T = TypeVar("T")

MAX_MOVES = 5_000
MAX_POSITION_LENGTH = 20_000

_CARDS = {str(card): card for card in DECK}
_MOVE = re.compile(r"((?:10|[2-9atjqk])[cdhs])(?:(10|[1-9a-d])-)?(10|[1-9a-df])")
_WORD = re.compile(r"[^\s,;]+")
_CARD_OR_BRACKET = re.compile(r"[<>]|[^\s,;<>]+")
_BLANKS = (BLANK, "--", "\N{EN DASH}", "\N{EM DASH}")
# Other programs write a foundation as H-5, and an empty one as H-0.
_SUIT_FIRST = re.compile(r"(?i)\b([CDHS])-(10|[02-9ATJQK])\b")


def read_card(word: str) -> Card | None:
    return _CARDS.get(plain(word).upper().replace("10", "T"))


def read_move(text: str) -> Move:
    """One move, such as "7H3", "10♥a", "AHf", "deal" or "draw"."""
    word = "".join(plain(text).lower().split())
    if word in (DEAL.to, DRAW.to):
        return Move(None, word)
    if not (found := _MOVE.fullmatch(word)):
        raise MalformedMoveError(why.NotAMove(text))
    return Move(read_card(found[1]), found[3], found[2] or "")


def read_moves(text: str, start: Position | None = None) -> Line:
    """Moves separated by spaces, commas or semicolons. From a FreeCell `start`, 38 is one too."""
    words = [word[0] for word in islice(_WORD.finditer(text), MAX_MOVES + 1)]
    if len(words) > MAX_MOVES:
        raise MalformedMoveError(why.TooManyMoves(MAX_MOVES))
    return read_line(words, start)


def read_line(words: Iterable[str], start: Position | None) -> Line:
    if start and start.rules.family is Family.FREECELL:
        line = with_cards_named(start, [read_from_and_to(plain(x)) or read_move(x) for x in words])
    else:
        line = tuple(map(read_move, words))
    if start and any(bool(move.source) != start.rules.has_twins for move in line if move.card):
        return tuple(map(as_written, replay(start, line), line))
    return line


class PartlySeen(NamedTuple):
    """A position whose `unknown` cards, all hidden, fill its `??` in no particular order."""

    position: Position
    unknown: frozenset[Card]

    @property
    def names_stock(self) -> bool:
        return self.unknown.isdisjoint(self.position.stock)


def read_position(text: str, game: str | None = None, *, likely: Rules | None = None) -> Position:
    """The one position in a text. `game` and `likely` are as for `read_positions`."""
    if len(text) > MAX_POSITION_LENGTH:
        raise PositionError(why.PositionTooLong(MAX_POSITION_LENGTH))
    return only_one(read_positions(text, game, likely=likely))


def only_one(positions: list[T]) -> T:
    if len(positions) > 1:
        raise PositionError(why.SeveralPositions(len(positions)))
    return positions[0]


def read_positions(
    text: str, game: str | None = None, *, likely: Rules | None = None
) -> list[Position]:
    """Every position in a text. Each may have one `??`, which is known by elimination.

    One without a `Game:` line is of `game`. Failing that, it is of the only game that it fits, or
    of `likely` if that is among several.
    """
    positions = []
    for line, (position, unknown) in _read_all(text, game, likely):
        if unknown:
            raise PositionError(OnLine(line, why.SeveralUnseen()))
        positions.append(position)
    return positions


def read_partly_seen(text: str, game: str | None = None) -> list[PartlySeen]:
    """Every position in a text, with any number of `??`."""
    return [seen for _, seen in _read_all(text, game, None)]


def _read_all(
    text: str, game: str | None, likely: Rules | None
) -> Iterator[tuple[int, PartlySeen]]:
    given, rows = None if game is None else find_game(game), None
    for rows in find_rows(text, given):
        yield first_line(rows), _read_rows(rows, named_game(rows) or given, likely)
    if rows is None:
        raise PositionError(why.NoPosition())


def _read_rows(rows: Rows, rules: Rules | None, likely: Rules | None) -> PartlySeen:
    slots: Slots = {label: _slots(label, row) for label, row in rows.items() if label != GAME}
    slots |= {label: [] for label in {FOUNDATIONS, CELLS, RESERVE, STOCK, WASTE} - set(rows)}
    _refuse_any(flaws(slots))
    games = [rules] if rules else _closest_games(slots)
    _refuse_any(misfits(slots, games[0]))
    _refuse_any(doubled_cards(slots, games[0]))
    unnamed = unnamed_cards(slots, games[0])
    marks = sum(slot.word == UNSEEN for row in slots.values() for slot in row)
    if marks != len(unnamed):
        lack = why.MiscountedUnseen(marks, len(unnamed)) if marks else why.MissingCards((*unnamed,))
        raise PositionError(OnLine(first_line(rows), lack))
    if len(games) > 1 and likely not in games:
        raise PositionError(why.GameNotNamed(tuple(games)))
    return _fill_in(filled(slots, unnamed), likely if likely in games else games[0])


def _closest_games(slots: Slots) -> list[Rules]:
    """The games that find the least wrong with these cards and, if any do, deal them just so."""
    wrong = {
        rules: (
            len([*misfits(slots, rules), *doubled_cards(slots, rules)]),
            not is_as_dealt(slots, rules),
        )
        for rules in GAMES.values()
        if rules.piles == sum(map(str.isdigit, slots))
    }
    return [rules for rules in wrong if wrong[rules] == min(wrong.values())]


def _fill_in(slots: Slots, rules: Rules) -> PartlySeen:
    laid = position_of(slots, rules)
    position, unseen = settle(laid), unseen_slots(slots, laid)
    if len(unseen) == 1:
        _refuse_any(misfits(slots, rules))  # A card known by elimination may be out of order.
        return PartlySeen(position, frozenset())
    shown = (card for card in unseen if card not in hidden_cards(position))
    _refuse_any(OnLine(unseen[card].line, why.MustBeSeen(), UNSEEN) for card in shown)
    return PartlySeen(position, frozenset(unseen))


def _refuse_any(facts: Iterable[OnLine]) -> None:
    for fact in facts:
        raise PositionError(fact)


def _slots(label: str, row: Row) -> list[Slot]:
    if len(text := row.text) > MAX_POSITION_LENGTH:
        raise PositionError(OnLine(row.number, why.PositionTooLong(MAX_POSITION_LENGTH)))
    if label == FOUNDATIONS:
        text = _SUIT_FIRST.sub(lambda top: "" if top[2] == "0" else top[2] + top[1], text)
    slots = []
    down = False
    for found in _CARD_OR_BRACKET.finditer(text):
        word, line = found[0], row.number + text.count("\n", 0, found.start())
        if word in "<>":
            if down == (word == "<"):
                raise PositionError(OnLine(row.number, why.UnpairedBracket()))
            down = not down
        elif card := read_card(word):
            slots.append(Slot(line, str(card), card, down))
        elif word == UNSEEN:
            slots.append(Slot(line, UNSEEN, None, down=True))
        elif word not in _BLANKS:
            raise PositionError(OnLine(line, why.NotACard(word)))
        elif label == CELLS:
            slots.append(Slot(line, BLANK, None, down))
    if down:
        raise PositionError(OnLine(row.number, why.UnpairedBracket()))
    return slots
