"""All that lists and figures need to know of a play, short enough to stand in its key.

The browser lists 20,000 keys in a moment, so no play has to be read until it is opened.
"""

import re
from typing import NamedTuple, cast, get_args

from stinger.engine.rules import GAMES
from stinger.keep.plays import Kind, Play, State, fingerprint

# The letters of `marks`.
HELPED, SHOWN, LATE, UNCOUNTED, STUDIED, SETTLED = "hslurk"
# A win has one of the first two, unless its key is an old one. Then come the edition of the judge
# that has finished with it, and its accuracy. They stand among the marks, where any release reads
# on.
CLEAN, NOT_CLEAN, COACH_WON = "CNW"
_JUDGED = re.compile(r"J(\d+)(?:A(\d+))?")


class Headline(NamedTuple):
    id: str
    game: str
    kind: Kind
    state: State
    when: int  # When it ended, or else last changed.
    day: str
    deal: str
    origin: str  # See origin_of.
    grade: str
    clock: int
    moves: int
    marks: str
    mistakes: int | None

    @property
    def judgement(self) -> tuple[int, int | None]:
        """The edition and the accuracy, or 0 if it has not been judged."""
        found = _JUDGED.search(self.marks)
        return (int(found[1]), int(found[2]) if found[2] else None) if found else (0, None)


_WRITTEN = re.compile(
    f"({'|'.join(GAMES)}),({'|'.join(get_args(Kind))}),({'|'.join(get_args(State))}),"
    r"(\d{1,15}),((?:\d{4}-\d\d-\d\d)?),(\w*),(\w*),(\w*),(\d{1,15}),(\d{1,15}),(\w*),(\d{0,15}),\w+",
    re.ASCII,
)


def origin_of(position: str, given: str) -> str:
    """Tells apart links that give a position, or moves."""
    return fingerprint(f"{position}#{given}") if position or given else ""


def headline_of(play: Play) -> Headline:
    win = play.win
    taken = (win or play).help
    marks: dict[str, object] = {
        HELPED: taken.taken,
        SHOWN: taken.shown_moves,
        LATE: win and win.late,
        UNCOUNTED: not play.counts,
        STUDIED: play.studied,
        SETTLED: play.searched,
        CLEAN if play.is_clean_win else NOT_CLEAN: win,
    }
    if (judged := play.judged) and judged.coach:
        accuracy = "" if judged.accuracy is None else f"A{judged.accuracy}"
        marks |= {COACH_WON: judged.coach == "won", f"J{judged.edition}{accuracy}": True}
    return Headline(
        play.id,
        play.game,
        play.kind,
        play.state,
        when=win.at if win else play.given_up_at if play.given_up else play.changed,
        day=play.day,
        deal=play.deal,
        origin=origin_of(play.position, play.given),
        grade=play.grade,
        clock=(win or play).clock,
        moves=win.moves if win else play.cursor,
        marks="".join(mark for mark, holds in marks.items() if holds),
        mistakes=play.mistakes,
    )


def write_headline(play: Play, text: str) -> str:
    """It ends in a fingerprint of the play's text, so two different copies never share a key."""
    values = ("" if value is None else str(value) for value in headline_of(play)[1:])
    return ",".join([*values, fingerprint(text)])


def read_headline(play_id: str, text: str) -> Headline | None:
    found = _WRITTEN.fullmatch(text)
    if not found:
        return None
    game, kind, state, when, day, deal, origin, grade, clock, moves, marks, errors = found.groups()
    return Headline(
        play_id,
        game,
        cast("Kind", kind),
        cast("State", state),
        int(when),
        day,
        deal,
        origin,
        grade,
        int(clock),
        int(moves),
        marks,
        int(errors) if errors else None,
    )
