"""Every shortcut that may lead to "unwinnable" is held against a search that takes none."""

import pytest

from stinger import Verdict, deal, read_position
from stinger.deal_lists import graded_deals
from stinger.solver.best_first import BestFirst
from stinger.solver.effort import Budget, finish
from stinger.solver.scorpion.board import game_of, pack, reserve_of
from stinger.solver.scorpion.dead_ends import is_dead_end
from stinger.solver.scorpion.loans import lacks_empty_piles
from stinger.solver.scorpion.masks import ALL
from stinger.solver.scorpion.pairs import kings_never_meet
from stinger.solver.scorpion.pruning import EVERY_RULE, Pruning
from stinger.solver.scorpion.tightening import Tightening
from stinger.solver.scorpion.twins import Twins
from tests.solver.midgames import SCORPIONS, decided, searched

GAMES_OF_RULE = {
    Pruning.DEAD_ENDS: ["chinese", "scorpion", "wasp", "dragon", "yukon", "russian"],
    Pruning.SPENT_CARDS: ["chinese", "dragon", "yukon", "russian"],
    Pruning.LATE_PARKING: ["wasp", "dragon"],
    Pruning.LATE_CELLS: ["scorpion-head"],
    Pruning.CLEAR_CELLS: ["scorpion-head"],
}


def dead_end(position):
    return is_dead_end(game_of(position.rules), pack(position), reserve_of(position))


def loans(position):
    return finish(lacks_empty_piles(position, Budget(2000)))


def pairs(position):
    return finish(kings_never_meet(position))


def runs_out(search):
    finish(search.run(3000))
    return search.exhausted


def tightening(position):
    return runs_out(Tightening(position, Budget(3000), light=0))


def light_cards(position):
    return runs_out(Tightening(position, Budget(3000), light=ALL))


def twins(position):
    return runs_out(BestFirst(Twins(position), Budget(3000)))


GAMES_OF_PROOF = {
    dead_end: GAMES_OF_RULE[Pruning.DEAD_ENDS],
    loans: ["wasp", "dragon"],
    pairs: ["chinese", "yukon", "russian"],
    twins: ["chinese", "yukon", "russian"],
    tightening: ["scorpion-head", "scorpion"],
    light_cards: ["scorpion-head"],
}


def check_rule(rule, positions):
    pruned = [searched(position, rule, 3000) for position, _, _ in positions]
    for (position, verdict, _), (found, _) in zip(positions, pruned, strict=True):
        assert found in (verdict, Verdict.UNKNOWN), f"{rule} is wrong about\n{position}"
    assert sum(found is Verdict.UNKNOWN for found, _ in pruned) < len(positions) / 20
    assert [cost for _, cost in pruned] != [cost for _, _, cost in positions], f"{rule} never ran"


def check_proof(proof, positions):
    proved = [(position, verdict) for position, verdict, _ in positions if proof(position)]
    assert [str(position) for position, verdict in proved if verdict is Verdict.WINNABLE] == []
    assert proved, f"{proof.__name__} proved nothing"


def test_every_rule_is_listed():
    assert set(GAMES_OF_RULE) == set(Pruning)


# One test for each game, since finding its positions takes most of the time.
@pytest.mark.parametrize("game", SCORPIONS)
def test_no_rule_or_proof_changes_a_verdict(game):
    positions = decided(game)
    for rule in [*(rule for rule, games in GAMES_OF_RULE.items() if game in games), EVERY_RULE]:
        check_rule(rule, positions)
    for proof in (proof for proof, games in GAMES_OF_PROOF.items() if game in games):
        check_proof(proof, positions[::4] if proof is pairs else positions)  # That one is slow.


@pytest.mark.parametrize("proof", [twins, tightening, light_cards])
def test_no_easier_game_loses_a_hard_deal_that_ships(proof):
    """An unpruned search decides only late positions, and these have the reserve still to deal."""
    for game in GAMES_OF_PROOF[proof]:
        assert [n for n in graded_deals(game, "hard")[:15] if proof(deal(game, n))] == []


@pytest.mark.parametrize("proof", GAMES_OF_PROOF)
def test_no_proof_is_fooled_by_a_narrow_win(proof, reference):
    texts = [trap["position"] for trap in reference("traps")]
    texts += [game["winnable"] for game in reference("lost-games")]
    positions = [one for one in map(read_position, texts) if one.rules.id in GAMES_OF_PROOF[proof]]
    assert positions
    assert [str(position) for position in positions if proof(position)] == []
