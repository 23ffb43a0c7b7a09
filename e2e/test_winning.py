"""Whole games, won by following Hint with real clicks, drags, touches and keys."""

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE, ByKeys, ByMouse, ByTouch, Table

# Between them, these have cells, a reserve, a stock, and both ways for cards to leave.
SHORT_DEALS = {
    "scorpion-head": 108368,
    "chinese": 103356,
    "klondike": 101857,
    "klondike-3": 111368,
    "yukon": 105752,
    "russian": 119961,
}
# Painting is most of the cost, so the mouse's window is small.
SCREENS = {ByMouse: {"viewport": {"width": 900, "height": 600}}, ByTouch: PHONE, ByKeys: {}}
WAYS = [*((game, ByMouse) for game in SHORT_DEALS), ("klondike", ByTouch), ("klondike", ByKeys)]


@pytest.mark.parametrize(("game", "hand"), WAYS)
def test_following_hint_wins(new_context, site_url, game, hand):
    table = Table(new_context(**SCREENS[hand]).new_page(), site_url)
    table.open(f"?game={game}&deal={SHORT_DEALS[game]}").follow_hints(hand(table))
    expect(table.page.locator("#announcer")).to_contain_text("The game is won")
    expect(table.page.locator("[data-hint]")).to_have_count(0)
    table.press("Next deal")
    table.expect_moves(0)
