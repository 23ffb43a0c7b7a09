"""Adding a backup to what is here."""

import random
from dataclasses import dataclass, field
from datetime import date

from stinger.keep import players, receipts
from stinger.keep.backup import Backup
from stinger.keep.belongings import Belongings, admit, recognise
from stinger.keep.fields import DamagedError
from stinger.keep.matching import Matches, sharing_an_id
from stinger.keep.receipts import Receipt, Receiver
from stinger.keep.store import Store
from stinger.keep.texts import to_text


@dataclass
class Imported:
    """Plays in which no move was made are in none of the counts."""

    new_players: list[str] = field(default_factory=list)  # The file's last player comes first.
    ended: int = 0
    unfinished: int = 0
    updated: int = 0  # Plays that were here, to which the file added something.
    newer: int = 0  # Plays of games that this release does not know.
    changed: bool = False
    other_names: list[tuple[str, str]] = field(default_factory=list)  # In the file, and here.
    deleted: list[Belongings] = field(default_factory=list)  # Left out.
    skipped: list[str] = field(default_factory=list)


def take_in(
    store: Store, backup: Backup, matches: Matches, dice: random.Random, today: date
) -> Imported:
    """Add what is new. The same file again changes nothing."""
    # Asked before anybody is added, so that the file's players stay apart.
    kin = {one: sharing_an_id(store, backup.players[one]) for one in matches.here}
    store.plays.fetch(
        (player, play.id)
        for one, here in matches.here.items()
        for player in {here, *kin[one]}
        for play in backup.players[one].plays
    )
    receivers = {player: Receiver(store, player) for player in store.player_ids()}
    done = Imported(deleted=[backup.players[one] for one in matches.deleted])
    done.skipped += backup.skipped
    for their_id in sorted(matches.here, key=lambda one: one != backup.last_player):
        theirs = backup.players[their_id]
        if player := matches.here[their_id]:
            recognise(store, player, theirs)
            if theirs.name and player not in players.named(store, theirs.name):
                done.other_names.append((theirs.name, players.name_of(store, player)))
        else:
            player = players.new_id(dice) if store.is_gone(their_id) else their_id
            receivers[player] = Receiver(store, player)
            admit(store, player, theirs)
            done.new_players.append(player)
        owners = [receivers[one] for one in (player, *kin[their_id])]
        done.skipped += _take_plays(store, theirs, owners)
        receivers[player].take_the_rest(theirs)

    settings = ""
    if backup.settings and "settings" not in store.records:
        store.put("settings", backup.settings)
        settings = to_text(backup.settings)
    gains = tuple(filter(None, (receiver.gain() for receiver in receivers.values())))
    if gains or settings:
        receipts.keep(store, Receipt(day=str(today), gains=gains, settings=settings))
        done.changed = True
    for receiver in receivers.values():
        _count(receiver, done)
    return done


def _take_plays(store: Store, theirs: Belongings, owners: list[Receiver]) -> list[str]:
    """Each goes to the first of these who has it, or else to the first. Gives those skipped."""
    skipped = []
    for play in theirs.plays:
        # A deal that was only looked at matters only as the table that a new player comes back to.
        if play.state == "unplayed" and not (play.help.taken or owners[0].is_new):
            continue
        holders = (one for one in owners if play.id in store.plays.headlines(one.player))
        try:
            next(holders, owners[0]).take_play(play)
        except DamagedError:
            skipped.append(f"play/{theirs.id}/{play.id}")
    return skipped


def _count(receiver: Receiver, done: Imported) -> None:
    done.newer += len(receiver.unreadable)
    for was, play in receiver.plays.values():
        if was and was.played:
            done.updated += 1
        elif play.state == "unfinished":
            done.unfinished += 1
        elif play.played:
            done.ended += 1
