"""Everything on screen but the dialogs, in parts, so that only a part that changed is sent."""

from datetime import date
from functools import lru_cache

from stinger import __version__
from stinger.coach.coach import Coach
from stinger.engine.notation import MAX_MOVES
from stinger.engine.position import Position
from stinger.engine.rules import GAMES
from stinger.engine.shortcuts import finishing_line
from stinger.play import daily, links, players, words
from stinger.play.board import Board, write_moves
from stinger.play.records import CASUAL, DAILY, SHOWN, Json
from stinger.play.session import Session
from stinger.play.statistics import help_used
from stinger.play.view import card_ids, destination, table_view
from stinger.solver import Verdict

_WORTH_KEEPING = 3  # Results.
_TWO_WEEKS = 14 * 24 * 3_600_000


def screen(session: Session, coach: Coach, *, durable: bool) -> dict[str, Json | None]:
    review, advice = coach.review, coach.advice
    board = review.board if review else session.board
    won = session.board.position.won and not review
    return {
        "table": table_view(board, advice.cards if advice and not review else ()),
        "status": {
            "name": words.board_name(board.save),
            "moves": words.count(board.cursor, "move"),
            "clock": words.duration(board.save.clock),
        },
        "controls": _controls(session, coach),
        "settings": session.settings._asdict(),
        "links": _links(board),
        "light": None if review else _light(session, coach),
        "advice": None if review or won else _advice(session, coach),
        "review": review.view() if review else None,
        "win": _win(session, durable=durable) if won else None,
    }


@lru_cache(maxsize=1)
def _can_finish(position: Position) -> bool:
    return bool(finishing_line(position))


def _controls(session: Session, coach: Coach) -> Json:
    board, live = session.board, coach.review is None
    playing = live and not board.position.won
    return {
        "games": [[rules.id, rules.name] for rules in GAMES.values()],
        "player": players.player_record(session.store, session.player).name or players.GUEST,
        "daily_due": session.moment.today not in session.days_won(),
        "can": {
            "undo": live and session.can_undo,
            "redo": live and session.can_redo,
            "restart": live and board.cursor > 0,
            "hint": playing,
            "show_me": playing,
            "judge": playing,
            "review": bool(board.moves),
            "finish": playing and _can_finish(board.position),
            "rewind": playing and coach.verdict is Verdict.UNWINNABLE,
            "casual": board.save.kind != CASUAL,
        },
    }


def _links(board: Board) -> Json:
    save = board.save
    if board.cursor <= MAX_MOVES:
        here = links.link_to(save, write_moves(board.moves[: board.cursor]))
    else:
        here = links.link_to(save._replace(deal="", position=str(board.position)))
    return {
        "deal": {"text": "", "link": links.link_to(save)},
        "position": {"text": "", "link": here},
        "report": {"text": f"Stinger {__version__}", "link": here},
    }


def _light(session: Session, coach: Coach) -> Json | None:
    if verdict := coach.verdict:
        return {"verdict": verdict, "text": words.VERDICTS[verdict]}
    return {"verdict": None, "text": "Checking…"} if session.settings.light else None


def _advice(session: Session, coach: Coach) -> Json | None:
    board, advice = session.board, coach.advice
    if coach.slow:
        return {
            "lines": [f"Searching… {coach.searched // 1000 * 1000:,} positions so far."],
            "progress": coach.searched // 1000 * 1000 / coach.budget,
            "offers": [["Cancel", "dismiss"]],
        }
    if advice is None:
        if board.save.game in players.device(session.store).welcomed.split():
            return None
        return {"lines": words.three_lines(board.position.rules), "offers": [["Got it", "dismiss"]]}
    ids, move = card_ids(board.positions[0]), advice.move
    return {
        "lines": [advice.text],
        "offers": advice.offers,
        "closes": not coach.in_show,
        "autoplay": coach.showing,
        "hint": str(move) if move else None,
        "card": ids[move.card] if move and move.card else None,
        "place": destination(move) if move else advice.look_at,
        "knot": [ids[card] for card in advice.cards],
    }


def _win(session: Session, *, durable: bool) -> Json:
    save, (now, today) = session.board.save, session.moment
    lines = [f"{words.board_name(save)}, with {help_used(save)}."]
    share = None
    if save.kind == DAILY and save.outcome != SHOWN:
        won = session.days_won()
        streak = daily.daily_streaks(won, today)[0] * won.get(date.fromisoformat(save.day), False)
        share = {"text": daily.share_text(save, streak), "link": links.address_of(save)}
        lines += [f"Daily streak: {words.count(streak, 'day')}."] * bool(streak)
    unsafe = not durable and now - players.device(session.store).exported > _TWO_WEEKS
    casual = session.slots.save_in(CASUAL)
    return {
        # The way on from a daily or a link is the player's own game, if one is waiting.
        "next": ["Back to my game", "casual"]
        if casual and casual.unfinished
        else ["Next deal", "new_deal"],
        "title": "That is how it is won" if save.outcome == SHOWN else "You won!",
        "time": words.duration(save.clock),
        "moves": f"{save.cursor:,}",
        "lines": lines,
        "share": share,
        "suggest_export": unsafe
        and session.store.size(f"result/{session.player}") >= _WORTH_KEEPING,
    }
