"""Who is playing: adding, renaming, deleting and joining players, and undoing a join or import."""

from typing import TypedDict

from stinger.app.arriving import arrive
from stinger.app.registry import request
from stinger.app.requests.opening import seat
from stinger.app.tab import Tab
from stinger.app.views.players import Person, Players, person_here, players_view
from stinger.engine.errors import StingerError
from stinger.keep import joining, players, receipts, undoing
from stinger.keep.record_kinds import Desk, Device
from stinger.keep.refusals import PlayersChanged
from stinger.keep.store import Store
from stinger.words import keeping
from stinger.words.sentence import Sentence


class Joinable(TypedDict):
    playing: Person
    others: list[Person]


class _Followed:
    undos = 0  # How many of the device's this tab has caught up with.


def keep_seat(tab: Tab) -> None:
    """Follow a deletion, a join or an undo, whether it was made in this tab or in another."""
    session, store, followed = tab.session, tab.session.store, tab.state(_Followed)
    joining.sweep(store)
    undos, heir = store.get("device", Device).undos, players.heir(store, session.player)
    if session.player and not heir:
        seat(tab, players.last_player(store, session.dice))
    elif heir and (heir, undos) != (session.player, followed.undos):
        if not (table := store.plays.open(heir, session.play.id)):
            seat(tab, heir)
        elif (heir, table.play) != (session.player, session.play):
            session.show(table, heir)
            arrive(tab)
    followed.undos = undos


def _check_here(store: Store, *wanted: str) -> None:
    if not {*wanted} <= {*store.player_ids()}:
        raise StingerError(PlayersChanged())


@request
def list_players(tab: Tab) -> Players:
    return players_view(tab.session)


@request
def switch_player(tab: Tab, player: str) -> None:
    _check_here(tab.session.store, player)
    _sit_down(tab, player)


def _sit_down(tab: Tab, player: str) -> None:
    seat(tab, player)
    players.choose(tab.session.store, player)


@request
def add_player(tab: Tab, name: str) -> None:
    player = players.new_id(tab.session.dice)
    players.give_name(tab.session.store, player, name)
    _sit_down(tab, player)


@request
def rename_player(tab: Tab, player: str, name: str) -> None:
    _check_here(tab.session.store, player)
    players.give_name(tab.session.store, player, name)


@request
def delete_player(tab: Tab, player: str) -> None:
    store = tab.session.store
    _check_here(store, player)
    _fetch_tables(store)
    receipts.forget(store, player)
    players.delete(store, player)
    keep_seat(tab)


@request
def list_joinable(tab: Tab) -> Joinable:
    store, playing = tab.session.store, tab.session.player
    others = [person_here(store, one.id) for one in players.listed(store) if one.id != playing]
    return {"playing": person_here(store, playing), "others": others}


@request
def join_players(tab: Tab, player: str, other: str) -> list[Sentence]:
    session, store = tab.session, tab.session.store
    _check_here(store, player, other)
    if player == other:
        raise StingerError(PlayersChanged())
    _fetch_tables(store)
    both = players.entry(store, player), players.entry(store, other)
    joining.join(store, player, other, session.moment.today)
    keep_seat(tab)
    session.follow()
    return keeping.joined(*both)


@request
def undo_change(tab: Tab, receipt: str) -> list[Sentence]:
    """Undo the latest import or join, which `receipt` has to name."""
    store = tab.session.store
    key, latest = receipts.latest(store) or ("", None)
    if not latest or key != receipt:
        raise StingerError(PlayersChanged())
    _fetch_tables(store)
    kept = undoing.undo(store, key, latest, tab.session.dice)
    keep_seat(tab)
    return keeping.undone(latest, kept)


def _fetch_tables(store: Store) -> None:
    """Whatever may have to come onto the table is read before anything is changed."""
    store.plays.fetch(
        (player, play.id)
        for player in store.player_ids()
        for table in [store.get(f"desk/{player}", Desk).table]
        for play in store.plays.headlines(player).values()
        if play.state == "unfinished" or play.id == table
    )
