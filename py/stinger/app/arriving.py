"""A play comes onto the table, and any side trip ends."""

from stinger.app.tab import Mode, Tab
from stinger.engine.rules import GAMES
from stinger.keep import opening
from stinger.keep.open_play import OpenPlay
from stinger.words import plays


def announce(tab: Tab) -> None:
    """Other cards are on show, or the start of these."""
    play, tab.mode, tab.link_pending = tab.table.play, Mode(), False
    tab.tell("arrived", plays.arrival(GAMES[play.game], play.deal, play.day))


def arrive(tab: Tab) -> None:
    """At the play that the session points at."""
    tab.trips.clear()
    announce(tab)


def visit(tab: Tab, table: OpenPlay) -> None:
    opening.visit(tab.session, table)
    arrive(tab)
