from collections import Counter
from typing import get_args

import pytest

from stinger import Verdict, advise, deal, legal_moves, play_moves, read_move, read_position, solve
from stinger.coach.review import judging, look_over
from stinger.coach.review.findings import Blame, Kind
from stinger.coach.review.flaws import Flaw, ShutsIn, flaws_of
from stinger.coach.review.judging import alike, can_be_undone, judge
from stinger.coach.review.playing_out import Race, play_out
from stinger.coach.review.proofs import Trial
from stinger.coach.review.reviewer import Reviewer
from stinger.coach.spot import Spot
from stinger.engine.rules import GAMES
from stinger.fair.casual import CasualPlayer
from stinger.fair.player import plans
from stinger.solver.effort import finish
from stinger.words.odds import round_odds
from tests.coach.review.claims import check_review, flaw_holds, reshuffles
from tests.coach.review.games import KNOTTED, KNOTTED_DEAL, casual_game
from tests.positions import position, run

WON, LOST, UNDECIDED = Verdict
KNOTTED_START = deal("scorpion", KNOTTED_DEAL)


def moves(text):
    return tuple(map(read_move, text.split()))


def returning(result):
    yield 0
    return result


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_review_says_is_so(game):
    start, line = casual_game(game, 0)
    check_review(start, look_over(start, line))


def test_a_review_of_freecell_names_the_losing_move_with_proof_and_sees_a_narrow_way_out():
    kinds = Counter()
    for index in range(1, 9):
        start, line = casual_game("freecell", index)
        findings = look_over(start, line)
        check_review(start, findings)
        kinds.update(moment.kind for moment in findings.moments)
        if findings.losing_move:
            assert findings.blame is Blame.MISTAKE
            assert findings.by_importance[0].harm.proof.knot
            assert len(set(findings.graphs[line][: findings.losing_move])) > 2, "It is not flat."
        for slip in (one.harm for one in findings.moments if one.kind is Kind.SLIP):
            player = CasualPlayer(start.rules, undos=0)
            ends = (play_moves(slip.spot.position, *way) for way in (slip.better, [slip.move]))
            better, worse = (player.wins(end, 100, "fresh") for end in ends)
            assert better > worse
    assert kinds.keys() >= {Kind.MISTAKE, Kind.SLIP}


def test_the_reference_games_were_lost_where_the_reference_says(reference):
    for row in reference("lost-games")[::8]:
        start = deal(row["game"], row["number"])
        findings = look_over(start, moves(" ".join(row["moves"])))
        assert findings.losing_move == row["losing_move"]
        check_review(start, findings)


def test_a_knot_of_face_up_cards_is_a_mistake_and_the_same_move_is_no_trap_avoided():
    findings = look_over(KNOTTED_START, KNOTTED)
    assert (findings.losing_move, findings.blame) == (13, Blame.MISTAKE)
    assert [one.index for one in findings.moments if one.harm.move == KNOTTED[-1]] == [12]
    assert findings.by_importance[0].harm.proof.knot


def test_a_knot_that_was_never_tied_is_a_trap_avoided():
    findings = look_over(KNOTTED_START, KNOTTED[:12])
    traps = [one.harm.move for one in findings.moments if one.kind is Kind.TRAP_AVOIDED]
    assert KNOTTED[-1] in traps
    assert (findings.losing_move, findings.blame) == (None, None)


def test_a_mistake_in_two_lines_that_were_taken_back_is_found_once():
    before = play_moves(KNOTTED_START, *KNOTTED[:12])
    line = (*KNOTTED[:12], *solve(before).line)
    others = [(*KNOTTED, move) for move in legal_moves(play_moves(before, KNOTTED[-1]))[:2]]
    findings = finish(Reviewer(KNOTTED_START, line, others).work())
    check_review(KNOTTED_START, findings)
    undone = [one for one in findings.mistakes if not findings.stands(one)]
    assert [(one.index, one.harm.move) for one in undone] == [(12, KNOTTED[-1])]


@pytest.mark.parametrize("game", ["scorpion-head", "chinese", "klondike-3"])
def test_a_move_is_judged_alike_however_the_hidden_cards_lie(game):
    start, line = casual_game(game, 1)
    spot = Spot(start).along(line[:8])[-1]
    for move in legal_moves(spot.position)[:2]:
        samples = [spot.position, *reshuffles(spot.position, spot.stock_seen, 1)]
        one, two = (finish(judge(Spot(sample, spot.stock_seen), move)) for sample in samples)
        assert one.blame is two.blame
        assert not one.harm or (one.harm.after, one.harm.proof) == (two.harm.after, two.harm.proof)


def test_every_flaw_is_so():
    found = Counter()
    for game in GAMES:
        for index in range(4):
            start, line = casual_game(game, index)
            for at, spot in enumerate(Spot(start).along(line[:60])[:-1]):
                better = spot.plan_in(line[at:])
                for move in set(legal_moves(spot.position)) - {better[0]}:
                    for flaw in flaws_of(spot, move, better):
                        assert flaw_holds(flaw, spot.position, move, better), (spot, move, flaw)
                        found[type(flaw)] += 1
    assert found.keys() == set(get_args(Flaw)) - {ShutsIn}
    assert found.total() > 300


def test_a_card_that_goes_home_may_shut_in_one_that_must_come_down_again():
    piles = "7D", "7S", "<9D> 5C", run("C", low="6"), run("S", low="8"), "KD QD JD TD 8D"
    here = position("yukon", *piles, foundations="4C 6D KH 6S")
    move, better = read_move("7Df"), moves("6D2 5C2")
    (flaw,) = flaws_of(Spot(here), move, better)
    assert [str(card) for card in (flaw.card, flaw.under, flaw.for_card)] == ["7D", "6D", "5C"]
    assert flaw_holds(flaw, here, move, better)


@pytest.mark.parametrize(
    ("verdicts", "convicts", "holds_up"),
    [
        ({(LOST, WON): 6}, True, False),
        ({(LOST, WON): 5, (LOST, LOST): 55}, False, False),
        ({(LOST, WON): 12, (WON, LOST): 6}, False, True),
        ({(UNDECIDED, WON): 6}, False, False),
        ({(LOST, WON): 6, (WON, WON): 30}, False, True),
    ],
)
def test_reshuffles_convict_only_beyond_chance_and_doubt(verdicts, convicts, holds_up):
    trial = Trial(Counter(verdicts))
    assert (trial.convicts, trial.holds_up) == (convicts, holds_up)


def test_odds_are_round_and_never_far_out():
    for thousandths in range(1001):
        wins, games = round_odds(thousandths / 1000)
        assert 0 < wins < games
        assert abs(wins / games - thousandths / 1000) < 0.0501


def test_with_help_no_move_that_kept_the_win_is_blamed():
    start = deal("scorpion-head", 8)
    line = CasualPlayer(start.rules, undos=0).attempt(start, 8).line[:9]
    assert solve(play_moves(start, *line)).line
    plain, helped = (finish(Reviewer(start, line, helped=one).work()) for one in (False, True))
    assert plain.mistakes
    assert not helped.mistakes


def test_a_move_that_does_as_well_when_played_out_gets_no_blame():
    start = deal("russian", 118010)
    line = moves("ASf 5H4 5S4 2D1 4S4 5C6 TC5 ADf 6H6 2Sf 2H7 AHf 3H4 QC7 KC2 ACf JS3 3D5 KH1 6C2")
    findings = look_over(start, line)
    assert findings.losing_move == 20
    assert findings.blame is not Blame.MISTAKE
    assert [one.kind for one in findings.moments if one.index == 19] != [Kind.SLIP]
    check_review(start, findings)


def test_a_fall_that_play_outs_do_not_bear_out_is_no_mistake(monkeypatch):
    """Whatever the network thinks: here it is made to despise the player's move."""
    start, line = casual_game("chinese", 0)
    spot = Spot(start).along(line[:5])[-1]
    best = advise(spot.position).line
    move, rival = next(
        (plan.line[0], best)
        for plan in finish(plans(spot.seen))
        if not can_be_undone(spot, plan.line[0]) and not alike(spot, plan.line[0], best[0])
    )

    def prejudice(_, plan, _rival=()):
        yield 0
        return 0.1 if plan[0] == move else 0.9

    monkeypatch.setattr(judging, "chance_after", prejudice)
    monkeypatch.setattr(judging, "look_ahead", prejudice)
    for leads, blame in [([1, 0, -1] * 9, Blame.UNKNOWN), ([1, 0, 1] * 3, Blame.MISTAKE)]:
        monkeypatch.setattr(judging, "play_out", lambda *_, leads=leads: returning(Race(leads)))
        judgement = finish(judge(spot, move, rival=rival))
        assert (judgement.blame, judgement.slip) == (blame, None)


def test_play_outs_convict_a_knot_and_never_a_plan_against_itself():
    piles = "1:\n2:\n3: TS 7S 9S\n4: JS 9H 8S\n5: JH QS KS\n6: <KH> 7H\n7: <8H> <QH> TH"
    spot = Spot(read_position(f"Game: russian\nFoundations: KC KD 6H 6S\n{piles}"))
    assert finish(play_out(spot, moves("8S3"), moves("7Hf"))).convicts
    assert not any(finish(play_out(spot, moves("7Hf"), moves("7Hf"))).leads)
