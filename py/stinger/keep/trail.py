"""Undo and Redo, over moves and over presses of New deal and Restart."""

from dataclasses import replace

from stinger.engine.errors import StingerError
from stinger.keep.fields import DamagedError
from stinger.keep.open_play import OpenPlay, open_play
from stinger.keep.plays import on_line, taken_up
from stinger.keep.record_kinds import Step
from stinger.keep.refusals import PlayGone
from stinger.keep.session import Session


def step_back(session: Session) -> Step | None:
    """The press that Undo would take back: one after which no move has been made."""
    done, play = session.trail.done, session.play
    return done[-1] if done and done[-1].after == play.id and not play.line else None


def step_on(session: Session) -> Step | None:
    """The press that Redo would make again."""
    undone, play = session.trail.undone, session.play
    here = play.id, play.line, play.cursor
    return next((s for s in undone[-1:] if (s.before, s.line, s.cursor) == here), None)


def can_undo(session: Session) -> bool:
    return session.play.cursor > 0 or step_back(session) is not None


def can_redo(session: Session) -> bool:
    return session.play.cursor < len(session.table.moves) or step_on(session) is not None


def undo(session: Session, *, held: bool) -> None:
    """A held key or button stops at the start of the play."""
    if session.play.cursor:
        table = session.table.step(-1)
        session.keep(table._replace(play=replace(table.play, undos=table.play.undos + 1)))
    elif (step := step_back(session)) and not held:
        if step.before == step.after:
            _go_to(session, step.line, step.cursor, step.spent_before)
        else:
            table = opened(session, step.before)
            session.show(table._replace(play=taken_up(table.play)) if step.gave_up else table)
        session.set_trail(done=session.trail.done[:-1], undone=(*session.trail.undone, step))


def redo(session: Session, *, held: bool) -> None:
    if step := step_on(session):
        if not held:
            undone = session.trail.undone[:-1]
            _press(session, opened(session, step.after) if step.after != step.before else None)
            session.set_trail(undone=undone)
    elif session.play.cursor < len(session.table.moves):
        session.go_on(session.table.step(1))


def restart(session: Session) -> None:
    if session.play.cursor:
        _press(session, None)


def deal_anew(session: Session, table: OpenPlay) -> None:
    """Gives up the play on the table, if it has a move in it."""
    if session.play.kind == "practice":
        session.show(table)
    else:
        _press(session, table)


def _press(session: Session, new: OpenPlay | None) -> None:
    play = session.play
    step = Step(
        before=play.id,
        after=new.play.id if new else play.id,
        line=play.line,
        cursor=play.cursor,
        spent_before=play.spent_before,
        gave_up=new is not None and play.state == "unfinished",
    )
    done = session.trail.done if step_back(session) else ()
    if new:
        session.give_up(play)
        session.show(new)
    else:
        _go_to(session, "", 0, play.spent)
    session.set_trail(done=(*done, step), undone=())


def return_to_line(session: Session, line: str) -> None:
    """Go to the end of a line that was tried. All the time spent counts again."""
    if line in session.play.lines:
        _go_to(session, line, len(line.split()), 0)
        session.go_on(session.table)
        session.set_trail(done=(), undone=())


def _go_to(session: Session, line: str, cursor: int, spent_before: int) -> None:
    play = replace(on_line(session.play, line, cursor), spent_before=spent_before)
    try:
        session.keep(open_play(play))
    except DamagedError:
        raise StingerError(PlayGone()) from None


def opened(session: Session, play_id: str) -> OpenPlay:
    if table := session.store.plays.open(session.player, play_id):
        return table
    raise StingerError(PlayGone())
