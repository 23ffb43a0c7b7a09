"""The engine's moves, against the rules written out again with none of its code or data."""

from itertools import pairwise

import pytest

from stinger import legal_moves
from stinger.engine.moves import with_very_cards
from stinger.engine.rules import GAMES
from tests.positions import SPIDERS, random_game

IN_SUIT = {"scorpion-head", "scorpion", "wasp", "dragon", "russian"}
ANY_CARD_FILLS = {"wasp", "dragon", "freecell", *SPIDERS}
AS_RUNS = {"scorpion-head", "scorpion", "wasp", *SPIDERS}


def fits(game, card, pile):
    if not pile:
        return game in ANY_CARD_FILLS or card.rank == 13
    is_red = [str(one)[1] in "DH" for one in (card, pile[-1])]
    suits_do = card.suit == pile[-1].suit if game in IN_SUIT else is_red[0] != is_red[1]
    return pile[-1].rank == card.rank + 1 and (suits_do or game in SPIDERS)


def lifts(game, cards):
    if game in SPIDERS:
        return all((a.suit, a.rank) == (b.suit, b.rank + 1) for a, b in pairwise(cards))
    return game != "freecell" or all(fits(game, b, [a]) for a, b in pairwise(cards))


def groups(position):
    """Whatever can be picked up, with the pile that it lies in."""
    game = position.rules.id
    for pile, down in zip(position.piles, position.face_down, strict=True):
        yield from ((pile[at:], pile) for at in range(down, len(pile)) if lifts(game, pile[at:]))
    yield from (((card,), None) for card in (*position.cells, *position.waste[-1:]) if card)


def plain_moves(position):
    """But for those that take a card back from its foundation."""
    game, free, empty = position.rules.id, position.cells.count(None), position.piles.count(())
    for cards, source in groups(position):
        card = cards[0]
        for number, pile in enumerate(position.piles, 1):
            room = (free + 1) * 2 ** (empty - (not pile)) if game == "freecell" else 104
            if (pile != source or not pile) and fits(game, card, pile) and len(cards) <= room:
                yield card, str(number)
        if len(cards) == 1 and source:
            yield from (
                (card, x) for x, held in zip("abcd", position.cells, strict=False) if not held
            )
        if (
            len(cards) == 1
            and game not in AS_RUNS
            and position.foundations[card.suit] == card.rank - 1
        ):
            yield card, "f"
    if position.reserve or (game in SPIDERS and position.stock and not empty):
        yield None, "deal"
    if game.startswith("klondike") and (position.stock or position.waste):
        yield None, "draw"


@pytest.mark.parametrize("game", GAMES)
def test_the_legal_moves_are_those_of_the_plain_rules(game):
    for number in range(1, 9):
        for position in random_game(game, number, 120)[0][::3]:
            moves = (with_very_cards(position, (move,))[0] for move in legal_moves(position))
            in_play = {None, *(cards[0] for cards, _ in groups(position))}
            at_home = game not in AS_RUNS and position.foundations
            found = {
                (move.card, move.to)
                for move in moves
                if move.card in in_play or not at_home or move.card.rank > at_home[move.card.suit]
            }
            assert found == set(plain_moves(position)), str(position)
