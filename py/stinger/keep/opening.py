"""The ways to another play: a link, a daily, the list of plays, the way back. Each only pauses."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from stinger.deal_lists import daily_deal, daily_grade, grade_of
from stinger.keep.headlines import HELPED, STUDIED, Headline, origin_of
from stinger.keep.links import Link
from stinger.keep.open_play import OpenPlay, write_line
from stinger.keep.plays import Play, daily_id
from stinger.keep.record_kinds import Desk
from stinger.keep.session import Session

_A_DAY = 86_400_000


def visit(session: Session, table: OpenPlay) -> None:
    """Put a play on the table, and remember the way back from one that is not the player's own."""
    paused, leaving = session.trail.paused, session.play
    if leaving.id == table.play.id:
        session.show(table)
        return
    if leaving.kind == "own":
        paused = (leaving.id,)
    elif leaving.state == "unfinished":
        paused = (*(other for other in paused if other != leaving.id), leaving.id)
    session.show(table)
    session.set_trail(paused=tuple(one for one in paused if one != table.play.id))


def way_back(session: Session) -> str | None:
    """Where "Back to my game" leads: to the latest paused play that is worth returning to."""
    if session.play.kind == "own":
        return None
    plays = session.store.plays.headlines(session.player)
    paused = [plays[one] for one in session.trail.paused if one in plays]
    for play in reversed(paused):
        waiting = play.state == "unfinished" or (play.state, play.kind) == ("unplayed", "own")
        if waiting and play.id != session.play.id:
            return play.id
    return None


def go_back(session: Session, table: OpenPlay) -> None:
    paused = session.trail.paused
    session.show(table)
    session.set_trail(paused=paused[: paused.index(table.play.id)])


def latest(plays: Iterable[Headline]) -> Headline | None:
    return max(plays, key=lambda play: (play.when, play.id), default=None)


def left_in(session: Session, player: str, game: str) -> Headline | None:
    """A game's board last played. A deal that was only looked at, or is over, hides none."""
    plays = session.store.plays.headlines(player)
    last = plays.get(session.store.get(f"desk/{player}", Desk).last.get(game, ""))
    if last and (last.kind == "own" or last.state == "unfinished"):
        return last
    return _latest_unfinished(one for one in plays.values() if one.game == game) or last


def _latest_unfinished(plays: Iterable[Headline]) -> Headline | None:
    return latest(one for one in plays if one.state == "unfinished")


def last_played(session: Session, player: str, game: str = "") -> OpenPlay | None:
    """Where a player left off, in one game or in any."""
    plays = session.store.plays.headlines(player)
    if game:
        last = left_in(session, player, game)
    else:
        on_desk = plays.get(session.store.get(f"desk/{player}", Desk).table)
        last = on_desk or _latest_unfinished(plays.values())
    # One that cannot be opened is set aside, and then there is another, or none.
    return last and (
        session.store.plays.open(player, last.id) or last_played(session, player, game)
    )


def linked_play(session: Session, player: str, link: Link) -> OpenPlay:
    """Following the same link again takes back no move, until its play is won."""
    given, shelf = write_line(link.moves), session.store.plays
    wanted = "link", link.game, link.deal, origin_of(link.position, given)
    earlier = latest(
        one
        for one in shelf.headlines(player).values()
        if (one.kind, one.game, one.deal, one.origin) == wanted and one.state != "won"
    )
    if earlier and (table := shelf.open(player, earlier.id)):
        return table
    grade = None
    with suppress(OSError):  # A link opens even if the lists cannot be fetched.
        grade = grade_of(link.game, link.deal) if link.deal else None
    table = session.new_play(
        link.game,
        "link",
        deal=link.deal,
        position=link.position,
        given=given,
        line=given,
        cursor=len(link.moves),
        proved=grade is not None,
        grade=grade or "",
    )
    # A whole winning line shows how it is won, as Show me does.
    return table.helped("shown_moves") if link.moves and table.position.won else table


def daily_play(session: Session, player: str, game: str, day: date) -> OpenPlay:
    play_id = daily_id(game, day)
    return session.store.plays.open(player, play_id) or session.new_play(
        game,
        "daily",
        id=play_id,
        deal=daily_deal(game, day),
        day=str(day),
        proved=True,
        grade=daily_grade(day),
    )


def same_cards(session: Session, play: Play) -> OpenPlay:
    """An earlier play's cards again, as a play of its own."""
    start = {"deal": play.deal, "position": play.position, "proved": play.proved}
    return session.new_play(play.game, "link", grade=play.grade, **start)


def tidy(session: Session) -> None:
    """Archive what closed tabs left at hand, and forget deals that were only ever looked at."""
    shelf, desk = session.store.plays, session.desk
    for player, play_id in shelf.at_hand():
        play = shelf.get(player, play_id)
        if play and (player, play_id) != (session.player, session.play.id):
            shelf.put(player, play, on_table=False)
    presses = (*session.trail.done, *session.trail.undone)
    wanted = {*desk.last.values(), *session.trail.paused}
    wanted |= {play_id for press in presses for play_id in (press.before, press.after)}
    for one in list(shelf.headlines(session.player).values()):
        untouched = one.state == "unplayed" and {HELPED, STUDIED}.isdisjoint(one.marks)
        idle = untouched and one.id not in wanted
        if idle and session.moment.now - one.when > _A_DAY:
            shelf.remove(session.player, one.id)
