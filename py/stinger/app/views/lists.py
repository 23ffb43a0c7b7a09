"""Lists of plays, games and lines."""

from itertools import takewhile
from typing import TypedDict

from stinger.app.views.table import Arrangement, table_view
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.keep import opening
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


class GameEntry(TypedDict):
    id: str
    name: str
    current: bool
    in_progress: PlayEntry | None
    picture: Arrangement  # Of a deal, as it starts.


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
        "details": [plays.move_count(play.moves), plays.clock(play.clock)],
        "on_table": play.id == session.play.id,
    }


def unfinished_view(session: Session, most: int) -> Unfinished:
    everything = session.store.plays.headlines(session.player).values()
    waiting = [play for play in everything if play.state == "unfinished"]
    waiting.sort(key=lambda play: (play.when, play.id), reverse=True)
    entries = [play_entry(session, play) for play in waiting[:most]]
    return {"plays": entries, "more": len(waiting) - len(entries)}


def games_view(session: Session, on_show: str) -> list[GameEntry]:
    entries: list[GameEntry] = []
    for rules in GAMES.values():
        last, start = opening.left_in(session, session.player, rules.id), deal(rules.id, 1)
        entries.append(
            {
                "id": rules.id,
                "name": game_name(rules),
                "current": rules.id == on_show,
                "in_progress": play_entry(session, last)
                if last and last.state == "unfinished"
                else None,
                "picture": table_view(start, start, last=None),
            }
        )
    return entries


def lines_view(table: OpenPlay) -> list[LineEntry]:
    entries: list[LineEntry] = []
    for line in table.play.other_lines:
        alike = map(str.__eq__, line.split(), table.play.line.split())
        shared = sum(takewhile(bool, alike))
        entries.append({"line": line, "about": plays.line_tried(len(line.split()), shared + 1)})
    return entries
