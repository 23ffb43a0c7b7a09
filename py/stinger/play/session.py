"""One tab's game: who is playing on which board, with every change saved as it is made."""

import random
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from stinger.engine.moves import Move
from stinger.play import daily, players, results
from stinger.play.board import Board, open_board
from stinger.play.records import CASUAL, LEFT, PAUSED, REPLACED, SHOWN, WON, Desk, Save, Settings
from stinger.play.slots import Slots
from stinger.play.store import Store

_AN_HOUR = 3_600_000


class Moment(NamedTuple):
    """The time, as the page tells it with each request."""

    now: int  # Milliseconds since 1970.
    today: date  # On the player's own calendar.


class Session:
    board: Board
    player: str

    def __init__(self, store: Store, chance: random.Random) -> None:
        self.store = store
        self.chance = chance
        self.moment = Moment(0, date.min)
        # False once another tab has played here since this one did; its clock counts instead.
        self.in_charge = False
        # Games just given up whose deals may never have been winnable, each with its player.
        self.abandoned: list[tuple[str, Save]] = []
        self._days_won: tuple[object, dict[date, bool]] = None, {}

    @property
    def settings(self) -> Settings:
        return self.store.get("settings", Settings) or Settings()

    @property
    def slots(self) -> Slots:
        return self.slots_of(self.board.save.game)

    def slots_of(self, game: str) -> Slots:
        return Slots(self.store, self.player, game)

    def new_board(self, game: str, kind: str, **start: Any) -> Board:
        now, today = self.moment
        return open_board(Save(players.new_id(self.chance), game, kind, str(today), now, **start))

    def show(self, board: Board) -> None:
        """Put a board that is in its slot on the table, and remember it as the last played."""
        self.board, self.in_charge = board, True
        self.slots.desk = self.slots.desk._replace(shown=board.save.kind)
        record = players.player_record(self.store, self.player)
        self.store.put(f"player/{self.player}", record._replace(game=board.save.game))
        players.note_device(self.store, player=self.player)

    def replace(self, board: Board, *, undo_to: str | None = None) -> None:
        """Put a board in its slot and on the table.

        Undo then leads to the kind of board named, or else to an unfinished game that this one
        displaced.
        """
        save, slots = board.save, self.slots_of(board.save.game)
        old = slots.board_in(save.kind)
        if old and not old.save.played and old.save.id != save.id and slots.leads_back(old.save):
            # Pressing New deal twice must not push a real game out of Undo's reach.
            slots.desk = slots.desk._replace(swap_from=save.id)
        elif undo_to or (old and old.save.unfinished):
            slots.desk = Desk(save.kind, save.id, 0, undo_to or save.kind, old is not None)
            if old:
                # A casual game that was not on the table has not been given up.
                unseen = save.kind == CASUAL and undo_to != CASUAL
                self._displace(slots, old.save, save, PAUSED if unseen else LEFT)
        slots.put(save)
        self.show(board)

    def _displace(self, slots: Slots, old: Save, new: Save, outcome: str) -> None:
        slots.put(old, REPLACED)
        if old.id != new.id:
            self.leave(old, outcome)

    def leave(self, save: Save, outcome: str = LEFT) -> None:
        """Put an unfinished game among the results."""
        if save.unfinished:
            save = save._replace(saved=self.moment.now)
            results.record(self.store, self.player, save, outcome)
            if outcome == LEFT and not save.proved:
                self.abandoned.append((self.player, save))

    def keep(self, board: Board) -> None:
        """Make this the state of the game on the table, and save it."""
        self.board, self.in_charge = board.noting(saved=self.moment.now), True
        slots, save = self.slots, self.board.save
        other = slots.save_in(save.kind)
        if other and other.id != save.id:  # Another tab has put its own game in this slot.
            self._displace(slots, other, save, PAUSED)
        slots.put(save)

    def note(self, **changes: Any) -> None:
        self.keep(self.board.noting(**changes))

    def add_time(self, milliseconds: int) -> None:
        if self.in_charge:
            self.note(clock=self.board.save.clock + milliseconds)

    def days_won(self) -> dict[date, bool]:
        """The dailies won of the game on the table."""
        shelf, game = f"result/{self.player}", self.board.save.game
        state = shelf, game, self.store.revision(shelf)
        if self._days_won[0] != state:  # Asked after every move, of thousands of results.
            self._days_won = state, daily.days_won(self.store.shelf(shelf, Save), game)
        return self._days_won[1]

    def follow_other_tabs(self) -> None:
        """Take up what another tab did to this very game. A different game there stays there."""
        ours = self.board.save
        stored = self.slots.save_in(ours.kind)
        if stored != ours:
            self.in_charge = False
            if stored and stored.id == ours.id:
                self.board = self.slots.board_in(ours.kind) or self.board

    def play(self, moves: Iterable[Move], *, shown: bool = False) -> None:
        board = self.board
        if not board.save.played:
            board = board.noting(began=self._day_begun(board.save))
        for move in moves:
            board = board.after(move)
        self.keep(board)
        if board.position.won and not board.save.outcome:
            self.note(outcome=SHOWN if shown else WON)
            results.record(self.store, self.player, self.board.save, self.board.save.outcome)
        self.show(self.board)

    def _day_begun(self, save: Save) -> str:
        """The day of the first move, or of the deal if midnight came while it was being studied."""
        return save.began if self.moment.now - save.saved < _AN_HOUR else str(self.moment.today)

    def restart(self) -> None:
        self.keep(self.board)
        outcome = WON if self.board.save.outcome == WON else ""
        fresh = self.board.save._replace(moves="", cursor=0, clock=0, outcome=outcome)
        self.replace(open_board(fresh), undo_to=fresh.kind)

    @property
    def can_undo(self) -> bool:
        return self.board.cursor > 0 or self._can_swap(redo=False)

    @property
    def can_redo(self) -> bool:
        return self.board.cursor < len(self.board.moves) or self._can_swap(redo=True)

    def undo(self) -> None:
        if self.board.cursor:
            self.note(cursor=self.board.cursor - 1, undos=self.board.save.undos + 1)
        elif self.can_undo:
            self.swap()

    def _can_swap(self, *, redo: bool) -> bool:
        desk, here = self.slots.desk, (self.board.save.id, self.board.cursor, redo)
        return (desk.swap_from, desk.swap_cursor, desk.swap_is_redo) == here

    def swap(self) -> None:
        """Undo, or redo, a Restart or a new deal."""
        slots, leaving = self.slots, self.board.save
        desk = slots.desk
        if desk.swap_replaced and (back := slots.board_in(REPLACED)):
            save = _with_help_of(back.save, leaving) if back.save.id == leaving.id else back.save
            if other := slots.save_in(save.kind):
                self._displace(slots, other, save, LEFT if other.id == leaving.id else PAUSED)
            slots.put(save._replace(saved=self.moment.now))
        self.show(slots.board_in(desk.swap_to) or self.board)
        slots.desk = slots.desk._replace(
            swap_from=self.board.save.id,
            swap_cursor=self.board.cursor,
            swap_to=leaving.kind,
            swap_is_redo=not desk.swap_is_redo,
        )


def _with_help_of(save: Save, later: Save) -> Save:
    """The game from before a Restart, which has since had whatever help the restarted one had."""
    return save._replace(
        hints=later.hints,
        undos=later.undos,
        rewinds=later.rewinds,
        light=later.light,
        show_me=later.show_me,
        outcome=later.outcome or save.outcome,
    )
