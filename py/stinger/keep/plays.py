"""A play: one player's go at a deal, with every line that was tried. And how two copies merge."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal, get_args

from stinger.engine.rules import GAMES
from stinger.keep.fields import DamagedError, Day, Id, Record
from stinger.keep.judged import Judged, fuller

MOST_LEFT = 30

# A play of kind "practice" is a side trip's copy, and is never stored.
Kind = Literal["own", "daily", "link", "practice"]
State = Literal["unplayed", "unfinished", "won", "lost", "unwinnable"]
HelpKind = Literal[
    "hints",
    "rewinds",
    "light",
    "verdicts",
    "warnings",
    "reveals",
    "reviews",
    "shows",
    "shown_moves",
    "earlier",
]
GameId = Annotated[str, GAMES.__contains__]
DealNumber = Annotated[str, re.compile("((ms)?[0-9]{1,20})?").fullmatch]


@dataclass(frozen=True, kw_only=True)
class Help(Record):
    """How often each kind of help was taken."""

    hints: int = 0
    rewinds: int = 0
    light: int = 0  # 1 if it was ever on.
    verdicts: int = 0  # "Can I still win?"
    warnings: int = 0  # Of a mistake.
    reveals: int = 0  # Face-down cards shown.
    reviews: int = 0
    shows: int = 0  # Show me, started.
    shown_moves: int = 0  # Moves that Show me made.
    earlier: int = 0  # 1 if another play of the same deal had help.

    @property
    def taken(self) -> dict[HelpKind, int]:
        return {kind: count for kind in get_args(HelpKind) if (count := getattr(self, kind))}

    def with_all_of(self, other: "Help") -> "Help":
        """The greater of each, since two copies of a play may both have counted the same help."""
        most = {kind: max(getattr(self, kind), getattr(other, kind)) for kind in get_args(HelpKind)}
        return Help(**most, carried={**self.carried, **other.carried})


@dataclass(frozen=True, kw_only=True)
class Win(Record):
    """A play's first win, as it was then. Nothing done afterwards changes it."""

    at: int
    clock: int = 0
    moves: int = 0
    late: bool = False  # A daily begun after its day.
    help: Help = Help()
    took_back: bool | None = None  # By Undo or Restart. Not known of an old win.


@dataclass(frozen=True, kw_only=True)
class Play(Record):
    """Times are in milliseconds. A line is moves from the start, separated by spaces."""

    id: Id
    game: GameId
    kind: Kind = "own"
    deal: DealNumber = ""
    position: str = ""  # In place of a deal number.
    day: Day = ""  # Which daily it is.
    given: str = ""  # The moves that came with its link.
    proved: bool = False
    grade: Literal["", "easy", "medium", "hard"] = ""

    began: Day = ""
    changed: int = 0
    played: bool = False  # Whether the player has made a move.
    line: str = ""  # The one on the table. Redo plays the moves past the cursor.
    cursor: int = 0
    other_lines: tuple[str, ...] = ()
    spent: int = 0  # All the time played,
    spent_before: int = 0  # and how much of it came before a Restart.
    undos: int = 0
    help: Help = Help()
    hinted: str = ""  # Marks the position last hinted at, so that asking again counts once.
    studied: bool = False  # Reviewed before a win, which is help only if it is then played on.

    win: Win | None = None
    # Goes up by one each time that it is given up or taken up again, so it is odd while given up.
    turns: int = 0
    given_up_at: int = 0
    repeat: bool = False  # When it ended, the player had already won its deal in another play.
    searched: bool = False  # The solver has had its turn at proving
    unwinnable: bool = False  # that its deal could never be won.
    mistakes: int | None = None  # Until it has been reviewed.
    left: tuple[str, ...] = ()  # The first lines to be left for others, in turn. See `leaving`.
    helped_at: str = ""  # The marks of the positions in which the coach gave a move away.
    judged: Judged | None = None

    def __post_init__(self) -> None:
        # Playing on with any of these at its default would write over moves.
        lost_moves = not {"line", "other_lines", "win"}.isdisjoint(self.carried)
        if lost_moves or bool(self.deal) == bool(self.position):
            raise DamagedError

    @property
    def clock(self) -> int:
        return max(self.spent - self.spent_before, 0)

    @property
    def lines(self) -> tuple[str, ...]:
        """Every line tried, none of which begins another."""
        return _whole_lines([self.line, *self.other_lines])

    @property
    def given_up(self) -> bool:
        return self.turns % 2 == 1

    @property
    def state(self) -> State:
        if self.win:
            return "won"
        if self.given_up:
            return "unwinnable" if self.unwinnable else "lost"
        return "unfinished" if self.played else "unplayed"

    @property
    def counts(self) -> bool:
        """One whose start somebody chose counts in no figure, and a deal is won only once."""
        return not (self.given or self.position or self.repeat)

    @property
    def has_taken_back(self) -> bool:
        return bool(self.undos or self.other_lines)

    @property
    def is_clean_win(self) -> bool:
        """Without help, Undo or Restart, as the coach plays."""
        if not self.win or self.win.help.taken:
            return False
        return not (self.has_taken_back if self.win.took_back is None else self.win.took_back)


def fingerprint(text: str, length: int = 12) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=length // 2).hexdigest()


def daily_id(game: str, day: date | str) -> str:
    """The same on every device, so that a day's daily is one play wherever it was begun."""
    return fingerprint(f"{game} {day}", 16)


def begins(start: str, line: str) -> bool:
    return not start or f"{line} ".startswith(f"{start} ")


def _whole_lines(lines: Iterable[str]) -> tuple[str, ...]:
    ordered = sorted({*lines} - {""})  # A line sorts just before those that it begins.
    followers = [*ordered[1:], ""]
    return tuple(a for a, b in zip(ordered, followers, strict=False) if not begins(a, b))


def on_line(play: Play, line: str, cursor: int, *, also: Iterable[str] = ()) -> Play:
    """The play with this line on the table, and every other kept."""
    lines = _whole_lines([line, play.line, *play.other_lines, *also])
    others = tuple(other for other in lines if other != line)
    return replace(play, line=line, cursor=cursor, other_lines=others)


def leaving(play: Play, line: str, cursor: int) -> Play:
    """As `on_line`, by the player's own act. Which line came first is noted, for judging them."""
    if not begins(play.line, line) and len(play.left) < MOST_LEFT:
        play = replace(play, left=tuple(dict.fromkeys([*play.left, line_mark(play.line)])))
    return on_line(play, line, cursor)


def line_mark(line: str) -> str:
    """Its length and its fingerprint, by which it is found again at the start of a longer line."""
    return f"{len(line)}-{fingerprint(line, 6)}"


def placed_as(play: Play, model: Play) -> Play:
    """The play with the line, the cursor and the Restart of another copy of it."""
    return replace(on_line(play, model.line, model.cursor), spent_before=model.spent_before)


def given_up(play: Play, now: int) -> Play:
    if play.state != "unfinished":
        return play
    return replace(play, turns=play.turns + 1, given_up_at=now)


def taken_up(play: Play) -> Play:
    return replace(play, turns=play.turns + play.given_up)


def has_other_moves(play: Play, known: Play) -> bool:
    return _whole_lines([*play.lines, *known.lines]) != known.lines


def merged(one: Play, two: Play) -> Play:
    """Two copies of a play as one: the same in either order, and again.

    Every line is kept, and the copy that is further on stands. No clock decides that.
    """
    if one == two:
        return one
    behind, ahead = sorted((one, two), key=_progress)
    line = behind.line if ahead.line and begins(ahead.line, behind.line) else ahead.line
    earlier, later = sorted(
        (one, two), key=lambda play: (play.turns, play.given_up_at, play.repeat)
    )
    # Giving a play up on one device says nothing of moves made since on another.
    played_on = later.given_up and not earlier.given_up and has_other_moves(earlier, later)
    began = min(play.began for play in [p for p in (one, two) if p.played] or [one, two])
    wins = [(_dated_by(play.win, began, play.day), play.repeat) for play in (one, two) if play.win]
    win, repeat = min(wins, key=_standing, default=(None, later.repeat))
    counts = [play.mistakes for play in (one, two) if play.mistakes is not None]
    return replace(
        on_line(ahead, line, ahead.cursor, also=behind.lines),
        carried={**behind.carried, **ahead.carried},
        proved=one.proved or two.proved,
        grade=ahead.grade or behind.grade,
        began=began,
        changed=max(one.changed, two.changed),
        played=one.played or two.played,
        spent=max(one.spent, two.spent),
        undos=max(one.undos, two.undos),
        help=behind.help.with_all_of(ahead.help),
        hinted=ahead.hinted,
        studied=one.studied or two.studied,
        win=win,
        repeat=repeat,
        searched=one.searched or two.searched,
        turns=later.turns + played_on,
        given_up_at=later.given_up_at,
        unwinnable=one.unwinnable or two.unwinnable,
        mistakes=max(counts, default=None),
        left=max(one.left, two.left, key=lambda marks: (len(marks), marks)),
        helped_at=helped_in_either(one, two),
        judged=fuller(*(p.judged if bool(p.win) == bool(win) else None for p in (one, two))),
    )


def helped_in_either(one: Play, two: Play) -> str:
    return " ".join(sorted({*one.helped_at.split(), *two.helped_at.split()}))


def _progress(play: Play) -> tuple[int, int, str, int, str]:
    rest = f"{play.carried} {play.hinted}"
    return play.cursor, len(play.line), play.line, -play.spent_before, rest


def _dated_by(win: Win, began: str, day: str) -> Win:
    """A daily that any device began on its day is on time."""
    return replace(win, late=False) if "" < began <= day else win


def _standing(result: tuple[Win, bool]) -> tuple[bool, bool, bool, int, str]:
    """Of two devices' first wins, one that keeps a streak stands, and then the earlier."""
    win, repeat = result
    return bool(win.help.shown_moves), repeat, win.late, win.at, repr(win)
