"""What the player types or pastes in Open a deal. Either of its fields takes any of these."""

import re
from typing import TypedDict

from stinger.app import coaching, lessons
from stinger.app.arriving import visit
from stinger.app.learning.solving import set_puzzle
from stinger.app.registry import request
from stinger.app.requests.dailies import open_daily
from stinger.app.requests.opening import NameWanted, choose_game
from stinger.app.tab import Tab
from stinger.engine.errors import DealNumberError, PositionError, UnknownGameError
from stinger.engine.misreadings import GameNotNamed, NoPosition
from stinger.engine.notation import read_position
from stinger.engine.rules import GAMES
from stinger.keep import links, opening, trail
from stinger.words.names import game_name
from stinger.words.refusals import which_game
from stinger.words.sentence import Sentence


class Choice(TypedDict):
    name: str
    asks: dict[str, str]  # What `open_position` takes to open the text as this game.


class WhichGame(TypedDict):
    """A layout fits several games."""

    question: Sentence
    choices: list[Choice]


@request
def open_deal(tab: Tab, number: str) -> WhichGame | NameWanted | None:
    if re.fullmatch(r'[\d\s,"]*', number) and sum(map(str.isdigit, number)) >= 100:
        return open_position(tab, number)  # A Klondike deal, as its 156 digits.
    return _follow(tab, _typed_link(tab, number))


@request
def open_position(tab: Tab, text: str, game: str = "") -> WhichGame | NameWanted | None:
    try:
        position = read_position(text, game or None, likely=tab.table.position.rules)
    except PositionError as error:
        if isinstance(error.fact, GameNotNamed):
            choices: list[Choice] = [
                {"name": game_name(rules), "asks": {"text": text, "game": rules.id}}
                for rules in error.fact.games
            ]
            return {"question": which_game(), "choices": choices}
        if not isinstance(error.fact, NoPosition):
            raise
        try:
            link = _typed_link(tab, text)
        except (DealNumberError, UnknownGameError):
            raise error from None
        return _follow(tab, link)
    _follow(tab, links.Link(position.rules.id, position=str(position)))
    trail.restart(tab.session)  # The verdict is to be its own, not that of moves made last time.
    coaching.look(tab, active=True)
    coaching.judge(tab)
    return None


def _typed_link(tab: Tab, typed: str) -> links.Link:
    names = {game_name(rules).casefold(): rules for rules in GAMES.values()}
    return links.read_typed(typed, tab.table.position.rules, names)


def _follow(tab: Tab, link: links.Link) -> NameWanted | None:
    if link.day:
        return open_daily(tab, link.game, str(link.day))
    if link.puzzle:
        set_puzzle(tab, "level", link.puzzle, link.game)
    elif link.deal or link.position:
        visit(tab, opening.linked_play(tab.session, tab.session.player, link))
    else:
        choose_game(tab, link.game)
    if link.learn:
        lessons.learn_exercise(tab)
    return None
