"""The list of players, and what each has played, by which a person knows their own record."""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from stinger.engine.rules import GAMES
from stinger.keep import players, receipts
from stinger.keep.belongings import Belongings, records_of
from stinger.keep.fields import Record
from stinger.keep.headlines import Headline, headline_of
from stinger.keep.learning import Learning
from stinger.keep.session import Session
from stinger.keep.store import Store
from stinger.words import keeping
from stinger.words.sentence import Sentence


class PlayerEntry(TypedDict):
    id: str
    name: str  # "" for a guest.
    label: str
    playing: bool


class Undoable(TypedDict):
    receipt: str
    label: str
    warning: list[Sentence]


class Players(TypedDict):
    list: list[PlayerEntry]
    set_aside: Sentence | None
    undoable: Undoable | None


class Person(TypedDict):
    id: str
    label: str
    games: int
    wins: int
    about: list[Sentence]
    span: tuple[int, int] | None  # Their first and last game, in milliseconds since 1970.


def players_view(session: Session) -> Players:
    store = session.store
    unreadable = len(store.texts.unreadable)
    return {
        "list": [
            {
                "id": one.id,
                "name": one.name,
                "label": keeping.player_label(one),
                "playing": one.id == session.player,
            }
            for one in players.listed(store)
        ],
        "set_aside": keeping.set_aside(unreadable) if unreadable else None,
        "undoable": _undoable(store),
    }


def _undoable(store: Store) -> Undoable | None:
    key, receipt = receipts.latest(store) or ("", None)
    if not receipt:
        return None
    listed = {one.id: one for one in players.listed(store)}
    gainers = [
        listed[heir]
        for gain in receipt.gains
        if (gain.is_new or receipt.joined) and (heir := players.heir(store, gain.player))
    ]
    warning = keeping.undo_warning(receipt, gainers)
    return {"receipt": key, "label": keeping.undo_label(receipt), "warning": warning}


def person_here(store: Store, player: str) -> Person:
    plays = store.plays.headlines(player).values()
    return _person(players.entry(store, player), plays, records_of(store, player).values())


def person_in_file(them: Belongings) -> Person:
    player = players.Listed(them.id, them.name, 1)
    return _person(player, map(headline_of, them.plays), them.records.values())


def _person(player: players.Listed, plays: Iterable[Headline], records: Iterable[Record]) -> Person:
    puzzles = sum(len(one.answers) for one in records if isinstance(one, Learning))
    begun = [play for play in plays if play.state != "unplayed"]
    wins, times = sum(play.state == "won" for play in begun), [play.when for play in begun]
    by_game = Counter(play.game for play in begun)
    favourite = max(GAMES, key=by_game.__getitem__)
    return {
        "id": player.id,
        "label": keeping.player_label(player),
        "games": len(begun),
        "wins": wins,
        "about": keeping.has_played(len(begun), wins, GAMES[favourite], puzzles),
        "span": (min(times), max(times)) if times else None,
    }
