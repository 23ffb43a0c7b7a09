"""What a win was."""

from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import Literal, TypedDict

from stinger.app.chores import SolverMoves
from stinger.app.panels import Shared
from stinger.app.tab import Tab
from stinger.engine.position import Position
from stinger.engine.score import score_of
from stinger.keep import daily, links, opening, statistics
from stinger.keep.open_play import OpenPlay
from stinger.keep.plays import HelpKind, Win
from stinger.keep.record_kinds import Device
from stinger.keep.stored_plays import StoredPlays
from stinger.words import wins
from stinger.words.marks import tell_judged
from stinger.words.plays import clock
from stinger.words.sentence import Sentence, verbatim

_WORTH_KEEPING = 3  # Wins.
_TWO_WEEKS = 14 * 24 * 3_600_000
_BARS = "▁▂▃▄▅▆▇█"
_PICTURE_WIDTH = 12


class WinView(TypedDict):
    title: str
    time: Sentence
    moves: int
    solver_moves: int | None
    score: int | None
    help: dict[HelpKind, int]
    streak: int  # Of dailies, up to this one.
    feats: list[Sentence]
    lines: list[Sentence]
    judged: list[Sentence]
    share: Shared | None
    next: Literal["new_deal", "back_to_my_game"]
    suggest_export: bool


def win_view(tab: Tab) -> WinView:
    session, play = tab.session, tab.session.play
    shelf = session.store.plays
    # A link may bring the whole of a winning line, and then nobody has won.
    win = play.win or Win(at=0, moves=play.cursor, help=play.help)
    # Going over the end again, as with Undo and Redo, is still the same win.
    again = win.moves != play.cursor or play.repeat
    feats, streak, all_wins = _standing(shelf, shelf.revision, session.player, play.id)
    own = play.win is not None and not win.help.shown_moves
    judged = play.judged if session.settings.judging and not again else None
    exported = session.store.get("device", Device).exported
    unsafe = not tab.durable and abs(session.moment.now - exported) > _TWO_WEEKS
    return {
        "title": wins.title(own=own),
        "time": clock(play.clock if again else win.clock),
        "moves": play.cursor,
        "solver_moves": tab.state(SolverMoves).get(play.id),
        "score": score_of(tab.table.history, tab.table.moves[: play.cursor]),
        "help": win.help.taken,
        "streak": streak,
        "feats": [] if again else [wins.feat(one) for one in feats],
        "lines": wins.lines(play, streak, again=again) if play.win else [],
        "judged": tell_judged(judged) if judged and own else [],
        "share": shared_win(tab.table, win, streak) if own and not play.repeat else None,
        # The way on from a daily or a link is the player's own game, if one is waiting.
        "next": "back_to_my_game" if opening.way_back(session) else "new_deal",
        "suggest_export": unsafe and all_wins >= _WORTH_KEEPING,
    }


@lru_cache(maxsize=1)
def _standing(
    shelf: StoredPlays, _revision: int, player: str, play_id: str
) -> tuple[list[statistics.Feat], int, int]:
    """Its feats, its streak and the count of all wins, worked out once from thousands of plays."""
    plays = shelf.headlines(player)
    if not (play := plays.get(play_id)):
        return [], 0, 0
    feats = statistics.feats(
        statistics.counted(statistics.ended(plays.values(), play.game)), play_id
    )
    lengths = daily.streak_lengths(daily.dailies(plays.values(), play.game))
    streak = lengths.get(date.fromisoformat(play.day), 0) if play.day else 0
    return feats, streak, sum(one.state == "won" for one in plays.values())


def shared_win(table: OpenPlay, win: Win, streak: int) -> Shared:
    play = table.play
    if play.day:
        lines = [*wins.shared_daily(play, win, streak), verbatim(_picture(table.history))]
        return {"lines": lines, "link": links.address_of(play)}
    return {"lines": wins.challenge(play, win), "link": links.link_to(play, play.given)}


def _picture(positions: tuple[Position, ...]) -> str:
    """How the cards came into order as the game went on. It tells of no card and no move."""
    last = len(positions) - 1
    stages = [positions[last * n // (_PICTURE_WIDTH - 1)] for n in range(_PICTURE_WIDTH)]
    cards = len(positions[0].rules.deck)
    return "".join(_BARS[_in_order(one) * (len(_BARS) - 1) // cards] for one in stages)


def _in_order(position: Position) -> int:
    piles = (pile[down:] for pile, down in zip(position.piles, position.face_down, strict=True))
    built = (position.rules.builds_on(card, on) for pile in piles for on, card in pairwise(pile))
    return sum(position.foundations) + sum(built)
