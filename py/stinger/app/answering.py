"""One request in, one reply out. Python never speaks first."""

import json
import random
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, cast

from stinger.app import chores, coaching, judging, lessons, reviewing
from stinger.app.messages import Message
from stinger.app.protocol import Reply, Request, as_json
from stinger.app.request_list import REQUESTS
from stinger.app.requests.idle import learn, think
from stinger.app.requests.players import keep_seat
from stinger.app.tab import Tab
from stinger.app.views.screen import View, screen
from stinger.app.views.table import event_view
from stinger.engine.errors import StingerError
from stinger.keep import format1
from stinger.keep.clock import Clock
from stinger.keep.record_kinds import Device
from stinger.keep.refusals import NotFetched
from stinger.keep.session import Moment, Session
from stinger.keep.store import Store
from stinger.keep.texts import FOR_ARCHIVE, UnreadError
from stinger.words import keeping
from stinger.words.refusal_list import tell_refusal

# How long a request thinks, and so the longest that a move waits behind a search.
SLICE_SECONDS = 0.012


class App:
    def __init__(
        self, dice: random.Random | None = None, timer: Callable[[], float] = time.perf_counter
    ) -> None:
        self._timer = timer
        self._store = Store()
        self._clock = Clock()
        self._sent: View = {}
        self.tab = Tab(Session(self._store, dice or random.Random()))

    def answer(self, text: str) -> str:
        return json.dumps(self.reply_to(json.loads(text)), default=as_json)

    def reply_to(self, asked: Request) -> Reply:
        tab, page = self.tab, asked["page"]
        tab.session.moment = Moment(page["now"], date.fromisoformat(page["today"]))
        tab.durable = page["durable"]
        self._store.learn(asked["stored"], asked["archived"])
        answer, refusal, needs, view = None, None, [], View()
        if asked["name"] != learn.__name__:
            try:
                self._catch_up(asked)
                answer, refusal = self._handle(asked)
                view = self._carry_on(asked)
            except UnreadError as unread:
                needs = unread.keys
        events, messages, tab.events, tab.messages = tab.events, tab.messages, [], []
        writes = self._store.texts.take_writes()
        keys = (*writes, *asked["stored"])
        return {
            "needs": needs,
            "answer": answer,
            "refusal": refusal,
            "view": view,
            "events": [event_view(event) for event in events],
            "messages": messages,
            "writes": writes,
            "for_archive": [key for key in keys if key.startswith(FOR_ARCHIVE)],
            "busy": tab.busy,
            "clock_runs": self._clock.running,
        }

    def _catch_up(self, asked: Request) -> None:
        """With other tabs, of this release or an older one, and with the clock."""
        store, session = self._store, self.tab.session
        store.plays.settle()
        if store.older:
            format1.take_in(store)
        keep_seat(self.tab)
        if not session.player:
            return
        session.follow()
        if asked["name"] != think.__name__ and (played := self._clock.take(asked["page"]["tick"])):
            session.add_time(played)

    def _handle(self, asked: Request) -> tuple[Any, Message | None]:
        try:
            return REQUESTS[asked["name"]](self.tab, **asked["args"]), None
        except StingerError as error:
            fact = error.fact
        except OSError:  # A game's data is fetched when it is first read.
            fact = NotFetched()
        kind = type(fact).__name__
        return None, {"kind": kind, "delivery": "toast", "sentences": [tell_refusal(fact)]}

    def _carry_on(self, asked: Request) -> View:
        tab, page = self.tab, asked["page"]
        chores.measure_win(tab)
        while tab.session.ended:
            player, play = tab.session.ended.pop(0)
            chores.look_over(tab, player, play)
            if judging.is_wanted(tab, player):
                judging.judge(tab, player, play)
                reviewing.look_over(tab, player, play)
        coaching.look(tab, active=page["active"])
        lessons.notice_newcomer(tab)
        if asked["name"] == think.__name__:
            tab.take_up_backlog()
        # What was just asked for starts at once. Unasked work never holds up a move's reply.
        if asked["name"] == think.__name__ or (tab.awaited and not tab.events):
            self._think()
        self._clock.set(page["tick"], running=page["active"] and self._in_play())
        self._report_unreadable(starting=asked["name"] == "start")
        sent, self._sent = self._sent, screen(tab)
        return cast("View", {k: part for k, part in self._sent.items() if sent.get(k, 0) != part})

    def _think(self) -> None:
        tab, until = self.tab, self._timer() + SLICE_SECONDS
        try:
            while self._timer() < until and tab.think():
                pass
        except OSError:  # That job is over. One that the player waits for needs a word.
            if tab.awaited:
                coaching.dismiss(tab)
                tab.tell("NotFetched", tell_refusal(NotFetched()), delivery="toast")

    def _in_play(self) -> bool:
        tab, play = self.tab, self.tab.session.play
        under_way = play.played and bool(play.line) and not tab.table.position.won
        return under_way and tab.session.in_charge and not tab.trip

    def _report_unreadable(self, *, starting: bool) -> None:
        count, device = len(self._store.texts.unreadable), self._store.get("device", Device)
        if count > device.reported:
            self.tab.tell("set_aside", keeping.set_aside(count), delivery="notice")
        # Tabs of two releases count differently, and would correct each other without end.
        if count > device.reported or (starting and count < device.reported):
            self._store.put("device", replace(device, reported=count))
