"""What a tab opens with: a link, or after a reload what it had."""

from typing import NamedTuple

from stinger.app import chores, judging, lessons, resuming
from stinger.app.dealing import first_play
from stinger.app.learning.solving import find_puzzle, set_puzzle
from stinger.app.registry import request
from stinger.app.requests.opening import NameWanted, left_off, name_wanted
from stinger.app.tab import Mode, Tab
from stinger.engine.errors import StingerError
from stinger.keep import daily, links, opening, players
from stinger.keep.open_play import OpenPlay
from stinger.keep.refusals import NotFetched
from stinger.words import keeping
from stinger.words.refusal_list import tell_refusal


@request
def start(
    tab: Tab, address: str, player: str = "", play: str = "", trips: str = "", first_deal: str = ""
) -> NameWanted | None:
    """Open what the address asks for, or after a reload the play and the trips that the tab had.

    The browser's Back comes here too, and never changes who is playing. Going back through the
    help's pages it names the play that is on the table, and so changes nothing. On a first visit
    the page has already put `first_deal` on the table, as `play`.
    """
    session, wanted = tab.session, None
    if not session.player or play != session.play.id:
        wanted = _land(tab, address, player, play, first_deal)
    if play == session.play.id and trips != resuming.write_tickets(tab):
        resuming.resume(tab, trips)
    return wanted


def _land(tab: Tab, address: str, player: str, play: str, first_deal: str) -> NameWanted | None:
    session, store = tab.session, tab.session.store
    is_new = not session.player
    left_over = chores.left_over(tab) if is_new else []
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
    opening.tidy(session)
    tab.trips, tab.mode, tab.link_pending = [], Mode(), landing.pending
    if landing.learn:
        lessons.learn_exercise(tab)
    if landing.puzzle:
        set_puzzle(tab, "level", landing.puzzle, session.play.game)
    if is_new:
        judging.catch_up(tab, session.play.game)
    tab.chores += left_over
    return landing.name_wanted


class _Landing(NamedTuple):
    table: OpenPlay
    pending: bool = False  # The link is bad, or waits for a name.
    name_wanted: NameWanted | None = None
    learn: bool = False
    puzzle: str = ""


def _follow_link(tab: Tab, player: str, address: str) -> _Landing:
    session = tab.session
    try:
        link = links.read_link(address)
        if link.deal or link.position:
            return _Landing(opening.linked_play(session, player, link))
        if link.puzzle:
            find_puzzle(link.game, link.puzzle)
        if not link.day:
            return _Landing(left_off(tab, player, link.game), learn=link.learn, puzzle=link.puzzle)
        daily.check_begun(link.day, session.moment.now)
        if wanted := name_wanted(tab, player, link.game, link.day):
            return _Landing(left_off(tab, player, link.game), pending=True, name_wanted=wanted)
        return _Landing(opening.daily_play(session, player, link.game, link.day))
    except (StingerError, OSError) as error:
        fact = error.fact if isinstance(error, StingerError) else NotFetched()
    table = left_off(tab, player, links.game_named_in(address))
    tab.tell("bad_link", keeping.bad_link(), tell_refusal(fact), delivery="notice")
    return _Landing(table, pending=True)


@request
def leave_link(tab: Tab) -> None:
    """Play on with what is on the table, in place of a link that could not be opened."""
    tab.link_pending = False
