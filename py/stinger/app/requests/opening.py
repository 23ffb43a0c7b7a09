"""Putting a play on the table."""

from datetime import date
from typing import NamedTuple, TypedDict

from stinger.app import lessons
from stinger.app.dealing import first_play, fresh_play
from stinger.app.registry import request
from stinger.app.tab import Mode, Tab
from stinger.engine.errors import StingerError
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import read_deal_number
from stinger.keep import daily, links, opening, players, trail
from stinger.keep.open_play import OpenPlay
from stinger.keep.plays import taken_up
from stinger.keep.refusals import NotFetched
from stinger.words import keeping, plays
from stinger.words.sentence import tell_refusal


class NameWanted(TypedDict):
    """A daily waits for the player's name."""

    game: str
    day: str
    suggestion: str


def arrive(tab: Tab) -> None:
    """Another play, or the start of this one, has come onto the table."""
    play, tab.mode, tab.link_pending = tab.session.play, Mode(), False
    tab.tell("arrived", plays.arrival(GAMES[play.game], play.deal, play.day))


def visit(tab: Tab, table: OpenPlay) -> None:
    opening.visit(tab.session, table)
    arrive(tab)


def _left_off(tab: Tab, player: str, game: str = "") -> OpenPlay:
    table = opening.last_played(tab.session, player, game)
    return table or fresh_play(tab, player, game or links.FIRST_GAME)


def seat(tab: Tab, player: str) -> None:
    """Give the table to a player, where they left off."""
    tab.session.show(_left_off(tab, player), player)
    arrive(tab)


def name_wanted(tab: Tab, player: str, game: str, day: date) -> NameWanted | None:
    store = tab.session.store
    if players.name_of(store, player):
        return None
    names = (keeping.suggested_name(number) for number in range(1, 2 + len(store.player_ids())))
    suggestion = next(name for name in names if not players.named(store, name))
    return {"game": game, "day": str(day), "suggestion": suggestion}


@request
def start(
    tab: Tab, address: str, player: str = "", play: str = "", first_deal: str = ""
) -> NameWanted | None:
    """Open what the address asks for, or after a reload what this tab had.

    The browser's Back comes here too, and never changes who is playing. On a first visit the
    page has already put `first_deal` on the table, as `play`.
    """
    session, store = tab.session, tab.session.store
    if (player := session.player or player) not in store.player_ids():
        player = players.last_player(store, session.dice)
    before = opening.last_played(session, player)
    if table := store.plays.open(player, play):
        landing = _Landing(table)
    elif first_deal and not before:
        game = links.game_named_in(address) or links.FIRST_GAME
        landing = _Landing(first_play(tab, player, game, play, first_deal))
    else:
        landing = _follow_link(tab, player, address)
    if not session.player:
        # Through the play last on the table, so that there is a way back to it.
        session.show(before or landing.table, player)
    if landing.table.play.id != session.play.id:
        opening.visit(session, landing.table)
    if landing.learn:
        lessons.learn_exercise(tab)
    opening.tidy(session)
    tab.mode, tab.link_pending = Mode(), landing.pending
    return landing.name_wanted


class _Landing(NamedTuple):
    table: OpenPlay
    pending: bool = False  # The link is bad, or waits for a name.
    name_wanted: NameWanted | None = None
    learn: bool = False


def _follow_link(tab: Tab, player: str, address: str) -> _Landing:
    session = tab.session
    try:
        link = links.read_link(address)
        if link.deal or link.position:
            return _Landing(opening.linked_play(session, player, link))
        if not link.day:
            return _Landing(_left_off(tab, player, link.game), learn=link.learn)
        daily.check_begun(link.day, session.moment.now)
        if wanted := name_wanted(tab, player, link.game, link.day):
            return _Landing(_left_off(tab, player, link.game), pending=True, name_wanted=wanted)
        return _Landing(opening.daily_play(session, player, link.game, link.day))
    except (StingerError, OSError) as error:
        fact = error.fact if isinstance(error, StingerError) else NotFetched()
    table = _left_off(tab, player, links.game_named_in(address))
    tab.tell("bad_link", keeping.bad_link(), tell_refusal(fact), delivery="notice")
    return _Landing(table, pending=True)


@request
def leave_link(tab: Tab) -> None:
    """Play on with what is on the table, in place of a link that could not be opened."""
    tab.link_pending = False


@request
def choose_game(tab: Tab, game: str) -> None:
    visit(tab, _left_off(tab, tab.session.player, game))


@request
def back_to_my_game(tab: Tab) -> None:
    if play := opening.way_back(tab.session):
        opening.go_back(tab.session, trail.opened(tab.session, play))
        arrive(tab)


@request
def new_deal(tab: Tab) -> None:
    if tab.live:
        trail.deal_anew(tab.session, fresh_play(tab, tab.session.player, tab.session.play.game))
        arrive(tab)


@request
def open_deal(tab: Tab, number: str) -> None:
    link = links.Link(tab.session.play.game, read_deal_number(number))
    visit(tab, opening.linked_play(tab.session, tab.session.player, link))


@request
def take_up(tab: Tab, play: str) -> None:
    """Continue a play, which is then no longer given up."""
    table = trail.opened(tab.session, play)
    visit(tab, table._replace(play=taken_up(table.play)))


@request
def replay(tab: Tab, play: str) -> None:
    visit(tab, opening.same_cards(tab.session, trail.opened(tab.session, play).play))
