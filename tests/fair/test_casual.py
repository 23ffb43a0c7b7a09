from random import Random

import pytest

from stinger.engine.moves import DEAL, legal_moves, replay
from stinger.engine.notation import read_position
from stinger.engine.position import hidden_cards
from stinger.engine.rules import GAMES, SCORPION, SCORPION_HEAD, WASP
from stinger.engine.shuffle import deal
from stinger.fair.casual import PATIENCE, CasualPlayer

every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)

# The 7 needs the 8, which needs the 9 that the 7 lies on.
KNOT = """
Foundations: KC KD KS
1: KH QH JH TH 9H 7H 8H
2: 6H 5H 4H 3H 2H AH
3:
4:
5:
6:
7:
"""


def with_cards_swapped(position, swaps):
    return position._replace(
        piles=tuple(tuple(swaps.get(card, card) for card in pile) for pile in position.piles),
        reserve=tuple(swaps.get(card, card) for card in position.reserve),
    )


@every_game
def test_the_engine_accepts_every_move_and_agrees_on_the_result(rules):
    player, results = CasualPlayer(rules), set()
    for number in range(1, 17 if rules.has_twins else 151):
        position = deal(rules.id, number)
        attempt = player.attempt(position, seed=number)
        assert replay(position, attempt.line)[-1].won == attempt.won
        assert len(attempt.line) < PATIENCE * (1 + rules.has_twins), (
            "the player went round in circles"
        )
        results.add(attempt.won)
    assert results == {True, False}


def test_the_player_gives_up_on_scorpion_only_when_the_engine_has_no_useful_move():
    player = CasualPlayer(SCORPION, undos=0)
    for number in range(1, 101):
        position = deal("scorpion", number)
        end = replay(position, player.attempt(position, seed=0).line)[-1]
        piles = zip(end.piles, end.face_down, strict=True)
        settled_kings = {
            pile[0] for pile, down in piles if pile and not down and pile[0].rank == 13
        }
        assert {move.card for move in legal_moves(end)} <= settled_kings


@every_game
def test_cards_not_yet_seen_make_no_difference_to_the_next_move(rules):
    player, chance = CasualPlayer(rules, undos=0), Random(1)
    for number in range(1, 9 if rules.has_twins else 61):
        position = deal(rules.id, number)
        line = player.attempt(position, seed=number).line
        played = chance.randint(0, len(line) // 2)
        unseen = hidden_cards(replay(position, line[:played])[-1])
        swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
        other = player.attempt(with_cards_swapped(position, swaps), seed=number).line
        assert other[: played + 1] == line[: played + 1]


def test_a_seed_decides_the_game():
    position = deal("scorpion-head", 1)
    lines = [CasualPlayer(SCORPION_HEAD).attempt(position, seed).line for seed in (1, 1, 2)]
    assert lines[0] == lines[1] != lines[2]


def test_undos_win_more_games():
    deals = [deal("wasp", number) for number in range(1, 101)]
    without, with_undos = (
        sum(player.wins(position, 4, seed=0) for position in deals)
        for player in (CasualPlayer(WASP, undos=0), CasualPlayer(WASP))
    )
    assert without < with_undos


@pytest.mark.parametrize(("game", "wins"), [("scorpion", 0), ("scorpion-head", 5), ("wasp", 5)])
def test_a_knot_is_undone_where_a_cell_or_an_empty_pile_allows(game, wins):
    position = read_position(f"Game: {game}{KNOT}")
    assert CasualPlayer(position.rules).wins(position, 5, seed=0) == wins


def test_the_reserve_is_dealt_before_giving_up():
    for number in range(1, 21):
        assert DEAL in CasualPlayer(WASP).attempt(deal("wasp", number), seed=0).line
