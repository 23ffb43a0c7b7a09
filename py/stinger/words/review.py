"""A review: how the game went, and each of its key moments."""

from collections.abc import Sequence

from stinger.coach.reasons import goal_of, reason_for
from stinger.coach.review import flaws
from stinger.coach.review.findings import Blame, Findings, Kind, Moment
from stinger.coach.review.spot import Spot
from stinger.engine.moves import Line, replay
from stinger.engine.position import Position
from stinger.words.knots import tell_knot
from stinger.words.language import _, ngettext
from stinger.words.moves import move_label
from stinger.words.odds import odds, round_odds
from stinger.words.plans import tell_goal, tell_reason
from stinger.words.rewind import tell_loss
from stinger.words.sentence import Listed, Sentence, say

# A longer knot is more than a moment has room for: "Why?" steps through those on the cards.
_MOST_KNOT_SENTENCES = 3


def tell_game(findings: Findings, positions: Sequence[Position]) -> list[Sentence]:
    told = _tell_outcome(findings, positions)
    if not findings.done:
        return [*told, say(_("Looking at each move…"))]
    if count := len(findings.mistakes):
        found = ngettext("I found {count} mistake.", "I found {count} mistakes.", count)
        return [*told, say(found, count=count)]
    return [*told, say(_("I found no mistake."))]


def tell_review(findings: Findings, start: Position) -> list[list[Sentence]]:
    """All of it, a paragraph at a time."""
    told = [tell_game(findings, replay(start, findings.line))]
    for moment in findings.key_moments:
        told += [[moment_title(moment)], *tell_moment(moment, stands=findings.stands(moment))]
    return told


def _tell_outcome(findings: Findings, positions: Sequence[Position]) -> list[Sentence]:
    turn, moves = findings.turns.get(findings.line), findings.line
    if positions[-1].won:
        won = ngettext("Won in {count} move.", "Won in {count} moves.", len(moves))
        return [say(won, count=len(moves))]
    if turn is None:
        return []
    if turn.winnable == len(moves):
        return [say(_("The game could still be won from its last position."))]
    if turn.lost > len(moves):
        return [say(_("I don't know whether the game could still be won."))]
    return tell_loss(turn, positions, moves) + (
        [_tell_blame(findings.blame)] if findings.blame else []
    )


def _tell_blame(blame: Blame) -> Sentence:
    match blame:
        case Blame.MISTAKE:
            return say(_("It was a mistake."))
        case Blame.LUCK:
            return say(_("That was bad luck: from what you could see, it was a sound move."))
        case Blame.UNKNOWN:
            return say(_("I don't know whether that was a mistake or bad luck."))


def move_title(positions: Sequence[Position], line: Line, cursor: int) -> Sentence:
    """The move that led to this position."""
    if not cursor:
        return say(_("The start"))
    move = move_label(positions[cursor - 1], line[cursor - 1])
    return say(_("Move {number}: {move}"), number=str(cursor), move=move)


def tell_chance(chance: float) -> Sentence:
    """Only a proof gives a chance of 0 or 1."""
    if chance == 0:
        return say(_("Lost, whatever is hidden."))
    if chance == 1:
        return say(_("A sure win, with the right moves."))
    return say(_("Chances: about {odds}."), odds=odds(chance))


def moment_title(moment: Moment) -> Sentence:
    titles = {
        Kind.MISTAKE: _("Move {number}: a mistake"),
        Kind.BAD_LUCK: _("Move {number}: bad luck"),
        Kind.TRAP_AVOIDED: _("Move {number}: a trap avoided"),
    }
    return say(titles[moment.kind], number=str(moment.index + 1))


def tell_moment(moment: Moment, *, stands: bool) -> list[list[Sentence]]:
    """In paragraphs: the worse move and what it does, then the better one."""
    position = moment.spot.position
    worse = move_label(position, moment.worse)
    if moment.kind is Kind.TRAP_AVOIDED:
        tempting = say(_("Tempting: {move}."), move=worse)
        played = say(_("You played: {move}."), move=move_label(position, moment.better[0]))
        return [[tempting, *tell_harm(moment)], [played]]
    message = _("You played: {move}.") if stands else _("You played, and later took back: {move}.")
    played = say(message, move=worse)
    if moment.kind is Kind.MISTAKE:
        return [[played, *tell_harm(moment)], tell_better(moment.spot, moment.better)]
    if not moment.better:
        return [[played, *_tell_bad_card(moment)]]
    lost = say(_("A sound move, but as the hidden cards lay, it lost the game."))
    kept = _("As they lay, this would have kept the win: {move}.")
    return [[played, lost], [say(kept, move=move_label(position, moment.better[0]))]]


def _tell_bad_card(moment: Moment) -> list[Sentence]:
    cards = Listed(tuple(Sentence((card,)) for card in moment.shown))
    # Translators: {cards} is one card or several, such as "7♥ and 2♣".
    return [say(_("What turned up was no help: {cards}."), cards=cards), *_tell_fall(moment)]


def _tell_fall(moment: Moment) -> list[Sentence]:
    if round_odds(moment.before) == round_odds(moment.after):
        return []
    message = _("That takes your chances from about {before} to {after}.")
    return [say(message, before=odds(moment.before), after=odds(moment.after))]


def tell_harm(moment: Moment) -> list[Sentence]:
    """What the worse move does, in the present, since it stands on the table still to be played."""
    told = [_tell_flaw(flaw) for flaw in moment.flaws]
    if not moment.proof:
        return told + _tell_fall(moment)
    if moment.spot.unseen:
        loses = say(_("That loses, whatever is hidden."))
    else:
        loses = say(_("That loses, and no card was left to guess."))
    if not moment.proof.knot:
        return [*told, loses]
    knot = [sentence for step in tell_knot(moment.proof.knot) for sentence in step.sentences]
    return [loses, *(knot if len(knot) <= _MOST_KNOT_SENTENCES else [*told[:1], knot[0]])]


def tell_better(spot: Spot, plan: Line) -> list[Sentence]:
    told = [say(_("Better: {move}."), move=move_label(spot.position, plan[0]))]
    if reason := reason_for(spot.position, plan):
        told.append(tell_reason(reason))
    goal = goal_of(spot.position, plan, stock_seen=spot.stock_seen)
    return told + (tell_goal(goal) if goal else [])


def _tell_flaw(flaw: flaws.Flaw) -> Sentence:
    match flaw:
        case flaws.Covers(card, other):
            return say(_("It covers the {card}, which the {other} needs."), card=card, other=other)
        case flaws.TakesEmptyPile(card):
            return say(_("It fills the empty pile, which the {card} needs."), card=card)
        case flaws.HomeTooSoon(card, other):
            message = _("The {card} is still needed in play, to hold the {other}.")
            return say(message, card=card, other=other)
        case flaws.Tangles(card, other):
            message = _("It leaves the {card} in the same pile as the {other}, but not on it.")
            return say(message, card=card, other=other)
        case flaws.WaitsInCell(card, other):
            message = _("The {card} then waits in its cell for the {other}, which is face down.")
            return say(message, card=card, other=other)
        case flaws.UsesCell(free):
            return say(_("It uses up a cell.") if free else _("It fills the last free cell."))
        case flaws.TurnsShortPile(pile, other):
            message = _("Pile {other} has more cards to turn up than pile {number}.")
            return say(message, number=pile, other=other)
        case flaws.Buries(count, pile):
            message = ngettext(
                "It puts {count} more card over the face-down ones in pile {number}.",
                "It puts {count} more cards over the face-down ones in pile {number}.",
                count,
            )
            return say(message, count=count, number=pile)
        case flaws.DealsTooSoon(card):
            return say(_("The reserve covers the place where the {card} could go."), card=card)
        case flaws.DrawsPast(card):
            return say(_("It passes over the {card}, which could be played."), card=card)
