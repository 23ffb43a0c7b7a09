"""A chance in plain words. It is an estimate, so it is round, and never "none" or "certain"."""

from stinger.words.language import _
from stinger.words.sentence import Sentence, say

_ROUND_ODDS = ((1, 100), (1, 50), (1, 20), *((wins, 10) for wins in range(1, 10)), (19, 20))


def round_odds(chance: float) -> tuple[int, int]:
    """So many wins in so many games."""
    return min(_ROUND_ODDS, key=lambda odds: abs(odds[0] / odds[1] - chance))


def odds(chance: float) -> Sentence:
    """To follow "about": "6 in 10"."""
    wins, games = round_odds(chance)
    # Translators: a chance of winning, as in "Your chances are about 6 in 10."
    return say(_("{wins} in {games}"), wins=wins, games=games)


def tell_change(before: float, after: float) -> list[Sentence]:
    if round_odds(before) == round_odds(after):
        return []
    message = _("That takes your chances from about {before} to {after}.")
    return [say(message, before=odds(before), after=odds(after))]
