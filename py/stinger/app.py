"""Every request that the page can make: JSON in, JSON out.

A request is {"do": name, "with": arguments, "at": the time and the page's state, "stored": what
changed in the browser's storage}. Each `do_` method below answers one.
"""

import json
import random
import time
from collections.abc import Callable
from datetime import date

from stinger.coach.coach import Coach
from stinger.coach.new_deals import new_deal
from stinger.engine.errors import IllegalMoveError, StingerError
from stinger.engine.moves import DEAL, Move, legal_moves, where_it_goes
from stinger.engine.notation import read_move, read_position
from stinger.engine.shortcuts import finishing_line, tap_move
from stinger.engine.shuffle import read_deal_number
from stinger.play import backup, daily, links, opening, players, results, words
from stinger.play.board import open_board
from stinger.play.clock import Clock
from stinger.play.records import CASUAL, LINK, Json, Save
from stinger.play.session import Moment, Session
from stinger.play.statistics import statistics_view
from stinger.play.store import Store
from stinger.screen import screen
from stinger.solver import DEFAULT_BUDGET

# How long one `think` works, and so the longest that a move waits behind a search.
SLICE_SECONDS = 0.012
# After this many moves a newcomer has the idea, and the three lines of rules go.
WELCOME_MOVES = 3


class App:
    def __init__(
        self, chance: random.Random | None = None, timer: Callable[[], float] = time.perf_counter
    ) -> None:
        self._timer = timer
        self._store = Store()
        self._session = Session(self._store, chance or random.Random())
        self._coach = Coach(self._session)
        self._clock = Clock()
        self._started = False
        self._sent: dict[str, Json | None] = {}
        self._reply: Json = {}
        self._link_pending = False  # The address is left alone while its link has not opened.
        self._daily_wanted: date | None = None

    def answer(self, text: str) -> str:
        request, session = json.loads(text), self._session
        at, self._reply = request["at"], {}
        session.moment = Moment(at["now"], date.fromisoformat(at["today"]))
        self._store.learn(request["stored"])
        if self._started and request["stored"]:
            self._follow_other_tabs()
        if request["do"] != "think" and (played := self._clock.take(at["tick"])):
            session.add_time(played)
        advice = self._coach.advice
        try:
            getattr(self, f"do_{request['do']}")(**request["with"])
        except StingerError as error:
            self._reply |= {"error": str(error), "spoken_error": words.spoken(str(error))}
        self._coach.look()
        if self._coach.advice and self._coach.advice is not advice:
            self._say(self._coach.advice.text)
        self._clock.set(at["tick"], running=at["active"] and self._in_play())
        self._report_set_aside()
        return json.dumps(self._finish_reply(durable=at["durable"]))

    def _finish_reply(self, *, durable: bool) -> Json:
        session, save = self._session, self._session.board.save
        parts = screen(session, self._coach, durable=durable)
        parts["address"] = {
            "url": None if self._link_pending else links.address_of(save),
            "resume": [session.player, save.game, save.id],
        }
        changed = {name: part for name, part in parts.items() if self._sent.get(name, 0) != part}
        self._sent = parts
        return {
            **self._reply,
            "view": changed,
            "writes": self._store.take_writes(),
            "busy": self._coach.busy,
            "clock_runs": self._clock.running,
        }

    def _in_play(self) -> bool:
        board = self._session.board
        begun = board.save.played and bool(board.moves)
        return begun and self._session.in_charge and not (board.position.won or self._coach.review)

    def _follow_other_tabs(self) -> None:
        if self._session.player in self._store.player_ids():
            self._session.follow_other_tabs()
        else:
            self._seat(players.last_player(self._store, self._session.chance))

    def _say(self, text: str) -> None:
        """For a screen reader."""
        self._reply["say"] = f"{self._reply.get('say', '')} {words.spoken(text)}".strip()

    def _report_set_aside(self) -> None:
        if len(self._store.set_aside) > players.device(self._store).reported:
            players.note_device(self._store, reported=len(self._store.set_aside))
            notice = self._reply.get("notice", "")
            self._reply["notice"] = f"{notice} {backup.set_aside_report(self._store)}".strip()

    # Opening boards

    def do_start(self, address: str, resume: list[str] | None = None) -> None:
        session, self._started, self._link_pending = self._session, True, False
        if resume and opening.resume(session, *resume):
            return
        session.player = players.last_player(self._store, session.chance)
        last_game = players.player_record(self._store, session.player).game
        try:
            link = links.read_link(address)
            if link.day:
                daily.check_begun(link.day, session.moment.now)
        except StingerError as error:
            self.do_game(links.game_named_in(address) or last_game)
            self._link_pending = True
            self._reply["bad_link"] = f"That link cannot be opened. {error}"
            return
        if link.deal or link.position:
            opening.open_link(session, link)
        else:
            self.do_game(link.game or last_game)
        if link.day:
            self.do_daily(str(link.day))
            self._link_pending = self._daily_wanted is not None

    def do_game(self, game: str, kind: str | None = None) -> None:
        """Change to a game, on the board last played unless another kind is named."""
        slots = self._session.slots_of(game)
        if board := slots.board_in(kind or slots.desk.shown) or slots.board_in(CASUAL):
            self._session.show(board)
        else:
            self._session.replace(new_deal(self._session, game)[0])
        self._arrive()

    def do_casual(self) -> None:
        self.do_game(self._session.board.save.game, CASUAL)

    def do_new_deal(self) -> None:
        save = self._session.board.save
        board, self._reply["toast"] = new_deal(self._session, save.game)
        if save.kind == LINK:
            self._session.leave(save)
        self._session.replace(board, undo_to=save.kind)
        self._arrive()

    def do_open_deal(self, number: str) -> None:
        save = self._session.board.save
        link = links.Link(save.game, read_deal_number(number))
        opening.open_link(self._session, link, undo_to=save.kind)
        self._arrive()

    def do_open_position(self, text: str) -> None:
        position = read_position(text)
        opening.open_link(self._session, links.Link(position.rules.id, position=str(position)))
        self._arrive()
        self._coach.look()
        self._coach.judge(DEFAULT_BUDGET)

    def _arrive(self) -> None:
        board, self._link_pending = self._session.board, False
        self._coach.dismiss()
        self._say(f"{board.position.rules.name}. {words.board_name(board.save)}.")

    # Playing

    def do_tap(self, card: str, board: str) -> None:
        position, move = self._session.board.position, read_move(f"{card}f")
        if move.card is None or not self._is_live(board):
            return
        if tapped := tap_move(position, move.card, to_cell=self._session.settings.tap_to_cell):
            self._play(tapped)
        elif move.card.rank <= position.foundations[move.card.suit]:
            raise IllegalMoveError("A tap never takes a card from a foundation.")
        elif any(other.card == move.card for other in legal_moves(position)):
            self._reply["pick_up"] = card  # Only to a cell, which takes a second tap.
        else:
            where = where_it_goes(position.rules, move.card)
            raise IllegalMoveError(f"The {move.card.label} has no move now. It goes {where}.")

    def do_drop(self, card: str, place: str, board: str) -> None:
        if not self._is_live(board):
            return
        if place == "reserve":
            raise IllegalMoveError("No card goes onto the reserve.")
        self._play(read_move(card + place[0]))  # Any foundation stands for the card's own.

    def do_deal(self) -> None:
        if self._coach.review is None:
            self._play(DEAL)

    def _is_live(self, board: str) -> bool:
        """Whether the card that the player touched is still on the table."""
        return board == self._session.board.save.id and self._coach.review is None

    def _play(self, *moves: Move, shown: bool = False) -> None:
        before = self._session.board.position
        self._session.play(moves, shown=shown)
        board, self._link_pending = self._session.board, False
        if len(moves) == 1:
            self._say(words.what_happened(before, moves[0], board.position))
        if board.position.won:
            took = f"{words.duration(board.save.clock)} and {words.count(board.cursor, 'move')}"
            self._say(f"The game is won, in {took}.")
        if board.cursor >= WELCOME_MOVES:
            players.note_welcomed(self._store, board.save.game)

    def do_finish(self) -> None:
        if line := finishing_line(self._session.board.position):
            self._play(*line, shown=self._coach.in_show)

    def do_undo(self, *, moves_only: bool = False) -> None:
        board = self._session.board
        if (board.cursor if moves_only else self._session.can_undo) and not self._coach.review:
            self._session.undo()
            if board.cursor:
                move = words.move_name(self._session.board.position, board.moves[board.cursor - 1])
                self._say(f"Took back {move}.")
            else:
                self._arrive()

    def do_redo(self) -> None:
        board = self._session.board
        if self._coach.review:
            return
        if board.cursor < len(board.moves):
            self._play(board.moves[board.cursor])
        elif self._session.can_redo:
            self._session.swap()
            self._arrive()

    def do_restart(self) -> None:
        if self._session.board.cursor and not self._coach.review:
            self._session.restart()
            self._arrive()

    def do_set(self, name: str, value: str | bool) -> None:
        self._store.put("settings", self._session.settings._replace(**{name: value}))  # type: ignore[arg-type]

    def do_tick(self) -> None:
        """Nothing but the time, and what has changed in storage."""

    # The coach

    def do_think(self) -> None:
        until, verdict = self._timer() + SLICE_SECONDS, self._coach.verdict
        while self._coach.busy and self._timer() < until:
            self._coach.think()
        if self._coach.verdict is not verdict and not self._coach.advice:
            self._say(words.VERDICTS.get(self._coach.verdict or "", ""))

    def do_hint(self) -> None:
        self._coach.hint(DEFAULT_BUDGET)
        self.do_think()

    def do_play_hint(self) -> None:
        if self._coach.in_show:
            self.do_show_step()
        elif self._coach.advice and self._coach.advice.move:
            self._play(self._coach.advice.move)

    def do_search_deeper(self) -> None:
        self._coach.search_deeper()

    def do_judge(self) -> None:
        self._coach.judge(DEFAULT_BUDGET)

    def do_dismiss(self) -> None:
        if not (self._coach.advice or self._coach.searching or self._coach.review):
            players.note_welcomed(self._store, self._session.board.save.game)
        self._coach.dismiss()

    def do_show_me(self) -> None:
        self._coach.show_me(DEFAULT_BUDGET)

    def do_show_pause(self) -> None:
        if self._coach.in_show:
            self._coach.show(playing=False)

    def do_show_step(self, *, by_itself: bool = False) -> None:
        coach = self._coach
        if coach.in_show and coach.advice and coach.advice.move and coach.showing >= by_itself:
            self._play(coach.advice.move, shown=True)
            coach.look()
            coach.show(playing=by_itself)

    def do_rewind(self) -> None:
        self._coach.rewind(DEFAULT_BUDGET)

    def do_why(self) -> None:
        self._coach.why(reveal=False)

    def do_reveal(self) -> None:
        self._coach.why(reveal=True)

    def do_review(self, result: str | None = None) -> None:
        board = open_board(self._result(result)) if result else self._session.board
        if board.moves:
            self._coach.open_review(board)

    def do_scrub(self, cursor: int) -> None:
        if self._coach.review:
            self._coach.review.go_to(cursor)

    # The daily and the statistics

    def do_calendar(self, month: str | None = None) -> None:
        today = self._session.moment.today
        shown = date.fromisoformat(month) if month else today
        self._reply["calendar"] = daily.calendar_view(self._session.days_won(), shown, today)

    def do_daily(self, day: str | None = None) -> None:
        session = self._session
        wanted = date.fromisoformat(day) if day else session.moment.today
        daily.check_begun(wanted, session.moment.now)
        if players.player_record(self._store, session.player).name:
            self._daily_wanted = None
            opening.open_daily(session, session.board.save.game, wanted)
            self._arrive()
        else:
            self._daily_wanted, self._reply["ask_name"] = wanted, True

    def do_name_for_daily(self, name: str) -> None:
        players.give_name(self._store, self._session.player, name)
        self.do_daily(str(self._daily_wanted or self._session.moment.today))

    def do_statistics(self, game: str | None = None) -> None:
        game = game or self._session.board.save.game
        past = results.results_of(self._store, self._session.player, game)
        in_progress = {self._session.board.save.id, *self._session.slots_of(game).in_progress()}
        self._reply["statistics"] = statistics_view(past, in_progress)

    def _result(self, board_id: str) -> Save:
        return results.result_of(self._store, self._session.player, board_id)

    def do_replay(self, result: str) -> None:
        opening.replay_result(self._session, self._result(result))
        self._arrive()

    def do_take_up(self, result: str) -> None:
        opening.take_up(self._session, self._result(result))
        self._arrive()

    # Players and backups

    def do_players(self) -> None:
        self._reply["players"] = {
            "list": players.players_view(self._store, self._session.player),
            "set_aside": backup.set_aside_report(self._store),
        }

    def _seat(self, player: str) -> None:
        self._session.player = player
        self.do_game(players.player_record(self._store, player).game)

    def do_add_player(self, name: str) -> None:
        player = players.new_id(self._session.chance)
        players.give_name(self._store, player, name)
        self.do_switch_player(player)

    def do_switch_player(self, player: str) -> None:
        self._seat(player)
        self.do_players()

    def do_rename_player(self, player: str, name: str) -> None:
        players.give_name(self._store, player, name)
        self.do_players()

    def do_delete_player(self, player: str) -> None:
        self._store.remove_player(player)
        if player == self._session.player:
            self._seat(players.last_player(self._store, self._session.chance))
        self.do_players()

    def do_export(self) -> None:
        now, today = self._session.moment
        players.note_device(self._store, exported=now)
        self._reply["file"] = {"name": f"stinger-{today}.json", "text": backup.export(self._store)}

    def do_check_import(self, size: int) -> None:
        """Asked before the file is read, so that a huge one is refused at once."""
        backup.check_size(size)

    def do_import(self, text: str) -> None:
        session, records = self._session, backup.read_backup(text)
        newcomer = players.is_unused_guest(self._store, session.player)
        self._reply["summary"], theirs = backup.merge(self._store, records)
        if newcomer and theirs:
            if players.is_unused_guest(self._store, session.player) and theirs != session.player:
                self._store.remove_player(session.player)
            self._seat(theirs)
        else:
            self.do_game(session.board.save.game, session.board.save.kind)
        self.do_players()
