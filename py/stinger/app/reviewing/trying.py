"""Trying a better plan: it is shown as hints, for as long as the player follows it."""

from stinger.app.coaching.modes import Advice, Advising, advise
from stinger.app.coaching.watching import follow_table
from stinger.app.review_memory import Trying
from stinger.app.tab import Tab
from stinger.coach.review.spot import Spot
from stinger.engine.moves import Line
from stinger.words.offers import Offer
from stinger.words.review import tell_step


def try_plan(tab: Tab, spot: Spot, plan: Line) -> None:
    follow_table(tab)
    tab.reviews.trying = Trying(tab.table.play.id, tab.table.cursor, spot, plan) if plan else None
    if plan:
        advise(tab, Advising(Advice("try_it", tell_step(spot, plan), [Offer.PLAY_IT], plan[0])))


def follow_plan(tab: Tab) -> None:
    trying, table = tab.reviews.trying, tab.table
    if not trying or (table.play.id, table.cursor) == (trying.play, trying.cursor):
        return
    tab.reviews.trying, spot = None, trying.spot.after(trying.plan[0])
    if (table.play.id, table.position) == (trying.play, spot.position) and tab.live:
        try_plan(tab, spot, trying.plan[1:])
