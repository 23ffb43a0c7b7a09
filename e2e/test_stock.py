"""Klondike's stock at the table."""

from itertools import pairwise

from playwright.sync_api import expect

from e2e.table import PHONE, Table, cards_of, position_link
from stinger import deal, play_moves
from tests.positions import position


def test_the_stock_on_the_smallest_phone(new_context, site_url):
    page = new_context(**{**PHONE, "viewport": {"width": 320, "height": 568}}).new_page()
    table, start = Table(page, site_url).open("?game=klondike-3&deal=1"), deal("klondike-3", 1)
    stock, draw = table.middle_of("Draw"), table.button("Draw")
    for _ in range(8):
        page.touchscreen.tap(*stock)
    drawn = play_moves(start, *["draw"] * 8)
    assert table.cards() == cards_of(drawn)
    expect(draw).to_have_attribute("data-sign", "again")

    top_three = [f'[data-card="{card}"]' for card in drawn.waste[-3:]]
    for under, over in pairwise(top_three):
        marks, [cover] = table.boxes(f"{under} .head > *"), table.boxes(over)
        assert len(marks) == 2
        assert all(mark["right"] <= cover["left"] and mark["height"] >= 12 for mark in marks)

    draw.dispatch_event("click")  # As a screen reader does.
    assert table.cards() == cards_of(start)
    draw.focus()
    page.keyboard.type(" ds")
    page.keyboard.type("uu")
    assert table.cards() == cards_of(play_moves(start, "draw"))

    table.open(position_link(position("klondike", "KS", foundations="KC KD KH JS", waste="QS")))
    table.play("QSf")
    expect(draw).to_have_attribute("data-sign", "spent")
    expect(draw).to_be_disabled()
