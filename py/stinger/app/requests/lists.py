"""The lists of a player's plays: to continue, by game, as figures, and the lines of one."""

from stinger.app import judging
from stinger.app.arriving import announce
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.app.views import lists
from stinger.app.views.games import GameGroup, games_view
from stinger.app.views.statistics import Statistics, statistics_view
from stinger.keep import trail


@request
def unfinished(tab: Tab, most: int = 50) -> lists.Unfinished:
    return lists.unfinished_view(tab.session, most)


@request
def give_up(tab: Tab, play: str) -> None:
    tab.session.give_up(trail.opened(tab.session, play).play)


@request
def games(tab: Tab) -> list[GameGroup]:
    return games_view(tab.session, tab.table.play.game)


@request
def statistics(tab: Tab, game: str = "") -> Statistics:
    view = statistics_view(tab.session, game or tab.table.play.game)
    judging.catch_up(tab, view["game"])
    return view


@request
def lines_tried(tab: Tab) -> list[lists.LineEntry]:
    return lists.lines_view(tab.table)


@request
def return_to_line(tab: Tab, line: str) -> None:
    if not tab.trip:
        trail.return_to_line(tab.session, line)
        announce(tab)
