"""Every shortcut that may lead to "unwinnable" is held against the engine's own moves."""

from itertools import islice
from pathlib import Path

import pytest

from stinger.engine.moves import DRAW, play
from stinger.engine.notation import read_positions
from stinger.engine.shuffle import deal
from stinger.solver.effort import finish
from stinger.solver.klondike import decision
from stinger.solver.klondike.bits import BIT, CARD
from stinger.solver.klondike.easier import EasierGame
from stinger.solver.klondike.frame import Frame
from stinger.solver.klondike.pruning import EVERY_SHORTCUT, NO_SHORTCUT, Shortcut
from tests.solver.klondike.unpruned import KLONDIKES, decided, midgames, searched

TRAPS = read_positions((Path(__file__).parent / "traps.txt").read_text(encoding="utf-8"))


@pytest.fixture
def _lookout_from_the_start(monkeypatch):
    monkeypatch.setattr(decision, "_FIRST_TRY", 0)


def easier_game_is_won(position, first):
    frame = Frame(position)
    game = EasierGame(frame, first)
    return finish(game.wins(game.image(frame.start)))


@pytest.mark.parametrize("game", KLONDIKES)
def test_the_positions_are_of_both_kinds_and_part_way_through(game):
    for kind in (True, False):
        positions = [position for position, won in decided(game) if won is kind]
        assert sum(bool(position.stock and position.waste) for position in positions) >= 10
        assert all(any(position.foundations) for position in positions)


@pytest.mark.usefixtures("_lookout_from_the_start")
@pytest.mark.parametrize("shortcuts", [NO_SHORTCUT, *Shortcut, EVERY_SHORTCUT], ids=str)
@pytest.mark.parametrize("game", KLONDIKES)
def test_a_shortcut_changes_no_verdict(game, shortcuts):
    found = [searched(position, 600, shortcuts=shortcuts)[0] for position, _ in decided(game)]
    for (position, won), verdict in zip(decided(game), found, strict=True):
        assert verdict in (won, None), f"{shortcuts} is wrong about\n{position}"
    assert found.count(None) < len(found) / 10


@pytest.mark.usefixtures("_lookout_from_the_start")
@pytest.mark.parametrize("shortcut", Shortcut, ids=str)
@pytest.mark.parametrize("game", KLONDIKES)
def test_each_shortcut_proves_some_loss_sooner(game, shortcut):
    assert any(
        searched(position, 300, shortcuts=shortcut)[1]
        < searched(position, 300, shortcuts=NO_SHORTCUT)[1]
        for position in midgames_lost(game)
    )


def midgames_lost(game):
    positions = islice(midgames(game, "lost"), 200)
    return (position for position in positions if searched(position, 50)[0] is False)


@pytest.mark.parametrize("first", [0, 2, 6])
@pytest.mark.parametrize("game", KLONDIKES)
def test_the_easier_game_is_lost_only_where_the_real_one_is(game, first):
    proved = [won for position, won in decided(game) if not easier_game_is_won(position, first)]
    assert proved
    assert not any(proved)


@pytest.mark.usefixtures("_lookout_from_the_start")
@pytest.mark.parametrize("position", TRAPS, ids=range(len(TRAPS)))
def test_a_win_that_a_tempting_shortcut_misses_is_found(position):
    # The engine replays every win.
    assert searched(position, 2_000)[0]
    assert easier_game_is_won(position, 6)
    assert all(searched(position, 300, shortcuts=rule)[0] is not False for rule in Shortcut)


@pytest.mark.parametrize("game", KLONDIKES)
def test_the_cards_in_reach_are_those_that_drawing_shows(game):
    for position in islice(midgames(game, "reach"), 200):
        shown, here = {}, position
        for draws in range(2 * len(position.stock + position.waste) + 2):
            if here.waste:
                shown.setdefault(here.waste[-1], (draws, len(here.waste) - 1))
            here = play(here, DRAW)
        frame, waste = Frame(position), len(position.waste)
        assert {CARD[card] for card in frame.takes(frame.stock, waste)} == set(shown)
        for card in position.stock + position.waste:
            assert frame.draws_to(BIT[card], frame.stock, waste) == shown.get(card)


def test_no_verdict_differs_from_another_solvers(reference):
    rows = [row for row in reference("klondike-verdicts")[::12] if row["verdict"] != "unknown"]
    found = [searched(deal(row["game"], row["number"]), 1_000)[0] for row in rows]
    for row, won in zip(rows, found, strict=True):
        assert won in (row["verdict"] == "winnable", None), row
    assert min(found.count(True), found.count(False)) >= 5
