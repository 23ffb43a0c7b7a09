"""The light, and the message that the coach has on the table."""

from dataclasses import replace
from typing import TypedDict

from stinger.app import judging
from stinger.app.coaching.modes import Advice, Advising, Searching, Showing
from stinger.app.coaching.watching import light_is_on, verdict_on_show
from stinger.app.panels import cards_to_show
from stinger.app.tab import Mode, Tab
from stinger.app.views.table import StepView, card_ids, destination, plan_steps
from stinger.engine.moves import card_moved
from stinger.words.hints import tell_progress, verdict_label
from stinger.words.knots import step_label
from stinger.words.marks import tell_accuracy, tell_coach
from stinger.words.offers import Offer, offer_label
from stinger.words.sentence import Sentence, named_piles

# A step takes a millisecond or so. Progress shown any sooner would only flash past.
_QUICK_STEPS = 150

_REQUESTS = {
    Offer.PLAY_IT: "play_hint",
    Offer.WHICH_MOVE: "hint",
    Offer.ASK_VERDICT: "judge",
    Offer.SEARCH_DEEPER: "search_deeper",
    Offer.CANCEL: "dismiss",
    Offer.SHOW_ME: "show_me",
    Offer.PAUSE: "show_pause",
    Offer.RESUME: "show_me",
    Offer.STEP: "show_step",
    Offer.TAKE_OVER: "dismiss",
    Offer.REWIND: "rewind",
    Offer.WHY: "why",
    Offer.REVEAL: "reveal",
    Offer.DECLINE: "dismiss",
    Offer.BACK: "why_back",
    Offer.NEXT: "why_next",
    Offer.REVIEW: "review",
    Offer.NEXT_DEAL: "new_deal",
    Offer.WHY_NOT: "why_not",
    Offer.TAKE_BACK: "undo",
}


class LightView(TypedDict):
    verdict: str | None
    label: Sentence


class OfferView(TypedDict):
    label: Sentence
    request: str
    possible: bool


class AdviceView(TypedDict):
    kind: str
    sentences: list[Sentence]
    step: Sentence | None  # Which of a knot's steps this is.
    progress: float | None
    offers: list[OfferView]
    closes: bool  # It needs a Close button, having no other way out.
    autoplay: bool
    hint: str | None
    # What to mark, as table/marks.js takes it.
    card: int | None
    place: str | None
    pile: str | None
    knot: list[int]
    aim: list[int]
    steps: list[StepView]  # Of the plan, to be numbered from 1, if it has more than one.
    named_piles: list[str]  # Their numbers show.
    named: list[int]  # Cards that stay readable.


class CoachView(TypedDict):
    light: LightView | None
    advice: AdviceView | None


def coach_view(tab: Tab) -> CoachView:
    advice = _advice(tab.mode)
    return {
        "light": _light(tab),
        "advice": _advice_view(tab, advice) if advice else None,
    }


def _light(tab: Tab) -> LightView | None:
    verdict = verdict_on_show(tab)
    if verdict or light_is_on(tab):
        return {"verdict": verdict, "label": verdict_label(verdict)}
    return None


def _searched(mode: Searching) -> int:
    """In round figures, so that the view does not change with every slice."""
    return mode.searched // 1000 * 1000


def _advice(mode: Mode) -> Advice | None:
    if isinstance(mode, Searching) and mode.advice:
        return mode.advice
    if isinstance(mode, Searching) and mode.steps > _QUICK_STEPS:
        return Advice("searching", [tell_progress(_searched(mode))], [Offer.CANCEL])
    if isinstance(mode, Showing):
        offers = [Offer.PAUSE if mode.playing else Offer.RESUME, Offer.STEP, Offer.TAKE_OVER]
        return replace(mode.advice, offers=offers)
    return mode.advice if isinstance(mode, Advising) else None


def _ending(tab: Tab) -> list[Sentence]:
    """Stuck is the end panel of a lost game."""
    assessor = None if tab.trip else judging.assessor_at_work(tab, tab.table.play)
    if not (assessor and (marks := assessor.marks)):
        return []
    told = tell_accuracy(marks.percent, marks.luck_word) if marks.decisions else []
    return [*told, tell_coach(coach_won=assessor.coach.won, won=False)] if assessor.coach else told


def _advice_view(tab: Tab, advice: Advice) -> AdviceView:
    mode, ids, move = tab.mode, card_ids(tab.table.positions[0]), advice.move
    position = tab.table.position
    step, steps = (mode.step + 1, len(mode.steps)) if isinstance(mode, Advising) else (1, 0)
    numbered = plan_steps(position, advice.plan, ids)
    return {
        "kind": advice.kind,
        "sentences": [*advice.sentences, *(_ending(tab) if advice.kind == "stuck" else ())],
        "step": step_label(step, steps) if steps > 1 else None,
        "progress": _searched(mode) / mode.budget if isinstance(mode, Searching) else None,
        "offers": [
            {
                "label": offer_label(one),
                "request": _REQUESTS[one],
                "possible": one is not Offer.BACK or step > 1,
            }
            for one in advice.offers
        ],
        "closes": all(_REQUESTS[offer] != "dismiss" for offer in advice.offers),
        "autoplay": isinstance(mode, Showing) and mode.playing and move is not None,
        "hint": str(move) if move else None,
        "card": ids[card] if move and (card := card_moved(position, move)) else None,
        "place": destination(position.rules, move) if move else None,
        "steps": numbered if numbered[1:] else [],
        "named_piles": sorted(named_piles(advice.sentences)),
        "named": cards_to_show(tab.table, advice.sentences),
        "pile": advice.look_at,
        "knot": [ids[card] for card in advice.cards],
        "aim": [ids[card] for card in advice.aim],
    }
