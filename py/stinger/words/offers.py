"""The buttons that come with the coach's messages."""

from enum import Enum, auto

from stinger.words.language import _, pgettext
from stinger.words.sentence import Sentence, say


class Offer(Enum):
    PLAY_IT = auto()
    WHICH_MOVE = auto()
    ASK_VERDICT = auto()
    SEARCH_DEEPER = auto()
    CANCEL = auto()
    SHOW_ME = auto()
    PAUSE = auto()
    RESUME = auto()
    STEP = auto()
    TAKE_OVER = auto()
    REWIND = auto()
    WHY = auto()
    REVEAL = auto()
    DECLINE = auto()
    BACK = auto()
    NEXT = auto()
    REVIEW = auto()
    NEXT_DEAL = auto()
    WHY_NOT = auto()
    TAKE_BACK = auto()
    TRY_IT = auto()
    SHOW_WHY = auto()
    OVERVIEW = auto()
    WATCH_COACH = auto()
    WHERE_WE_PARTED = auto()
    TRY_AGAIN = auto()
    SHOW_ANSWER = auto()
    TO_THE_PUZZLES = auto()
    NEXT_PUZZLE = auto()
    NEXT_CHAPTER = auto()
    DONE = auto()


def offer_label(offer: Offer) -> Sentence:
    labels = {
        Offer.PLAY_IT: _("Play it"),
        Offer.WHICH_MOVE: _("Which move?"),
        Offer.ASK_VERDICT: _("Can it be won?"),
        Offer.SEARCH_DEEPER: _("Search deeper"),
        Offer.CANCEL: _("Cancel"),
        Offer.SHOW_ME: _("Show me"),
        Offer.PAUSE: _("Pause"),
        Offer.RESUME: _("Resume"),
        # Translators: a button that makes one move of Show me.
        Offer.STEP: _("Step"),
        # Translators: a button that ends Show me, so that the player plays on.
        Offer.TAKE_OVER: _("Take over"),
        Offer.REWIND: _("Rewind"),
        Offer.WHY: _("Why?"),
        Offer.REVEAL: _("Show them"),
        Offer.DECLINE: _("No, thanks"),
        Offer.BACK: pgettext("step", "Back"),
        Offer.NEXT: pgettext("step", "Next"),
        Offer.REVIEW: _("Review"),
        Offer.NEXT_DEAL: _("Next deal"),
        Offer.WHY_NOT: _("Why not my move?"),
        Offer.TAKE_BACK: _("Take it back"),
        Offer.TRY_IT: _("Try it"),
        Offer.SHOW_WHY: _("Show why"),
        Offer.OVERVIEW: _("Overview"),
        Offer.WATCH_COACH: _("Watch the coach"),
        # Translators: a button that goes to the move at which the coach's game left the player's.
        Offer.WHERE_WE_PARTED: _("Where we parted"),
        Offer.TRY_AGAIN: _("Try again"),
        Offer.SHOW_ANSWER: _("Show the answer"),
        Offer.TO_THE_PUZZLES: _("Now you try"),
        Offer.NEXT_PUZZLE: _("Next puzzle"),
        Offer.NEXT_CHAPTER: _("Next chapter"),
        Offer.DONE: _("Done"),
    }
    return say(labels[offer])
