"""New deals, proved winnable when the player wants them so."""

from stinger.engine.shuffle import deal
from stinger.play import dealer
from stinger.play.board import Board
from stinger.play.records import CASUAL
from stinger.play.session import Session
from stinger.solver import Verdict, solve

_QUICK_BUDGET = 300


def new_deal(session: Session, game: str) -> tuple[Board, str]:
    """A casual board, and a remark if it is not quite what the settings ask for."""
    settings, chance = session.settings, session.chance
    if not settings.winnable:
        return session.new_board(game, CASUAL, deal=dealer.any_number(chance)), ""
    listed = dealer.winnable_number(session.store, session.player, game, settings.grade, chance)
    number, grade = listed or (_prove_one(session, game), "winnable but ungraded")
    remark = f"You have had every {settings.grade} deal, so this one is {grade}."
    board = session.new_board(game, CASUAL, deal=number, proved=True)
    return board, "" if settings.grade in ("any", grade) else remark


def _prove_one(session: Session, game: str) -> str:
    """For the player who has been through every listed deal."""
    while True:
        number = dealer.any_number(session.chance)
        if solve(deal(game, number), _QUICK_BUDGET, shorten=False).verdict is Verdict.WINNABLE:
            return number
