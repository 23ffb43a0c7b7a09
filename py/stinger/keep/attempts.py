"""The lines of a play that can be judged, in the order in which they were tried."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import eq

from stinger.engine.errors import StingerError
from stinger.engine.moves import Line, replay
from stinger.keep.headlines import Headline, headline_of
from stinger.keep.open_play import OpenPlay, read_line
from stinger.keep.plays import MOST_LEFT, Play, begins, line_mark


def attempts(table: OpenPlay, others: Iterable[Headline]) -> Iterator[Line]:
    """None if the player knew the cards from another play, or it is not known where help came."""
    play, mine = table.play, headline_of(table.play)
    knew = any(
        one.id != play.id and (one.game, one.deal) == (play.game, play.deal)
        and one.state != "unplayed" and one.when < mine.when
        for one in others
    )  # fmt: skip
    unplaced = (play.help.hints or play.help.shown_moves) and not play.helped_at
    if knew or unplaced or not play.counts:
        return
    # A review may have shown the coach's game, and so the cards.
    for line in _in_order(play)[: 1 if play.help.reviews else None]:
        try:
            won = replay(table.positions[0], moves := read_line(line))[-1].won
        except StingerError:
            return
        yield moves
        if won:
            return


def _in_order(play: Play) -> list[str]:
    """Each goes only as far as it is known to have been the first to go."""
    lines, known = play.lines, list[str]()
    for mark in play.left:
        length = mark.partition("-")[0]
        starts = (line[: int(length)] for line in lines if length.isdecimal())
        known += [start for start in starts if line_mark(start) == mark][:1]
    if len(play.left) >= MOST_LEFT:
        return known
    known.append(play.line)
    others = [line.split() for line in lines if not any(begins(line, one) for one in known)]
    return [_until_it_forks(line.split(), others) for line in known]


def _until_it_forks(line: list[str], others: list[list[str]]) -> str:
    shared = (sum(takewhile(bool, map(eq, line, other))) for other in others)
    return " ".join(line[: min(shared, default=len(line))])
