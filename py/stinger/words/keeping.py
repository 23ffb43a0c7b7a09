"""Players, links and backups."""

from collections.abc import Iterable
from datetime import date

from stinger.engine.rules import Rules
from stinger.keep import refusals
from stinger.keep.importing import Imported
from stinger.keep.names import isolated, visible_name
from stinger.keep.players import Listed as ListedPlayer
from stinger.keep.receipts import Receipt
from stinger.words.language import _, ngettext
from stinger.words.names import game_name
from stinger.words.sentence import Listed, Sentence, say, verbatim

_MOST_NAMED = 20  # Skipped records. More would be no use to anyone.


def player_label(player: ListedPlayer) -> str:
    name = _called(player.name)
    return f"{name} ({player.number})" if player.number > 1 else name


def _called(name: str) -> str:
    return isolated(name) or _("Guest")


def _in_a_row(names: Iterable[str]) -> Listed:
    return Listed(tuple(map(verbatim, names)))


def has_played(games: int, wins: int, favourite: Rules, puzzles: int) -> list[Sentence]:
    if not games:
        answered = say(_("Puzzles answered: {count}."), count=puzzles)
        return [say(_("No games yet.")), *[answered] * bool(puzzles)]
    return [
        say(_("Games begun: {games}. Won: {wins}."), games=games, wins=wins),
        say(_("Most played: {game}."), game=game_name(favourite)),
    ]


def joined(player: ListedPlayer, other: ListedPlayer) -> list[Sentence]:
    message = _("{player} and {other} are now one player.")
    return [say(message, player=player_label(player), other=player_label(other))]


def undo_label(receipt: Receipt) -> str:
    return _("Undo the last join") if receipt.joined else _("Undo the last import")


def undo_warning(receipt: Receipt, players: list[ListedPlayer]) -> list[Sentence]:
    """`players` are those whom an import added, or the one to whom another was joined."""
    day, names = date.fromisoformat(receipt.day), _in_a_row(map(player_label, players))
    if receipt.joined:
        message = _(
            "The two players who were joined on {day} will be apart again, each with their own "
            "games. Games begun since then stay with {player}."
        )
        return [say(message, day=day, player=names)]
    games = sum(gain.games for gain in receipt.gains)
    return [
        say(_("All that was imported on {day} will be taken away."), day=day),
        *[say(_("Players that it added: {names}."), names=names)] * bool(players),
        *[say(_("Games that it added or changed: {count}."), count=games)] * bool(games),
        say(_("Whatever you have played since is kept. To get the rest back, you need the file.")),
    ]


def undone(receipt: Receipt, kept: int) -> list[Sentence]:
    done = _("The join is undone.") if receipt.joined else _("The import is undone.")
    message = _("Games that stay as they are, because you have played them since: {count}.")
    return [say(done), *[say(message, count=kept)] * bool(kept)]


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
        (_("New players: {count}."), len(done.new_players)),
        (_("Past games added: {count}."), done.ended),
        (_("Unfinished games added: {count}."), done.unfinished),
        (_("Games brought up to date: {count}."), done.updated),
        (_("Games kept for a newer version of Stinger: {count}."), done.newer),
    ]
    summary = [say(message, count=count) for message, count in counts if count]
    if not summary and done.changed:
        summary = [say(_("No game in that file is new. Its other records were taken in."))]
    elif not (summary or done.skipped or done.deleted):
        summary = [say(_("Everything in that file is already here."))]
    for theirs, ours in done.other_names if done.changed else ():
        message = _("{other} in the file is {player} here.")
        summary.append(say(message, other=_called(theirs), player=_called(ours)))
    if done.deleted:
        message = _("Left out, because you deleted them on this device: {names}.")
        summary.append(say(message, names=_in_a_row(_called(one.name) for one in done.deleted)))
    if done.skipped:
        names = [isolated(visible_name(key[:120])) for key in done.skipped[:_MOST_NAMED]]
        names += ["…"] * (len(done.skipped) > _MOST_NAMED)
        message = ngettext(
            "{count} record could not be read, and was skipped: {names}.",
            "{count} records could not be read, and were skipped: {names}.",
            len(done.skipped),
        )
        summary.append(say(message, count=len(done.skipped), names=_in_a_row(names)))
    return summary


def tell_keeping(fact: refusals.Refusal) -> Sentence:
    match fact:
        case refusals.NoName():
            return say(_("Please type a name."))
        case refusals.NameTooLong(limit):
            return say(
                _("That name is too long. The most characters allowed: {limit}."), limit=limit
            )
        case refusals.NameTaken(name):
            return say(_("There is already a player called {name} here."), name=_called(name))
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
        case refusals.FileTooLarge(megabytes):
            message = _("Nothing was imported: the file is larger than the limit of {size} MB.")
            return say(message, size=megabytes)
        case refusals.BadFile(flaw):
            return say(_bad_file()[flaw])
        case refusals.PlayersChanged():
            return say(_("Nothing was done: the players have changed in another tab."))
        case refusals.PlayGone():
            return say(_("That game cannot be opened: it is damaged, or no longer stored."))
        case refusals.NoSuchPuzzle():
            return say(_("This game has no such puzzle."))
        case refusals.NotFetched():
            return say(_("That could not be downloaded. Check your connection and try again."))


def _bad_file() -> dict[str, str]:
    return {
        "empty": _("Nothing was imported: the file is empty."),
        "foreign": _("Nothing was imported: this is not a file that Stinger exported."),
        "damaged": _("Nothing was imported: the file is cut off or damaged."),
        "newer": _("Nothing was imported: the file comes from a newer version of Stinger."),
    }
