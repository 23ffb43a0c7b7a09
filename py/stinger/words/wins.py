"""What is said of a win, on the table and to friends."""

from datetime import date, timedelta

from stinger.engine.rules import GAMES
from stinger.keep.plays import Play, Win
from stinger.keep.statistics import Feat
from stinger.words.language import _, ngettext
from stinger.words.marks import boast
from stinger.words.names import game_name
from stinger.words.plays import clock, help_taken
from stinger.words.sentence import Sentence, say


def title(*, own: bool) -> str:
    return _("You won!") if own else _("That is how it is won")


def feat(done: Feat) -> Sentence:
    count = done.value
    match done.kind:
        case "best_time":
            return say(
                _("Your best time in this game: {time}."), time=timedelta(milliseconds=count)
            )
        case "fewest_moves":
            return say(_("Your fewest moves in this game: {count}."), count=count)
        case "longest_streak":
            return say(_("Your longest run of wins in this game: {count}."), count=count)
        case "wins" if count == 1:
            return say(_("Your first win in this game."))
        case "wins":
            message = ngettext("{count} win in this game.", "{count} wins in this game.", count)
            return say(message, count=count)


def lines(play: Play, streak: int, *, again: bool) -> list[Sentence]:
    before = say(_("You had won this one before. The first win is the one that counts."))
    return [before if again else help_taken(play), *[_streak(streak)] * bool(streak)]


def _streak(days: int) -> Sentence:
    message = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)
    return say(message, count=days)


def _result(play: Play, win: Win) -> list[Sentence]:
    message = ngettext(
        "Won in {time} and {count} move.", "Won in {time} and {count} moves.", win.moves
    )
    return [
        say(message, time=clock(win.clock), count=win.moves),
        help_taken(play),
        *boast(play.judged, clean=play.is_clean_win),
    ]


def shared_daily(play: Play, win: Win, streak: int) -> list[Sentence]:
    """With no word about its cards."""
    game, day = game_name(GAMES[play.game]), date.fromisoformat(play.day)
    heading = say(_("Stinger daily · {game} · {day}"), game=game, day=day)
    return [heading, *_result(play, win), *[_streak(streak)] * (streak > 1)]


def challenge(play: Play, win: Win) -> list[Sentence]:
    heading = Sentence((f"Stinger · {game_name(GAMES[play.game])}",))
    return [heading, *_result(play, win), say(_("Can you do better with the same cards?"))]
