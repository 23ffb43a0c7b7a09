"""Three devices name, delete, join, export, import and undo at random, against a model of who owns
which games. STINGER_SESSIONS says how many times.
"""

import os
import random
from copy import deepcopy
from dataclasses import dataclass, field

import pytest

from stinger import legal_moves
from stinger.keep.players import ids_of
from tests.browser import other_device

STEPS = 120
NAMES = ("Player 1", "Ann", "Bo")


@dataclass(eq=False)
class Person:
    id: str
    ids: set
    name: str = ""
    games: dict = field(default_factory=dict)  # How many moves, always along one line.

    @property
    def blank(self):
        return not (self.name or self.games)


@dataclass
class Change:
    before: dict  # A copy of each person who was there, and
    after: dict  # of each who was there next.
    joined: Person | None = None


class Device:
    def __init__(self, seed, dice, files):
        self.browser, self.dice, self.files = other_device(seed=seed), dice, files
        self.tabs = [self.browser.open("?game=klondike", thinks=False) for _ in range(2)]
        self.people, self.deleted, self.changes, self.imported = [], set(), [], []
        self.check()

    @property
    def tab(self):
        return self.tabs[0]

    def person(self, player):
        return next(one for one in self.people if one.id == player)

    def copies(self):
        return {one: deepcopy(one) for one in self.people}

    def check(self):
        """A guest who has not played may come or go. All else is as the model says."""
        for tab in self.tabs:
            tab.active = False
            tab.do("tick")
        store, found = self.browser.store(), {}
        for one in self.tab.players():
            plays = store.plays.headlines(one["id"]).values()
            found[one["id"]] = one["name"], {p.id: p.moves for p in plays if p.state != "unplayed"}
        known = {one.id for one in self.people}
        self.people = [one for one in self.people if one.id in found or not one.blank]
        self.people += [Person(one, ids_of(store, one)) for one in found if one not in known]
        assert found == {one.id: (one.name, one.games) for one in self.people}
        assert {tab.player for tab in self.tabs} | store.owners() <= found.keys()

    def new_id(self, ids):
        """Of a person whom the model expects to have just come."""
        store, known = self.browser.store(), {one.id for one in self.people}
        return next(p for p in store.player_ids() if p not in known and ids <= ids_of(store, p))

    def move(self):
        self.tab.play(legal_moves(self.tab.position)[-1])
        games, play = self.person(self.tab.player).games, self.tab.table["play"]
        games[play] = games.get(play, 0) + 1

    def begin(self):
        self.tab.do("choose_game", game="klondike")
        self.tab.do("open_deal", number=str(self.dice.randrange(1, 10**8)))
        self.move()

    def daily(self):
        if not self.tab.do("open_daily", game="klondike"):
            self.move()

    def go_on(self):
        if games := sorted(self.person(self.tab.player).games):
            self.tab.do("take_up", play=self.dice.choice(games))
            self.move()

    def free_name(self):
        names = [name for name in NAMES if all(one.name != name for one in self.people)]
        return self.dice.choice(names or [str(self.dice.random())])

    def name(self):
        self.person(self.tab.player).name = name = self.free_name()
        self.tab.name(name)

    def add(self):
        if len(self.people) < 3:
            self.tab.do("add_player", name=(name := self.free_name()))
            self.people.append(Person(self.tab.player, {self.tab.player}, name))

    def switch(self):
        self.tabs.reverse()
        self.tab.do("switch_player", player=self.dice.choice(self.people).id)

    def reload(self):
        self.tabs[0] = self.tab.reload()

    def delete(self):
        self.people.remove(person := self.dice.choice(self.people))
        self.tab.do("delete_player", player=person.id)
        self.deleted |= person.ids
        self.imported.clear()
        # Nothing of them is left to undo, nor of those who were joined to them.
        gone = {person}
        for change in reversed(self.changes):
            if change.joined and gone & change.after.keys():
                gone.add(change.joined)
            change.after = {one: copy for one, copy in change.after.items() if one not in gone}
        self.changes = [change for change in self.changes if change.after or not change.joined]

    def join(self):
        if len(self.people) > 1:
            (person, other), before = self.dice.sample(self.people, 2), self.copies()
            self.tab.do("join_players", player=person.id, other=other.id)
            self.people.remove(other)
            self.become_one(person, other)
            take_games(person, other.games)
            self.changes.append(Change(before, {person: deepcopy(person)}, other))
            self.imported.clear()

    def become_one(self, person, other):
        person.name = person.name or other.name
        person.ids |= other.ids.difference(*(one.ids for one in self.people if one is not person))

    def export(self):
        self.files.append((self.tab.export(), deepcopy(self.people)))

    def take(self):
        if not self.files:
            return
        text, theirs = file = self.dice.choice(self.files[-4:])
        before, receipt = self.copies(), self.receipt()
        linked = {them: [one for one in self.people if one.ids & them.ids] for them in theirs}
        present = [one for one in self.people if not one.blank]
        strangers = [them for them in theirs if not (linked[them] or them.blank)]
        deleted = [them for them in strangers if present and them.ids & self.deleted]
        answers = {them.id: "" for them in deleted if self.dice.random() < 0.3}
        while asked := (done := self.tab.do("import_backup", text=text, answers=answers))[
            "question"
        ]:
            assert asked["about"]["id"] in {them.id for them in strangers if them not in deleted}
            candidates = [one["id"] for one in asked["candidates"]]
            assert {*candidates} <= {one.id for one in present} - {*answers.values()}
            answers[asked["about"]["id"]] = self.dice.choice(["", self.dice.choice(candidates)])
        left_out = {them.id for them in deleted} - answers.keys()
        assert {one["id"] for one in done["left_out"]} == left_out

        taken = {one.id for ones in linked.values() for one in ones} | {*answers.values()}
        for them in strangers:
            unasked = them.id not in answers.keys() | left_out
            assert not unasked or {one.id for one in present} <= taken
        for them in theirs:
            if linked[them] or answers.get(them.id):
                self.merge(them, linked[them] or [self.person(answers[them.id])])
            elif them in strangers and them.id not in left_out:
                new = self.new_id(them.ids) if them.id not in self.stored_ids() else them.id
                self.people.append(Person(new, {new, *them.ids}, them.name, dict(them.games)))
        if self.receipt() != receipt:
            self.check()
            self.changes.append(Change(before, self.copies()))
        self.imported.append(file)

    def stored_ids(self):
        return self.browser.store().player_ids()

    def merge(self, them, ours):
        """Where two here are one there, either may get a new game, but never both."""
        store = self.browser.store()
        for game, moves in them.games.items():
            holders = [one for one in ours if game in one.games] or ours
            have = [one for one in holders if game in store.plays.headlines(one.id)]
            assert len(have) == 1 or all(game in one.games for one in have)
            take_games(
                max(
                    have,
                    key=lambda one: store.plays.get(one.id, game).cursor - one.games.get(game, 0),
                ),
                {game: moves},
            )
        if len(ours) == 1:
            self.become_one(ours[0], them)
        else:
            names = {one["id"]: one["name"] for one in self.tab.players()}
            for one in ours:
                one.ids, one.name = ids_of(store, one.id), one.name or names[one.id]

    def take_again(self):
        if self.imported:
            reply = self.tab.send("import_backup", text=self.dice.choice(self.imported)[0])
            assert (reply["answer"]["question"], reply["writes"]) == (None, {})

    def receipt(self):
        return (self.tab.do("list_players")["undoable"] or {}).get("receipt")

    def undo(self):
        if not (receipt := self.receipt()):
            return
        self.tab.do("undo_change", receipt=receipt)
        self.imported.clear()
        change = self.changes.pop()
        for person, after in change.after.items():
            if person in self.people:
                self.take_back(person, change.before.get(person), after, change.joined)

    def take_back(self, person, before, after, joined):
        had = before.games if before else {}
        if joined:
            for game in joined.games.keys() - had.keys():
                joined.games[game] = person.games.pop(game)
            joined.id = self.new_id(joined.ids)
            joined.ids.add(joined.id)
            self.people.append(joined)
        since = {game: n for game, n in person.games.items() if n != after.games.get(game)}
        person.games = had | since
        if before:
            person.ids -= after.ids - before.ids
            person.name = before.name if person.name == after.name else person.name
        elif not person.games:
            self.people.remove(person)


def take_games(person, games):
    for game, moves in games.items():
        person.games[game] = max(moves, person.games.get(game, 0))


ACTIONS = {
    "begin": 4, "daily": 2, "go_on": 4, "name": 2, "add": 1, "switch": 2, "reload": 1,
    "delete": 1, "join": 1.5, "export": 4, "take": 6, "take_again": 2, "undo": 3,
}  # fmt: skip


@pytest.mark.parametrize("seed", range(int(os.environ.get("STINGER_SESSIONS", "6"))))
def test_every_game_stays_with_its_owner(seed):
    dice, files = random.Random(seed), []
    devices = [Device(f"{seed} {number}", dice, files) for number in range(3)]
    for _ in range(STEPS):
        device = dice.choice(devices)
        getattr(device, dice.choices(list(ACTIONS), list(ACTIONS.values()))[0])()
        device.check()
