"""The coach at the table: what it is searching for, and what it is telling the player."""

from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import NamedTuple

from stinger.coach import hints
from stinger.coach.knot import explain_knot
from stinger.coach.knowledge import Knowledge
from stinger.coach.review import Review
from stinger.coach.rewind import find_turn, tell_turn
from stinger.coach.stuck import is_stuck
from stinger.engine.cards import Card
from stinger.engine.moves import Move, legal_moves, replay
from stinger.engine.position import RESERVE, Position, hidden_cards, place_of
from stinger.play import results, words
from stinger.play.board import Board, start_of
from stinger.play.records import UNWINNABLE, Save
from stinger.play.session import Session
from stinger.solver import DEFAULT_BUDGET, Verdict, search

DEEP_BUDGET = 400_000
# A step takes a millisecond or so. Progress shown any sooner would only flash past.
_QUICK_STEPS = 150

Job = Iterator[int]


class Advice(NamedTuple):
    """A message on the table. Each offer is a button's label and the request that it makes."""

    text: str
    offers: tuple[tuple[str, str], ...] = ()
    move: Move | None = None
    look_at: str = ""
    cards: tuple[Card, ...] = ()


_PLAY, _DEEPER = ("Play it", "play_hint"), ("Search deeper", "search_deeper")
_WHY, _REVIEW = ("Why?", "why"), ("Review", "review")
_STEP, _TAKE_OVER = ("Step", "show_step"), ("Take over", "dismiss")


class Coach:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._known = Knowledge()
        self._watching: tuple[str, Position, bool] | None = None
        self._loss_shown: Position | None = None
        self._verdict_asked = False
        self._asked: Job | None = None  # What the player is waiting for.
        self._steps_taken = 0
        self._watch: Job | None = None  # The light, and the look-out for being stuck.
        self._chores: list[Job] = []
        self._ask_again: Callable[[int], None] = self.hint
        self.advice: Advice | None = None
        self.review: Review | None = None
        self.showing = False  # Show me is playing by itself.
        self.searched = 0
        self.budget = DEFAULT_BUDGET

    @property
    def _board(self) -> Board:
        return self._session.board

    def look(self) -> None:
        """Catch up with the table. Whatever was under way for another position is dropped."""
        session, board = self._session, self._board
        while session.abandoned:
            self._chores.append(self._excuse(*session.abandoned.pop()))
        now = board.save.id, board.position, session.settings.light
        if now == self._watching:
            return
        if self._watching is None or now[0] != self._watching[0]:
            self._known, self._loss_shown = Knowledge(), None
        self._watching = now
        self._verdict_asked = False
        self.dismiss()
        self._watch = self._keep_watch()

    def dismiss(self) -> None:
        self._asked, self.advice, self.review, self.showing = None, None, None, False

    @property
    def busy(self) -> bool:
        return bool(self._asked or self._watch or self._chores)

    @property
    def searching(self) -> bool:
        """Whether the player is waiting for an answer."""
        return self._asked is not None and self.review is None

    @property
    def slow(self) -> bool:
        """Whether the player has waited long enough to be shown progress."""
        return self.searching and self._steps_taken > _QUICK_STEPS

    def think(self) -> None:
        """Take the most pressing job one short step further."""
        if self._asked:
            job, searched = self._asked, next(self._asked, None)
            self.searched = searched or 0
            self._steps_taken += 1
            if searched is None and self._asked is job:
                self._asked = None
        elif self._watch:
            if next(self._watch, None) is None:
                self._watch = None
        elif self._chores and next(self._chores[0], None) is None:
            del self._chores[0]

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on show. One that the player has not asked for would be a spoiler."""
        if self._loss_shown and self._loss_shown in self._board.history:
            return Verdict.UNWINNABLE
        if self._verdict_asked or self._session.settings.light:
            position = self._board.position
            if self._known.settled(position, DEFAULT_BUDGET):
                return self._known.verdict(position)
        return None

    def _ask(self, job: Job, again: Callable[[int], None], budget: int) -> None:
        self.dismiss()
        # The light starts over afterwards, rather than finish a search that this one repeats.
        self._watch = self._watch and self._keep_watch()
        if not self._board.position.won:
            self._asked, self._ask_again, self.budget, self.searched = job, again, budget, 0
            self._steps_taken = 0

    def _decide(self, budget: int) -> Generator[int, None, Verdict]:
        board = self._board
        redo = board.moves[board.cursor :]
        verdict = yield from self._known.decide_in_game(board.history, redo, budget)
        if verdict is Verdict.UNWINNABLE and self.verdict is not Verdict.UNWINNABLE:
            self._loss_shown = board.position
        return verdict

    def _keep_watch(self) -> Job:
        position = self._board.position
        if (yield from is_stuck(position)):
            self._loss_shown = self._loss_shown if self.verdict is Verdict.UNWINNABLE else position
            text = "Every move only leads round in a circle." if legal_moves(position) else ""
            self.advice = self.advice or Advice(text or "No move is left.", (_WHY, _REVIEW))
        if self._session.settings.light and not position.won:
            if not self._board.save.light:
                self._session.note(light=True)
            yield from self._decide(DEFAULT_BUDGET)

    def _excuse(self, player: str, save: Save) -> Job:
        """A game given up is no loss if its deal could never be won."""
        solution = yield from search(start_of(save), shorten=False)
        if solution.verdict is Verdict.UNWINNABLE and player in self._session.store.player_ids():
            results.record(self._session.store, player, save, UNWINNABLE)

    def search_deeper(self) -> None:
        self._ask_again(DEEP_BUDGET)

    def hint(self, budget: int) -> None:
        repeated = bool(self.advice and (self.advice.look_at or self.advice.move))
        if not (self.searching and self._ask_again == self.hint):
            self._ask(self._hint(budget, repeated=repeated), self.hint, budget)

    def _hint(self, budget: int, *, repeated: bool) -> Job:
        verdict = yield from self._decide(budget)
        if not repeated:
            self._session.note(hints=self._board.save.hints + 1)
        if verdict is not Verdict.WINNABLE:
            self._admit(verdict)
            return
        move, text = self._next_step()
        if self._session.settings.nudge_first and not repeated:
            place = place_of(self._board.position, move.card) if move.card else RESERVE
            offer = ("Which card?", "hint")
            self.advice = Advice(f"Look at {words.place_name(place)}.", (offer,), look_at=place)
        else:
            self.advice = Advice(text, (_PLAY,), move)

    def _next_step(self) -> tuple[Move, str]:
        steps = list(islice(self._known.winning_line(self._board.position), hints.LOOK_AHEAD))
        name = words.move_name(*steps[0]).replace("dealing", "deal")
        return steps[0][1], f"{words.capital(name)}. {hints.reason(steps)}."

    def _admit(self, verdict: Verdict) -> None:
        """Say that there is no winning line to give, and offer a move all the same."""
        self._verdict_asked = True
        position = self._board.position
        failure = self._known.failure(position)
        move = hints.move_without_a_win(self._board.history, failure.closest)
        name = words.move_name(position, move) if move else ""
        offers = [_PLAY] if move else []
        if verdict is Verdict.UNWINNABLE:
            text = "There is no winning line from here."
            text += f" A move, though not a winning one: {name}." if move else " No move is left."
            offers += [_WHY, _REVIEW] if self._board.moves else [_WHY]
        else:
            text = (
                f"I don't know if this can be won: {failure.budget:,} positions gave no winning "
                f"line. My best guess, not a proved win: {name}."
            )
            offers += [_DEEPER] * (failure.budget < DEEP_BUDGET)
        self.advice = Advice(text, tuple(offers), move)

    def judge(self, budget: int) -> None:
        """Answer "can this be won?", once."""
        self._ask(self._judge(budget), self.judge, budget)

    def _judge(self, budget: int) -> Job:
        verdict = yield from self._decide(budget)
        self._session.note(light=True)
        if verdict is Verdict.WINNABLE:
            self._verdict_asked = True
            length = sum(1 for _ in self._known.winning_line(self._board.position))
            text = f"This can be won: I know a line of {words.count(length, 'move')}."
            self.advice = Advice(text, (("Show me", "show_me"),))
        else:
            self._admit(verdict)

    def show_me(self, budget: int) -> None:
        self._ask(self._show_me(budget), self.show_me, budget)

    def _show_me(self, budget: int) -> Job:
        verdict = yield from self._decide(budget)
        self._session.note(show_me=True)
        if verdict is Verdict.WINNABLE:
            self.show(playing=True)
        else:
            self._admit(verdict)

    @property
    def in_show(self) -> bool:
        return self.advice is not None and _STEP in self.advice.offers

    def show(self, *, playing: bool) -> None:
        """Hold up the next move of Show me."""
        if not self._board.position.won:
            move, text = self._next_step()
            pause = ("Pause", "show_pause") if playing else ("Resume", "show_me")
            self.advice, self.showing = Advice(text, (pause, _STEP, _TAKE_OVER), move), playing

    def rewind(self, budget: int) -> None:
        if self.verdict is Verdict.UNWINNABLE:
            self._ask(self._rewind(budget), self.rewind, budget)

    def _rewind(self, budget: int) -> Job:
        yield from self._decide(budget)
        board = self._board
        turn = yield from find_turn(self._known, board.history, budget)
        text = tell_turn(turn, board.history, board.moves[: board.cursor])
        if turn.lost == 0:
            self._loss_shown = board.positions[0]
            self.advice = Advice(text, (("Next deal", "new_deal"),))
            return
        cursor = turn.winnable if turn.winnable >= 0 else min(turn.lost, board.cursor) - 1
        self._session.note(cursor=max(cursor, 0), rewinds=board.save.rewinds + 1)
        self.look()
        self._verdict_asked = True
        blamed = board.moves[cursor].card if turn.certain else None
        text += " Try another way from here; Redo has the moves taken back."
        self.advice = Advice(text, (_REVIEW,), cards=(blamed,) if blamed else ())

    def why(self, *, reveal: bool) -> None:
        if self.verdict is Verdict.UNWINNABLE:
            self._ask(self._why(reveal=reveal), self.hint, DEFAULT_BUDGET)

    def _why(self, *, reveal: bool) -> Job:
        position = self._board.position
        if knot := explain_knot(position):
            if set(knot.cards).isdisjoint(hidden_cards(position)) or reveal:
                self._session.note(hints=self._board.save.hints + reveal)
                self.advice = Advice(knot.sentence, cards=knot.cards)
            else:
                offers = (("Show them", "reveal"), ("No, thanks", "dismiss"))
                self.advice = Advice("The reason lies among face-down cards. See them?", offers)
            return
        # The loss may be known from an earlier position, with no best line from this one.
        solution = yield from search(position)
        self.advice = Advice(_how_far(replay(position, solution.closest), solution.verdict))

    def open_review(self, board: Board) -> None:
        self.dismiss()
        own = board.save.id == self._board.save.id
        if own and not board.save.outcome:  # Mid-game, its verdicts are as much help as the light.
            self._session.note(light=True)
        self.review = Review(board, self._known if own else Knowledge())
        self._asked = self.review.fill_in()


def _how_far(best: list[Position], verdict: Verdict) -> str:
    where = "from here" if verdict is Verdict.UNWINNABLE else "from an earlier position"
    tried = f"No single knot explains it: every line {where} was tried, and none wins."
    if len(best) == 1:
        return f"{tried} None gets any further than this."
    end = best[-1]
    return (
        f"{tried} The best goes on for {words.count(len(best) - 1, 'move')}, to "
        f"{sum(end.foundations)} of 52 cards home and {sum(end.face_down)} still face down."
    )
