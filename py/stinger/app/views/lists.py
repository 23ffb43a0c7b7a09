"""Lists of plays and lines."""

from itertools import takewhile
from typing import TypedDict

from stinger.engine.rules import GAMES
from stinger.keep.headlines import Headline
from stinger.keep.open_play import OpenPlay
from stinger.keep.plays import Kind
from stinger.keep.session import Session
from stinger.words import plays
from stinger.words.names import game_name
from stinger.words.sentence import Sentence


class PlayEntry(TypedDict):
    id: str
    game: str
    game_name: str
    kind: Kind
    title: Sentence
    moves: int
    details: list[Sentence]
    on_table: bool


class Unfinished(TypedDict):
    plays: list[PlayEntry]  # The latest first.
    more: int


class LineEntry(TypedDict):
    line: str
    about: Sentence


def play_entry(session: Session, play: Headline) -> PlayEntry:
    return {
        "id": play.id,
        "game": play.game,
        "game_name": game_name(GAMES[play.game]),
        "kind": play.kind,
        "title": plays.title(play.deal, play.day),
        "moves": play.moves,
        "details": _progress(session, play),
        "on_table": play.id == session.play.id,
    }


def _progress(session: Session, play: Headline) -> list[Sentence]:
    """One that is back at its start tells how far it had got, which its headline does not know."""
    at_start = play.state == "unfinished" and not play.moves
    if at_start and (whole := session.store.plays.get(session.player, play.id)):
        furthest = max((len(line.split()) for line in whole.lines), default=0)
        return [plays.restarted(furthest), plays.clock(whole.spent)]
    return [plays.move_count(play.moves), plays.clock(play.clock)]


def unfinished_view(session: Session, most: int) -> Unfinished:
    everything = session.store.plays.headlines(session.player).values()
    waiting = [play for play in everything if play.state == "unfinished"]
    waiting.sort(key=lambda play: (play.when, play.id), reverse=True)
    entries = [play_entry(session, play) for play in waiting[:most]]
    return {"plays": entries, "more": len(waiting) - len(entries)}


def lines_view(table: OpenPlay) -> list[LineEntry]:
    entries: list[LineEntry] = []
    for line in table.play.other_lines:
        alike = map(str.__eq__, line.split(), table.play.line.split())
        shared = sum(takewhile(bool, alike))
        entries.append({"line": line, "about": plays.line_tried(len(line.split()), shared + 1)})
    return entries
