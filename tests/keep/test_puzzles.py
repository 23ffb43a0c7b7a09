from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from stinger.keep import puzzles
from stinger.keep.fields import read_record, write_record
from stinger.keep.puzzles import Puzzle, Puzzles

days = st.sampled_from(["2026-06-10", "2026-06-11", "2026-06-12"])
a_puzzle = st.builds(
    Puzzle,
    position=st.sampled_from("abcde"),
    better=st.sampled_from(["7H3", "deal"]),
    found=days,
    tried=days,
    solved=st.sets(days, max_size=2).map(sorted).map(tuple),
    carried=st.just({}),
)
some = st.lists(a_puzzle, max_size=3).map(lambda found: Puzzles().holding(*found))


@patch.object(puzzles, "MOST_PUZZLES", 3)
@given(some, some)
def test_merging_is_the_same_in_either_direction_and_again(one, two):
    both = one.merged(two)
    assert both == two.merged(one) == both.merged(one) == both.merged(two)
    assert len(both.by_id) == min(3, len({*one.by_id, *two.by_id}))
    for key, puzzle in [*one.by_id.items(), *two.by_id.items()]:
        assert key not in both.by_id or {*puzzle.solved} <= {*both.by_id[key].solved}


@given(some)
def test_puzzles_are_read_as_they_were_written(kept):
    assert read_record(Puzzles, write_record(kept)) == kept
