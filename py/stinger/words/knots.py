"""Why a position is lost, in a few short steps."""

from dataclasses import dataclass

from stinger.coach.jams import Fixed, Jam, Stopped
from stinger.coach.knots import Knot, Obstacle, Room, Snag, Strand
from stinger.coach.standstill import Stuck, held_fast
from stinger.engine.cards import KING, Card
from stinger.engine.position import Position
from stinger.engine.rules import Leave
from stinger.words.language import _
from stinger.words.names import listed_cards
from stinger.words.sentence import Sentence, say

MOST_STEPS = 6
_SENTENCES_A_STEP = 3


@dataclass(frozen=True)
class Page:
    """One step of Why?: a few sentences, and the cards to light while they are read."""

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


def tell_held_fast(position: Position) -> list[Page]:
    """Where no moves lead anywhere: each card that cannot be freed, and what it lacks."""
    told, rules = [], position.rules
    for card in held_fast(position)[:_SENTENCES_A_STEP]:
        if parents := list(dict.fromkeys(one.face for one in rules.parents(card))):
            # Translators: {cards} is one card or several, such as "7♥ and 7♦".
            lacks = _("The {card} can never leave its face-down cards: it cannot get to {cards}.")
        else:
            lacks = _("The {card} can never leave its face-down cards: it gets no empty pile.")
        told.append(Page((say(lacks, card=card, cards=listed_cards(parents)),), (card,)))
    if not told and rules.cards_leave is Leave.SINGLY:
        due = [
            Card(rank + 1, suit) for suit, rank in enumerate(position.foundations) if rank < KING
        ]
        lacks = _("The foundations wait for {cards}, and no order of moves gets them further.")
        told = [Page((say(lacks, cards=listed_cards(due)),), tuple(due))]
    first, *rest = told or [Page((), ())]
    return [Page((tell_no_knot(stuck=True), *first.sentences), first.cards), *rest]


def tell_hidden_cause() -> list[Sentence]:
    return [say(_("The reason lies among cards that you have not seen.")), say(_("See them?"))]


def step_label(step: int, steps: int) -> Sentence:
    return say(_("Step {step} of {steps}"), step=step, steps=steps)


def knot_headline(knot: Knot | Jam) -> Sentence:
    """The whole of it in one sentence."""
    if isinstance(knot, Jam):
        return say(_("However you play, the {card} can never get home."), card=knot.stopped[0].card)
    message = _("The {card} is stuck for good, so the game cannot be won.")
    return say(message, card=knot.strands[0].card)


def tell_knot(knot: Knot | Jam) -> list[Page]:
    if isinstance(knot, Jam):
        return _tell_jam(knot)
    steps, ending = [Page((knot_headline(knot),), (knot.strands[0].card,))], []
    if knot.keep_room:
        cause = _("It is hidden cards, such as the {card}, that leave no room.")
        ending = [Page((say(cause, card=knot.keep_room[0]),), knot.keep_room)]
    room_told: set[Obstacle] = set()
    for index, strand in enumerate(knot.strands):
        sentences, last, rest = _tell_strand(strand, room_told), steps[-1], knot.strands[index:]
        if len(last.sentences) + len(sentences) <= _SENTENCES_A_STEP:
            cards = tuple(dict.fromkeys(last.cards + strand.cards))
            steps[-1] = Page(last.sentences + sentences, cards)
        elif len(steps) + len(ending) < MOST_STEPS - 1 or len(rest) == 1:
            steps.append(Page(sentences, strand.cards))
        else:
            alike = say(_("The other cards in the way, marked here, are stuck in the same way."))
            steps.append(Page((alike,), tuple(one.card for one in rest)))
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


def _tell_jam(jam: Jam) -> list[Page]:
    """The card that never gets home, what holds it, why the cells are no help, and other suits."""
    first, *others = jam.stopped
    steps = [_page(knot_headline(jam), *_tell_under(first))]
    in_piles = [one for one in jam.fixed if not one.in_cell]
    if holder := next((one for one in in_piles if one.card in (first.card, first.under)), None):
        steps.append(_page(*_tell_fixed(holder)))
    in_cells = [_tell_in_cell(one) for one in jam.fixed if one.in_cell]
    steps += [_page(*in_cells[at : at + 2]) for at in range(0, len(in_cells), 2)]
    also = _("The {card} never gets home either: it lies under the {other}, which can never move.")
    if told := [say(also, card=one.card, other=one.under) for one in others if one.under][:2]:
        steps.append(_page(*told))
    return steps


def _page(*sentences: Sentence) -> Page:
    named = (part for one in sentences for part in one.parts if isinstance(part, Card))
    return Page(sentences, tuple(dict.fromkeys(named)))


def _tell_under(stopped: Stopped) -> list[Sentence]:
    under = _("It lies under the {card}, which can never move.")
    return [say(under, card=stopped.under)] if stopped.under else []


def _tell_fixed(fixed: Fixed) -> list[Sentence]:
    no_room = _("Whenever the {card} is on top, every cell is full and no pile is empty.")
    told = [say(no_room, card=fixed.card)]
    match fixed.parents:
        case (one, other):
            needs = _("It could go onto the {one} or the {other}, but neither is ever free for it.")
            told.append(say(needs, one=one, other=other))
        case (one,):
            needs = _("It could go onto the {one}, but that is never free for it.")
            told.append(say(needs, one=one))
    return told


def _tell_in_cell(fixed: Fixed) -> Sentence:
    match fixed.parents:
        case (one, other):
            needs = _("The {card} can never leave its cell: it waits for the {one} or the {other}.")
            return say(needs, card=fixed.card, one=one, other=other)
        case (one,):
            needs = _("The {card} can never leave its cell: it waits for the {one}.")
            return say(needs, card=fixed.card, one=one)
    needs = _("The {card} can never leave its cell: it waits for an empty pile.")
    return say(needs, card=fixed.card)
