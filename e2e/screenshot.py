"""Takes the README's screenshot."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.chromium import launch
from e2e.hosting import Host, build
from e2e.table import Table
from stinger import deal, solve
from stinger.builder.sources import ROOT

NUMBER, MOVES = 617, 14

if __name__ == "__main__":
    moves = ",".join(map(str, solve(deal("scorpion-head", NUMBER)).line[:MOVES]))
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Host(build(Path(folder))) as host,
    ):
        size = {"width": 1440, "height": 760}
        page = launch(playwright).new_page(viewport=size, service_workers="block")
        page.goto(f"{host.url}?game=scorpion-head&deal={NUMBER}#moves={moves}")
        page.wait_for_selector("body[data-state=playing]")
        table = Table(page, host.url)
        table.hint()
        table.at_rest()
        page.screenshot(path=ROOT / "docs" / "screenshot.png")
