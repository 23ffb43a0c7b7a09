"""Who is who: the question on import, joining, undoing, the name on the table, the share sheet."""

import json

import pytest
from playwright.sync_api import expect

from e2e.table import DEAL_ONE, PHONE, Table
from tests.app.samples import FORMAT_2

# Each call fails with the next of these errors, and then it shares.
_SHARE_SHEET = """
    navigator.standalone = true;
    const errors = ["AbortError", "NotAllowedError"];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        if (errors.length) throw new DOMException("", errors.shift());
        window.shared = await files[0].text();
    };"""
_DEVICE = "localStorage[Object.keys(localStorage).find((key) => key.endsWith('2/device'))]"


@pytest.fixture
def table(new_context, site_url):
    return Table(new_context(**PHONE).new_page(), site_url)


def import_sample(table):
    with table.page.expect_file_chooser() as chooser:
        table.press("Import")
    file = {"name": "backup.json", "mimeType": "text/plain", "buffer": FORMAT_2.encode()}
    chooser.value.set_files(file)


def test_an_import_asks_who_is_who_and_all_of_it_can_be_undone(table):
    page = table.open(DEAL_ONE).page
    names, about = page.locator("#player-list bdi"), page.locator("#in-the-file")
    table.play("9C6")
    expect(page.locator("#whose")).to_be_hidden()
    table.press("Menu", "Players and backup")
    import_sample(table)
    expect(about).to_contain_text("Bo")
    page.keyboard.press("Escape")
    table.expect_text("Nothing was imported.")

    import_sample(table)
    table.button("Someone else").press("Enter")
    expect(about).to_contain_text("Won: 1")
    table.button("Same person as Guest").press("Enter")
    table.expect_text("New players: 1.")
    expect(names).to_have_text(["Bo", "Zoë"])
    table.press("Close")
    expect(page.locator("#whose")).to_have_text("Zoë")
    table.press("Menu", "Players and backup")
    expect(page.locator("#import-outcome")).to_be_empty()

    table.press("Join two players", "Join Bo")
    expect(names).to_have_text(["Zoë"])
    table.reload().press("Menu", "Players and backup")
    for label, left in [("Undo the last join", ["Bo", "Zoë"]), ("Undo the last import", ["Guest"])]:
        page.locator("#players").get_by_role("button", name=label).press("Enter")
        page.locator("#undo-change").get_by_role("button", name=label).press("Enter")
        expect(names).to_have_text(left)
    table.expect_moves(1)


def test_a_deleted_player_stays_deleted_though_their_clock_runs_in_another_tab(table):
    page = table.open().page
    table.press("Menu", "Players and backup")
    import_sample(table)
    table.expect_text("New players: 2.")
    other = Table(page.context.new_page(), table.url).open()
    played = other.moves
    other.press("Undo")
    other.expect_moves(played - 1)
    table.press("Delete Zoë", "Delete for good")
    expect(other.body).to_have_attribute("data-deal", "113991")
    other.settled()
    import_sample(table)
    table.expect_text("Left out")
    expect(page.locator("#player-list bdi")).to_have_text(["Bo"])
    table.press("Bring back Zoë")
    expect(page.locator("#player-list bdi")).to_have_text(["Bo", "Zoë"])


def test_an_app_on_an_apple_home_screen_exports_by_the_share_sheet(table):
    page = table.page
    page.add_init_script(_SHARE_SHEET)
    table.open().press("Players and backup")
    for outcome in ("No backup was made.", "ready, but not yet saved"):
        table.button("Export").press("Enter")
        table.expect_text(outcome)
        assert "exported" not in table.settled().page.evaluate(_DEVICE)
    expect(table.button("Save the backup")).to_be_focused()
    page.keyboard.press("Enter")
    table.expect_text("passed to the place that you chose")
    assert json.loads(page.evaluate("shared"))["kind"] == "stinger-backup"
    assert "exported" in table.settled().page.evaluate(_DEVICE)
