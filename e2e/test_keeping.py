"""The daily, players and statistics, and that nothing is lost."""

import json
import re
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.old_tab import write_as_format_1
from e2e.table import DEAL_ONE, Table, position_link
from stinger import deal, play_moves, solve
from stinger.deal_lists import daily_deal
from tests.app.samples import BROWSER_1, FORMAT_1
from tests.positions import ONE_MOVE_LEFT

PLAY_KEY = "Object.keys(localStorage).find((key) => key.endsWith(`/${history.state.play}`))"
MAKE_MOVES = """async (moves) => {
    const { ask } = await import(new URL("static/js/runtime/python.js", location));
    for (const move of moves) {
        const drop = { card: move.slice(0, 2), place: move[2], play: history.state.play };
        await (move === "deal" ? ask(move) : ask("drop", drop));
    }
}"""


def give_name(table, name):
    table.page.get_by_label("Your name").fill(name)
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#deal-title")).to_contain_text("Daily")


def win_unseen(table, *played):
    """The solver's line, asked of the app directly, for a test that is about what follows a win."""
    position = play_moves(deal(table.body.get_attribute("data-game"), table.deal), *played)
    table.page.evaluate(MAKE_MOVES, [str(move) for move in solve(position).line])
    assert table.won


def import_file(table, content):
    with table.page.expect_file_chooser() as chooser:
        table.press("Import")
    chooser.value.set_files({"name": "backup.json", "mimeType": "text/plain", "buffer": content})


def test_the_daily_across_midnight_and_a_change_of_the_clocks(new_context, site_url):
    context = new_context(
        timezone_id="America/New_York", permissions=["clipboard-read", "clipboard-write"]
    )
    page = context.new_page()
    page.clock.set_system_time("2026-03-07T23:50:00-05:00")  # The clocks go forward that night.
    table = Table(page, site_url).open("?game=wasp")
    own = table.deal
    table.play("deal")
    table.press("Daily")
    expect(table.button("March 8, 2026")).to_be_disabled()
    table.press("Play today’s")
    give_name(table, "<i>Zoë</i>")
    assert table.deal == daily_deal("wasp", date(2026, 3, 7))
    table.play(first := table.hint())

    page.clock.set_system_time("2026-03-08T00:05:00-05:00")
    win_unseen(table, first)
    table.press("Share")
    table.expect_text("copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.endswith(f"{site_url}?game=wasp&daily=2026-03-07")

    page.clock.set_system_time("2026-03-08T23:30:00-04:00")
    table.press("Daily", "Play today’s")
    expect(table.body).to_have_attribute("data-deal", daily_deal("wasp", date(2026, 3, 8)))
    win_unseen(table)
    table.expect_text("Daily streak: 2 days")
    expect(table.button("Daily")).to_have_accessible_description("")
    page.clock.set_system_time("2026-03-09T00:00:01-04:00")
    expect(table.button("Daily")).to_have_accessible_description(re.compile("still to be won"))

    table.reload().press("Daily")
    expect(page.locator("#days [data-day=won]")).to_have_count(2)
    expect(table.button("March 7, 2026, Won with help")).to_be_visible()
    expect(page.locator("#share-today")).to_be_hidden()
    table.press("Back to my game")
    expect(table.body).to_have_attribute("data-deal", own)
    table.expect_moves(1)
    table.press("Menu", "Settings")
    table.expect_text("<i>Zoë</i>")


def test_a_daily_link_asks_only_for_a_name(page, site_url):
    page.clock.set_system_time("2026-05-01T10:30:00Z")
    table = Table(page, site_url).open("?game=dragon&daily=2026-05-03")
    table.expect_text("has not begun yet")
    give_name(table.open("?game=dragon&daily=2026-05-02"), "Ann")
    assert table.deal == daily_deal("dragon", date(2026, 5, 2))


def test_moves_redo_and_clock_survive_a_reload_and_a_crash(context, site_url):
    table = Table(context.new_page(), site_url).open(f"{DEAL_ONE}&moves=9C6")
    table.play("6Sa", "8Sb")
    table.press("Undo")
    expect(table.page.locator("#clock")).not_to_have_text("0:00")
    table.reload().expect_moves(2)
    assert table.page.locator("#clock").inner_text() != "0:00"
    table.press("Redo")
    table.play("4Sc")
    table.page.close(run_before_unload=False)
    Table(context.new_page(), site_url).open().expect_moves(4)


def test_players_are_added_switched_renamed_and_deleted(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    table.play("9C6")
    table.press("Menu", "Players and backup")
    page.get_by_label("Add a player").fill("李" * 41)
    table.press("Add")
    table.expect_text("too long")
    page.get_by_label("Add a player").fill("李")
    page.evaluate("history.pushState(history.state, '')")
    table.press("Add")
    table.expect_moves(0)
    page.go_back()
    table.reload().press("Menu", "Players and backup")
    expect(table.button("Switch to Guest")).to_be_visible()
    table.press("Rename Guest")
    page.get_by_label("New name").fill("Ann")
    table.press("Save", "Delete Ann", "Keep", "Delete 李", "Delete for good")
    expect(page.locator("#player-list bdi")).to_have_text(["Ann"])
    table.expect_moves(1)


def test_two_tabs_keep_each_others_results(context, site_url):
    one, two = (
        Table(context.new_page(), site_url).open(
            f"?game=wasp&deal={daily_deal('wasp', date(2026, 1, day))}"
        )
        for day in (5, 12)
    )
    for table in (one, two):
        win_unseen(table)
        table.press("New deal")
    for table in (one, two.reload()):
        table.press("Menu", "Statistics")
        expect(table.figure("Played")).to_have_text("2")
        expect(table.figure("Won")).to_have_text("2")
    # The other tab's play is in the archive by now.
    one.page.locator("#recent").get_by_role("button", name="Replay").first.click()
    expect(one.body).to_have_attribute("data-deal", daily_deal("wasp", date(2026, 1, 12)))


def test_every_paused_play_waits_in_the_continue_list(page, site_url):
    table = Table(page, site_url).open("?game=wasp")
    own = table.deal
    table.play("deal")
    table.open(DEAL_ONE).play("9C6", "6Sa")
    table.press("Undo")
    table.play("3Da")
    table.press("Menu", "Lines you tried", "Return")
    assert table.cards()["a"] == ["6S"]
    table.press("Menu", "Continue")
    entries = page.locator("#unfinished-list li")
    expect(entries).to_have_count(2)
    entries.first.get_by_role("button", name="Give up").click()
    expect(entries).to_have_count(1)
    entries.get_by_role("button", name="Continue").press("Enter")
    assert (table.deal, table.moves) == (own, 1)


def test_format_1_opens_whole_and_so_does_what_an_old_tab_writes_later(context, site_url):
    old_tab = context.new_page()
    old_tab.goto(f"{site_url}credits.html")
    write_as_format_1(old_tab, BROWSER_1["stored"])
    table = Table(context.new_page(), site_url).open()
    assert (table.deal, table.moves) == ("3", 5)
    write_as_format_1(old_tab, BROWSER_1["written_later"])
    table.expect_moves(7)
    table.reload().press("Menu", "Statistics")
    table.page.locator("#statistics-game").select_option("dragon")
    expect(table.figure("Won")).to_have_text("1")


def test_export_and_import_on_another_device(new_context, site_url, tmp_path):
    here = Table(new_context().new_page(), site_url).open()
    here.press("Menu", "Players and backup")
    here.expect_text("Safari does after a week")
    import_file(here, FORMAT_1.encode())
    here.expect_text("New players: 2. Past games added: 3.")
    here.reload().press("Menu", "Players and backup")
    with here.page.expect_download() as download:
        here.press("Export")
    backup = Path(download.value.path()).read_bytes()

    there = Table(new_context().new_page(), site_url).open()
    there.press("Menu", "Players and backup")
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(100_000_001)
    there.page.locator("#import-file").set_input_files(tmp_path / "huge.json")
    there.expect_text("limit of 100 MB")
    import_file(there, backup[:-50])
    there.expect_text("the file is cut off")
    resaved = json.dumps(json.loads(backup), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    import_file(there, resaved)
    there.expect_text("New players: 2. Past games added: 3.")
    import_file(there, backup)
    there.expect_text("already here")
    there.reload().expect_moves(2)
    there.press("Menu", "Statistics")
    expect(there.figure("Won")).to_have_text("2")


def test_a_damaged_record_is_kept_and_the_browser_is_asked_to_keep_the_rest(page, site_url):
    page.add_init_script("StorageManager.prototype.persist = async () => (window.asked = true)")
    table = Table(page, site_url).open(DEAL_ONE)
    page.evaluate(f"localStorage[{PLAY_KEY}] = 'cut off'")
    page.reload()
    table.ready().expect_text("1 saved record is damaged")
    table.play("9C6")
    assert page.evaluate("window.asked && Object.values(localStorage).includes('cut off')")


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_without_storage_the_game_plays_on_and_says_so(page, site_url, guard, trouble):
    guard.allow("^Uncaught: Blocked")  # PyScript looks for IndexedDB too, and carries on.
    page.add_init_script(
        {
            "full": """for (let size = 1 << 22, n = 0; size; n++) {
                try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 } }""",
            "blocked": """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(
                window, name, { get() { throw new DOMException("Blocked", "SecurityError") } })""",
        }[trouble]
    )
    table = Table(page, site_url).open(position_link(ONE_MOVE_LEFT))
    table.expect_text("cannot be saved")
    table.play("AS1")
    table.press("Menu", "Statistics")
    expect(page.locator("#recent")).to_contain_text("Won")
    if trouble == "full":
        page.evaluate("localStorage.clear()")
        table.press("Close", "Undo")
        expect(page.get_by_text("cannot be saved")).to_have_count(0)
        assert page.evaluate(PLAY_KEY)
