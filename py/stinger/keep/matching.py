"""Which player here is each player in a backup. What is not sure is asked."""

from collections.abc import Mapping
from typing import NamedTuple

from stinger.keep import players
from stinger.keep.backup import Backup
from stinger.keep.belongings import Belongings
from stinger.keep.names import plain_name
from stinger.keep.plays import fingerprint
from stinger.keep.record_kinds import Device, Player
from stinger.keep.store import Store

# The answer that a player in the file is none of those here.
SOMEONE_ELSE = ""


class Question(NamedTuple):
    about: Belongings
    candidates: list[str]  # Namesakes first.


class Matches(NamedTuple):
    """By the ids in the file."""

    here: dict[str, str]  # An id here, or SOMEONE_ELSE.
    deleted: list[str]


def match(store: Store, backup: Backup, answers: Mapping[str, str]) -> Matches | Question:
    """`answers` has an id here, or SOMEONE_ELSE, which also brings back a deleted player."""
    here = {one.id: found for one in backup.players.values() if (found := _known_as(store, one))}
    present = [
        one.id for one in players.listed(store) if not players.is_unused_guest(store, one.id)
    ]
    deleted = []
    # Whoever has a namesake here is asked about first, which leaves fewer to choose from after.
    for them in sorted(backup.players.values(), key=lambda one: not players.named(store, one.name)):
        if them.id in here or (them.is_unused_guest and (present or them.id != backup.last_player)):
            continue
        # Two players in one file are two people.
        free = [one for one in present if one not in here.values()]
        if answers.get(them.id) in (SOMEONE_ELSE, *free):
            here[them.id] = answers[them.id]
        elif present and _was_deleted(store, them):
            deleted.append(them.id)
        elif free:
            namesakes = players.named(store, them.name)
            return Question(them, sorted(free, key=lambda one: one not in namesakes))
        else:
            here[them.id] = SOMEONE_ELSE
    return Matches(here, deleted)


def sharing_an_id(store: Store, them: Belongings) -> list[str]:
    """Several, if they were joined on the other device and not on this."""
    return [one for one in store.player_ids() if players.ids_of(store, one) & them.ids]


def _known_as(store: Store, them: Belongings) -> str | None:
    def likeness(player: str) -> tuple[bool, bool]:
        named_alike = _names(players.player_record(store, player)) & _names(them.player)
        return bool(named_alike), them.id in players.ids_of(store, player)

    return max(
        sharing_an_id(store, them) or _sharing_a_play(store, them), key=likeness, default=None
    )


def _sharing_a_play(store: Store, them: Belongings) -> list[str]:
    plays = {play.id for play in them.plays if not play.day}  # Everyone's daily has the same id.
    return [
        one
        for one in store.player_ids()
        if not plays.isdisjoint(store.plays.headlines(one))
        and them.ids.isdisjoint(players.player_record(store, one).mistaken_for)
        and players.ids_of(store, one).isdisjoint(them.player.mistaken_for)
        and not _was_deleted(store, them)
    ]


def _names(record: Player) -> set[str]:
    return {plain_name(record.name), plain_name(record.first_name)} - {""}


def _was_deleted(store: Store, them: Belongings) -> bool:
    return any(fingerprint(one) in store.get("device", Device).deleted for one in them.ids)
