"""New deal and Restart, the ways back over them, and the way to a line that was tried."""

from dataclasses import replace

from stinger.engine.errors import StingerError
from stinger.keep.fields import DamagedError
from stinger.keep.open_play import OpenPlay, open_play
from stinger.keep.plays import begins, leaving, taken_up
from stinger.keep.record_kinds import Press
from stinger.keep.refusals import PlayGone
from stinger.keep.session import Session


def press_to_undo(session: Session) -> Press | None:
    """One after which no move has been made."""
    done, play = session.trail.done, session.play
    return done[-1] if done and done[-1].after == play.id and not play.line else None


def press_to_redo(session: Session) -> Press | None:
    """One that was made just here, at the end of the line."""
    undone, play = session.trail.undone, session.play
    here = play.id, play.line, len(session.table.moves)
    return next((one for one in undone[-1:] if (one.before, one.line, one.cursor) == here), None)


def undo_press(session: Session) -> bool:
    if press := press_to_undo(session):
        if press.before == press.after:
            _go_to(session, press.line, press.cursor, press.spent_before)
        else:
            table = opened(session, press.before)
            session.show(table._replace(play=taken_up(table.play)) if press.gave_up else table)
        session.set_trail(done=session.trail.done[:-1], undone=(*session.trail.undone, press))
    return press is not None


def redo_press(session: Session) -> bool:
    if press := press_to_redo(session):
        undone = session.trail.undone[:-1]
        _press(session, opened(session, press.after) if press.after != press.before else None)
        session.set_trail(undone=undone)
    return press is not None


def restart(session: Session) -> None:
    if session.play.cursor:
        _press(session, None)


def deal_anew(session: Session, table: OpenPlay) -> None:
    """Gives up the play on the table, if it has a move in it."""
    _press(session, table)


def _press(session: Session, new: OpenPlay | None) -> None:
    play = session.play
    press = Press(
        before=play.id,
        after=new.play.id if new else play.id,
        line=play.line,
        cursor=play.cursor,
        spent_before=play.spent_before,
        gave_up=new is not None and play.state == "unfinished",
    )
    done = session.trail.done if press_to_undo(session) else ()
    if new:
        session.give_up(play)
        session.show(new)
    else:
        _go_to(session, "", 0, play.spent)
    session.set_trail(done=(*done, press), undone=())


def return_to_line(session: Session, line: str) -> None:
    if line in session.play.lines:
        go_on_from(session, line)


def go_on_from(session: Session, line: str) -> None:
    """Play on from the end of these moves. After a Restart, all the time spent counts again."""
    play = session.play
    whole = next((one for one in (play.line, *play.lines) if begins(line, one)), line)
    _go_to(session, whole, len(line.split()), play.spent_before if whole == play.line else 0)
    session.go_on(session.table)
    session.set_trail(done=(), undone=())


def _go_to(session: Session, line: str, cursor: int, spent_before: int) -> None:
    play = replace(leaving(session.play, line, cursor), spent_before=spent_before)
    try:
        session.keep(open_play(play))
    except DamagedError:
        raise StingerError(PlayGone()) from None


def opened(session: Session, play_id: str) -> OpenPlay:
    if table := session.store.plays.open(session.player, play_id):
        return table
    raise StingerError(PlayGone())


def studied(session: Session, play_id: str) -> OpenPlay:
    """Opened for the coach to show, which is help if it is ever played on."""
    table = opened(session, play_id)
    if table.play.lines and not table.play.win:
        session.amend(replace(table.play, studied=True))
    return table
