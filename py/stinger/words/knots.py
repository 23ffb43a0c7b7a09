"""Why a position is lost, in a few short steps."""

from dataclasses import dataclass

from stinger.coach.knots import Knot, Obstacle, Room, Snag, Strand
from stinger.coach.standstill import Stuck
from stinger.engine.cards import Card
from stinger.words.language import _
from stinger.words.sentence import Sentence, say

MOST_STEPS = 6
_SENTENCES_A_STEP = 3


@dataclass(frozen=True)
class Step:
    """A few sentences, and the cards to light while they are read."""

    sentences: tuple[Sentence, ...]
    cards: tuple[Card, ...]


def tell_stuck(stuck: Stuck) -> Sentence:
    match stuck:
        case Stuck.NO_MOVE:
            return say(_("No move is left."))
        case Stuck.FRUITLESS_PASS:
            return say(_("Stuck: a whole pass through the stock offers nothing that helps."))
        case Stuck.GOING_ROUND:
            return say(_("Stuck: the moves that are left lead nowhere."))


def tell_no_knot(*, stuck: bool) -> Sentence:
    if stuck:
        return say(_("No order of moves from here shows a new card or gets more cards home."))
    return say(_("I find no short reason, but the search has ruled out every way to win."))


def tell_hidden_cause() -> list[Sentence]:
    return [say(_("The reason lies among cards that you have not seen.")), say(_("See them?"))]


def step_label(step: int, steps: int) -> Sentence:
    return say(_("Step {step} of {steps}"), step=step, steps=steps)


def knot_headline(knot: Knot) -> Sentence:
    """The whole knot in one sentence."""
    message = _("The {card} is stuck for good, so the game cannot be won.")
    return say(message, card=knot.strands[0].card)


def tell_knot(knot: Knot) -> list[Step]:
    steps, ending = [Step((knot_headline(knot),), (knot.strands[0].card,))], []
    if knot.keep_room:
        cause = _("It is hidden cards, such as the {card}, that leave no room.")
        ending = [Step((say(cause, card=knot.keep_room[0]),), knot.keep_room)]
    room_told: set[Obstacle] = set()
    for index, strand in enumerate(knot.strands):
        sentences, last, rest = _tell_strand(strand, room_told), steps[-1], knot.strands[index:]
        if len(last.sentences) + len(sentences) <= _SENTENCES_A_STEP:
            cards = tuple(dict.fromkeys(last.cards + strand.cards))
            steps[-1] = Step(last.sentences + sentences, cards)
        elif len(steps) + len(ending) < MOST_STEPS - 1 or len(rest) == 1:
            steps.append(Step(sentences, strand.cards))
        else:
            alike = say(_("The other cards in the way, marked here, are stuck in the same way."))
            steps.append(Step((alike,), tuple(one.card for one in rest)))
            break
    return steps + ending


def _tell_strand(strand: Strand, room_told: set[Obstacle]) -> tuple[Sentence, ...]:
    """That there is no room is said once, unless it is all that there is to say of a card."""
    fresh = [one for one in strand.obstacles if one not in room_told] or strand.obstacles
    room_told.update(one for one in fresh if one.snag is Snag.NO_ROOM)
    return tuple(_tell_obstacle(strand.card, obstacle) for obstacle in fresh)


def _tell_obstacle(card: Card, obstacle: Obstacle) -> Sentence:
    holder = next(iter(obstacle.held_by), card)
    if isinstance(holder, Card):
        return say(_snag(obstacle.snag), card=card, wanted=obstacle.wanted or card, other=holder)
    if holder is Room.FREE_CELL:
        return say(_("No cell can ever be freed, for the {card} or any other card."), card=card)
    return say(_("No pile can ever be emptied, for the {card} or any other card."), card=card)


def _snag(snag: Snag) -> str:
    return {
        Snag.FACE_DOWN: _("The {card} lies face down under the {other}."),
        Snag.PARENT_COVERED: _(
            "The {card} cannot go onto the {wanted}, which lies under the {other}."
        ),
        Snag.PARENT_ASIDE: _("The {card} cannot go onto the {wanted}, which is not in a pile."),
        Snag.PARENT_ON_IT: _(
            "The {card} cannot go onto the {wanted}, which would move along with it."
        ),
        Snag.ON_PARENT: _("The {card} cannot go onto the {wanted}, because it is already there."),
        Snag.COVERED: _("The {card} cannot go home from under the {other}."),
        Snag.COVERED_FOR_CELL: _("The {card} cannot go to a cell from under the {other}."),
        Snag.LOWER_COVERED: _(
            "The {card} cannot go home before the {wanted}, which lies under the {other}."
        ),
        Snag.RUN_UNFINISHED: _("The run of the {card} cannot be finished until the {other} moves."),
    }[snag]
