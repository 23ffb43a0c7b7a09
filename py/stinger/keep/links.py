"""Reading and writing the game's links."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from stinger.deal_lists import read_day
from stinger.engine.errors import StingerError
from stinger.engine.links import link_to as write_link
from stinger.engine.moves import Line, replay
from stinger.engine.notation import MAX_MOVES, read_moves, read_position
from stinger.engine.rules import GAMES, find_game
from stinger.engine.shuffle import deal, read_deal_number
from stinger.keep import refusals
from stinger.keep.open_play import OpenPlay, read_line
from stinger.keep.plays import Play

MAX_LINK_LENGTH = 200_000
FIRST_GAME = next(iter(GAMES))
_PARAMETERS = ("game", "deal", "daily", "position", "moves", "learn")


class Link(NamedTuple):
    game: str = ""
    deal: str = ""
    position: str = ""
    day: date | None = None
    moves: Line = ()
    learn: bool = False


def _parameters(address: str) -> dict[str, str]:
    if len(address) > MAX_LINK_LENGTH:
        raise StingerError(refusals.LinkTooLong(MAX_LINK_LENGTH))
    # People write deal numbers as #617, which a browser takes for the start of the fragment.
    query, _, fragment = re.sub("(?i)(deal=)#(?=[0-9m])", r"\1", address).partition("#")
    found: dict[str, str] = {}
    for part in (query, fragment):
        for typed, value in parse_qsl(part.lstrip("?"), keep_blank_values=True):
            name = typed.strip().lower()
            if name in _PARAMETERS and found.setdefault(name, value) != value:
                raise StingerError(refusals.GivenTwice(name))
    return found


def read_link(address: str) -> Link:
    """What the part of an address from `?` or `#` on asks for. Other parameters are ignored."""
    given = _parameters(address)
    starts = [name for name in ("deal", "daily", "position") if name in given]
    if len(starts) > 1:
        raise StingerError(refusals.TwoStarts(*starts[:2]))
    game = find_game(given["game"]).id if "game" in given else ""
    moves = read_moves(given.get("moves", ""))
    if moves and starts in ([], ["daily"]):
        raise StingerError(refusals.MovesWithoutStart())
    if "position" in given:
        start = read_position(given["position"], likely=GAMES.get(game))
        if game and game != start.rules.id:
            raise StingerError(refusals.PositionOfOtherGame(GAMES[game], start.rules))
        replay(start, moves)
        return Link(start.rules.id, position=str(start), moves=moves)
    if "deal" in given:
        link = Link(game or FIRST_GAME, read_deal_number(given["deal"]), moves=moves)
        replay(deal(link.game, link.deal), moves)
        return link
    if "daily" in given:
        return Link(game or FIRST_GAME, day=read_day(given["daily"]))
    return Link(game, learn="learn" in given)


def link_to(play: Play, line: str = "") -> str:
    """A link to a play's start, or to the position after some moves."""
    return write_link(play.game, deal=play.deal, position=play.position, moves=read_line(line))


def link_to_position(table: OpenPlay) -> str:
    play = table.play
    if table.cursor > MAX_MOVES:
        return write_link(play.game, position=str(table.position))
    moves = table.moves[: table.cursor]
    return write_link(play.game, deal=play.deal, position=play.position, moves=moves)


def address_of(play: Play) -> str:
    """What the address bar shows for a play: the link that opens it again."""
    if play.kind == "daily":
        return f"{write_link(play.game)}&daily={play.day}"
    return link_to(play, play.given) if play.kind == "link" else write_link(play.game)


def game_named_in(address: str) -> str:
    """The game of a link that is otherwise broken, so that this is the game offered instead."""
    found = re.search("(?i)[?#&]game=([^&#]*)", address)
    with suppress(StingerError):
        return find_game(unquote(found[1]) if found else "").id
    return ""
