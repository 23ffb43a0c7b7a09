"""Playing with the server gone, and passing from one release to the next."""

import pytest
from playwright.sync_api import expect

from e2e.hosting import Host
from e2e.table import Table
from stinger.deal_lists import grade_of
from stinger.engine.rules import GAMES

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

# A mark on each kind of file that a page can fetch, so that any mixture shows.
MARKS = {
    "static/js/dom.js": "globalThis.next = true;",
    "static/css/theme.css": ":root { --next: 1 }",
    "static/templates/page.html": "<!-- next -->",
    "static/workers/loader.js": "// next",
    "py/worker.py": "real = sync.answer = App().answer\n"
    "sync.answer = lambda text: 'next' if text == 'which?' else real(text)",
}
MARKS_FOUND = """async () => {
    const { startWorker } = await import("./static/js/runtime/worker.js");
    const python = await startWorker(() => {});
    const answer = await python.ask("which?").catch(() => "");
    python.stop();
    const help = await (await fetch("help/wasp.html")).text();
    const style = getComputedStyle(document.body).getPropertyValue("--next");
    const marks = { script: globalThis.next, style, help: help.includes("<!-- next"), answer };
    return Object.keys(marks).filter((kind) => marks[kind]);
}"""
OLD, NEW = [], ["script", "style", "help", "answer"]


@pytest.fixture(scope="module")
def next_release(another_release):
    return another_release(MARKS)


def open_until_stored(page, host, query=""):
    table = Table(page, host.url).open(query)
    expect_stored(page)
    return table


def expect_stored(page):
    expect(page.locator("#offline-state")).to_have_text("Ready to play offline.")


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_after_one_visit_everything_works_with_the_server_gone(page, host):
    table = open_until_stored(page, host)
    table.expect_text("Ready to play offline.")
    host.stop()

    # Without a reload, so this worker was started before there was a service worker.
    for game in GAMES:
        table.visit(f"?game={game}")
        expect(table.body).to_have_attribute("data-game", game)
        assert grade_of(game, table.deal)
        table.change_settings(send_home=False)
        table.play(table.hint())

    table.open("?game=chinese&deal=617&moves=deal")
    assert (table.deal, table.moves) == ("617", 1)
    table.press("Menu", "How to play")
    expect(page.locator("#help > .strip h2")).to_contain_text("Chinese")

    for path in ("help/wasp.html", "credits.html", "index.html?game=wasp"):
        assert page.goto(host.url + path).ok
    table.ready()


@pytest.mark.browser_context_args(service_workers="block")
def test_a_first_visit_is_playable_after_at_most_5_8_mb(page, site_folder):
    # Russian has the most bytes to a word, and a typeface's worth of letters of its own.
    with Host(site_folder, like_pages=True) as host:
        Table(page, host.url).open("?lang=ru").at_rest()
    assert 4e6 < sum(size for _, size in host.sent) <= 5.8e6


def test_an_emptied_cache_is_filled_again_before_the_page_says_ready(page, host):
    table = open_until_stored(page, host)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    open_until_stored(page, host)
    host.stop()
    table.reload()


def test_a_new_release_waits_to_be_asked_for_and_leaves_other_tabs_whole(
    context, host, next_release
):
    table = open_until_stored(context.new_page(), host, "?game=wasp&deal=1")
    table.play("deal")
    host.folder = next_release
    host.sent.clear()

    other = Table(context.new_page(), host.url).open("?game=chinese&deal=103359")
    for tab in (table, other):
        expect(tab.button("Update")).to_be_visible()
    fetched = {name for name, _ in host.sent}
    assert "static/js/dom.js" in fetched
    assert not [name for name in fetched if name.endswith((".wasm", ".bin", ".svg", "asm.js"))]
    host.stop()

    with table.page.expect_navigation():
        table.press("Update")
    assert (table.ready().deal, table.moves) == ("1", 1)
    expect_stored(table.page)
    assert table.page.evaluate(MARKS_FOUND) == NEW
    assert other.page.evaluate(MARKS_FOUND) == OLD
    other.play("deal")

    with other.page.expect_navigation():
        other.press("Update")
    expect_stored(other.page)
    assert other.page.evaluate("[globalThis.next, document.body.dataset.moves]") == [True, "1"]
    names = other.page.evaluate("caches.keys()")
    assert len({name.removesuffix(" pages") for name in names}) == 1


def test_an_interrupted_update_leaves_the_old_release_working(page, host, guard, next_release):
    guard.allow("integrity")
    table = open_until_stored(page, host)
    stale = (host.folder / "static/js/dom.js").read_bytes()
    host.folder = next_release
    host.faults["dom.js"] = lambda request: request.send_file("dom.js", stale)
    outcome = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        const worker = (await registration.update()).installing;
        return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    }""")
    assert outcome == "redundant"

    expect_stored(table.reload().page)
    assert page.evaluate(MARKS_FOUND) == OLD
    expect(table.button("Update")).to_have_count(0)

    host.faults.clear()
    for _ in range(60):  # An attempt that met the fault may still be under way.
        come_back_to(page)
        page.wait_for_timeout(500)
        if table.button("Update").is_visible():
            break
    expect(table.button("Update")).to_be_visible()
