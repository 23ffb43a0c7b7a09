"""Moves, and taking them back. None does anything while a review has the table."""

from typing import TypedDict

from stinger.app.arriving import announce
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.app.views.table import card_ids
from stinger.coach.spent import spent_moves
from stinger.engine.cards import Card
from stinger.engine.errors import IllegalMoveError
from stinger.engine.events import taken_back, what_happened
from stinger.engine.moves import (
    DEAL,
    DRAW,
    HOME,
    Line,
    Move,
    card_moved,
    legal_moves,
    lift_of,
    replay,
    why_not_lifted,
    written,
)
from stinger.engine.notation import read_card
from stinger.engine.position import Position, has_seen_stock, places_of
from stinger.engine.shortcuts import finishing_line, tap_move, why_no_tap
from stinger.keep import trail
from stinger.keep.open_play import OpenPlay
from stinger.keep.record_kinds import setting_in


class Tapped(TypedDict):
    pick_up: bool  # It has a move that no tap makes, such as to a cell. A second tap says where.


def make_moves(tab: Tab, *moves: Move) -> None:
    """Play moves for the player, with any that the player's settings add to them."""
    before = tab.table
    automatic: Line = ()
    if tab.trip:
        tab.trip.check(moves)
    elif getattr(tab.session.settings, setting_in(before.position.rules, "send_home")):
        after = before.after_all(moves)
        automatic = spent_moves(after.history, after.moves[: after.cursor])
    tab.keeper.play_on(before.after_all(moves, automatic))
    _note_moves(tab, before)


def _note_moves(tab: Tab, before: OpenPlay) -> None:
    table, tab.link_pending = tab.table, False
    for index in range(before.cursor, table.cursor):
        tab.events += what_happened(*_step(table, index))


def _step(table: OpenPlay, index: int) -> tuple[Position, Move, Position]:
    return table.positions[index], table.moves[index], table.positions[index + 1]


def _is_in_play(tab: Tab, play: str) -> bool:
    """Whether the card that the player touched is still on the table."""
    return tab.live and play == tab.table.play.id


def _touched(tab: Tab, card: str, card_id: int) -> Card | None:
    """The very card. Only its id in the table's view tells it from its twins."""
    face, ids = read_card(card), card_ids(tab.table.positions[0])
    twins = [one for one in ids if one.face == face]
    return next((one for one in twins if len(twins) == 1 or ids[one] == card_id), None)


@request
def tap(tab: Tab, card: str, play: str, card_id: int = -1) -> Tapped:
    position, tapped = tab.table.position, _touched(tab, card, card_id)
    if tapped is None or not _is_in_play(tab, play):
        return {"pick_up": False}
    if move := tap_move(position, tapped, to_cell=tab.session.device_settings.tap_to_cell):
        make_moves(tab, move)
        return {"pick_up": False}
    others = [one for one in legal_moves(position) if card_moved(position, one) == tapped]
    if not others or lift_of(position, tapped).source.kind == "foundation":
        raise IllegalMoveError(why_no_tap(position, tapped))
    if tab.trip:
        tab.trip.check(others[:1])
    return {"pick_up": True}


@request
def drop(tab: Tab, card: str, place: str, play: str, card_id: int = -1) -> None:
    position, dropped = tab.table.position, _touched(tab, card, card_id)
    if dropped is None or not _is_in_play(tab, play):
        return
    rules, lift = position.rules, lift_of(position, dropped)
    # A written move would be taken for a twin higher up in the same pile.
    if rules.has_twins and (stuck := why_not_lifted(position, lift)):
        raise IllegalMoveError(stuck)
    # Any foundation stands for the card's own.
    home = place in places_of(rules) and places_of(rules)[place].kind == "foundation"
    make_moves(tab, written(rules, dropped, lift.source.name, HOME if home else place))


@request
def gather(tab: Tab, play: str) -> None:
    """Send home every card that can go, lowest first."""
    position, line = tab.table.position, []
    while home := [move for move in legal_moves(position) if move.to == HOME]:
        line.append(min(home))
        position = replay(position, line[-1:])[-1]
    if line and _is_in_play(tab, play):
        make_moves(tab, *line)


@request
def deal(tab: Tab) -> None:
    if tab.live:
        make_moves(tab, DEAL)


@request
def draw(tab: Tab) -> None:
    if tab.live:
        make_moves(tab, DRAW)


@request
def finish(tab: Tab) -> None:
    line = finishing_line(tab.table.position, stock_seen=has_seen_stock(tab.table.history))
    if line and tab.live:
        make_moves(tab, *line)


@request
def undo(tab: Tab, held: bool = False) -> None:
    """A held key or button stops at the start of the play."""
    before = tab.table
    if tab.live and before.cursor:
        tab.keeper.keep(before.undone())
        if tab.table.cursor < before.cursor:  # A side trip may keep to where it began.
            position, move, _ = _step(before, tab.table.cursor)
            tab.events.append(taken_back(position, move))
    elif not (tab.trip or held) and trail.undo_press(tab.session):
        announce(tab)


@request
def redo(tab: Tab, held: bool = False) -> None:
    """Moves come before a press of New deal or Restart, so that none is ever out of reach."""
    before = tab.table
    if tab.live and before.cursor < len(before.moves):
        (tab.trip.keep if tab.trip else tab.session.go_on)(before.step(1))
        _note_moves(tab, before)
    elif not (tab.trip or held) and trail.redo_press(tab.session):
        announce(tab)


@request
def restart(tab: Tab) -> None:
    if tab.live and tab.table.cursor:
        if tab.trip:
            tab.trip.keep(tab.table.at(0))
        else:
            trail.restart(tab.session)
        announce(tab)


@request
def change_setting(tab: Tab, name: str, value: str | bool) -> None:
    tab.session.set(setting_in(tab.table.position.rules, name), value)
