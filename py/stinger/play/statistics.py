"""A player's figures for one game."""

from collections.abc import Iterable
from datetime import date

from stinger.play import words
from stinger.play.records import LEFT, PAUSED, SHOWN, UNWINNABLE, WON, Json, Save

RECENT_GAMES = 20
CHART_GAMES = 30

WHAT_COUNTS = (
    "A game counts when you win it, or leave it for another after making a move.",
    "A deal proved unwinnable is no loss. Undoing a win and winning again counts once.",
    "Hint, Rewind, Show me and the light are help; Undo is not. Restart does not clear them.",
    "A game finished by Show me is a win with help, and sets no record or streak.",
    "A game opened from a position, or from a link with moves, counts in no figure.",
)
_OUTCOMES = {
    WON: "Won",
    SHOWN: "Finished by Show me",
    UNWINNABLE: "Could not be won",
    LEFT: "Not won",
    PAUSED: "Unfinished",
}


def streaks(wins: Iterable[bool]) -> tuple[int, int]:
    """The present and the longest run of wins."""
    present = longest = 0
    for won in wins:
        present = present + 1 if won else 0
        longest = max(longest, present)
    return present, longest


def statistics_view(results: list[Save], in_progress: set[str]) -> Json:
    # A game that was left and has been taken up again is not over yet.
    over = [one for one in results if one.id not in in_progress or not one.unfinished]
    counted = [one for one in over if one.outcome in (WON, SHOWN, LEFT) and not one.practice]
    own = [one for one in counted if one.outcome != SHOWN]
    wins = [one for one in own if one.outcome == WON]
    won = len(wins) + len(counted) - len(own)
    streak, longest = streaks(one.outcome == WON for one in own)
    figures = {
        "Played": f"{len(counted):,}",
        "Won": f"{won:,}",
        "Win rate": f"{won / len(counted):.0%}" if counted else "–",
        "Won without help": f"{sum(not one.helped for one in wins):,}",
        "Streak": f"{streak:,}",
        "Longest streak": f"{longest:,}",
        "Best time": words.duration(min(one.clock for one in wins)) if wins else "–",
        "Fewest moves": f"{min(one.cursor for one in wins):,}" if wins else "–",
    }
    return {
        "figures": list(figures.items()),
        "chart": _chart(counted[-CHART_GAMES:]),
        "recent": [_recent(one) for one in reversed(over[-RECENT_GAMES:])],
        "counts": WHAT_COUNTS,
    }


def _chart(games: list[Save]) -> Json:
    longest = max((one.clock for one in games), default=0) or 1
    won = sum(one.outcome != LEFT for one in games)
    return {
        "caption": f"Time taken in your last {words.count(len(games), 'game')}: "
        f"{won} won (solid), {len(games) - won} not won (hollow).",
        "bars": [{"won": one.outcome != LEFT, "height": one.clock / longest} for one in games],
    }


def help_used(save: Save) -> str:
    used = [words.count(save.hints, "hint")] * bool(save.hints)
    used += [words.count(save.rewinds, "rewind")] * bool(save.rewinds)
    used += ["the light"] * save.light + ["Show me"] * save.show_me
    return ", ".join(used) or "no help"


def _recent(save: Save) -> Json:
    details = [
        words.long_date(date.fromisoformat(save.began)),
        words.duration(save.clock),
        words.count(save.cursor, "move"),
        words.count(save.undos, "undo"),
        help_used(save),
    ]
    return {
        "id": save.id,
        "title": f"{_OUTCOMES[save.outcome]} · {words.board_name(save)}",
        "details": " · ".join(details + ["not counted"] * save.practice),
        "unfinished": save.outcome in (LEFT, PAUSED),
    }
