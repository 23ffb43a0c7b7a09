"""Whatever is typed, linked, stored or imported, there is a game to play."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from stinger import StingerError, deal, read_positions
from stinger.engine.notation import read_moves
from tests.app.samples import FORMAT_1, FORMAT_2, STORED_1, STORED_2
from tests.browser import Browser, other_device


def mangled(text):
    """The text with a few stretches replaced, by noise or by its own parts."""
    index = st.integers(0, len(text))
    own = st.builds(lambda at, size: text[at : at + size], index, st.integers(0, 30))
    edits = st.lists(st.tuples(index, st.integers(0, 12), own | st.text(max_size=4)), max_size=3)

    def apply(edits):
        result = text
        for at, length, new in edits:
            result = result[:at] + new + result[at + length :]
        return result

    return edits.map(apply)


odd_values = st.one_of(
    st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=12), st.just([]),
    st.sampled_from(["", "daily", "won", "left", "9999-12-31", "0001-01-01", "wasp", "0", 10**30]),
)  # fmt: skip


def with_an_odd_value(draw, records):
    record = records[draw(st.sampled_from([key for key in records if records[key]]))]
    record[draw(st.sampled_from(list(record)))] = draw(odd_values)
    return records


@st.composite
def odd_storage(draw):
    stored = draw(st.sampled_from([STORED_1, STORED_2]))
    records = with_an_odd_value(draw, {key: json.loads(text) for key, text in stored.items()})
    return {key: json.dumps(record) for key, record in records.items()}


@st.composite
def odd_files(draw):
    file = json.loads(draw(st.sampled_from([FORMAT_1, FORMAT_2])))
    with_an_odd_value(draw, file["records"])
    return json.dumps(file)


def look_everywhere(tab):
    for request in ("undo", "undo", "undo", "redo", "dailies", "list_players", "export_backup",
                    "games", "lines_tried", "open_daily", "back_to_my_game"):  # fmt: skip
        tab.send(request)
    for play in tab.recent() + tab.unfinished():
        tab.send("replay", play=play["id"])
        tab.send("take_up", play=play["id"])
    tab.do("new_deal")


@settings(max_examples=300)
@given(
    mangled(str(deal("wasp", 1))) | mangled(str(deal("scorpion-head", 1))), mangled("7H3,deal 10♥a")
)
def test_fuzzed_positions_and_moves_raise_only_our_errors(position, moves):
    with suppress(StingerError):
        for read in read_positions(position):
            assert read_positions(str(read)) == [read]
    with suppress(StingerError):
        read_moves(moves)


@settings(max_examples=100)
@given(mangled("?game=wasp&deal=ms1#moves=deal,%37H3") | mangled("?game=dragon&daily=2026-06-01"))
def test_fuzzed_links_always_give_a_game(address):
    assert Browser().open(address, thinks=False).table["places"]


@settings(max_examples=80)
@given(odd_storage())
def test_fuzzed_storage_always_gives_a_game(stored):
    look_everywhere(other_device(stored).open(thinks=False))


@settings(max_examples=80)
@given(mangled(FORMAT_1) | mangled(FORMAT_2) | odd_files())
def test_fuzzed_imports_are_merged_or_refused_whole(text):
    tab = other_device().open(thinks=False)
    reply = tab.send("import_backup", text=text)
    assert reply["answer"] or (reply["refusal"] and not reply["writes"])
    look_everywhere(tab)
