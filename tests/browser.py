"""A browser without the browser: tabs that share one storage and one clock, and talk to app.py."""

import itertools
import json
import random
from datetime import UTC, datetime, timedelta

from stinger import deal, read_position, solve
from stinger.app import App
from stinger.play.board import open_board
from stinger.play.records import from_json


class Browser:
    def __init__(self, storage=()):
        self.storage = dict(storage)
        self.now = datetime(2026, 6, 10, 12, tzinfo=UTC)
        self.zone = timedelta(0)
        self.chance = random.Random(0)

    def wait(self, **time):
        self.now += timedelta(**time)

    def open(self, address="", resume=None):
        return Tab(self, address, resume)

    def records(self, shelf):
        found = {key: text for key, text in self.storage.items() if key.startswith(shelf)}
        return [from_json(key.rstrip("~"), json.loads(text)) for key, text in found.items()]


def other_device(storage=()):
    browser = Browser(storage)
    browser.chance = random.Random(f"other {len(browser.storage)}")
    return browser


class Tab:
    def __init__(self, browser, address, resume):
        self.browser, self.active = browser, True
        # Each look at the timer is a millisecond later, so that a slice of thought is always alike.
        ticks = itertools.count()
        self.app = App(random.Random(browser.chance.random()), lambda: next(ticks) / 1000)
        self.told, self.view, self.said = {}, {}, []
        self.started = self.ask("start", address=address, resume=resume)

    def send(self, request, **arguments):
        """One request, and no thinking afterwards."""
        browser = self.browser
        browser.wait(milliseconds=1)
        now = int(browser.now.timestamp() * 1000)
        today = str((browser.now + browser.zone).date())
        at = {"now": now, "tick": now, "today": today, "active": self.active, "durable": False}
        keys = self.told.keys() | browser.storage.keys()
        stored = {
            k: browser.storage.get(k)
            for k in sorted(keys)
            if browser.storage.get(k) != self.told.get(k)
        }
        text = json.dumps({"do": request, "with": arguments, "at": at, "stored": stored})
        reply = json.loads(self.app.answer(text))
        for key, value in reply["writes"].items():
            if value is None:
                browser.storage.pop(key, None)
            else:
                browser.storage[key] = value
        self.told = dict(browser.storage)
        self.view |= reply["view"]
        self.said += [reply["say"]] if "say" in reply else []
        return reply

    def ask(self, request, **arguments):
        reply = last = self.send(request, **arguments)
        while last["busy"]:
            last = self.send("think")
        return reply

    def do(self, request, **arguments):
        reply = self.ask(request, **arguments)
        assert "error" not in reply, reply["error"]
        return reply

    def set(self, **settings):
        for name, value in settings.items():
            self.do("set", name=name, value=value)
        return self

    def reload(self):
        return self.browser.open(self.view["address"]["url"] or "", self.view["address"]["resume"])

    def play(self, *moves):
        for move in map(str, moves):
            if move == "deal":
                self.do("deal")
            else:
                self.do("drop", card=move[:2], place=move[2], board=self.table["board"])
        return self

    def tap(self, card):
        return self.ask("tap", card=card, board=self.table["board"])

    def hint(self):
        self.do("hint")
        return self.view["advice"]["hint"]

    def line(self):
        return solve(self.position).line

    def win(self):
        return self.play(*self.line())

    def start_playing(self):
        return self.play(self.line()[0])

    def figures(self, game=None):
        return dict(self.do("statistics", game=game)["statistics"]["figures"])

    def recent(self):
        return self.do("statistics")["statistics"]["recent"]

    def export(self):
        return self.do("export")["file"]["text"]

    def name(self, name):
        self.do("rename_player", player=self.player, name=name)
        return self

    @property
    def player(self):
        return self.view["address"]["resume"][0]

    @property
    def table(self):
        return self.view["table"]

    @property
    def at(self):
        return self.table["deal"], self.table["moves"]

    @property
    def can(self):
        return {request for request, possible in self.view["controls"]["can"].items() if possible}

    @property
    def advice(self):
        return " ".join(self.view["advice"]["lines"]) if self.view["advice"] else ""

    @property
    def verdict(self):
        return self.view["light"] and self.view["light"]["verdict"]

    @property
    def save(self):
        boards = [one for one in self.browser.records("board/") if one.id == self.table["board"]]
        return max(boards, key=lambda save: save.saved)

    @property
    def position(self):
        """Worked out from what is stored, which so is checked too."""
        if self.table["deal"] and not self.table["moves"]:
            return deal(self.table["game"], self.table["deal"])
        if not self.table["moves"]:
            return read_position(self.save.position)
        return open_board(self.save).position
