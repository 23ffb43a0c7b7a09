"""Seeded games for checking findings, played and judged through the engine alone."""

import os
import random
from functools import cache

from stinger import deal, legal_moves
from stinger.engine.moves import play
from stinger.engine.position import has_seen_stock, unseen_cards

# STINGER_COACH_SCALE=20 pytest tests/coach checks twenty times as many games.
SCALE = int(os.environ.get("STINGER_COACH_SCALE", "1"))


def keen_move(position, dice, met, takes_back):
    """Usually one that turns a card or goes home, and one to somewhere new if there is any."""

    def appeal(move):
        after = play(position, move)
        gain = sum(position.face_down) - sum(after.face_down)
        gain += sum(after.foundations) - sum(position.foundations)
        is_new = after not in met and (takes_back or gain >= 0)
        return is_new, gain + move.to.isdigit() / 2 + dice.random()

    return max(legal_moves(position), key=appeal, default=None)


@cache
def game_played(game, number, length=200):
    """The positions and moves of a keen but thoughtless player, who stops on going round."""
    dice, positions, moves = random.Random(number), [deal(game, number)], []
    met = set(positions)
    while len(moves) < length and (move := keen_move(positions[-1], dice, met, number % 4 == 0)):
        moves.append(move)
        positions.append(play(positions[-1], move))
        if positions[-1] in met:
            break
        met.add(positions[-1])
    return positions, tuple(moves)


def moments(game, games, every):
    """Positions from all through some games, each with whether the stock has been seen."""
    for number in range(1, games * SCALE + 1):
        positions, _ = game_played(game, number)
        for index in range(len(positions) - 1, -1, -every):
            yield positions[index], has_seen_stock(positions[: index + 1])


def reshuffled(position, stock_seen, dice):
    unseen = unseen_cards(position, stock_seen=stock_seen)
    swap = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    return position._replace(
        piles=tuple(map(swapped, position.piles)),
        reserve=swapped(position.reserve),
        stock=swapped(position.stock),
    )


def wander(position, dice, length):
    """Random moves, each with the position that it is played in and the one after."""
    for _ in range(length):
        if not (legal := legal_moves(position)):
            return
        move = dice.choice(legal)
        yield position, move, (position := play(position, move))


def pile_of(position, card):
    return next((pile for pile in position.piles if card in pile), ())


def cards_named(sentences):
    return {part for one in sentences for part in one.parts if hasattr(part, "suit")}


def names_only_seen_cards(sentences, spot):
    """A card with twins is named by its face, which will do if any of them has been seen."""
    seen = {card.face for card in spot.position.rules.deck if card not in spot.unseen}
    return {card.face for card in cards_named(sentences)} <= seen
