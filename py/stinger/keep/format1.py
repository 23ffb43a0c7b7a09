"""Takes in what format 1 stored, and whatever a tab still on that release stores later.

Its records are never changed. Beside each goes a note of what was taken in, so that only news is
taken in again.
"""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from stinger.keep.fields import DamagedError, Json, read_record, with_fields, write_record
from stinger.keep.open_play import open_play
from stinger.keep.plays import Help, Play, Win, daily_id, merged, placed_as
from stinger.keep.record_kinds import (
    Dealt,
    Desk,
    Device,
    DeviceSettings,
    Player,
    PlayerSettings,
    Trail,
)
from stinger.keep.store import TAKEN, Store, kind_of
from stinger.keep.texts import parse

# Few enough to read and take in between two looks at whether the worker is alive.
_BATCH = 400
# Format 1 wrote a key with this added when it could not read what the key held.
_DETOUR = "~"
# Settings come after players, who each get a copy. A game's slot comes after its results.
_ORDER = ("result", "player", "settings", "device", "dealt", "desk", "board")
_PLAYERS_OWN = ("winnable", "grade", "light", "nudge_first")
_AS_THEY_WERE = ("id", "game", "deal", "position", "day", "given", "proved", "began", "played")
_RENAMED = {"moves": "line", "cursor": "cursor", "clock": "spent", "saved": "changed"}


def take_in(store: Store) -> None:
    """May raise UnreadError, and then goes on from where it was."""
    store.older = {
        key
        for key in store.older
        if key in store.texts.by_key
        # Any other name with no slash is something that a later page keeps for itself.
        and ("/" in key or key.rstrip(_DETOUR) in ("device", "settings"))
        and not (key.startswith("result/") and TAKEN + key in store.texts.by_key)
    }
    waiting = sorted(store.older, key=_turn)
    for start in range(0, len(waiting), _BATCH):
        for key, text in store.texts.read(waiting[start : start + _BATCH]).items():
            taken = store.texts.by_key.get(TAKEN + key)
            try:
                if text != taken:
                    _take(store, key.rstrip(_DETOUR), _fields(text), _fields_or_none(taken))
                    store.texts.write(TAKEN + key, "" if key.startswith("result/") else text)
            except DamagedError:
                store.texts.unreadable.add(key)
            store.older.remove(key)


def _turn(key: str) -> tuple[int, bool, str]:
    shelf = key.rstrip(_DETOUR).partition("/")[0]
    return _ORDER.index(shelf) if shelf in _ORDER else len(_ORDER), "/replaced" not in key, key


def _fields(text: str) -> Json:
    data = parse(text)
    if not isinstance(data, dict) or data.pop("format", None) != 1:
        raise DamagedError
    return data


def _fields_or_none(text: str | None) -> Json:
    with suppress(DamagedError):
        return _fields(text or "")
    return {}


def _latest(store: Store, name: str) -> Json:
    """The record that format 1 would read under a key."""
    texts = store.texts.by_key
    return _fields_or_none(texts.get(name)) or _fields_or_none(texts.get(name + _DETOUR))


def _take(store: Store, name: str, data: Json, before: Json) -> None:
    news = {field: value for field, value in data.items() if before.get(field) != value}
    match name.split("/"):
        case ["result", player, _] if kind_of(f"player/{player}"):
            _take_result(store, player, data)
        case ["board", player, _, slot] if kind_of(f"player/{player}"):
            _take_board(
                store, player, slot, data, moved=not {"id", "moves", "cursor"}.isdisjoint(news)
            )
        case ["player", _] if kind_of(name):
            _take_player(store, name, news)
        case ["dealt", _, _] if kind_of(name):
            store.put(name, store.get(name, Dealt).merged(read_record(Dealt, data)))
        case ["settings"]:
            _take_settings(store, news, first=not before)
        case ["device"]:
            _take_device(store, data)
        case ["desk", _, _]:
            pass  # Read along with the boards.
        case _:
            raise DamagedError


def _play_of(data: Json) -> Play:
    fields = {field: data[field] for field in (*_AS_THEY_WERE, "undos") if field in data}
    fields |= {new: data[old] for old, new in _RENAMED.items() if old in data}
    kind, outcome = data.get("kind"), data.get("outcome")
    counts = {
        "hints": data.get("hints", 0),
        "rewinds": data.get("rewinds", 0),
        "light": int(data.get("light") is True),
        "shows": int(data.get("show_me") is True),
        "shown_moves": int(outcome == "shown"),
    }
    play = read_record(Play, {**fields, "kind": "own" if kind == "casual" else kind})
    play = replace(play, help=read_record(Help, counts))
    if play.day:
        play = replace(play, id=daily_id(play.game, play.day))
    if outcome in ("won", "shown"):
        late = bool(play.day) and play.began > play.day
        win = Win(at=play.changed, clock=play.clock, moves=play.cursor, late=late, help=play.help)
        play = replace(play, win=win)
    return play


def _take_result(store: Store, player: str, data: Json) -> None:
    """Of a game's results the latest stood, so their times become its turns."""
    play, outcome = _play_of(data), data.get("outcome")
    if outcome in ("left", "unwinnable"):
        play = replace(play, turns=2 * play.changed + 1, given_up_at=play.changed)
    elif outcome == "paused":
        play = replace(play, turns=2 * play.changed)
    play = replace(play, played=True, unwinnable=outcome == "unwinnable")
    store.plays.put(player, _with_ours(store, player, play), on_table=False)


def _take_board(store: Store, player: str, slot: str, data: Json, *, moved: bool) -> None:
    theirs = open_play(_play_of(data)).play
    shown = _latest(store, f"desk/{player}/{theirs.game}").get("shown", "casual")
    live = moved and slot in ("casual", "daily", shown)
    if live and theirs.played:  # In its slot it was in play, whatever result it had had.
        theirs = replace(theirs, turns=2 * theirs.changed + 2)
    ours = store.plays.get(player, theirs.id)
    play = _with_ours(store, player, theirs)
    # An older tab keeps writing its clock, and must not take back what was played here since.
    if live and (ours is None or ours.changed <= theirs.changed):
        play = placed_as(play, theirs)
    elif ours:
        play = placed_as(play, ours)
    store.plays.put(player, play, on_table=False)
    _point_desk(store, player, play, slot, shown)


def _point_desk(store: Store, player: str, play: Play, slot: str, shown: object) -> None:
    """Only until the player has a desk of this format for that game."""
    desk = store.get(f"desk/{player}", Desk)
    if play.game in desk.last:
        return
    last_played = _latest(store, f"player/{player}").get("game", play.game) == play.game
    if slot == shown:
        table = desk.table or (play.id if last_played else "")
        desk = replace(desk, table=table, last={**desk.last, play.game: play.id})
    elif slot == "casual" and last_played and not desk.table:
        desk = replace(desk, trail=Trail(paused=(play.id,)))
    store.put(f"desk/{player}", desk)


def _with_ours(store: Store, player: str, theirs: Play) -> Play:
    ours = store.plays.get(player, theirs.id)
    if ours is None:
        return theirs
    open_play(theirs)
    # These are states of one game on one device, so the latest word on giving up stands.
    return replace(merged(ours, theirs), turns=max(ours.turns, theirs.turns))


def _take_player(store: Store, name: str, news: Json) -> None:
    ours = store.get(name, Player)
    changes: Json = {"name": news["name"]} if news.get("name") else {}
    if isinstance(aliases := news.get("aliases"), str):
        changes["aliases"] = sorted({*ours.aliases, *aliases.split()})
    store.put(name, with_fields(ours, changes))


def _take_settings(store: Store, news: Json, *, first: bool) -> None:
    if first:  # Format 1 wrote every field, chosen or not.
        unchosen = {**vars(DeviceSettings()), **vars(PlayerSettings(grade="any"))}
        news = {field: value for field, value in news.items() if unchosen.get(field) != value}
    own = {field: news.pop(field) for field in _PLAYERS_OWN if field in news}
    store.put("settings", with_fields(store.get("settings", DeviceSettings), news))
    for player in store.player_ids():
        record = store.get(f"player/{player}", Player)
        store.put(f"player/{player}", replace(record, settings=with_fields(record.settings, own)))


def _take_device(store: Store, data: Json) -> None:
    welcomed = cast("str", data["welcomed"]).split() if type(data.get("welcomed")) is str else []
    theirs = read_record(Device, {**data, "welcomed": welcomed})
    store.put("device", with_fields(theirs, write_record(store.get("device", Device))))
