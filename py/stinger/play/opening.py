"""The ways onto a board: a link, a day's daily, an earlier game."""

from datetime import date

from stinger.keep.catalogue import daily_deal
from stinger.play import results
from stinger.play.board import open_board, write_moves
from stinger.play.links import Link
from stinger.play.records import DAILY, KINDS, LINK, REPLACED, SHOWN, WON, Save
from stinger.play.session import Session
from stinger.play.slots import Slots


def take_up(session: Session, save: Save) -> None:
    """Carry on with a game, from its slot or from among the results."""
    in_slot = session.slots_of(save.game).board_in(save.kind)
    if in_slot and in_slot.save.id == save.id:
        session.show(in_slot)
    else:
        outcome = save.outcome if save.outcome in (WON, SHOWN) else ""
        session.replace(open_board(save._replace(outcome=outcome)))


def resume(session: Session, player: str, game: str, board_id: str) -> bool:
    """After a reload, return to the board that this tab had, if it is still there."""
    slots = Slots(session.store, player, game)
    for slot in (*KINDS, REPLACED):
        save = slots.save_in(slot)
        if save and save.id == board_id and (board := slots.board_in(slot)):
            if slot != REPLACED:
                session.player = player
                session.show(board)
                return True
            if save.unfinished:  # Another tab has the slot, and keeps it until a move is made here.
                session.player, session.board = player, board
                return True
    return False


def open_link(session: Session, link: Link, *, undo_to: str | None = None) -> None:
    """Open a deal or position. Following the same link again takes back no move."""
    given, slots = write_moves(link.moves), session.slots_of(link.game)
    slots.board_in(LINK)  # Sets aside one that is damaged.
    for save in slots.boards():
        same = (save.kind, save.deal, save.position, save.given)
        if same == (LINK, link.deal, link.position, given) and save.unfinished:
            take_up(session, save)
            return
    start = {"deal": link.deal, "position": link.position, "given": given}
    board = session.new_board(link.game, LINK, moves=given, cursor=len(link.moves), **start)
    session.replace(board, undo_to=undo_to)


def open_daily(session: Session, game: str, day: date) -> None:
    """Open a day's daily where the player left it."""
    slots = session.slots_of(game)
    slots.board_in(DAILY)  # Sets aside one that is damaged.
    earlier = [*slots.boards(), *reversed(results.results_of(session.store, session.player, game))]
    for save in earlier:
        if save.day == str(day) and save.played:
            take_up(session, save)
            return
    number = daily_deal(game, day)
    session.replace(session.new_board(game, DAILY, deal=number, day=str(day), proved=True))


def replay_result(session: Session, result: Save) -> None:
    """Play an earlier game's cards again, as a new game that leaves the casual one alone."""
    start = {"deal": result.deal, "position": result.position, "proved": result.proved}
    session.replace(session.new_board(result.game, LINK, **start))
