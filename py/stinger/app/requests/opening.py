"""Putting a play on the table."""

from datetime import date
from typing import TypedDict

from stinger.app.arriving import announce, arrive, visit
from stinger.app.dealing import first_play, fresh_play
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.keep import links, opening, players, trail
from stinger.keep.open_play import OpenPlay
from stinger.keep.plays import taken_up
from stinger.words import keeping


class NameWanted(TypedDict):
    """A daily waits for the player's name."""

    game: str
    day: str
    suggestion: str


def left_off(tab: Tab, player: str, game: str = "") -> OpenPlay:
    table = opening.last_played(tab.session, player, game)
    return table or fresh_play(tab, player, game or links.FIRST_GAME)


def seat(tab: Tab, player: str) -> None:
    """Give the table to a player, where they left off."""
    tab.session.show(left_off(tab, player), player)
    arrive(tab)


def name_wanted(tab: Tab, player: str, game: str, day: date) -> NameWanted | None:
    store = tab.session.store
    if players.name_of(store, player):
        return None
    names = (keeping.suggested_name(number) for number in range(1, 2 + len(store.player_ids())))
    suggestion = next(name for name in names if not players.named(store, name))
    return {"game": game, "day": str(day), "suggestion": suggestion}


@request
def choose_game(tab: Tab, game: str, play: str = "", first_deal: str = "") -> None:
    """On a first visit the page may already have put `first_deal` on the table, as `play`."""
    player = tab.session.player
    if first_deal and not opening.last_played(tab.session, player, game):
        visit(tab, first_play(tab, player, game, play, first_deal))
    else:
        visit(tab, left_off(tab, player, game))


@request
def leave_trip(tab: Tab) -> None:
    if tab.trip:
        tab.trips.pop()
        announce(tab)


@request
def back_to_my_game(tab: Tab) -> None:
    if tab.trip:
        arrive(tab)
    elif play := opening.way_back(tab.session):
        opening.go_back(tab.session, trail.opened(tab.session, play))
        arrive(tab)


@request
def new_deal(tab: Tab) -> None:
    """From a side trip it gives up nothing, since the player's game is not what they leave."""
    if tab.live:
        table = fresh_play(tab, tab.session.player, tab.table.play.game)
        (opening.visit if tab.trip else trail.deal_anew)(tab.session, table)
        arrive(tab)


@request
def take_up(tab: Tab, play: str) -> None:
    """Continue a play, which is then no longer given up."""
    table = trail.opened(tab.session, play)
    visit(tab, table._replace(play=taken_up(table.play)))


@request
def replay(tab: Tab, play: str) -> None:
    visit(tab, opening.same_cards(tab.session, trail.opened(tab.session, play).play))
