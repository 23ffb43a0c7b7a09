"""Export and import."""

from dataclasses import replace
from typing import TypedDict

from stinger.app.registry import request
from stinger.app.requests.opening import seat
from stinger.app.tab import Tab
from stinger.app.views.players import Person, person_here, person_in_file
from stinger.keep import backup, importing, matching, players
from stinger.keep.record_kinds import Device
from stinger.words import keeping
from stinger.words.sentence import Sentence


class File(TypedDict):
    name: str
    text: str


class IsThisYou(TypedDict):
    about: Person
    candidates: list[Person]


class Imported(TypedDict):
    question: IsThisYou | None  # If there is one, nothing was done: ask again, with its answer.
    players: int
    ended: int
    unfinished: int
    updated: int
    skipped: list[str]
    left_out: list[Person]  # Deleted here.
    summary: list[Sentence]


@request
def export_backup(tab: Tab) -> File:
    session = tab.session
    return {"name": f"stinger-{session.moment.today}.json", "text": backup.export(session.store)}


@request
def note_export(tab: Tab) -> None:
    """A whole backup has left the page."""
    store = tab.session.store
    store.put("device", replace(store.get("device", Device), exported=tab.session.moment.now))


@request
def check_backup(_tab: Tab, size: int) -> None:
    """Asked before the file is read, so that a huge one is refused at once."""
    backup.check_size(size)


@request
def import_backup(tab: Tab, text: str, answers: dict[str, str] | None = None) -> Imported:
    """`answers` says who each player in the file is: an id here, or "" for someone else."""
    session, store = tab.session, tab.session.store
    file = backup.read_backup(text)
    matches = matching.match(store, file, answers or {})
    if isinstance(matches, matching.Question):
        candidates = [person_here(store, one) for one in matches.candidates]
        question = IsThisYou(about=person_in_file(matches.about), candidates=candidates)
        return {**_outcome(importing.Imported()), "question": question, "summary": []}
    done = importing.take_in(store, file, matches, session.dice, session.moment.today)
    guest = session.player
    if done.new_players and players.is_unused_guest(store, guest) and not tab.table.position.won:
        # Nobody has played here yet: this is the file's owner, on a new device.
        seat(tab, owner := done.new_players[0])
        players.choose(store, owner)
        if guest not in matches.here.values():
            players.retire(store, guest, owner)
            store.remove_player(guest)
    session.follow()
    return _outcome(done)


def _outcome(done: importing.Imported) -> Imported:
    return {
        "question": None,
        "players": len(done.new_players),
        "ended": done.ended,
        "unfinished": done.unfinished,
        "updated": done.updated,
        "skipped": done.skipped,
        "left_out": [person_in_file(one) for one in done.deleted],
        "summary": keeping.import_summary(done),
    }
