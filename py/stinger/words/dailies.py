"""The daily's calendar, streak and badge."""

from stinger.engine.rules import Rules
from stinger.words.language import _, ngettext
from stinger.words.names import game_name
from stinger.words.sentence import Sentence, say


def streak(player: str, rules: Rules, days: int, longest: int) -> Sentence:
    message = ngettext(
        "{player}, {game}: a streak of {count} day. Longest: {longest}.",
        "{player}, {game}: a streak of {count} days. Longest: {longest}.",
        days,
    )
    return say(message, player=player, game=game_name(rules), count=days, longest=longest)


def badge(won: int, days: int) -> Sentence:
    if won == days:
        return say(_("Badge earned: every daily of this month is won."))
    return say(_("Won towards this month’s badge: {won} of {days}."), won=won, days=days)


def day_state(state: str, *, helped: bool) -> str:
    match state:
        case "won":
            return _("Won with help") if helped else _("Won without help")
        case "won_later":
            return _("Won later, with help") if helped else _("Won later, without help")
        case "shown":
            return _("Won with Show me")
        case "begun":
            return _("Begun")
    return ""
