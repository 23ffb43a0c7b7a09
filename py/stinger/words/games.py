"""How the games are introduced: to a newcomer, and in their list."""

from stinger.engine.rules import Rules
from stinger.words.language import _, ngettext, pgettext
from stinger.words.sentence import Sentence, say


def promise() -> Sentence:
    return say(_("Deals that can be won, and a coach to show you how. Free, with no adverts."))


def solitaire() -> str:
    # Translators: Klondike, by the name under which most people know it.
    return pgettext("game", "Solitaire")


def spider() -> str:
    return pgettext("game", "Spider")


def suits(rules: Rules) -> Sentence:
    count = len(set(rules.suits))
    return say(ngettext("{count} suit", "{count} suits", count), count=count)


def own() -> str:
    return _("Your games")


def classics() -> str:
    return _("The classics")


def scorpions() -> str:
    return _("The Scorpion family")
