"""Everything on screen but the dialogs, in parts, so that only a part that changed is sent."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from stinger import __version__
from stinger.app import coaching, lessons, resuming, reviewing
from stinger.app.learning.records import puzzles_due
from stinger.app.panels import ReviewView, Shared
from stinger.app.tab import Tab
from stinger.app.views.table import Arrangement, table_view
from stinger.app.views.win import WinView, win_view
from stinger.engine.cards import Card
from stinger.engine.moves import card_moved
from stinger.engine.position import has_seen_stock
from stinger.engine.rules import Family, Leave, Rules
from stinger.engine.score import score_of
from stinger.engine.shortcuts import finishing_line
from stinger.keep import links, opening, players, trail
from stinger.keep.open_play import OpenPlay
from stinger.keep.plays import daily_id
from stinger.keep.record_kinds import DeviceSettings, PlayerSettings, setting_in
from stinger.keep.session import Session
from stinger.solver import Verdict
from stinger.words import keeping, plays
from stinger.words.names import game_name
from stinger.words.sentence import Sentence


class TableView(Arrangement):
    play: str
    game: str
    deal: str
    moves: int
    locked: bool  # A review has the table, which then takes no moves.


class Status(TypedDict):
    game: str
    title: Sentence
    grade: str
    moves: Sentence
    clock: Sentence | None
    score: Sentence | None


class Controls(TypedDict):
    player: str
    several_players: bool
    daily_due: bool
    puzzles_due: int
    can: dict[str, bool]  # By request.
    unused: list[str]  # The settings that this game has no use for.


@dataclass(frozen=True, kw_only=True)
class Settings(DeviceSettings, PlayerSettings):
    pass


class Links(TypedDict):
    deal: Shared
    position: Shared
    report: Shared


class Address(TypedDict):
    """With these, a reload comes back to the same play, and to any side trips from it."""

    url: str | None
    player: str
    play: str
    trips: str


class View(TypedDict, total=False):
    table: TableView
    status: Status
    controls: Controls
    settings: Settings
    links: Links
    address: Address
    coach: coaching.CoachView
    review: ReviewView | None
    lesson: lessons.LessonView | None
    win: WinView | None


# Asked for after every slice of thought, and seldom for another position.
_arrangement = lru_cache(maxsize=1)(table_view)
_finishing_line = lru_cache(maxsize=1)(finishing_line)


def screen(tab: Tab) -> View:
    session, shown = tab.session, tab.table
    play = session.play
    won = shown.position.won and not tab.trip
    return {
        "table": _table(shown, tab.mode.peek, locked=not tab.live),
        "status": _status(shown, tab.trip.title() if tab.trip else None),
        "controls": _controls(tab),
        "settings": _settings(session, tab.table.position.rules),
        "links": _links(shown),
        "address": {
            "url": None if tab.link_pending else links.address_of(play),
            "player": session.player,
            "play": play.id,
            "trips": resuming.write_tickets(tab),
        },
        "coach": coaching.coach_view(tab),
        "review": reviewing.review_view(tab),
        "lesson": lessons.lesson_view(tab),
        "win": win_view(tab) if won else None,
    }


def _table(shown: OpenPlay, peek: tuple[Card, ...], *, locked: bool) -> TableView:
    play = shown.play
    last = card_moved(shown.history[-2], shown.moves[play.cursor - 1]) if play.cursor else None
    return {
        **_arrangement(shown.positions[0], shown.position, last=last, peek=peek),
        "play": play.id,
        "game": play.game,
        "deal": play.deal,
        "moves": play.cursor,
        "locked": locked,
    }


def _status(shown: OpenPlay, title: Sentence | None) -> Status:
    """A side trip has a title of its own, and is neither timed nor scored."""
    play = shown.play
    score = None if title else score_of(shown.history, shown.moves[: play.cursor])
    return {
        "game": game_name(shown.position.rules),
        "title": title or plays.title(play.deal, play.day),
        "grade": plays.grade_name(play.grade),
        "moves": plays.move_count(play.cursor),
        "clock": None if title else plays.clock(play.clock),
        "score": None if score is None else plays.score(score),
    }


def _controls(tab: Tab) -> Controls:
    session, table, live = tab.session, tab.table, tab.live
    position, playing = table.position, tab.coached
    trial = tab.trip if isinstance(tab.trip, reviewing.Trial) else None
    todays = session.store.plays.headlines(session.player).get(
        daily_id(table.play.game, session.moment.today)
    )
    return {
        "player": keeping.player_label(players.entry(session.store, session.player)),
        "several_players": len(session.store.player_ids()) > 1,
        "daily_due": not (todays and todays.state == "won"),
        "puzzles_due": puzzles_due(tab),
        "can": {
            "new_deal": live,
            "undo": live and bool(table.cursor or (not tab.trip and trail.press_to_undo(session))),
            "redo": live
            and bool(
                table.moves[table.cursor :] or (not tab.trip and trail.press_to_redo(session))
            ),
            "restart": live and table.cursor > 0,
            "hint": playing,
            "show_me": playing,
            "judge": playing,
            "why_not": coaching.can_ask_why_not(tab),
            "review": reviewing.can_review(tab),
            "lines_tried": not tab.trip and bool(table.play.other_lines),
            "finish": playing
            and bool(_finishing_line(position, stock_seen=has_seen_stock(table.history))),
            "rewind": playing and coaching.verdict_on_show(tab) is Verdict.UNWINNABLE,
            "back_to_my_game": bool(tab.trip or opening.way_back(session)),
            "back_to_review": trial is not None,
            "go_on": trial is not None and trial.can_go_on and not trial.was_given_up,
            "take_up_again": trial is not None and trial.was_given_up,
        },
        "unused": _unused_settings(position.rules),
    }


def _unused_settings(rules: Rules) -> list[str]:
    uses = {
        "tap_to_cell": rules.cells and rules.family is not Family.FREECELL,
        "send_home": rules.cards_leave is Leave.SINGLY,
    }
    return [name for name, used in uses.items() if not used]


def _settings(session: Session, rules: Rules) -> Settings:
    stored = {**vars(session.device_settings), **vars(session.settings)}
    shown = {name: stored[setting_in(rules, name)] for name in stored}
    return Settings(**shown)


def _links(shown: OpenPlay) -> Links:
    here = links.link_to_position(shown)
    return {
        "deal": {"lines": [], "link": links.link_to(shown.play)},
        "position": {"lines": [], "link": here},
        "report": {"lines": [Sentence((f"Stinger {__version__}",))], "link": here},
    }
