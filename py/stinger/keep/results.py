"""How a play ends. What is decided here is stored with it, and never worked out again."""

from collections.abc import Iterable
from dataclasses import replace

from stinger.keep.headlines import HELPED, SHOWN, STUDIED, Headline
from stinger.keep.plays import Help, Play, Win, begins, given_up


def played_on(play: Play) -> Play:
    """A review becomes help once the player builds on it."""
    taken = Help(reviews=int(play.studied and not play.win))
    return replace(play, played=True, help=play.help.with_all_of(taken))


def is_given(play: Play) -> bool:
    """Whether every move on the table came with its link, so that none is the player's doing."""
    moves = " ".join(play.line.replace("*", "").split()[: play.cursor])
    return bool(play.given) and begins(moves, play.given)


def won(play: Play, others: Iterable[Headline], now: int) -> Play:
    """Help goes with the cards: what was shown in another play of a deal is known in this one."""
    at, alike = _among(play, others, now)
    marks = set("".join(one.marks for one in alike))
    known = Help(shown_moves=int(SHOWN in marks), earlier=int(bool(marks & {HELPED, STUDIED})))
    win = Win(
        at=at,
        clock=play.clock,
        moves=play.cursor,
        late=bool(play.day) and play.began > play.day,
        help=play.help.with_all_of(known),
        took_back=play.has_taken_back,
    )
    return replace(play, win=win, repeat=_has_win(alike), judged=None)


def lost(play: Play, others: Iterable[Headline], now: int) -> Play:
    at, alike = _among(play, others, now)
    return replace(given_up(play, at), repeat=_has_win(alike), judged=None)


def _among(play: Play, others: Iterable[Headline], now: int) -> tuple[int, list[Headline]]:
    """When it ends, and the other plays of its deal.

    A streak is the order of results, so each comes after the last, whatever the clock says.
    """
    of_game = [one for one in others if one.game == play.game and one.id != play.id]
    last = max((one.when for one in of_game if one.state in ("won", "lost")), default=0)
    return max(now, last + 1), [one for one in of_game if play.deal and one.deal == play.deal]


def _has_win(plays: Iterable[Headline]) -> bool:
    return any(one.state == "won" and not one.origin for one in plays)
