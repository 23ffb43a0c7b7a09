"""The statistics' captions, and how each recent play went."""

from datetime import date

from stinger.keep.headlines import Headline
from stinger.keep.plays import Play
from stinger.words.language import _, ngettext, pgettext
from stinger.words.marks import boast
from stinger.words.plays import clock, help_taken, move_count
from stinger.words.sentence import Sentence, say


def outcome(play: Play) -> str:
    if play.win:
        return _("Won with Show me") if play.win.help.shown_moves else pgettext("one game", "Won")
    return _("Could not be won") if play.unwinnable else _("Given up")


def details(play: Play, headline: Headline, *, judging: bool) -> list[Sentence]:
    return [
        *([Sentence((date.fromisoformat(play.began),))] if play.began else []),
        clock(headline.clock),
        move_count(headline.moves),
        say(ngettext("{count} undo", "{count} undos", play.undos), count=play.undos),
        help_taken(play),
        *(boast(play.judged, clean=False) if judging else []),
        *[say(_("Not counted."))] * (not play.counts),
    ]
