"""What a simple player thinks of doing, in any game. The tests hold it to the engine's moves."""

from typing import Final

from stinger.coach.principles.table import UNKNOWN, Table, is_king
from stinger.engine.rules import Family, Fill
from stinger.solver.spider.features import RANK

_RUNS: Final = tuple(bytes(range(16 * suit + 13, 16 * suit, -1)) for suit in range(4))


def ideas(table: Table) -> list[Table]:
    """Each is a move, a card fetched from the stock, or a few cards put into cells."""
    game, up = table.game, table.up
    takers = [[n for n in range(len(up)) if not up[n]][:1]] * 64
    if game.rules.empty_pile_takes is Fill.KING:
        takers = [takers[0] if is_king(card) else [] for card in range(64)]
    for n in range(len(up)):
        for child in game.children[up[n][-1]] if up[n] else b"":
            takers[child] = [n, *takers[child]]
    found: list[Table] = []
    for source in range(len(up)):
        _from_a_pile(table, source, takers, found)
    for card in table.cells + _in_reach(table):
        if game.singly and table.home[card >> 4] == (card & RANK) - 1:
            found.append(_sent_home(_without(table, card), card))
        for target in takers[card]:
            found.append(put(_without(table, card), bytes((card,)), target))
    if table.deals and (game.rules.reserve or all(up)):
        found.append(table.dealt())
    if table.new_stock:
        drawn, count = table.copy(), min(game.rules.draws, table.new_stock)
        drawn.talon += UNKNOWN * count
        drawn.drawn, drawn.new_stock = len(drawn.talon), table.new_stock - count
        found.append(drawn)
    return found


def _from_a_pile(table: Table, source: int, takers: list[list[int]], found: list[Table]) -> None:
    game, pile, family = table.game, table.up[source], table.game.rules.family
    free, empty = game.rules.cells - len(table.cells), table.up.count(b"")
    for at in range(len(pile) - 1, -1, -1):
        card, under = pile[at], pile[at - 1] if at else 0
        built, frees = game.builds[64 * card + under], table.home[under >> 4] == (under & RANK) - 1
        for target in takers[card]:
            onto = table.up[target]
            suits_better = bool(onto) and onto[-1] == card + 1 != under
            spider = family is Family.SPIDER and under != card + 1 and (suits_better or not onto)
            has_point = not built or (game.singly and frees) or spider
            most = (free + 1) << max(empty - (not onto), 0) if family is Family.FREECELL else 99
            whole_pile = not (at or table.down[source] or onto)
            if target != source and has_point and not whole_pile and len(pile) - at <= most:
                found.append(put(_lifted(table, source, at), pile[at:], target))
        joined = under == card + 1 if family is Family.SPIDER else built
        if not (joined or family is Family.SCORPION):
            break
    if pile and game.singly and table.home[pile[-1] >> 4] == (pile[-1] & RANK) - 1:
        found.append(_sent_home(_lifted(table, source, len(pile) - 1), pile[-1]))
    for at in range(max(len(pile) - free, 0), len(pile)):
        aside = _lifted(table, source, at)
        aside.cells += pile[at:]
        found.append(aside)


def _in_reach(table: Table) -> bytes:
    talon, draws, drawn = table.talon, table.game.rules.draws, table.drawn
    if table.new_stock or not talon:
        return talon[-1:]
    return bytes(sorted({*talon[draws - 1 :: draws], *talon[drawn - 1 :: draws], talon[-1]}))


def _without(table: Table, card: int) -> Table:
    """A card of a cell or of the talon."""
    then, alone = table.copy(), bytes((card,))
    if card in table.cells:
        then.cells = table.cells.replace(alone, b"")
    else:
        then.drawn, then.talon = table.talon.index(card), table.talon.replace(alone, b"")
    return then


def _lifted(table: Table, source: int, at: int) -> Table:
    then = table.copy()
    then.up[source] = table.up[source][:at]
    return put(then, b"", source)


def put(table: Table, cards: bytes, target: int) -> Table:
    """Changes the table: a finished run then leaves, and a face-down card on top turns."""
    pile = table.up[target] + cards
    while len(pile) >= len(_RUNS[0]) and not table.game.singly and pile.endswith(_RUNS):
        table.home = table.home.copy()
        table.home[pile[-1] >> 4] += len(_RUNS[0])
        pile = pile[: -len(_RUNS[0])]
    if not pile and table.down[target]:
        table.down = table.down.copy()
        table.down[target] -= 1
        pile = UNKNOWN
    table.up[target] = pile
    return table


def _sent_home(table: Table, card: int) -> Table:
    table.home = table.home.copy()
    table.home[card >> 4] += 1
    return table
