"""Spider's ten piles and its twins, on a small phone."""

from playwright.sync_api import expect

from e2e.table import PHONE, ByKeys, ByTouch, Table, cards_of, position_link
from stinger import play_moves, read_move
from tests.positions import run, spider

TWINS = spider("7S", "7S", "8H", "8S", "KS", "KH", "KS", stock=10)
THIRTY = spider(f"{run('S', low='2')} {run('H', low='2')} {run('S', low='8')}", stock=10)


def test_twins_rows_and_a_pile_of_thirty(new_context, site_url):
    page = new_context(**{**PHONE, "viewport": {"width": 360, "height": 740}}).new_page()
    table = Table(page, site_url).open(position_link(TWINS))
    expect(table.card("7S2")).to_have_accessible_name("7 of spades in pile 2")
    table.press("Deal a row")
    table.expect_text("Fill pile 8 first")
    expect(page.locator('[data-pile="8"] .slot')).to_have_attribute("data-marks", "target")
    expect(page.locator("[data-pile-number]")).to_have_text(["8"])

    top = TWINS.piles[9][-1]
    moves = ["7S2-4", "7S4-2", f"{top}10-8", "deal"]
    touch, keys = ByTouch(table), ByKeys(table)
    for played, (hand, move) in enumerate(zip([touch, touch, keys, touch], moves, strict=True)):
        hand.make(read_move(move), by_tap=not played)
        table.expect_moves(played + 1)
    assert table.cards() == cards_of(play_moves(TWINS, *moves))
    expect(page.locator("[data-pile-number]")).to_have_count(0)

    table.visit(position_link(THIRTY))
    assert min(box["height"] for box in table.boxes('[data-in="1"] .index.head')) >= 12
    page.set_viewport_size({"width": 740, "height": 360})
    table.press("Spread the pile")
    assert min(box["height"] for box in table.boxes('[data-in="1"] .index.head')) >= 12
