"""Reading and writing the game's links."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from stinger.engine.errors import StingerError
from stinger.engine.moves import Line, replay
from stinger.engine.notation import read_moves, read_position
from stinger.engine.rules import SCORPION_HEAD, find_game
from stinger.engine.shuffle import deal, read_deal_number
from stinger.keep.catalogue import read_day
from stinger.play.records import CASUAL, DAILY, Save

MAX_LINK_LENGTH = 200_000
_PARAMETERS = ("game", "deal", "daily", "position", "moves")


class Link(NamedTuple):
    game: str = ""
    deal: str = ""
    position: str = ""
    day: date | None = None
    moves: Line = ()


def _parameters(address: str) -> dict[str, str]:
    if len(address) > MAX_LINK_LENGTH:
        raise StingerError(f"It is too long: the limit is {MAX_LINK_LENGTH:,} characters.")
    # People write deal numbers as #617, which a browser takes for the start of the fragment.
    query, _, fragment = re.sub("(?i)(deal=)#(?=[0-9m])", r"\1", address).partition("#")
    found: dict[str, str] = {}
    for part in (query, fragment):
        for typed, value in parse_qsl(part.lstrip("?"), keep_blank_values=True):
            name = typed.strip().lower()
            if name in _PARAMETERS and found.setdefault(name, value) != value:
                raise StingerError(f"It gives {name} twice, with different values.")
    return found


def read_link(address: str) -> Link:
    """What the part of an address from `?` or `#` on asks for. Other parameters are ignored."""
    given = _parameters(address)
    starts = [name for name in ("deal", "daily", "position") if name in given]
    if len(starts) > 1:
        raise StingerError(f"It gives both {starts[0]} and {starts[1]}, and can open only one.")
    game = find_game(given["game"]).id if "game" in given else ""
    moves = read_moves(given.get("moves", ""))
    if moves and starts in ([], ["daily"]):
        raise StingerError("It has moves, but no deal number or position to play them from.")
    if "position" in given:
        start = read_position(given["position"])
        if game and game != start.rules.id:
            raise StingerError(f"It names {game}, but its position is of {start.rules.name}.")
        replay(start, moves)
        return Link(start.rules.id, position=str(start), moves=moves)
    if "deal" in given:
        link = Link(game or SCORPION_HEAD.id, read_deal_number(given["deal"]), moves=moves)
        replay(deal(link.game, link.deal), moves)
        return link
    if "daily" in given:
        return Link(game or SCORPION_HEAD.id, day=read_day(given["daily"]))
    return Link(game)


def link_to(save: Save, moves: str = "") -> str:
    """A link to a game's start, or to the position after some moves.

    The long parts follow `#`, which never reaches the server: GitHub Pages refuses long queries.
    """
    query = f"?game={save.game}" + (f"&deal={save.deal}" if save.deal else "")
    fragment = [f"position={quote(save.position)}"] if save.position else []
    if moves:
        fragment.append(f"moves={','.join(moves.split())}")
    return f"{query}#{'&'.join(fragment)}" if fragment else query


def address_of(save: Save) -> str:
    """What the address bar shows for a board: the link that opens it again."""
    if save.kind == CASUAL:
        return f"?game={save.game}"
    if save.kind == DAILY:
        return f"?game={save.game}&daily={save.day}"
    return link_to(save, save.given)


def game_named_in(address: str) -> str | None:
    """The game of a link that is otherwise broken, so that this is the game offered instead."""
    found = re.search("(?i)[?#&]game=([^&#]*)", address)
    with suppress(StingerError):
        return find_game(unquote(found[1]) if found else "").id
    return None
