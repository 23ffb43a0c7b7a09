"""Checks what a review says against the engine and the solver, with none of the review's code."""

import random

from stinger import Verdict, play_moves, solve
from stinger.coach.review import flaws
from stinger.coach.review.findings import Blame, Kind
from stinger.engine.cards import Card
from stinger.engine.moves import replay
from stinger.engine.position import has_seen_stock, unseen_cards
from stinger.words.review import tell_moment
from stinger.words.sentence import Listed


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


def turned(position, plan):
    before, after = position.face_down, play_moves(position, *plan).face_down
    return [str(n + 1) for n in range(len(before)) if before[n] != after[n]]


def flaw_holds(flaw, position, move, better):
    after, rules = play_moves(position, move), position.rules
    target = position.piles[int(move.to) - 1] if move.to.isdigit() else None
    match flaw:
        case flaws.Covers(card, other):
            return (
                target[-1] == card
                and other != move.card
                and (other, (card,)) in builds(position, better)
            )
        case flaws.TakesEmptyPile(other, regained):
            room = "".join(str(one.piles.count(())) for one in replay(position, better))
            if regained and not room[room.index("0") :].strip("0"):
                return False
            alone = position.piles.count(()) == 1 and target == ()
            return alone and other != move.card and (other, ()) in builds(position, better)
        case flaws.HomeTooSoon(card, other):
            return str(move) == f"{card}f" and (other, (card,)) in builds(position, better)
        case flaws.Tangles(card, parent):
            pile = after.piles[int(move.to) - 1]
            apart = pile.index(card) != pile.index(parent) + 1
            return apart and list(rules.parents(card)) == [parent]
        case flaws.WaitsInCell(card, parent):
            face_down = unseen_cards(position._replace(reserve=()), stock_seen=True)
            return (
                card in after.cells
                and parent in face_down
                and list(rules.parents(card)) == [parent]
            )
        case flaws.UsesCell(free):
            return position.cells.count(None) - 1 == free == after.cells.count(None)
        case flaws.FillsCells():
            return all(after.cells) and not all(position.cells) and not turned(position, [move])
        case flaws.TurnsShortPile(pile, other):
            more = position.face_down[int(other) - 1] > position.face_down[int(pile) - 1]
            return more and pile in turned(position, [move]) and other in turned(position, better)
        case flaws.Buries(count, pile):
            index = int(pile) - 1
            grown = len(after.piles[index]) - len(target)
            return position.face_down[index] > 0 and pile == move.to and grown == count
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
    named = cards_named(tell_moment(moment, stands=findings.stands(moment)))
    if not harm.better:
        left = unseen_cards(play_moves(position, played), stock_seen=stock_seen)
        assert named.intersection(unseen) == {*unseen} - {*left} != set()
        return
    # To say that a card is among those face down gives nothing away.
    awaited = {flaw.parent for flaw in harm.flaws if isinstance(flaw, flaws.WaitsInCell)}
    assert named.intersection(unseen) <= awaited
    assert harm.better[0] != harm.move
    *_, last_but_one, end = replay(position, harm.better)
    assert last_but_one.face_down == position.face_down
    if not position.rules.hides_cards:
        assert len([move for move in harm.better if move.to != "f"]) <= 12
        assert verdict(end, 100_000) is Verdict.WINNABLE
        kept = Verdict.WINNABLE if moment.kind is Kind.SLIP else Verdict.UNWINNABLE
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
        assert all(flaw_holds(flaw, position, harm.move, harm.better) for flaw in harm.flaws)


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
