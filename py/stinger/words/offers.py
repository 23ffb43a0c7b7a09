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
    }
    return say(labels[offer])
