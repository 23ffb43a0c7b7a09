"""Checks what is said of a principle against the cards, with none of the principles' code."""

from itertools import pairwise

from stinger import play_moves
from stinger.engine.moves import DEAL

# These may name a card as not being in sight, or not at home, which gives nothing away.
OF_ABSENT_CARDS = ("way-out", "landing-place", "go-home")


def fault_holds(fault, start, line):
    """Whether the fault's sentence is so after this line, by the cards known before it."""
    deals = line[-1:] == (DEAL,)
    end = play_moves(start.position, *line[: len(line) - deals])
    rules, card, other = end.rules, fault.card, fault.other
    shown = [pile[down:] for pile, down in zip(end.piles, end.face_down, strict=True)]
    piles = [[None if one in start.unseen else one.face for one in pile] for pile in shown]
    if deals:
        for pile in piles[: rules.reserve or None]:
            pile.append(None)
    pairs = [pair for pile in piles for pair in pairwise(pile)]
    its_piles = [(n, pile) for n, pile in enumerate(piles) if card in pile]
    if fault.pile:
        its_piles = [(n, pile) for n, pile in its_piles if n == int(fault.pile) - 1]
    down = end.face_down[int(fault.pile) - 1] if fault.pile else None

    def is_home(one):
        return one.rank <= end.foundations[one.suit]

    def is_taken_by(cards):
        return any(one and rules.builds_on(card, one) for one in cards)

    match fault.principle:
        case "turn-up" | "deepest-pile" | "shortest-pile":
            return down == fault.count > 0
        case "light-piles":
            return down > 0 and len(piles[int(fault.pile) - 1]) > 1
        case "next-place":
            is_lid = any(end.face_down[n] and pile[0] == card for n, pile in its_piles)
            return is_lid and not is_taken_by(pile[-1] for pile in piles if pile)
        case "free-cells":
            return card in end.cells
        case "last-cell":
            return all(end.cells)
        case "way-out":
            near = (one for pile in piles for one in pile[0 if other else -2 :])
            return card in end.cells and not is_taken_by(near)
        case "empty-pile":
            return piles.count([]) == fault.count
        case "kings":
            blocks = any(end.face_down[n] or card in pile[1:] for n, pile in its_piles)
            return card.rank == 13 and blocks
        case "no-knots":
            together = any(other in pile for _, pile in its_piles)
            return together and rules.builds_on(card, other) and (other, card) not in pairs
        case "in-order":
            lies_on = (other, card) in pairs and not rules.builds_on(card, other)
            return lies_on if other else card in end.cells
        case "in-suit":
            return (other, card) in pairs and (other.suit, other.rank) != (card.suit, card.rank + 1)
        case "no-dead-ends":
            return card.rank == 1 and any(pile[-1] == card for _, pile in its_piles)
        case "low-cards":
            return card.rank <= 2 and any(card in pile[:-1] for pile in piles)
        case "high-on-low":
            above = any(other in pile[: pile.index(card)] for _, pile in its_piles)
            return above and other.suit == card.suit and other.rank < card.rank
        case "landing-place":
            return is_home(card) and not is_home(other) and rules.builds_on(other, card)
        case "go-home":
            return not is_home(card)
        case "finish-runs":
            return not end.won
        case "stock-can-wait":
            return bool(its_piles) and card in start.position.stock + start.position.waste
        case "thin-the-stock":
            return card in end.stock + end.waste
        case "see-the-stock":
            return not start.stock_seen and bool(end.stock)
        case "deal-last":
            return deals
    return False


def is_mended(fault, start, better):
    """Whether the better line does what is said of it."""
    ends = start.position, play_moves(start.position, *better[: len(better) - (DEAL in better)])
    match fault.principle:
        case "light-piles":
            at = int(fault.pile) - 1
            was, now = (len(one.piles[at]) - ends[0].face_down[at] for one in ends)
            return now < was
        case "low-cards":
            was, now = (
                sum(pile[::-1].index(fault.card) for pile in one.piles if fault.card in pile)
                for one in ends
            )
            return now < was
        case "empty-pile":
            return ends[1].piles.count(()) > ends[0].piles.count(())
    return not fault_holds(fault, start, better)


def breach_holds(breach, start, better):
    """Where the sentence compares, the better line has to differ as it says."""
    fault, ends = breach.fault, (play_moves(start.position, *x) for x in (breach.line, better))
    own, best = ends
    match fault.principle:
        case "go-home":
            differs = fault.card.rank <= best.foundations[fault.card.suit]
        case "finish-runs":
            differs = sum(best.foundations) > sum(own.foundations)
        case "deal-last":
            differs = DEAL not in better
        case _:
            differs = True
    if breach.both_park:
        differs &= better[0].to in "abcd"
    if breach.was_there:
        differs &= is_mended(fault, start, better)
    return differs and fault_holds(fault, start, breach.line)
