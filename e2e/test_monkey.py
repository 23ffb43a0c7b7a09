"""Seeded random play. For a long run: STINGER_MONKEY=20000 pytest -s e2e/test_monkey.py"""

import json
import os
import random
import subprocess

import pytest

from e2e.table import Table, cards_of
from stinger import legal_moves
from stinger.keep.fields import read_record
from stinger.keep.open_play import open_play
from stinger.keep.plays import Play

pytestmark = pytest.mark.browser_context_args(
    service_workers="allow", reduced_motion="no-preference"
)

ACTIONS = int(os.environ.get("STINGER_MONKEY", "250"))
KEYS = [*"1234567abcdfsrwhpuy/", "Enter", "Space", "Escape", "ArrowUp", "ArrowLeft", "ArrowDown"]
SIZES = [(1280, 720), (390, 844), (844, 390)]

# The answer to a tick comes after the answers to all that was asked before it.
SCREEN_AND_STORAGE = """async () => {
    await (await import(new URL("static/js/runtime/python.js", location).href)).ask("tick");
    const cards = {};
    for (const place of document.querySelectorAll("[data-pile]")) cards[place.dataset.pile] = [];
    for (const card of document.querySelectorAll("[data-card]")) {
        cards[card.dataset.in].push(card.matches(".peek") ? "down" : card.dataset.card);
    }
    const key = Object.keys(localStorage).find(
        (key) => key.includes(":2/play/") && key.endsWith(history.state.play));
    const saved = localStorage[key];
    return { cards, saved, stray: document.querySelectorAll(".lifted").length,
             reviewing: !document.getElementById("review").hidden };
}"""


class Monkey:
    def __init__(self, table):
        self.table, self.page, self.chance = table, table.page, random.Random(1)
        self.position = None

    def anywhere(self):
        box = self.page.locator("#table").bounding_box()
        x, y = self.chance.random() * box["width"], self.chance.random() * box["height"] * 0.6
        return box["x"] + x, box["y"] + y

    def click(self):
        self.page.mouse.click(*self.anywhere(), click_count=self.chance.choice([1, 1, 2]))

    def drag(self, start=None, end=None):
        self.page.mouse.move(*(start or self.anywhere()))
        self.page.mouse.down()
        self.page.mouse.move(*(end or self.anywhere()))
        self.page.mouse.up()

    def legal_drag(self):
        moves = [move for move in legal_moves(self.position) if move.card]
        move = self.chance.choice(moves) if moves else None
        if move and (card := self.table.card(f"{move.card}{move.source}")).count():
            box = card.bounding_box()
            place = f"f{str(move.card)[1]}" if move.to == "f" else move.to
            self.drag((box["x"] + 9, box["y"] + 2), self.table.point_over(place))

    def key(self):
        # Enter or Space on a button of the bar could open the daily, which has its own tests.
        self.page.locator("#table [tabindex='0']").focus()
        self.page.keyboard.press(self.chance.choice(KEYS))

    def hint(self):
        self.page.keyboard.type("hp")

    def undo(self):
        self.page.keyboard.press("u")

    def offer(self):
        pick = "(buttons, luck) => buttons[Math.floor(luck * buttons.length)]?.click()"
        self.page.locator("#dock button:visible:not(#lesson *)").evaluate_all(
            pick, self.chance.random()
        )

    def new_deal(self):
        self.page.keyboard.press("n")

    def change_game(self):
        self.page.locator("#game").click()
        games = self.page.locator("#game-list button")
        games.first.wait_for()
        games.nth(self.chance.randrange(games.count())).press("Enter")

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.table.reload()

    def act(self, *, reloads):
        weights = {
            self.click: 60,
            self.drag: 30,
            self.legal_drag: 40,
            self.key: 70,
            self.hint: 40,
            self.undo: 20,
            self.offer: 10,
            self.new_deal: 4,
            self.change_game: 6,
            self.resize: 3,
            self.reload: reloads,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()

    def check(self):
        seen = self.page.evaluate(SCREEN_AND_STORAGE)
        self.position = open_play(read_record(Play, json.loads(seen["saved"]))).position
        assert seen["stray"] == 0
        assert seen["reviewing"] or seen["cards"] == cards_of(self.position)


def memory(page):
    """Megabytes resident in the browser's largest page process, and the page's DOM nodes."""
    page.request_gc()
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = [str(one["id"]) for one in processes["processInfo"] if one["type"] == "renderer"]
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)], text=True)
    nodes = page.context.new_cdp_session(page).send("Memory.getDOMCounters")["nodes"]
    return f"{max(map(int, sizes.split())) // 1024} MB, {nodes} nodes"


def test_the_cards_on_screen_always_match_the_engine(page, site_url):
    monkey = Monkey(Table(page, site_url).open("?deal=1"))
    long_run = ACTIONS >= 2000
    for action in range(1, ACTIONS + 1):
        monkey.check()
        # A reload frees everything, so the second half goes without, for a leak to show.
        monkey.act(reloads=(0.3 if long_run else 5) * (action < ACTIONS / 2))
        if long_run and action % (ACTIONS // 20) == 0:
            print(f"{action} actions: {memory(page)}", flush=True)
    monkey.check()
