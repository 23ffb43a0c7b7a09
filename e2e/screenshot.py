"""Takes the README's pictures: the table with a hint, and a review."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from e2e.chromium import launch
from e2e.hosting import Host, build
from e2e.table import Table
from stinger import deal, solve
from stinger.builder.sources import ROOT
from stinger.fair.casual import CasualPlayer

GAME = "scorpion-head"
HINTED, HINTED_AFTER = 617, 19
REVIEWED = 13


def link(number, line):
    return f"?game={GAME}&deal={number}#moves={','.join(map(str, line))}"


def save(table, name):
    table.page.mouse.move(0, 0)
    table.at_rest()
    table.page.screenshot(path=ROOT / "docs" / name)


def take_hint(table):
    table.open(link(HINTED, solve(deal(GAME, HINTED)).line[:HINTED_AFTER])).hint()
    save(table, "screenshot.png")


def take_review(table):
    start = deal(GAME, REVIEWED)
    line = CasualPlayer(start.rules, undos=0).attempt(start, REVIEWED).line
    table.open(link(REVIEWED, line)).press("Coach", "Review")
    mistake = table.page.locator("#review button[data-moment=mistake]").first
    mistake.wait_for()
    expect(table.page.locator("#review progress")).to_be_hidden()
    mistake.click()
    save(table, "review.png")


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Host(build(Path(folder))) as host,
    ):
        browser, size = launch(playwright), {"width": 1280, "height": 800}
        for take in (take_hint, take_review):
            take(Table(browser.new_page(viewport=size, service_workers="block"), host.url))
