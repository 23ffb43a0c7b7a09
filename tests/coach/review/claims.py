"""Checks what a review says against the engine and the solver, with none of the review's code."""

import random

from stinger import Verdict, play_moves, solve
from stinger.coach.review import flaws
from stinger.coach.review.findings import Blame, Kind
from stinger.engine.cards import Card
from stinger.engine.moves import replay, with_very_cards
from stinger.engine.position import has_seen_stock, unseen_cards
from stinger.words.review import tell_moment
from stinger.words.sentence import Listed
from tests.coach.faults import OF_ABSENT_CARDS, breach_holds


def reshuffles(position, stock_seen, count):
    unseen, dice = unseen_cards(position, stock_seen=stock_seen), random.Random(1)
    for _ in range(count):
        swap = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))
        piles = [position.reserve, position.stock, *position.piles]
        reserve, stock, *piles = (tuple(swap.get(card, card) for card in pile) for pile in piles)
        yield position._replace(reserve=reserve, stock=stock, piles=tuple(piles))


def verdict(position, budget=300):
    return solve(position, budget, shorten=False).verdict


def never_wins(position, stock_seen, *moves):
    samples = [position, *reshuffles(position, stock_seen, 4)]
    return all(verdict(play_moves(one, *moves)) is not Verdict.WINNABLE for one in samples)


def builds(position, plan):
    """For each card that the plan puts on a pile: what it lands on, if anything."""
    steps = zip(replay(position, plan), plan, strict=False)
    return [(m.card, p.piles[int(m.to) - 1][-1:]) for p, m in steps if m.to.isdigit()]


def flaw_holds(flaw, position, move, better):
    (move,), better = (with_very_cards(position, line) for line in ((move,), better))
    after = play_moves(position, move)
    target = position.piles[int(move.to) - 1] if move.to.isdigit() else None
    match flaw:
        case flaws.Covers(card, other):
            return (
                target[-1] == card
                and other != move.card
                and (other, (card,)) in builds(position, better)
            )
        case flaws.KeepsFromHome(card):
            return target[-1] == card and f"{card}f" in map(str, better)
        case flaws.KeepsFromCell(card):
            return target[-1] == card and any(card in x.cells for x in replay(position, better))
        case flaws.TakesEmptyPile(other, regained):
            room = "".join(str(one.piles.count(())) for one in replay(position, better))
            if regained and not room[room.index("0") :].strip("0"):
                return False
            alone = position.piles.count(()) == 1 and target == ()
            return alone and other != move.card and (other, ()) in builds(position, better)
        case flaws.HomeTooSoon(card, other):
            return str(move) == f"{card}f" and (other, (card,)) in builds(position, better)
        case flaws.ShutsIn(card, under, other):
            on_it = (card.suit, card.rank - 1) == (under.suit, under.rank)
            return (
                on_it and str(move) == f"{card}f" and (other, (under,)) in builds(position, better)
            )
        case flaws.DealsTooSoon(card):
            return str(move) == "deal" and better[0].card == card and better[0].to in "123"
        case flaws.DrawsPast(card):
            return position.waste[-1] == card == better[0].card and card not in after.waste[-1:]
    return False


def cards_named(paragraphs):
    parts = [part for sentences in paragraphs for one in sentences for part in one.parts]
    parts += [one.parts[0] for part in parts if isinstance(part, Listed) for one in part.items]
    return {part for part in parts if isinstance(part, Card)}


def check_moment(start, findings, moment):
    history, harm = replay(start, moment.line[: moment.index]), moment.harm
    position, stock_seen = history[-1], has_seen_stock(history)
    unseen = unseen_cards(position, stock_seen=stock_seen)
    assert harm.spot.position == position
    played = harm.better[0] if moment.kind is Kind.TRAP_AVOIDED else harm.move
    assert played == moment.line[moment.index]
    assert harm.before > harm.after
    named = {one.face for one in cards_named(tell_moment(moment, stands=findings.stands(moment)))}
    seen = {card.face for card in position.rules.deck if card not in unseen}
    if not harm.better:
        left = unseen_cards(play_moves(position, played), stock_seen=stock_seen)
        shown = {card.face for card in unseen if card not in left}
        assert shown
        assert named - seen == shown - seen
        return
    fault = moment.breach and moment.breach.fault
    awaited = set(fault.cards) if fault and fault.principle in OF_ABSENT_CARDS else set()
    assert named - awaited <= seen
    assert harm.better[0] != harm.move
    *_, last_but_one, end = replay(position, harm.better)
    assert last_but_one.face_down == position.face_down
    if not position.rules.hides_cards:
        assert len([move for move in harm.better if move.to != "f"]) <= 12
        assert verdict(end, 100_000) is Verdict.WINNABLE
        kept = Verdict.WINNABLE if moment.kind in (Kind.SLIP, Kind.HABIT) else Verdict.UNWINNABLE
        assert verdict(play_moves(position, harm.move), 100_000) is kept
    if harm.proof:
        assert never_wins(position, stock_seen, harm.move)
    if moment.kind is Kind.BAD_LUCK:
        samples = reshuffles(position, stock_seen, 500)
        assert any(verdict(play_moves(one, played), 1500) is Verdict.WINNABLE for one in samples)
    if moment.kind in (Kind.BAD_LUCK, Kind.TURNING_POINT):
        assert verdict(end, 100_000) is Verdict.WINNABLE
        assert verdict(play_moves(position, played), 100_000) is Verdict.UNWINNABLE
    else:
        assert not harm.flaw or flaw_holds(harm.flaw, position, harm.move, harm.better)
        assert not harm.breach or breach_holds(harm.breach, harm.spot, harm.better)


def check_review(start, findings):
    assert findings.done
    for line, chances in findings.graphs.items():
        positions = replay(start, line)
        assert len(chances) == len(positions)
        assert all(0 <= chance <= 1 for chance in chances)
        if 0 in chances:
            history = positions[: chances.index(0) + 1]
            assert never_wins(history[-1], has_seen_stock(history))
        if 1 in chances:
            history = positions[: chances.index(1) + 1]
            assert len(unseen_cards(history[-1], stock_seen=has_seen_stock(history))) <= 1
            assert verdict(history[-1], 100_000) is Verdict.WINNABLE
    for moment in findings.moments:
        check_moment(start, findings, moment)
    assert (findings.blame is None) == (findings.losing_move is None)
    if findings.losing_move:
        fatal = findings.by_importance[0]
        kinds = {Blame.MISTAKE: Kind.MISTAKE, Blame.LUCK: Kind.BAD_LUCK}
        assert fatal.index + 1 == findings.losing_move
        assert fatal.kind is kinds.get(findings.blame, Kind.TURNING_POINT)
