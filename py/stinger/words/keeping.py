"""Players, links and backups."""

from stinger.engine.errors import quoted
from stinger.keep import refusals
from stinger.keep.backup import Imported
from stinger.keep.players import Listed as ListedPlayer
from stinger.words.language import _, ngettext
from stinger.words.names import game_name
from stinger.words.sentence import Listed, Sentence, say, tell_refusal, verbatim

_MOST_NAMED = 20  # Skipped records. More would be no use to anyone.


def player_label(player: ListedPlayer) -> str:
    name = player.name or _("Guest")
    return f"{name} ({player.number})" if player.number > 1 else name


def suggested_name(number: int) -> str:
    return _("Player {number}").format(number=number)


def bad_link() -> Sentence:
    return say(_("That link cannot be opened."))


def set_aside(records: int) -> Sentence:
    message = ngettext(
        "{count} saved record is damaged or from a newer version. It is set aside untouched, and "
        "all else has opened.",
        "{count} saved records are damaged or from a newer version. They are set aside untouched, "
        "and all else has opened.",
        records,
    )
    return say(message, count=records)


def import_summary(done: Imported) -> list[Sentence]:
    counts = [
        (_("New players: {count}."), done.players),
        (_("Past games added: {count}."), done.ended),
        (_("Unfinished games added: {count}."), done.unfinished),
        (_("Games brought up to date: {count}."), done.updated),
    ]
    summary = [say(message, count=count) for message, count in counts if count]
    if not summary and done.other_news:
        summary = [say(_("No game in that file is new. Its other records were taken in."))]
    elif not summary and not done.skipped:
        summary = [say(_("Everything in that file is already here."))]
    if done.skipped:
        names = [key[:120] for key in done.skipped[:_MOST_NAMED]] + ["…"] * (
            len(done.skipped) > _MOST_NAMED
        )
        message = ngettext(
            "{count} record could not be read, and was skipped: {names}.",
            "{count} records could not be read, and were skipped: {names}.",
            len(done.skipped),
        )
        summary.append(
            say(message, count=len(done.skipped), names=Listed(tuple(map(verbatim, names))))
        )
    return summary


@tell_refusal.register
def _refusal(fact: refusals.Refusal) -> Sentence:
    match fact:
        case refusals.NoName():
            return say(_("Please type a name."))
        case refusals.NameTooLong(limit):
            return say(
                _("That name is too long. The most characters allowed: {limit}."), limit=limit
            )
        case refusals.NameTaken(name):
            return say(_("There is already a player called {name} here."), name=quoted(name))
        case refusals.LinkTooLong(limit):
            return say(_("It is too long. The most characters allowed: {limit}."), limit=limit)
        case refusals.GivenTwice(name):
            return say(_("It gives “{name}” twice, with different values."), name=name)
        case refusals.TwoStarts(one, other):
            message = _("It gives both “{one}” and “{other}”, and can open only one.")
            return say(message, one=one, other=other)
        case refusals.MovesWithoutStart():
            return say(_("It has moves, but no deal number or position to play them from."))
        case refusals.PositionOfOtherGame(named, found):
            message = _("It names the game {named}, but its position is of the game {found}.")
            return say(message, named=game_name(named), found=game_name(found))
        case refusals.DayNotBegun(day):
            return say(_("That day has not begun yet: {day}."), day=day)
        case refusals.BeforeFirstDaily(first):
            return say(_("The first daily is dated {day}."), day=first)
        case refusals.FileTooLarge(megabytes):
            message = _("Nothing was imported: the file is larger than the limit of {size} MB.")
            return say(message, size=megabytes)
        case refusals.BadFile(flaw):
            return say(_bad_file()[flaw])
        case refusals.PlayGone():
            return say(_("That game cannot be opened: it is damaged, or no longer stored."))
        case refusals.NotFetched():
            return say(_("That could not be downloaded. Check your connection and try again."))


def _bad_file() -> dict[str, str]:
    return {
        "empty": _("Nothing was imported: the file is empty."),
        "foreign": _("Nothing was imported: this is not a file that Stinger exported."),
        "damaged": _("Nothing was imported: the file is cut off or damaged."),
        "newer": _("Nothing was imported: the file comes from a newer version of Stinger."),
    }
