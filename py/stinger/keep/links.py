"""Reading and writing the game's links."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from stinger.deal_lists import read_day
from stinger.engine.errors import StingerError
from stinger.engine.links import link_to as write_link
from stinger.engine.moves import Line, replay
from stinger.engine.notation import MAX_MOVES, read_moves, read_position
from stinger.engine.position import Position
from stinger.engine.rules import GAMES, Rules, find_game, game_called
from stinger.engine.shuffle import deal, read_deal_number
from stinger.keep import refusals
from stinger.keep.open_play import OpenPlay, read_line
from stinger.keep.plays import Play

MAX_LINK_LENGTH = 200_000
FIRST_GAME = next(iter(GAMES))
_PARAMETERS = ("game", "deal", "daily", "position", "moves", "learn", "puzzle")
_IN_A_LINK = re.compile(rf"(?i)[?#](?=(?:\S*?[&#])?(?:{'|'.join(_PARAMETERS)})=)\S+")
_NAME_ENDS = re.compile(r"[ #]|(?<=[^\W\d])(?=\d)")
_LONGEST_TYPED = 200


class Link(NamedTuple):
    game: str = ""
    deal: str = ""
    position: str = ""
    day: date | None = None
    moves: Line = ()
    learn: bool = False
    puzzle: str = ""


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
    starts = [name for name in ("deal", "daily", "position", "puzzle") if name in given]
    if len(starts) > 1:
        raise StingerError(refusals.TwoStarts(*starts[:2]))
    game = find_game(given["game"]).id if "game" in given else ""
    written = given.get("moves", "")
    if starts in ([], ["daily"], ["puzzle"]) and written.strip(" ,;"):
        raise StingerError(refusals.MovesWithoutStart())
    if "position" in given:
        start = read_position(given["position"], likely=GAMES.get(game))
        if game and game != start.rules.id:
            raise StingerError(refusals.PositionOfOtherGame(GAMES[game], start.rules))
        return Link(start.rules.id, position=str(start), moves=_played(start, written))
    if "deal" in given:
        game = game or FIRST_GAME
        number = read_deal_number(given["deal"], GAMES[game])
        return Link(game, number, moves=_played(deal(game, number), written))
    if "daily" in given:
        return Link(game or FIRST_GAME, day=read_day(given["daily"]))
    if puzzle := given.get("puzzle", "").strip().lower():
        return Link(game or FIRST_GAME, puzzle=puzzle)
    return Link(game, learn="learn" in given)


def _played(start: Position, written: str) -> Line:
    replay(start, moves := read_moves(written, start))
    return moves


def read_typed(typed: str, on_table: Rules, names: Mapping[str, Rules]) -> Link:
    """What someone asks for with a number, a game, both, as in "Wasp 617", or one of our links.

    `names` are the games' in the player's language, case-folded.
    """
    if found := _IN_A_LINK.search(typed):
        link = read_link(found[0].rstrip(".,;!)]>\"'"))
        return link._replace(game=link.game or on_table.id)
    text = " ".join(typed[:_LONGEST_TYPED].split())

    def called(name: str) -> Rules | None:
        return names.get(name.strip(" ,.:").casefold()) or game_called(name)

    # "Klondike 3" is a deal, and "Klondike 3 617" is one of the longest name that it starts with.
    ends = [] if text.lower() in GAMES else [end.start() for end in _NAME_ENDS.finditer(text)]
    for end in reversed(ends):
        if (rules := called(text[:end])) and re.search(r"\d", number := text[end:].lstrip(" ,.:")):
            if number[0].isalpha() and called(text):
                break  # The digit is part of a name: "Klondike, draw 3".
            return Link(rules.id, read_deal_number(number, rules))
    if rules := called(text):
        return Link(rules.id)
    if other := re.fullmatch(r"(?i)(?!game|deal|number)([^\W\d]{3}\D*?)[ ,#]+\d+", text):
        find_game(other[1])  # Refuses it, and lists the games.
    return Link(on_table.id, read_deal_number(typed, on_table))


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
