"""One tab's table: who is playing, and which play it points at. Each change is saved at once."""

import random
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from stinger.keep import players, results
from stinger.keep.fields import with_fields
from stinger.keep.headlines import Headline
from stinger.keep.open_play import OpenPlay, open_play
from stinger.keep.plays import HelpKind, Kind, Play, merged, placed_as, taken_up
from stinger.keep.record_kinds import Desk, DeviceSettings, PlayerSettings, Trail
from stinger.keep.store import Store

_AN_HOUR = 3_600_000


class Moment(NamedTuple):
    """The time, as the page tells it with each request."""

    now: int  # Milliseconds since 1970.
    today: date  # On the player's own calendar.


class Session:
    table: OpenPlay

    def __init__(self, store: Store, dice: random.Random) -> None:
        self.store = store
        self.dice = dice
        self.moment = Moment(0, date.min)
        self.player = ""  # Nobody, until the first play is on the table.
        # Each tab has its own. The desk keeps the latest, for the next visit.
        self.trail = Trail()
        # False once another tab has played here since this one did; its clock counts instead.
        self.in_charge = False
        # Plays just won or given up, each with its player, for the coach to look over.
        self.ended: list[tuple[str, Play]] = []

    @property
    def play(self) -> Play:
        return self.table.play

    @property
    def desk(self) -> Desk:
        return self.store.get(f"desk/{self.player}", Desk)

    @property
    def settings(self) -> PlayerSettings:
        return players.player_record(self.store, self.player).settings

    @property
    def device_settings(self) -> DeviceSettings:
        return self.store.get("settings", DeviceSettings)

    def set(self, name: str, value: str | bool) -> None:
        if hasattr(PlayerSettings, name):
            record = players.player_record(self.store, self.player)
            settings = with_fields(record.settings, {name: value})
            self.store.put(f"player/{self.player}", replace(record, settings=settings))
        else:
            self.store.put("settings", with_fields(self.device_settings, {name: value}))

    def new_play(self, game: str, kind: Kind, **start: Any) -> OpenPlay:
        now, today = self.moment
        fields = {"id": players.new_id(self.dice), "began": str(today), "changed": now, **start}
        return open_play(Play(game=game, kind=kind, **fields))

    def show(self, table: OpenPlay, player: str = "") -> None:
        """Point the table at a play, of this player unless another is named. None is changed."""
        if self.player and (self.player, self.play.id) != (player or self.player, table.play.id):
            self._shelve()
        if player and player != self.player:
            self.player = player
            self.trail = replace(self.desk.trail, undone=())
        self._save(table._replace(play=self._dated(table.play)))
        self._note_on_desk()

    def _shelve(self) -> None:
        if play := self.store.plays.get(self.player, self.play.id):
            self.store.plays.put(self.player, play, on_table=False)

    def _note_on_desk(self) -> None:
        desk, play = self.desk, self.play
        last = {**desk.last, play.game: play.id}
        # On another day, nobody expects Redo to give their game up.
        trail = replace(self.trail, undone=())
        self.store.put(f"desk/{self.player}", replace(desk, table=play.id, last=last, trail=trail))

    def set_trail(self, **changes: Any) -> None:
        self.trail = replace(self.trail, **changes)
        self._note_on_desk()

    def _dated(self, play: Play) -> Play:
        """A play begins with its first move, or with the deal if midnight came in between."""
        now, today = self.moment
        if play.played or abs(now - play.changed) < _AN_HOUR:
            return play
        return replace(play, began=str(today), changed=now)

    def _save(self, table: OpenPlay) -> None:
        if table.play.kind == "practice":
            raise ValueError("A side trip's copy is never stored.")
        self.table, self.in_charge = table, True
        self.store.plays.put(self.player, table.play, on_table=True)

    def keep(self, table: OpenPlay) -> None:
        """Make this the state of the play on the table."""
        play = table.play
        self._save(
            table._replace(play=replace(play, changed=self.moment.now)) if play.played else table
        )

    def amend(self, play: Play, player: str = "") -> None:
        """Save a change that leaves a play's line and cursor alone, on the table or off it."""
        if (player or self.player, play.id) == (self.player, self.play.id):
            self._save(self.table._replace(play=play))
        else:
            self.store.plays.put(player or self.player, play, on_table=False)

    def note_help(self, kind: HelpKind) -> None:
        self._save(self.table.helped(kind))

    def add_time(self, milliseconds: int) -> None:
        if self.in_charge:
            self.amend(replace(self.play, spent=self.play.spent + milliseconds))

    def play_on(self, table: OpenPlay) -> None:
        """The player has made a new move, so no press of New deal or Restart leads here now."""
        presses = (*self.trail.done, *self.trail.undone)
        if any(self.play.id in (press.before, press.after) for press in presses):
            self.trail = replace(self.trail, done=(), undone=())
        self.go_on(table)

    def go_on(self, table: OpenPlay) -> None:
        """The player has moved to here, which takes up a play that was given up."""
        play = table.play
        if not results.is_given(play):
            play = results.played_on(taken_up(self._dated(play)))
            if table.position.won and not play.win:
                play = results.won(play, self._headlines(), self.moment.now)
                self.ended.append((self.player, play))
        self.keep(table._replace(play=play))
        self._note_on_desk()

    def give_up(self, play: Play) -> None:
        if play.state == "unfinished":
            self.amend(play := results.lost(play, self._headlines(), self.moment.now))
            self.ended.append((self.player, play))

    def _headlines(self) -> Iterable[Headline]:
        return self.store.plays.headlines(self.player).values()

    def follow(self) -> None:
        """Take up what another tab, or an import, did to the play on the table."""
        ours, stored = self.play, self.store.plays.get(self.player, self.play.id)
        if stored is None or stored == ours:
            return
        if opened := self.store.plays.open(self.player, ours.id):
            # Should two tabs have written at once, this one's lines are not lost.
            play = placed_as(merged(ours, stored), stored)
            self.table = opened._replace(play=play)
            if play.lines != stored.lines:
                self._save(self.table)
            self.in_charge = False
