"""A puzzle's task, and what its answer was worth."""

from stinger.coach.review.practice import Answer, Mark
from stinger.coach.spot import Spot
from stinger.words.language import _
from stinger.words.review import listed_cards, tell_harm
from stinger.words.sentence import Sentence, say


def tell_nothing_due() -> Sentence:
    return say(_("Nothing to practise today. Your mistakes come back here on later days."))


def tell_task(spot: Spot, *, waited: bool = False) -> list[Sentence]:
    if waited:
        return [say(_("That decides nothing yet. Go on."))]
    told = [say(_("You once went wrong here. Find a better move."))]
    if spot.stock_seen and spot.position.stock:
        stock = _("You had seen the stock, which holds, from the top: {cards}.")
        told.append(say(stock, cards=listed_cards(spot.position.stock)))
    return told


def tell_answer(answer: Answer) -> list[Sentence]:
    messages = {
        Mark.RIGHT: _("Right: that is about as good as any move here."),
        Mark.WRONG: _("There is a better move."),
        Mark.SAME_MISTAKE: _("That is the move that you played in the game."),
        Mark.DOUBTFUL: _("I can’t tell whether that is good enough. Try another move."),
    }
    return [say(messages[answer.mark]), *(tell_harm(answer.harm) if answer.harm else [])]


def tell_return(*, comes_back: bool) -> Sentence:
    if comes_back:
        return say(_("This puzzle will come back on another day."))
    return say(_("Solved twice, so it will not come back."))
