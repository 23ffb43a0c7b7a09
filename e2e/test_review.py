from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.table import DESKTOP, PHONE, Fingers, Table
from tests.coach.review.games import KNOTTED, KNOTTED_DEAL, THROWN, THROWN_DEAL

LINK = f"?game=scorpion&deal={KNOTTED_DEAL}#moves={','.join(map(str, KNOTTED[:-1]))}"


def open_review(context, url):
    table = Table(context.new_page(), url).open(LINK)
    table.play(str(KNOTTED[-1]))
    table.press("Coach", "Review")
    table.button("Mistake at move 13").wait_for()
    expect(table.page.locator("#review progress")).to_be_hidden()
    return table


def on_graph(table, move):
    box = table.page.locator("#review-graph .plot").bounding_box()
    return box["x"] + box["width"] * move / len(KNOTTED), box["y"] + box["height"] / 2


def far_edges(table):
    table.at_rest()
    boxes = [card.bounding_box() for card in table.page.locator("[data-card]").all()]
    return max(box["x"] + box["width"] for box in boxes), max(
        box["y"] + box["height"] for box in boxes
    )


def test_beside_the_cards_the_graph_scrubs_by_mouse_and_keys(new_context, site_url):
    table = open_review(new_context(**DESKTOP), site_url)
    page = table.page
    assert far_edges(table)[0] <= page.locator("#review").bounding_box()["x"]
    expect(page.get_by_role("slider")).to_be_focused()
    for screen, home in [(PHONE, "#dock"), (DESKTOP, "#felt")]:
        page.set_viewport_size(screen["viewport"])
        expect(page.locator(f"{home} > #review").get_by_role("slider")).to_be_focused()
    for key, moves in [("ArrowLeft", 12), ("Home", 0), ("PageUp", 10)]:
        page.keyboard.press(key)
        table.expect_moves(moves)
    page.mouse.move(*on_graph(table, 2))
    page.mouse.down()
    page.mouse.move(*on_graph(table, 5), steps=3)
    page.mouse.up()
    table.expect_moves(5)

    table.press("Mistake at move 13")
    table.expect_moves(12)
    expect(page.locator('[data-marks~="target"]')).to_have_count(1)
    assert Axe().run(page).violations_count == 0
    table.press("Try it")
    expect(page.locator("#review")).to_be_hidden()
    table.press("Play it")
    table.expect_moves(13)
    tried = table.cards()
    assert table.reload().cards() == tried
    table.press("Back to the review")
    table.expect_moves(12)

    table.press("Menu", "How to play")
    page.locator("#help-article a[href$='wasp.html']").first.click()
    page.wait_for_function("history.state.help === 1")
    page.keyboard.press("Escape")
    page.wait_for_function("!history.state.help")
    table.expect_moves(12)
    expect(table.button("Try it")).to_be_visible()


def test_under_the_cards_it_scrubs_by_touch(new_context, site_url):
    table = open_review(new_context(**PHONE), site_url)
    page, fingers = table.page, Fingers(table.page)
    fingers.carry(on_graph(table, 3), on_graph(table, 12))
    fingers.send("touchEnd")
    table.expect_moves(12)
    expect(table.button("Try it")).to_be_visible()
    assert far_edges(table)[1] <= page.locator("#review").bounding_box()["y"]

    table.press("Close review")
    table.expect_moves(13)


def test_a_mistake_comes_back_as_a_puzzle_and_shows_among_the_habits(new_context, site_url):
    table = Table(new_context(**PHONE).new_page(), site_url)
    page = table.open(f"?game=scorpion&deal={THROWN_DEAL}").page
    table.play(*map(str, THROWN))
    page.keyboard.press("n")
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('puzzles/'))")
    table.press("Menu", "Learn")
    page.locator("#learn").get_by_role("button", name="Your own mistakes").click()
    table.play(str(THROWN[-1]))
    expect(page.locator("#review")).to_have_attribute("data-mark", "wrong")
    table.press("Menu", "Statistics")
    page.locator("#statistics").get_by_role("button", name="Example").first.click()
    table.expect_text("Why not my move?")
