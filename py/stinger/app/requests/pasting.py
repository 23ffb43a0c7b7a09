"""A position that the player has pasted, to ask the solver about it."""

from stinger.app import coaching
from stinger.app.arriving import visit
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.engine.notation import read_position
from stinger.keep import links, opening, trail


@request
def open_position(tab: Tab, text: str) -> None:
    session, position = tab.session, read_position(text, likely=tab.table.position.rules)
    link = links.Link(position.rules.id, position=str(position))
    visit(tab, opening.linked_play(session, session.player, link))
    trail.restart(session)  # The verdict is to be its own, not that of moves made last time.
    coaching.look(tab, active=True)
    coaching.judge(tab)
