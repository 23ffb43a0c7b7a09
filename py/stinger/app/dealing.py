"""New deals, proved winnable when the player wants them so."""

from contextlib import suppress

from stinger.app.tab import Tab
from stinger.deal_lists import GRADES, is_quickly_won
from stinger.engine.shuffle import deal
from stinger.keep import dealer
from stinger.keep.open_play import OpenPlay
from stinger.keep.players import player_record
from stinger.words import plays


def fresh_play(tab: Tab, player: str, game: str) -> OpenPlay:
    """The player is told if it is not quite what their settings ask for."""
    session = tab.session
    settings = player_record(session.store, player).settings
    if not settings.winnable:
        return session.new_play(game, "own", deal=dealer.any_number(session.dice))
    so_far = session.store.plays.headlines(player).values()
    wanted, chosen = settings.grade or dealer.rising_grade(so_far, game, session.dice), None
    with suppress(OSError):  # The lists cannot be fetched, so a deal is proved here.
        chosen = dealer.listed_deal(session.store, player, game, wanted, session.dice)
    number, grade = chosen or (_prove_one(tab, game), "")
    if wanted not in ("any", grade):
        tab.tell("other_grade", plays.other_grade(), delivery="toast")
    return session.new_play(game, "own", deal=number, proved=True, grade=grade)


def first_play(tab: Tab, player: str, game: str, play_id: str, number: str) -> OpenPlay:
    """The Easy deal that the page showed before Python had come."""
    session, chosen = tab.session, dealer.Chosen(number, GRADES[0])
    with suppress(OSError):
        dealer.note_dealt(session.store, player, game, chosen)
    return session.new_play(game, "own", id=play_id, deal=number, proved=True, grade=chosen.grade)


def _prove_one(tab: Tab, game: str) -> str:
    while True:
        number = dealer.any_number(tab.session.dice)
        if is_quickly_won(deal(game, number)):
            return number
