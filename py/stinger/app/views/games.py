"""The list of games: the player's own, and then the others by family."""

from typing import TypedDict

from stinger.app.views.lists import PlayEntry, play_entry
from stinger.app.views.pictures import Picture, picture
from stinger.engine.rules import GAMES, Family, Rules
from stinger.keep import opening
from stinger.keep.session import Session
from stinger.words import games as words
from stinger.words.names import game_name
from stinger.words.sentence import Sentence

_MOST_OWN = 4  # Any more, and the families would be empty for someone who has tried them all.
_CLASSICS = (Family.KLONDIKE, Family.SPIDER, Family.FREECELL)


class Variant(TypedDict):
    id: str
    label: Sentence


class GameEntry(TypedDict):
    id: str  # Of an entry with variants, the one that is on show or was last played.
    name: str
    current: bool
    in_progress: PlayEntry | None
    picture: Picture
    variants: list[Variant]


class GameGroup(TypedDict):
    title: str
    games: list[GameEntry]


def own_games(session: Session) -> list[str]:
    """Those in which the player has made a move, the latest first."""
    latest: dict[str, int] = {}
    for play in session.store.plays.headlines(session.player).values():
        if play.state != "unplayed":
            latest[play.game] = max(play.when, latest.get(play.game, 0))
    return sorted(latest, key=latest.__getitem__, reverse=True)


def best_known_first() -> list[Rules]:
    families = list(dict.fromkeys((*_CLASSICS, *Family)))
    return sorted(GAMES.values(), key=lambda rules: families.index(rules.family))


def games_view(session: Session, on_show: str) -> list[GameGroup]:
    played = own_games(session)
    own = list(dict.fromkeys(_variants(GAMES[game]) for game in played))[:_MOST_OWN]
    others = [one for one in dict.fromkeys(map(_variants, best_known_first())) if one not in own]
    groups = {
        words.own(): own,
        words.classics(): [one for one in others if one[0].family in _CLASSICS],
        words.scorpions(): [one for one in others if one[0].family not in _CLASSICS],
    }
    return [
        {"title": title, "games": [_entry(session, one, on_show, played) for one in entries]}
        for title, entries in groups.items()
        if entries
    ]


def _variants(rules: Rules) -> tuple[Rules, ...]:
    """The games that share its entry."""
    if rules.family is not Family.SPIDER:
        return (rules,)
    return tuple(other for other in GAMES.values() if other.family is rules.family)


def _entry(
    session: Session, variants: tuple[Rules, ...], on_show: str, played: list[str]
) -> GameEntry:
    ids = [rules.id for rules in variants]
    game = next(one for one in (on_show, *played, *ids) if one in ids)
    last = opening.left_in(session, session.player, game)
    choice = variants if len(variants) > 1 else ()
    return {
        "id": game,
        "name": words.spider() if choice else game_name(GAMES[game]),
        "current": game == on_show,
        "in_progress": play_entry(session, last) if last and last.state == "unfinished" else None,
        "picture": picture(game),
        "variants": [{"id": rules.id, "label": words.suits(rules)} for rules in choice],
    }
