"""A review: how the game went, and each of its key moments."""

from collections.abc import Sequence

from stinger.coach.review import flaws
from stinger.coach.review.findings import Blame, Findings, Harm, Kind, Moment
from stinger.engine.moves import Line, Move, replay
from stinger.engine.position import Position
from stinger.words.knots import tell_knot
from stinger.words.language import _, ngettext
from stinger.words.marks import tell_accuracy, tell_coach
from stinger.words.moves import move_label
from stinger.words.names import listed_cards
from stinger.words.odds import odds, tell_change
from stinger.words.plans import tell_purpose
from stinger.words.principles import tell_contrast, tell_principle
from stinger.words.rewind import tell_loss
from stinger.words.sentence import Sentence, say

# Slips that cost less than this, in games, do not explain why the coach did better.
_AS_WELL = 0.1
# A longer knot is more than a moment has room for: "Why?" steps through those on the cards.
_MOST_KNOT_SENTENCES = 3


def tell_game(findings: Findings, positions: Sequence[Position]) -> list[Sentence]:
    told = _tell_outcome(findings, positions)
    if not findings.done:
        return [*told, say(_("Looking at each move…"))]
    if len(findings.mistakes) == 1 and findings.blame is Blame.MISTAKE:
        return told
    if count := len(findings.mistakes):
        found = ngettext("I found {count} mistake.", "I found {count} mistakes.", count)
        return [*told, say(found, count=count)]
    if count := len(findings.clear_errors):
        found = ngettext(
            "I found {count} likely mistake.", "I found {count} likely mistakes.", count
        )
        return [*told, say(found, count=count)]
    if any(one.kind in (Kind.SLIP, Kind.HABIT, Kind.TURNING_POINT) for one in findings.moments):
        return [*told, say(_("I found no clear mistake."))]
    return [*told, say(_("I found no mistake."))]


def tell_assessment(findings: Findings, *, won: bool) -> list[Sentence]:
    """As much as is known yet of the accuracy, and of the coach's own game."""
    marks, coach = findings.marks, findings.coach
    told = tell_accuracy(marks.percent, marks.luck_word) if marks else []
    if not (marks and coach):
        return told
    told.append(tell_coach(coach_won=coach.won, won=won))
    if (
        coach.won
        and not (won or findings.clear_errors)
        and findings.done
        and marks.accuracy is not None
    ):
        guessed = _("It played no better than you: it only guessed better.")
        told.append(say(guessed if marks.cost < _AS_WELL else _("Your small slips added up.")))
    return told


def tell_review(findings: Findings, start: Position) -> list[list[Sentence]]:
    """All of it, a paragraph at a time."""
    positions = replay(start, findings.line)
    told = [tell_game(findings, positions), tell_assessment(findings, won=positions[-1].won)]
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
    if turn.winnable == len(moves) == 0:
        return [say(_("The game could be won at the start."))]
    if turn.winnable == len(moves):
        return [say(_("The game could still be won from its last position."))]
    if turn.lost > len(moves):
        return [say(_("I don’t know whether the game could still be won."))]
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
            return say(_("I don’t know whether that was a mistake or bad luck."))


def move_title(positions: Sequence[Position], line: Line, cursor: int) -> Sentence:
    """The move that led to this position."""
    if not cursor:
        return say(_("At the start."))
    move = move_label(positions[cursor - 1], line[cursor - 1])
    return say(_("After move {number}: {move}."), number=str(cursor), move=move)


def tell_watching(*, won: bool) -> list[Sentence]:
    return [
        say(_("The coach’s game, which it won.") if won else _("The coach’s game, which it lost."))
    ]


def tell_parting(position: Position, own: Move, coach: Move) -> Sentence:
    message = _("Your move here: {move}. The coach’s: {other}.")
    return say(message, move=move_label(position, own), other=move_label(position, coach))


def tell_dotted_line() -> Sentence:
    return say(_("The dotted line is the coach’s game."))


def tell_taken_back() -> Sentence:
    return say(_("You took this move back."))


def tell_chance(chance: float, *, lost: bool) -> list[Sentence]:
    """Only a proof gives a chance of 0 or 1."""
    if chance == 0:
        return [say(_("It cannot be won from here."))]
    if chance == 1:
        return [say(_("A sure win, with the right moves."))]
    told = [say(_("From what you could see, your chances were about {odds}."), odds=odds(chance))]
    return [*told, say(_("As the hidden cards lay, it was lost."))] if lost else told


def tell_ease(ease: float, *, winnable: bool) -> list[Sentence]:
    """Where nothing is hidden, so that the chances are those of a person who overlooks things."""
    if ease == 0:
        return tell_chance(0, lost=True)
    told = say(_("A player who looks only a little way ahead wins about {odds}."), odds=odds(ease))
    return [say(_("It can be won from here.")), told] if winnable else [told]


def moment_title(moment: Moment) -> Sentence:
    titles = {
        Kind.MISTAKE: _("Mistake at move {number}"),
        # Translators: a move that was not the best, but less bad than a mistake.
        Kind.SLIP: _("Small slip at move {number}"),
        Kind.BAD_LUCK: _("Bad luck at move {number}"),
        Kind.TURNING_POINT: _("Turning point at move {number}"),
        Kind.TRAP_AVOIDED: _("Trap avoided at move {number}"),
        Kind.HABIT: _("A habit, as at move {number}"),
    }
    title = (
        _("Likely mistake at move {number}") if moment.is_likely_mistake else titles[moment.kind]
    )
    return say(title, number=str(moment.index + 1))


def tell_moment(moment: Moment, *, stands: bool) -> list[list[Sentence]]:
    """In paragraphs: the worse move and what it does, then the better one."""
    harm, choice = moment.harm, _tell_choice(moment, stands=stands)
    if not harm.better:
        # Translators: {cards} is one card or several, such as "7♥ and 2♣".
        shown = _("What turned up was no help: {cards}.")
        cards = listed_cards(harm.spot.shown_by(harm.move))
        return [[choice, say(shown, cards=cards), *_tell_cost(harm)]]
    better = move_label(harm.spot.position, harm.better[0])
    match moment.kind:
        case Kind.MISTAKE | Kind.SLIP | Kind.HABIT:
            aim, point = tell_purpose(harm.spot, harm.better)
            advice = [say(_("Better: {move}."), move=better), *(aim or point)]
            if moment.kind is Kind.HABIT:
                return [[choice, *tell_why(harm), _tell_times(moment.times)], advice]
            # After the principle's name, "That loses" would seem to be said of keeping it.
            return [[choice, *_tell_cost(harm), *tell_why(harm)], advice]
        case Kind.TRAP_AVOIDED:
            return [
                [choice, *_tell_cost(harm), *tell_why(harm)],
                [say(_("You played: {move}."), move=better)],
            ]
        case Kind.BAD_LUCK | Kind.TURNING_POINT:
            lost = say(_("As the hidden cards lay, that loses."))
            if moment.kind is Kind.BAD_LUCK:
                lost = say(_("A sound move, but as the hidden cards lay, it loses."))
            kept = say(_("As they lay, this would have kept the win: {move}."), move=better)
            return [[choice, lost], [kept]]


def _tell_choice(moment: Moment, *, stands: bool) -> Sentence:
    message = _("You played: {move}.") if stands else _("You played, and later took back: {move}.")
    if moment.kind is Kind.TRAP_AVOIDED:
        message = _("Tempting: {move}.")
    return say(message, move=move_label(moment.harm.spot.position, moment.harm.move))


def _tell_times(times: int) -> Sentence:
    message = ngettext(
        "A slip of this kind came {count} time in this game.",
        "Slips of this kind came {count} times in this game.",
        times,
    )
    return say(message, count=times)


def _tell_cost(harm: Harm) -> list[Sentence]:
    if harm.proof and harm.spot.unseen:
        return [say(_("That loses, whatever is hidden."))]
    if harm.proof:
        return [say(_("That loses, with every card in view."))]
    if harm.after == 0:
        return [say(_("With that, the game was lost."))]
    if not harm.spot.position.rules.hides_cards:
        narrow = _(
            "That keeps the win, but makes it harder to find. A player who looks only a little "
            "way ahead wins about {after} from there, and {before} after the better plan."
        )
        return [say(narrow, before=odds(harm.before), after=odds(harm.after))]
    return tell_change(harm.before, harm.after)


def tell_why(harm: Harm, *, stepped: bool = False) -> list[Sentence]:
    """What a move does, in the present, since on the table it is still to be played.

    A later move that does the harm is named, unless the player has just `stepped` through it.
    """
    breach = harm.breach
    flaw = None if stepped and breach and breach.is_later else harm.flaw
    why = tell_contrast(breach) if breach else []
    if breach and breach.is_later and not stepped:
        *way, before, _end = harm.spot.along(breach.line)
        later = _("Later: {move}.") if way[1:] else _("Then: {move}.")
        why.insert(0, say(later, move=move_label(before.position, breach.line[-1])))
    if flaw:  # One of going home says what the principle would, and of the card that matters.
        says_more = isinstance(flaw, flaws.ShutsIn | flaws.HomeTooSoon) or (
            isinstance(flaw, flaws.KeepsFromHome) and breach and breach.fault.principle == "go-home"
        )
        why = [_tell_flaw(flaw)] if says_more else [_tell_flaw(flaw), *why]
    if harm.proof and harm.proof.knot:
        lead = 2 if breach and breach.is_later and not (stepped or flaw) else 1
        knot = [sentence for step in tell_knot(harm.proof.knot) for sentence in step.sentences]
        why = knot if len(knot) <= _MOST_KNOT_SENTENCES else [*why[:lead], knot[0]]
    return why + (tell_principle(harm.spot.position.rules, breach) if breach else [])


def _tell_flaw(flaw: flaws.Flaw) -> Sentence:
    match flaw:
        case flaws.Covers(card, other):
            return say(_("It covers the {card}, which the {other} needs."), card=card, other=other)
        case flaws.KeepsFromHome(card):
            return say(_("It covers the {card}, which the better way sends home."), card=card)
        case flaws.KeepsFromCell(card):
            return say(_("It covers the {card}, which the better way puts in a cell."), card=card)
        case flaws.TakesEmptyPile(regained=True):
            return say(
                _("It fills the only empty pile. The better plan uses it and gets one back.")
            )
        case flaws.TakesEmptyPile(card):
            return say(_("It fills the empty pile, which the {card} needs."), card=card)
        case flaws.HomeTooSoon(card, other):
            message = _("The {card} is still needed in play, to hold the {other}.")
            return say(message, card=card, other=other)
        case flaws.ShutsIn(card, under, other):
            message = _(
                "The {card} shuts in the {under}, which must come down again to take the {other}."
            )
            return say(message, card=card, under=under, other=other)
        case flaws.DealsTooSoon(card):
            return say(_("The reserve covers the place where the {card} could go."), card=card)
        case flaws.DrawsPast(card):
            return say(_("It passes over the {card}, which could be played."), card=card)
