"""Why a position is lost, in words: a few cards that each wait for another."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from stinger.engine.cards import ACE, KING, Card
from stinger.engine.position import Position, hidden_cards
from stinger.solver.board import CARDS, DOWN, RANK, card_of, game_of, pack, reserve_of
from stinger.solver.dead_ends import IN_CELL, EasyGame, is_dead_end

MOST_CARDS = 16  # Nobody follows a longer story.


class Knot(NamedTuple):
    """`cards` has each card that the sentence names, once, in the order of first mention."""

    cards: tuple[Card, ...]
    sentence: str


class _Never(Enum):
    MOVES = auto()
    FREE = auto()


_Fact = tuple[_Never, int]


class _Reason(NamedTuple):
    """Words with a {} for the card of each fact that they rest on."""

    words: str
    facts: tuple[_Fact, ...] = ()


def explain_knot(position: Position) -> Knot | None:
    """The shortest knot that proves the position lost, of face-up cards if there is one."""
    game, board, reserve = game_of(position.rules), pack(position), reserve_of(position)
    if not is_dead_end(game, board, reserve):
        return None
    # What is still undone when the easy game comes to a stop can never be done in the real one.
    easy = EasyGame(game, board, reserve)
    easy.play_out()
    hidden = set(hidden_cards(position))
    knots = [_tell(easy, fact) for fact in _fatal_facts(easy)]
    return min(
        (knot for knot in knots if len(knot.cards) <= MOST_CARDS),
        key=lambda knot: (not hidden.isdisjoint(knot.cards), len(knot.cards), len(knot.sentence)),
        default=None,
    )


def _fatal_facts(easy: EasyGame) -> list[_Fact]:
    """Things that never happen, although no win does without them."""
    facts = []
    for card in CARDS:
        at = easy.left.find(card)
        if at >= 0 and card & RANK != KING and easy.layout[at - 1] not in easy.game.parents[card]:
            facts.append((_Never.MOVES, card))
        next_home = card == easy.home[card >> 4] + 1 and (easy.game.singly or card & RANK == ACE)
        covered = not easy.free[card] and easy.layout[easy.layout.find(card) - 1] != IN_CELL
        if card + DOWN in easy.left or (next_home and covered):
            facts.append((_Never.FREE, card))
    return facts


def _tell(easy: EasyGame, first: _Fact) -> Knot:
    """Follow the reasons until each leads back to one that has been given."""
    told, waiting = {first}, deque([first])
    named, sentences = [first[1]], []
    while waiting:
        fact = waiting.popleft()
        clauses = [f"The {card_of(fact[1]).label}"]
        while True:
            words, facts = _reason(easy, fact)
            clauses.append(words.format(*(card_of(card).label for _, card in facts)))
            named += [card for _, card in facts]
            new = [fact for fact in facts if fact not in told]
            told.update(new)
            if len(facts) != 1 or not new:
                break
            fact = new[0]
        waiting += new
        sentences.append(f"{clauses[0]} {', which '.join(clauses[1:])}.")
    if ending := _no_way_round(easy, sentences):
        sentences.append(ending)
    return Knot(tuple(map(card_of, dict.fromkeys(named))), " ".join(sentences))


def _reason(easy: EasyGame, fact: _Fact) -> _Reason:
    never, card = fact
    at = easy.layout.find(card)
    if at < 0:
        return _Reason("is on its foundation and cannot come back")
    if easy.left[at] > DOWN:
        return _Reason("lies face down under the {}", ((_Never.MOVES, easy.layout[at + 1]),))
    if easy.layout[at - 1] == IN_CELL:
        words, facts = _why_stuck(easy, card, at)
        return _Reason(f"is in a cell and {words}", facts)
    if never is _Never.FREE:
        return _Reason("lies under the {}", ((_Never.MOVES, easy.layout[at + 1]),))
    return _why_stuck(easy, card, at)


def _why_stuck(easy: EasyGame, card: int, at: int) -> _Reason:
    if card & RANK == KING:
        return _Reason(_NO_EMPTY_PILE)
    parents = [parent for parent in easy.game.parents[card] if parent != easy.layout[at - 1]]
    if not parents and easy.game.singly:
        wanted = easy.home[card >> 4] + 1
        if wanted == card:
            return _Reason(
                "cannot go home from under the {}", ((_Never.MOVES, easy.layout[at + 1]),)
            )
        return _Reason("cannot go home before the {}", ((_Never.FREE, wanted),))
    if not parents:
        return _Reason("has nowhere else to go")
    # A parent that is free, and still of no use, lies on the card itself.
    on_it = [parent for parent in parents if easy.free[parent]]
    facts = tuple((_Never.MOVES if parent in on_it else _Never.FREE, parent) for parent in parents)
    wanted_cards = [f"the {{}}{' (higher in its own pile)' * (one in on_it)}" for one in parents]
    return _Reason(f"needs {' or '.join(wanted_cards)}", facts)


_NO_EMPTY_PILE = "needs an empty pile, and no pile can be emptied"


def _no_way_round(easy: EasyGame, sentences: list[str]) -> str:
    """Closes the other ways in which the game lets a card move."""
    ways = []
    if easy.game.cells:
        ways.append("no cell can be freed")
    if easy.game.any_fills and not any(_NO_EMPTY_PILE in sentence for sentence in sentences):
        ways.append("no pile can be emptied")
    if easy.game.singly:
        ways.append("no card in the way can go home")
    return f"{', and '.join(ways).capitalize()}." if ways else ""
