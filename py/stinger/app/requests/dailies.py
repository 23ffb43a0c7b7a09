"""Today's dailies, and the calendar of one game's."""

from datetime import date

from stinger.app.arriving import visit
from stinger.app.registry import request
from stinger.app.requests.opening import NameWanted, name_wanted
from stinger.app.tab import Tab
from stinger.app.views.dailies import Dailies, dailies_view
from stinger.keep import daily, dealer, opening, players
from stinger.keep.links import Link


@request
def dailies(tab: Tab, game: str = "", month: str = "") -> Dailies:
    shown = date.fromisoformat(month) if month else tab.session.moment.today
    return dailies_view(tab.session, game or tab.table.play.game, shown)


@request
def open_daily(tab: Tab, game: str = "", day: str = "") -> NameWanted | None:
    session, game = tab.session, game or tab.table.play.game
    wanted = date.fromisoformat(day) if day else session.moment.today
    daily.check_begun(wanted, session.moment.now)
    if question := name_wanted(tab, session.player, game, wanted):
        return question
    visit(tab, opening.daily_play(session, session.player, game, wanted))
    return None


@request
def open_hard_deal(tab: Tab, game: str) -> None:
    """It keeps no streak, so it needs no name."""
    session = tab.session
    chosen = dealer.hard_deal_of(game, session.moment.today)
    table = opening.linked_play(session, session.player, Link(game, chosen.number))
    dealer.note_dealt(session.store, session.player, game, chosen)
    visit(tab, table)


@request
def name_for_daily(tab: Tab, name: str, game: str, day: str) -> None:
    players.give_name(tab.session.store, tab.session.player, name)
    open_daily(tab, game, day)
