"""What a first visit is offered beside the deal on the table."""

from typing import TypedDict

from stinger.app.views.pictures import Picture, picture
from stinger.engine.rules import FREECELL, KLONDIKE, SPIDER_1
from stinger.keep import links, players
from stinger.keep.record_kinds import Device
from stinger.keep.session import Session
from stinger.words import games as words
from stinger.words.names import game_name
from stinger.words.sentence import Sentence


class Door(TypedDict):
    game: str
    name: str
    picture: Picture


class Welcome(TypedDict):
    promise: Sentence
    doors: list[Door]


def welcome_view(session: Session) -> Welcome | None:
    """Until a move is made or a game is chosen. Whoever follows a link has chosen already."""
    store = session.store
    if (
        store.get("device", Device).welcomed
        or session.play.kind != "own"
        or list(session.desk.last) != [links.FIRST_GAME]
        or players.has_played(store, session.player)
    ):
        return None
    names = {KLONDIKE: words.solitaire(), SPIDER_1: words.spider(), FREECELL: game_name(FREECELL)}
    return {
        "promise": words.promise(),
        "doors": [
            {"game": rules.id, "name": name, "picture": picture(rules.id)}
            for rules, name in names.items()
        ],
    }
