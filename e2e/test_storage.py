"""A browser that is killed, and an IndexedDB that fails."""

import os
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from e2e.chromium import light_launch_options
from e2e.table import DEAL_ONE, Table

CONTENTS = """async ([suffix, store]) => {
    const { database, NAME } = await import(new URL("static/js/storage/database.js", location));
    return (await database(NAME + suffix, store)("readonly", (all) => all.getAll())).result;
}"""
ARCHIVE, JOURNAL = ["", "results"], [":journal", "writes"]
# While `broken` is set, and for the first few times, IndexedDB fails at one of its calls.
BREAK = """{{
    const real = {call};
    let failures = {failures};
    {call} = function (...given) {{
        const ours = !`${{given[0]}}`.match(/journal|writes|pyscript/i);
        if (ours && (failures-- > 0 || sessionStorage.broken)) throw new DOMException("Lost");
        return real.apply(this, given);
    }};
}}"""
UNREAD = "cannot read your earlier games"


def kill(context):
    """Every process of that browser at once, with no chance to write anything."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for stop in (signal.SIGSTOP, signal.SIGKILL):
        for process in processes["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], stop)
    with suppress(Error):
        context.close()


def test_a_killed_browser_reopens_with_every_move(browser_type, tmp_path, site_url, guard):
    def launch():
        options = {"service_workers": "block", "reduced_motion": "reduce"}
        context = browser_type.launch_persistent_context(
            tmp_path, **light_launch_options(), **options
        )
        guard.watch(context)
        return Table(context.new_page(), site_url)

    table = launch().open("?game=wasp&deal=1")
    table.play("deal")
    table.visit(DEAL_ONE).play("9C6")
    archived = table.page.evaluate(CONTENTS, ARCHIVE)
    table.play("6Sa", "8Sb")
    table.press("Undo")
    table.change_settings(felt="wine")
    table.wait_until(f"({CONTENTS})({JOURNAL}).then((all) => JSON.stringify(all).includes('wine'))")
    assert table.page.evaluate(CONTENTS, ARCHIVE) == archived
    kill(table.page.context)

    table = launch().open()
    assert (table.deal, table.moves) == ("1", 2)
    expect(table.page.locator("html")).to_have_attribute("data-felt", "wine")
    table.press("Redo")
    table.expect_moves(3)
    table.visit("?game=wasp").expect_moves(1)
    table.page.context.close()


def with_a_past_game(page, site_url):
    table = Table(page, site_url).open("?game=scorpion-head&deal=2")
    table.play(table.hint())
    table.press("New deal")
    table.play(table.hint())
    table.press("New deal")
    return table.visit(DEAL_ONE)


def test_one_failed_opening_of_the_archive_goes_unnoticed(page, site_url):
    table = with_a_past_game(page, site_url)
    page.add_init_script(BREAK.format(call="IDBFactory.prototype.open", failures=1))
    table.reload()
    assert page.get_by_text(UNREAD).count() == 0
    table.press("Menu", "Statistics")
    expect(page.locator("#recent")).to_contain_text("Given up")


@pytest.mark.parametrize("call", ["IDBFactory.prototype.open", "IDBObjectStore.prototype.get"])
def test_an_archive_that_stays_shut_is_spoken_of_and_tried_until_it_opens(page, site_url, call):
    table = with_a_past_game(page, site_url)
    page.add_init_script(BREAK.format(call=call, failures=0))
    page.evaluate("sessionStorage.broken = true")
    table.reload().play("9C6")
    table.press("Menu", "Statistics")
    expect(page.locator("#statistics")).to_contain_text(UNREAD)
    expect(page.locator("#recent")).not_to_contain_text("Given up")

    page.evaluate("sessionStorage.removeItem('broken')")
    expect(page.locator("#recent")).to_contain_text("Given up")
    expect(page.get_by_text(UNREAD)).to_have_count(0)
    table.expect_moves(1)
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('/past/'))")
