"""Visits everything round the table, in any language, and finds what does not fit there."""

from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from e2e.table import DEAL_ONE
from stinger.coach.principles.catalogue import taught
from tests.app.samples import FORMAT_2
from tests.coach.review.games import KNOTTED, KNOTTED_DEAL
from tests.positions import ONE_MOVE_LEFT

LONG_NAME = "W" * 40
_FIT = (Path(__file__).parent / "fit.js").read_text(encoding="utf-8")
_ASK = """async ([name, args]) => {
    await (await import(new URL("static/js/runtime/python.js", location))).ask(name, args);
}"""
_DIALOGS = (
    "new-deal coach menu games unfinished daily learn statistics settings open help keys players"
)


@cache
def _session(page):
    return page.context.new_cdp_session(page)


def set_screen(table, width, height, font=16):
    """`font` is the browser's own text size, which media queries follow too: 32 is 200%."""
    table.page.set_viewport_size({"width": width, "height": height})
    _session(table.page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    table.page.evaluate("dispatchEvent(new Event('resize'))")


def misfits(table):
    """What is clipped, covered or under 44 px, in the top dialog or else round the table."""
    table.at_rest()
    return table.page.evaluate(_FIT)


def misfits_on(table, screens):
    """The misfits on each of these screens that has any. It leaves the page on the first."""
    found = {}
    for screen in reversed(screens):
        set_screen(table, *screen)
        found[screen] = misfits(table)
    return {screen: faults for screen, faults in found.items() if faults}


def press(table, *selectors):
    """Without the pointer, since where a control is depends on the screen last tried."""
    for selector in selectors:
        table.page.locator(selector).first.evaluate("button => button.click()")
        expect(table.settled().page.locator("[aria-busy]")).to_have_count(0)


def close_dialogs(table):
    while table.page.locator("dialog[open]").count():
        table.page.keyboard.press("Escape")


def ask(table, request, **arguments):
    table.page.evaluate(_ASK, [request, arguments])


def tour(table):
    """Yields the name of each screen while it is up: the table's panels, and every dialog."""
    page = table.open().page
    yield "first visit"
    table.visit(f"{DEAL_ONE}#moves=9C6")
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); null")
    press(table, "#undo")
    table.play("6Sa")
    press(table, "[data-opens=lines]")
    yield "lines"
    press(table, "#daily-button", "#play-today")
    yield "name"
    page.locator("#player-name").fill(LONG_NAME)
    press(table, "#name .primary")

    ask(table, "choose_game", game="klondike-3")
    for request in ("draw", "new_deal", "draw", "new_deal", "open_daily", "draw"):
        ask(table, request)
    press(table, "[name=light]", "[data-do=hint]")
    table.hinted()
    yield "hint"
    for name in _DIALOGS.split():
        close_dialogs(table)
        press(table, f"[data-opens={name}]")
        yield name
    for name in ("rename", "delete"):
        press(table, f"[data-opens={name}]")
        yield name
        page.keyboard.press("Escape")
    backup = {"name": "backup.json", "mimeType": "text/plain", "buffer": FORMAT_2.encode()}
    page.locator("#import-file").set_input_files(backup)
    expect(page.locator("#is-this-you")).to_be_visible()
    yield "is-this-you"
    press(table, "#someone-else")
    expect(page.locator("#in-the-file")).to_contain_text("Zoë")
    press(table, "#someone-else")
    expect(page.locator("#undo-change-button")).to_be_visible()
    for name in ("join", "undo-change"):
        press(table, f"[data-opens={name}]")
        yield name
        page.keyboard.press("Escape")
    press(table, "[data-copies=deal]")
    yield "copy"

    ask(table, "learn_exercise")
    yield "lesson"
    close_dialogs(table)
    ask(table, "chapter", game="freecell", principle=taught("freecell")[0].id)
    yield "chapter"
    ask(table, "puzzle", game="klondike")
    yield "puzzle"
    ask(table, "open_position", text=str(ONE_MOVE_LEFT))
    table.play("AS1")
    yield "win"
    table.visit(f"?game=scorpion&deal={KNOTTED_DEAL}#moves={','.join(map(str, KNOTTED[:-1]))}")
    table.play(str(KNOTTED[-1]))
    press(table, "#coaching [data-do=review]")
    expect(page.locator("#review progress")).to_be_hidden()
    yield "review"
    press(table, "#review button[data-moment=mistake]")
    yield "key moment"
    table.visit("?game=none")
    yield "notice"
