"""Every kind of refusal, and where its words are."""

from stinger import deal_lists
from stinger.keep import refusals
from stinger.words.days import tell_day
from stinger.words.keeping import tell_keeping
from stinger.words.lessons import NotTheLessonsMove, tell_not_the_move
from stinger.words.refusals import tell_engines
from stinger.words.sentence import Sentence


def tell_refusal(fact: object) -> Sentence:
    if isinstance(fact, deal_lists.Refusal):
        return tell_day(fact)
    if isinstance(fact, refusals.Refusal):
        return tell_keeping(fact)
    if isinstance(fact, NotTheLessonsMove):
        return tell_not_the_move()
    return tell_engines(fact)
