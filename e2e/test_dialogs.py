"""What the dialogs do: choosing a game, dealing, settings, help and links."""

import pytest
from playwright.sync_api import expect

from e2e.hosting import CONTACT
from e2e.table import DEAL_ONE, PHONE, Table
from stinger import __version__, deal, solve

_SUIT_COLOURS = """(cards) => Object.fromEntries(
    cards.map((card) => [card.dataset.suit, getComputedStyle(card).color]))"""
# Notes, for each text put into the live region, whether the region was moved in the same tick.
_WATCH_ANNOUNCER = """() => {
    const announcer = document.querySelector("#announcer");
    self.filled = [];
    new MutationObserver((changes) => {
        const moved = changes.some(({ addedNodes }) => [...addedNodes].includes(announcer));
        if (changes.some(({ target, addedNodes }) => target === announcer && addedNodes.length)) {
            filled.push({ moved, within: announcer.parentElement.id });
        }
    }).observe(document.body, { subtree: true, childList: true });
}"""

_SCROLLED_TO_THE_END = """() => {
    const { scrollTop, clientHeight, scrollHeight } = document.querySelector("#help .body");
    return scrollTop + clientHeight >= scrollHeight - 1;
}"""


@pytest.fixture
def table(new_context, site_url):
    context = new_context(permissions=["clipboard-read", "clipboard-write"])
    return Table(context.new_page(), site_url)


def test_typing_finds_a_game_and_settings_show_only_what_it_uses(table):
    page = table.open("?game=wasp&deal=1").page
    for typed, game, to_cell, home in [
        ("sss", "scorpion", False, False),
        ("ss", "scorpion-head", True, False),
        ("k", "klondike", False, True),
    ]:
        page.locator("#game").click()
        expect(page.locator("#game-list [aria-current]")).to_be_focused()
        expect(page.locator("#games")).not_to_have_attribute("aria-busy", "true")
        page.keyboard.type(typed)
        assert table.moves == 0
        page.keyboard.press("Enter")
        expect(table.body).to_have_attribute("data-game", game)
        table.press("Menu", "Settings")
        expect(page.get_by_label("Tap sends to a cell")).to_be_visible(visible=to_cell)
        expect(page.get_by_label("Send cards home")).to_be_visible(visible=home)
        page.keyboard.press("Escape")

    table.play("draw")
    page.locator("#game").click()
    expect(table.button("Klondike").locator(".in-progress")).to_contain_text("1 move")


def test_settings_are_kept_and_reach_the_cards_that_a_message_names(table):
    page = table.open(DEAL_ONE).page
    table.setting("Theme", "Dark")
    for label in ("Hide the clock", "Mark every card", "Tap sends to a cell", "Four-colour"):
        table.setting(label)
    table.settled().reload()
    expect(page.locator('[data-marks~="movable"]')).to_have_count(4)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("#clock")).to_be_hidden()

    on_table = page.locator("#table .face").evaluate_all(_SUIT_COLOURS)
    assert len(set(on_table.values())) == 4
    table.drag("8D", "5")
    expect(page.locator("#toast")).to_be_visible()
    named = page.locator("#toast .named").evaluate_all(_SUIT_COLOURS)
    assert named == {suit: on_table[suit] for suit in "DC"}

    page.evaluate("Element.prototype.animate = () => console.error('Motion is reduced'); null")
    table.click("6S")
    expect(table.card("6S")).to_have_attribute("data-in", "a")


def test_on_a_phone_redo_is_one_tap_and_a_double_tap_is_one_action(new_context, site_url):
    def double_tap(button):
        # A finger's taps are timed by the screen, however busy the machine is.
        x, y = table.middle_of(button)
        now = page.evaluate("Date.now() / 1000")
        for after in (0, 0.15):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": now + after}
                session.send("Input.dispatchTouchEvent", event)
        table.at_rest()

    def open_sheet():
        table.button("New deal").dispatch_event("click")
        expect(page.get_by_role("switch", name="Winnable")).to_be_checked()

    page = new_context(**PHONE).new_page()
    session = page.context.new_cdp_session(page)
    line = ",".join(map(str, solve(deal("scorpion-head", 1)).line[:20]))
    table = Table(page, site_url).open(f"{DEAL_ONE}#moves={line}")
    page.keyboard.type("u" * 20)
    table.expect_moves(0)
    redo = table.middle_of("Redo")
    for _ in range(20):
        page.touchscreen.tap(*redo)
    table.expect_moves(20)

    page.locator("#felt").evaluate("felt => { felt.onpointerdown = () => console.error('Fell') }")
    open_sheet()
    double_tap("Restart")
    table.expect_moves(0)
    open_sheet()
    page.get_by_label("Difficulty").select_option("Hard")
    double_tap("New deal")
    expect(page.locator("#grade")).to_have_text("Hard")
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.keyboard.type("uu")
    assert (table.deal, table.moves) == ("1", 20)

    page.locator("#felt").evaluate("felt => { felt.onpointerdown = null }")
    table.change_settings(nudge_first=True)
    double_tap("Hint")
    expect(page.locator("#advice")).to_have_attribute("data-kind", "nudge")
    double_tap("Which move?")
    expect(table.button("Play it")).to_be_visible()
    assert table.moves == 20
    double_tap("Play it")
    assert table.moves == 21

    page.keyboard.press("m")
    expect(table.button("Settings")).to_be_visible()
    expect(page.locator("#keys-button")).to_be_hidden()


def test_help_opens_while_loading_scrolls_by_keys_and_back_turns_back(page, host):
    go_on = host.hold_back(".wasm")
    page.goto(f"{host.url}?game=wasp&deal=1&moves=deal")
    table, title = Table(page, host.url), page.locator("#help > .strip h2")
    table.press("Menu", "How to play")
    expect(title).to_contain_text("Wasp")
    go_on.set()
    table.ready()

    page.keyboard.press("End")
    page.wait_for_function(_SCROLLED_TO_THE_END)
    page.locator("#help").get_by_role("link", name="Yukon").last.press("Enter")
    expect(title).to_contain_text("Yukon")
    expect(page.locator("#help .body")).to_have_js_property("scrollTop", 0)
    expect(page.locator("#help .body")).to_be_focused()
    page.go_back()
    expect(title).to_contain_text("Wasp")
    page.keyboard.press("Escape")
    expect(table.button("Menu")).to_be_focused()
    assert (table.deal, table.moves) == ("1", 1)


def test_copying_links_and_what_a_screen_reader_hears_of_it(table):
    page = table.open(DEAL_ONE).page
    page.evaluate(_WATCH_ANNOUNCER)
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

    table.press("Menu")
    page.evaluate("import('./static/js/page/messages.js').then(({ announce }) => announce('News'))")
    page.wait_for_function("filled.at(-1).within === 'menu'")
    table.press("Close", "Hint")
    page.wait_for_function("filled.at(-1).within === 'felt'")
    assert not page.evaluate("filled.some(({ moved }) => moved)")


def test_an_empty_app_on_an_apple_home_screen_says_how_to_bring_the_games_over(table):
    page = table.page
    page.add_init_script("navigator.standalone = true")
    table.open().expect_text("This app starts empty")
    table.press("Players and backup")
    expect(table.button("Import")).to_be_visible()
    page.keyboard.press("Escape")
    table.play(table.hint())
    table.reload()
    expect(page.locator(".notice")).to_have_count(0)
