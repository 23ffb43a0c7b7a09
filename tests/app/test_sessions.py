"""Long random sessions on two devices, with several players and tabs, held against a plain model.

STINGER_SESSIONS says how many to play.
"""

import os
import random
from datetime import timedelta
from functools import cache
from types import SimpleNamespace

import pytest

from stinger import deal, legal_moves, play_moves, solve
from stinger.app.reviewing import browsing
from stinger.coach.review.findings import Findings, Harm, Kind, Moment
from stinger.coach.spot import Spot
from tests.app import model
from tests.browser import other_device

GAMES = ("wasp", "klondike")
WINNABLE = {"wasp": ("2", "3"), "klondike": ("2", "3")}
STEPS = 250


@cache
def position_after(game, number, line):
    return (
        play_moves(position_after(game, number, line[:-1]), line[-1])
        if line
        else deal(game, number)
    )


@cache
def way_to_win(position):
    return tuple(map(str, solve(position, 500, shorten=False).line))


@pytest.fixture(autouse=True)
def _quick_reviews(monkeypatch):
    """A real review takes seconds. This one calls every first move a mistake."""

    def study_of(_tab, table):
        line, start = table.line_that_stands(), table.positions[0]
        better = solve(start, 500, shorten=False).line[:3]
        harms = [Harm(Spot(start), move, better, 0.5, 0.1) for move in line[:1]]
        moments = tuple(Moment(Kind.MISTAKE, line, 0, harm) for harm in harms)
        findings = Findings(line, moments=moments, done=True)
        return SimpleNamespace(
            reviewer=SimpleNamespace(findings=findings), job=None, overview=table.moves
        )

    monkeypatch.setattr(browsing, "study_of", study_of)
    monkeypatch.setattr(browsing, "look_over", lambda *_: None)


class Device:
    def __init__(self, seed):
        self.browser, self.players, self.windows = other_device(seed=seed), {}, []


class Window:
    """A tab, and what the model expects of it."""

    def __init__(self, device, dice):
        self.device, self.dice = device, dice
        self.tab, self.player = None, None
        self.go(f"?game={dice.choice(GAMES)}")
        self.adopt("own")

    def go(self, address, **resume):
        browser = self.device.browser
        self.tab = browser.open(address, thinks=False, player=self.player or "", **resume)
        self.tab.active = False
        self.send("tick")
        assert self.player in (None, self.tab.player)
        self.player = self.tab.player
        self.forget_presses()

    def forget_presses(self):
        """The way back now comes from storage, where another tab may have left its own."""
        self.done = self.undone = None

    def send(self, request, **args):
        reply = self.tab.send(request, **args)
        assert reply["refusal"] is None
        return reply["answer"]

    @property
    def games(self):
        return self.device.players.setdefault(self.player, {})

    @property
    def game(self):
        return self.games[self.key]

    @property
    def position(self):
        return position_after(self.game.game, self.game.deal, self.game.line[: self.game.cursor])

    @property
    def now(self):
        return self.device.browser.now

    @property
    def milliseconds(self):
        return int(self.now.timestamp() * 1000)

    def adopt(self, kind, **start):
        """Whichever play has come onto the table. One that is new must be as the model says."""
        table, given = self.tab.table, start.get("given", ())
        self.key = table["play"]
        if self.key not in self.games:
            reached = {given[: n + 1] for n in range(len(given))}
            fresh = {"line": given, "cursor": len(given), "reached": reached, **start}
            self.games[self.key] = model.Game(table["game"], table["deal"], kind, **fresh)

    def check(self):
        self.send("tick")
        assert (self.tab.player, self.tab.table["play"]) == (self.player, self.key)
        assert (self.tab.table["moves"], self.tab.position) == (self.game.cursor, self.position)

    def moved(self):
        games, day = self.games.values(), str(self.now.date())
        self.game.arrive(games, won=self.position.won, now=self.milliseconds, day=day)

    def play(self, moves):
        for move in moves:
            if move in ("deal", "draw"):
                self.send(move)
            else:
                self.send("drop", card=move[:2], place=move[2], play=self.key)
            self.note(move)

    def note(self, move):
        self.game.move(move)
        self.moved()
        if any(self.key in step[:2] for step in [*(self.done or ()), *(self.undone or ())]):
            self.done, self.undone = [], []

    def wander(self):
        for _ in range(self.dice.randint(1, 4)):
            if moves := legal_moves(self.position):
                self.play([str(self.dice.choice(moves))])

    def advance(self):
        self.play(way_to_win(self.position)[:3])

    def win(self):
        self.play(way_to_win(self.position))

    def ponder(self):
        if len(line := way_to_win(self.position)) > 1:
            self.play(line[:1])
            seconds, self.tab.active = self.dice.randint(1, 200), True
            self.send("tick")
            self.device.browser.wait(seconds=seconds)
            self.tab.active = False
            self.send("tick")
            self.game.seconds += seconds

    def press(self, request):
        before, game = self.key, self.game
        step = game.line, game.cursor, game.seconds_at_restart, game.unfinished
        if not game.line and self.done is None:
            self.undone = None
        elif game.line or not self.done or self.done[-1][1] != before:
            self.done = []
        self.send(request)
        if self.tab.table["play"] == before:
            game.line, game.cursor, game.seconds_at_restart = (), 0, game.seconds
        else:
            game.give_up(self.games.values(), self.milliseconds)
            self.adopt("own")
        if self.done is not None:
            self.done.append((before, self.key, *step))
        return before

    def new_deal(self):
        assert self.press("new_deal") != self.key
        self.undone = None if self.done is None else []

    def restart(self):
        if self.game.cursor:
            assert self.press("restart") == self.key
            self.undone = []

    def undo(self):
        for _ in range(self.dice.randint(1, 4)):
            game = self.game
            self.send("undo", held=self.done is None)
            if game.cursor:
                game.cursor -= 1
            elif self.done and self.done[-1][1] == self.key and not game.line:
                self.undone.append(step := self.done.pop())
                if step[0] == step[1]:
                    game.line, game.cursor, game.seconds_at_restart = step[2:5]
                self.key = step[0]
                if step[0] != step[1] and step[5]:
                    self.game.take_up()
            self.check()

    def redo(self):
        for _ in range(self.dice.randint(1, 4) * (self.undone is not None)):
            game, step = self.game, (self.undone or [(None,) * 4])[-1]
            at_the_end = game.cursor == len(game.line)
            if at_the_end and (step[0], *step[2:4]) == (self.key, game.line, game.cursor):
                self.undone.pop()
                assert (self.press("redo"), self.key) == step[:2]
            else:
                self.send("redo")
                if game.cursor < len(game.line):
                    game.cursor += 1
                    self.moved()
            self.check()

    def think(self):
        while self.tab.app.tab.mode.job:
            self.send("think")

    def hint(self):
        if way_to_win(self.position):
            counts = []
            for _ in range(2):
                self.send("hint")
                self.think()
                self.send("dismiss")
                counts.append(self.tab.app.tab.table.play.help.hints)
            assert counts[0] == counts[1] > 0
            self.game.helped = True

    def show_me(self):
        if way_to_win(self.position):
            self.send("show_me")
            self.think()
            self.send("show_step")
            self.send("dismiss")
            self.game.helped = self.game.shown = True
            self.note(str(self.tab.app.tab.table.moves[self.game.cursor]))

    def follow_link(self):
        name = self.dice.choice(GAMES)
        number = self.dice.choice(WINNABLE[name])
        given = way_to_win(deal(name, number))[: self.dice.choice((0, 0, 2, None))]
        wanted = ("link", name, number, given, None)
        earlier = {
            k
            for k, g in self.games.items()
            if (g.kind, g.game, g.deal, g.given, g.victory) == wanted
        }
        known, was = set(self.games), self.key
        self.go(f"?game={name}&deal={number}#moves={','.join(given)}")
        self.adopt("link", given=given)
        if self.key not in known and self.position.won:
            self.game.helped = self.game.shown = True
        # One that was only looked at may have been forgotten.
        kept = any(self.games[key].first_move_day or self.games[key].helped for key in earlier)
        assert self.key in earlier or not (kept or self.key in known)
        return was

    def glance_at_a_deal(self):
        was = self.key
        self.send("open_deal", number=self.dice.choice(WINNABLE[self.game.game]))
        self.adopt("link")
        if not self.games[was].unfinished or self.key == was:
            return
        if self.game.unfinished or self.dice.random() < 0.5:
            self.send("back_to_my_game")
            self.key = was
        else:
            name = self.game.game
            self.send("choose_game", game=next(other for other in GAMES if other != name))
            self.adopt("own")
            self.send("choose_game", game=name)
            self.adopt("own")
            assert self.game.unfinished

    def replay(self):
        if keys := [key for key, game in self.games.items() if game.ended_at]:
            self.send("replay", play=self.dice.choice(keys))
            self.adopt("link")
            self.dice.choice((self.win, self.wander))()

    def end_under_a_wrong_clock(self):
        self.device.browser.wait(days=(days := self.dice.choice((365, -365))))
        if self.game.unfinished:
            self.dice.choice((self.win, self.new_deal))()
        self.device.browser.wait(days=-days)

    def take_a_side_trip(self):
        """The model notes nothing of it, but that a game was reviewed."""
        keys = [key for key, game in self.games.items() if game.first_move_day]
        if not keys or self.dice.random() < 0.2:
            self.send("learn_exercise")
        else:
            self.send("review", play=(key := self.dice.choice(keys)))
            studied = self.games[key]
            studied.reviewed |= not studied.victory
            assert self.tab.table["moves"] == studied.cursor or studied.victory
            self.send("review_moment", number=0)
            self.send("try_it")
        for _ in range(self.dice.randint(1, 8)):
            self.dice.choice((self.fiddle, self.fiddle, self.interrupt))()
        while self.tab.view["address"]["trips"]:
            self.send("leave_trip")

    def fiddle(self):
        self.send(self.dice.choice(("play_hint", "play_hint", "undo", "redo", "restart", "tick")))
        if (
            self.tab.view["lesson"] is None
            and self.dice.random() < 0.3
            and "redo" not in self.tab.can
        ):
            self.play_on_the_trip(way_to_win(self.tab.position))

    def play_on_the_trip(self, moves):
        for move in moves:
            args = {} if move in ("deal", "draw") else {"card": move[:2], "place": move[2]}
            play = {"play": self.tab.table["play"]} if args else {}
            self.send("drop" if args else move, **args, **play)

    def interrupt(self):
        """Back through the help's pages, or a reload."""
        address, before = self.tab.view["address"], self.tab.position
        resume = {"play": address["play"], "trips": address["trips"]}
        if self.dice.random() < 0.5:
            self.send("start", address=address["url"], **resume)
        else:
            self.go(address["url"], **resume)
        assert (self.tab.view["address"], self.tab.position) == (address, before)

    def open_daily(self):
        day = str((self.now - timedelta(days=self.dice.choice((0, 0, 0, 1, 2)))).date())
        if wanted := self.send("open_daily", day=day):
            self.send("name_for_daily", name=self.player, game=wanted["game"], day=day)
        self.adopt("daily", day=day)
        assert [k for k, g in self.games.items() if (g.game, g.day) == (self.game.game, day)] == [
            self.key
        ]

    def choose_game(self):
        self.send("choose_game", game=self.dice.choice(GAMES))
        self.adopt("own")

    def take_up(self):
        if keys := [
            key for key, game in self.games.items() if game.first_move_day and not game.victory
        ]:
            self.key = self.dice.choice(keys)
            self.send("take_up", play=self.key)
            self.game.take_up()

    def give_up(self):
        if keys := [key for key, game in self.games.items() if game.unfinished]:
            self.send("give_up", play=(key := self.dice.choice(keys)))
            self.games[key].give_up(self.games.values(), self.milliseconds)

    def change_player(self):
        if len(self.device.players) < 3 and self.dice.random() < 0.5:
            self.send("add_player", name=str(self.dice.random()))
        else:
            self.send("switch_player", player=self.dice.choice(list(self.device.players)))
        self.player = self.tab.player
        self.forget_presses()
        self.adopt("own")
        if self.game.game not in GAMES:
            self.choose_game()

    def reload(self):
        address = self.tab.view["address"]
        self.go(address["url"], play=address["play"])


ACTIONS = {
    "wander": 5, "advance": 6, "win": 2, "ponder": 3, "new_deal": 5, "restart": 3, "undo": 8,
    "redo": 6, "hint": 1, "show_me": 0.5, "follow_link": 2, "glance_at_a_deal": 1, "open_daily": 3,
    "choose_game": 1, "take_up": 2, "give_up": 1, "change_player": 1, "reload": 1, "replay": 1,
    "end_under_a_wrong_clock": 1, "take_a_side_trip": 3,
}  # fmt: skip


def carry(source, target):
    """Export on one device, and import on the other."""
    text = source.windows[0].send("export_backup")["text"]
    target.windows[0].send("import_backup", text=text, answers=dict.fromkeys(source.players, ""))
    cursors = {
        (one, key): g.cursor for one, games in target.players.items() for key, g in games.items()
    }
    model.take_in(target.players, source.players)
    store = target.browser.store()
    for player, games in target.players.items():
        for key, game in games.items():
            if not (play := store.plays.get(player, key)):
                assert (game.first_move_day, game.helped) == ("", False)
                continue
            game.line, game.cursor = tuple(play.line.split()), play.cursor
            game.seconds_at_restart = play.spent_before // 1000
            assert game.cursor >= cursors.get((player, key), 0)
            assert not game.line or game.line in game.reached
    again = target.windows[0].send("import_backup", text=text)
    assert [again[count] for count in ("players", "ended", "unfinished", "updated")] == [0] * 4


def audit(device, *, lines):
    """As each player, on a copy of the device: the figures, the Continue list, and every line."""
    copy = other_device(device.browser.storage)
    copy.now = device.browser.now
    tab, shown = copy.open(thinks=False), {}
    assert {one["id"] for one in tab.players()} == set(device.players)
    for player, games in device.players.items():
        tab.do("switch_player", player=player)
        for name in GAMES:
            shown[player, name] = tab.figures(name)
            cleanly = shown[player, name]["won_cleanly"]
            assert shown[player, name] == model.figures(games, name) | {"won_cleanly": cleanly}
            assert cleanly <= shown[player, name]["won_without_help"]
            streak = tab.do("dailies", game=name)["calendar"]["streak"]
            assert streak == model.daily_streak(games, name, copy.now.date())
        assert {one["id"] for one in tab.unfinished()} == {
            k for k, g in games.items() if g.unfinished
        }
        for key, game in games.items():
            if lines and game.first_move_day:
                assert reachable(tab, key) == game.reached
    return shown


def reachable(tab, key):
    tab.do("take_up", play=key)
    lines = [tab.app.tab.table.moves]
    for tried in tab.do("lines_tried"):
        tab.do("return_to_line", line=tried["line"])
        assert tab.table["moves"] == len(tried["line"].split())
        lines.append(tab.app.tab.table.moves)
    return {tuple(map(str, line[: n + 1])) for line in lines for n in range(len(line))}


@pytest.mark.parametrize("seed", range(int(os.environ.get("STINGER_SESSIONS", "3"))))
def test_a_long_session_matches_the_model(seed):
    dice = random.Random(seed)
    devices = one, two = Device(f"{seed} one"), Device(f"{seed} two")
    for device in devices:
        device.windows += [Window(device, dice), Window(device, dice)]
        device.windows[0].advance()
    for step in range(STEPS):
        now = max(device.browser.now for device in devices)
        # An hour or more, so that whether a play was begun on its day is never in doubt.
        one.browser.now = two.browser.now = now + timedelta(
            hours=dice.choice((0,) * 30 + (2, 9, 20))
        )
        if dice.random() < 0.04:
            carry(*dice.sample(devices, 2))
        window = dice.choice(dice.choice(devices).windows * 3 + one.windows[:1] * 6)
        window.check()
        getattr(window, dice.choices(list(ACTIONS), list(ACTIONS.values()))[0])()
        window.check()
        if step % 50 == 49:
            audit(window.device, lines=False)
    carry(one, two)
    carry(two, one)
    assert audit(one, lines=True) == audit(two, lines=True)
