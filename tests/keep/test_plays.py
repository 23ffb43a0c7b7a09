from dataclasses import replace

from stinger.keep.judged import Judged
from stinger.keep.plays import Play, Win, merged


def test_a_win_never_takes_the_accuracy_of_a_copy_that_was_given_up():
    begun = Play(id="a", game="wasp", deal="1", played=True, line="9C7", cursor=1)
    lost = replace(begun, turns=1, given_up_at=5, judged=Judged(decisions=20, accuracy=40))
    won = replace(begun, win=Win(at=9), judged=Judged(decisions=15, accuracy=90))
    assert merged(lost, won).judged == merged(won, lost).judged == won.judged
