"""The table on every screen and in every theme, and help."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.hosting import CONTACT
from e2e.table import DEAL_ONE, PHONE, Fingers, Table, position_link
from stinger import __version__
from tests.positions import ONE_MOVE_LEFT, position, run

SIZES = [(1440, 900), (1024, 768), (390, 844), (360, 640), (844, 390), (720, 450)]
TALL = position(
    "scorpion-head",
    *["", "", "", f"<AC> <2C> <3C> <4C> {run('S', low='2')} {run('H', low='2')} KD QD"],
    *[run("D", "J"), run("C", low="5"), "AS AH"],
)
BOXES = "elements => elements.map((element) => element.getBoundingClientRect().toJSON())"


@pytest.fixture
def table(new_context, site_url):
    context = new_context(
        reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )
    return Table(context.new_page(), site_url)


def test_every_card_and_control_is_on_every_screen(table):
    page = table.open(position_link(TALL)).page
    for left_handed in (False, True):
        table.setting("Left-handed", left_handed)
        table.setting("Large indexes", left_handed)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            table.at_rest()
            controls = page.locator("#bar button:visible").evaluate_all(BOXES)
            assert all(min(box["width"], box["height"]) >= 44 for box in controls)
            for box in [*controls, *page.locator("[data-card], #status").evaluate_all(BOXES)]:
                assert 0 <= box["left"] <= box["right"] <= width
                assert 0 <= box["top"] <= box["bottom"] <= height
            shown = page.locator("#bar button:visible").all_inner_texts()
            folded = ["Undo", "Hint", "New deal", "Daily", "Menu"]
            whole = ["New deal", "Restart", "Undo", "Redo", "Hint", "Daily", "Menu"]
            assert shown == (whole if width >= 1000 else folded)


def test_holding_still_on_a_tight_pile_spreads_it(new_context, site_url):
    page = new_context(**{**PHONE, "viewport": {"width": 844, "height": 390}}).new_page()
    table, fingers = Table(page, site_url).open(position_link(TALL)), Fingers(page)
    fingers.send("touchStart", table.point_on("KH"))
    expect(page.locator(".spread")).to_have_count(1)
    fingers.send("touchEnd")
    table.at_rest()
    boxes = page.locator('[data-in="4"]:not([data-card=down])').evaluate_all(BOXES)
    for under, over in zip(boxes, boxes[1:], strict=False):  # noqa: RUF007
        assert over["top"] - under["top"] >= 20 or over["left"] >= under["right"]
    assert table.moves == 0
    page.touchscreen.tap(*table.point_on("KD"))
    expect(table.card("KD")).to_have_attribute("data-in", "1")


def test_new_deal_on_a_phone_has_winnable_beside_it(new_context, site_url):
    table = Table(new_context(**PHONE).new_page(), site_url).open(DEAL_ONE)
    table.press("New deal")
    expect(table.page.get_by_role("switch", name="Winnable")).to_be_checked()
    table.page.get_by_label("Difficulty").select_option("Hard")
    table.press("New deal")
    expect(table.body).not_to_have_attribute("data-deal", "1")


def test_settings_are_kept_and_reduced_motion_is_respected(table):
    table.open(DEAL_ONE).setting("Theme", "Dark")
    table.setting("Hide the clock")
    table.setting("Mark every card")
    table.setting("Tap sends to a cell")
    expect(table.page.locator('[data-marks~="movable"]')).to_have_count(4)
    table.reload()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.page.locator("#clock")).to_be_hidden()
    table.page.evaluate("Element.prototype.animate = () => console.error('animated'); null")
    table.click("6S")
    expect(table.card("6S")).to_have_attribute("data-in", "a")


@pytest.mark.parametrize("theme", ["Light", "Dark", "High contrast"])
def test_axe_finds_nothing_on_the_table_or_in_any_dialog(table, theme):
    def check():
        expect(page.locator("[aria-busy]")).to_have_count(0)
        found = Axe().run(page)
        assert found.violations_count == 0, found.generate_report()
        checked.update(page.locator("dialog[open]").evaluate_all("all => all.map((d) => d.id)"))

    page, checked = table.open(position_link(ONE_MOVE_LEFT)).page, set()
    table.setting("Theme", theme)
    table.setting("still win")
    table.hint()
    check()
    for path in (["Play it"], ["Review"]):
        table.press(*path)
        check()
    page.set_viewport_size(PHONE["viewport"])
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); null")
    in_menu = [
        "Settings",
        "Statistics",
        "How to play",
        "Keyboard",
        "Open a deal",
        "Copy link to deal",
    ]
    players = ["Menu", "Players and backup"]
    for path in [
        *(["Menu", name] for name in in_menu),
        *(players, [*players, "Rename Guest"], [*players, "Delete Guest"]),
        *(["Menu"], ["New deal"], ["Daily"], ["Daily", "Play today's"]),
    ]:
        table.press(*path)
        expect(page.locator("dialog[open]").first).to_be_visible()
        check()
        while page.locator("dialog[open]").count():
            page.keyboard.press("Escape")
    assert len(checked) == page.locator("dialog").count()


def test_help_opens_over_the_game_and_leads_to_the_other_games(table):
    table.open(DEAL_ONE).play("9C6")
    table.press("Menu", "How to play")
    title = table.page.locator("#help h1")
    expect(title).to_contain_text("Scorpion Head")
    table.page.locator("#help").get_by_role("link", name="Wasp").first.click()
    expect(title).to_contain_text("Wasp")
    table.press("Close")
    assert (table.deal, table.moves) == ("1", 1)


def test_copying_a_link_and_reporting_a_problem(table):
    page = table.open(DEAL_ONE).page
    table.play("9C6")
    table.press("Menu", "Copy link to deal")
    table.expect_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == table.url + DEAL_ONE
    page.evaluate("window.open = (address) => (window.opened = address); null")
    table.press("Menu", "Report a problem")
    table.expect_text("Paste it into your report")
    report = f"Stinger {__version__}\n{table.url}{DEAL_ONE}#moves=9C6"
    assert page.evaluate("navigator.clipboard.readText()") == report
    assert page.evaluate("window.opened") == CONTACT
