"""A browser without the browser: tabs that share one storage and one clock, and talk to the app."""

import itertools
import json
import random
from datetime import UTC, datetime, timedelta

from stinger import solve
from stinger.app import App
from stinger.keep.store import Store
from stinger.keep.texts import FOR_ARCHIVE


class Browser:
    def __init__(self, storage=()):
        self.storage = dict(storage)
        self.now = datetime(2026, 6, 10, 12, tzinfo=UTC)
        self.zone = timedelta(0)
        self.dice = random.Random(0)

    def wait(self, **time):
        self.now += timedelta(**time)

    def open(self, address="", *, thinks=True, **resume):
        """A tab that `thinks` finishes its background work after each request."""
        return Tab(self, address, resume, thinks)

    def store(self):
        """What is stored, read afresh."""
        store = Store()
        store.learn(self.storage)
        store.plays.settle()
        return store


def other_device(storage=(), seed=1):
    browser = Browser(storage)
    browser.dice = random.Random(seed)
    return browser


def text_of(sentence):
    """Roughly as the page writes it. For looking at, and for checking what a text leaves out."""
    parts = (part if isinstance(part, dict) else {"": part} for part in sentence)
    return "".join(str(next(iter(part.values()))) for part in parts)


class Tab:
    def __init__(self, browser, address, resume, thinks):
        self.browser, self.active, self.thinks = browser, True, thinks
        # Each look at the timer is a millisecond later, so that a slice of thought is always alike.
        ticks = itertools.count()
        self.app = App(random.Random(browser.dice.random()), lambda: next(ticks) / 1000)
        self.told, self.view, self.messages, self.events = {}, {}, [], []
        self.started = self.ask("start", address=address, **resume)

    def _exchange(self, name, args, stored, archived=()):
        browser = self.browser
        browser.wait(milliseconds=1)
        now = int(browser.now.timestamp() * 1000)
        today = str((browser.now + browser.zone).date())
        page = {"now": now, "tick": now, "today": today, "active": self.active, "durable": False}
        request = {"name": name, "args": args, "page": page, "stored": stored, "archived": archived}
        reply = json.loads(self.app.answer(json.dumps(request)))
        for key, value in reply["writes"].items():
            if value is None:
                browser.storage.pop(key, None)
            else:
                browser.storage[key] = value
        self.told = dict(browser.storage)
        return reply

    def send(self, request, /, **args):
        """One request, with the archived records that it needs, and no thinking afterwards."""
        storage = self.browser.storage
        while True:
            news = {} if storage == self.told else dict(storage.items() - self.told.items())
            archived = sorted(
                key for key in news if key.startswith(FOR_ARCHIVE) and key not in self.told
            )
            stored = {key: news[key] for key in sorted(news.keys() - archived)}
            stored |= dict.fromkeys(sorted(self.told.keys() - storage.keys()))
            reply = self._exchange(request, args, stored, archived)
            if not reply["needs"]:
                break
            self._exchange("learn", {}, {key: storage.get(key) for key in reply["needs"]})
        self.view |= reply["view"]
        self.messages += reply["messages"]
        self.events += reply["events"]
        return reply

    def ask(self, request, /, **args):
        """The reply, once the thinking that follows it is done."""
        reply = last = self.send(request, **args)
        while last["busy"] and (self.thinks or self.app.tab.awaited):
            last = self.send("think")
        return reply

    def do(self, request, /, **args):
        """The answer to a request that must not be refused."""
        reply = self.ask(request, **args)
        assert reply["refusal"] is None, reply["refusal"]
        return reply["answer"]

    def refusal(self, request, /, **args):
        """The name of the fact with which it is refused."""
        return self.ask(request, **args)["refusal"]["kind"]

    def set(self, **settings):
        for name, value in settings.items():
            self.do("change_setting", name=name, value=value)
        return self

    def reload(self):
        address = self.view["address"]
        resume = {"player": self.player, "play": address["play"], "trips": address["trips"]}
        return self.browser.open(address["url"] or "", thinks=self.thinks, **resume)

    def play(self, *moves):
        for move in map(str, moves):
            if move in ("deal", "draw"):
                self.do(move)
            else:
                source, _, place = move[2:].rpartition("-")
                self.do("drop", **self.touch(move[:2], source), place=place)
        return self

    def tap(self, card, pile=""):
        return self.ask("tap", **self.touch(card, pile))

    def touch(self, card, pile=""):
        """What the page says of a card. Of twins, it is the uppermost in this pile."""
        cards = (one for at in self.table["places"] if at["id"] == pile for one in at["cards"])
        ids = [one["id"] for one in cards if one.get("card") == card]
        return {"card": card, "play": self.table["play"], **({"card_id": ids[-1]} if pile else {})}

    def line(self):
        return solve(self.position).line

    def win(self):
        return self.play(*self.line())

    def start_playing(self, moves=1):
        return self.play(*self.line()[:moves])

    def figures(self, game=""):
        return self.do("statistics", game=game)["figures"]

    def recent(self):
        return self.do("statistics")["recent"]

    def unfinished(self):
        return self.do("unfinished", most=1000)["plays"]

    def calendar(self):
        return self.do("dailies")["calendar"]

    def players(self):
        return self.do("list_players")["list"]

    def export(self):
        return self.do("export_backup")["text"]

    def take(self, text, *choices):
        """Import, and answer each question in turn: with an id here, or "" for someone else."""
        answers = {}
        for choice in choices:
            question = self.do("import_backup", text=text, answers=answers)["question"]
            answers[question["about"]["id"]] = choice
        done = self.do("import_backup", text=text, answers=answers)
        assert not done["question"]
        return done

    def name(self, name):
        self.do("rename_player", player=self.player, name=name)
        return self

    def told_of(self, kind):
        return [message for message in self.messages if message["kind"] == kind]

    @property
    def player(self):
        return self.view["address"]["player"]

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
    def stored(self):
        """The play on the table, as it is stored."""
        return self.browser.store().plays.get(self.player, self.view["address"]["play"])

    @property
    def position(self):
        return self.app.tab.table.position
