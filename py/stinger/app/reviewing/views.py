"""The panel of a review."""

from stinger.app.coaching.watching import spot_on_show
from stinger.app.panels import GraphView, Panelled, PanelMarks, PanelOffer, ReviewView, marks, offer
from stinger.app.reviewing.browsing import Review
from stinger.app.tab import Tab
from stinger.coach.comparing import shared_moves
from stinger.coach.own_game import CoachGame
from stinger.engine.moves import Move, card_moved
from stinger.words import review
from stinger.words.offers import Offer, offer_label
from stinger.words.plans import tell_step
from stinger.words.sentence import Sentence

_MIDDLES = (0.1, 0.2, 0.5)


def review_view(tab: Tab) -> ReviewView | None:
    if isinstance(tab.trip, Review):
        return _of_review(tab, tab.trip)
    return tab.trip.panel() if isinstance(tab.trip, Panelled) else None


def _of_review(tab: Tab, trip: Review) -> ReviewView:
    findings, chosen, on_line = trip.findings, trip.moment, trip.moments_on_line
    told = review.tell_moment(chosen, stands=findings.stands(chosen)) if chosen else []
    view: ReviewView = {
        "kind": "review",
        "title": offer_label(Offer.REVIEW),
        "working": not findings.done,
        "mark": None,
        "summary": [
            *review.tell_game(findings, trip.positions),
            *review.tell_assessment(findings, won=trip.positions[-1].won),
        ],
        "moments": [
            {
                "kind": moment.kind,
                "title": review.moment_title(moment),
                "index": moment.index,
                "taken_back": not findings.stands(moment),
                "on_graph": moment in on_line,
                "chosen": moment is chosen,
            }
            for moment in findings.key_moments
        ],
        "told": told,
        "graph": _graph(trip),
        "marks": _marks(trip, [one for paragraph in told for one in paragraph]),
        "offers": _offers(trip),
        "share": None,
    }
    return _watching(tab, trip, view, coach) if (coach := trip.watched) else view


def _watching(tab: Tab, trip: Review, view: ReviewView, coach: CoachGame) -> ReviewView:
    spot, cursor = spot_on_show(tab), trip.table.cursor
    plan = spot.plan_in(coach.line[cursor : cursor + 30])
    told = tell_step(spot, plan if spot.unseen else plan[:6]) if plan else []
    graph: GraphView = {
        **_graph(trip),
        "stands": len(coach.line),
        "chances": [round(chance, 3) for chance in coach.chances],
        "middle": _MIDDLES[-1],
        "lost_from": None,
        "caption": told,
        "coach": [],
        "autoplay": trip.playing,
    }
    pace = offer(Offer.PAUSE, "watch_pause") if trip.playing else offer(Offer.RESUME, "watch_coach")
    return {
        **view,
        "summary": review.tell_watching(won=coach.won),
        "moments": [],
        "graph": graph,
        "marks": marks(trip.table, told, plan[:1]),
        "offers": [pace, offer(Offer.OVERVIEW, "review_overview")],
    }


def _offers(trip: Review) -> list[PanelOffer]:
    moment, coach = trip.moment, trip.findings.coach
    offers = []
    if moment and moment.harm.better:
        offers.append(offer(Offer.TRY_IT, "try_it", leads=True))
        offers += [offer(Offer.SHOW_WHY, "show_why")] * bool(moment.breach or moment.harm.proof)
    elif coach and coach.line not in ((), trip.overview) and trip.table.moves == trip.overview:
        if coach.parts_from(trip.positions)[0] != trip.table.cursor:
            offers.append(offer(Offer.WHERE_WE_PARTED, "where_we_parted"))
        offers.append(offer(Offer.WATCH_COACH, "watch_coach"))
    if not (moment or trip.table.cursor >= len(trip.table.moves)):
        offers.append(offer(Offer.WHY_NOT, "why_not"))
    if trip.table.moves != trip.overview:
        offers.append(offer(Offer.OVERVIEW, "review_overview"))
    return offers


def _graph(trip: Review) -> GraphView:
    findings, line, cursor = trip.findings, trip.table.moves, trip.table.cursor
    # Moves that were undone are charted after those that stand.
    first = findings.line if line == trip.overview else line
    chances = findings.graphs.get(first, ())
    chances += findings.graphs.get(line, ())[len(chances) :]
    turn = findings.turns.get(line) or findings.turns.get(first)
    charted = line if line in findings.turns else first
    lost_from = turn.lost if turn and turn.lost <= len(charted) else None
    stands, hides_cards = shared_moves(line, findings.line), trip.table.position.rules.hides_cards
    caption = [review.move_title(trip.table.positions, line, cursor)]
    if cursor > stands:
        caption.append(review.tell_taken_back())
    if cursor < len(chances) and not trip.table.position.won:
        lost = lost_from is not None and cursor >= lost_from
        if hides_cards:
            caption += review.tell_chance(chances[cursor], lost=lost)
        else:
            proved = bool(turn and cursor <= min(turn.winnable, len(charted)))
            caption += review.tell_ease(chances[cursor], winnable=proved)
    # In full view the coach's chance is a proof, which has no place on a graph of ease.
    coach = findings.coach if line == trip.overview and hides_cards else None
    here, there = coach.parts_from(trip.positions) if coach else (0, 0)
    theirs = coach.chances[there:] if coach else ()
    caption += [review.tell_parting(trip.table.position, *two) for two in _parting(trip)]
    if theirs and cursor in (here, len(findings.line)):
        caption.append(review.tell_dotted_line())
    middle = next(one for one in _MIDDLES if max(chances + theirs, default=1) <= 2 * one)
    return {
        "cursor": cursor,
        "length": len(line),
        "stands": stands,
        "chances": [round(chance, 3) for chance in chances],
        "middle": middle,
        "lost_from": lost_from,
        "caption": caption,
        "coach_from": here,
        "coach": [round(chance, 3) for chance in theirs],
        "autoplay": False,
    }


def _parting(trip: Review) -> list[tuple[Move, Move]]:
    """The player's next move and the coach's, if this is where they parted."""
    coach, line = trip.findings.coach, trip.findings.line
    if not coach or trip.table.moves != trip.overview:
        return []
    here, there = coach.parts_from(trip.positions)
    pairs = zip(line[here : here + 1], coach.line[there:], strict=False)
    return [*pairs] if here == trip.table.cursor else []


def _marks(trip: Review, told: list[Sentence]) -> PanelMarks:
    if not (moment := trip.moment):
        return marks(trip.table, told, tuple(theirs for _, theirs in _parting(trip)))
    harm, knot = moment.harm, moment.harm.proof and moment.harm.proof.knot
    blamed = (card_moved(trip.table.position, harm.move), *(knot.first_cards if knot else ()))
    return marks(trip.table, told, harm.better[:1], filter(None, blamed))
