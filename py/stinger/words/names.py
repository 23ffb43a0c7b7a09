"""What cards, suits, places and games are called. Each name stands as it is in any sentence."""

from collections.abc import Iterable

from stinger.engine.cards import Card
from stinger.engine.position import CELL_NAMES, FOUNDATION_NAMES, Position
from stinger.engine.rules import Rules
from stinger.words.language import _, pgettext
from stinger.words.sentence import Listed, PileNumber, Sentence, say


def suit_name(suit: int) -> str:
    return (_("clubs"), _("diamonds"), _("hearts"), _("spades"))[suit]


def rank_name(rank: int) -> str:
    courts = {1: _("Ace"), 11: _("Jack"), 12: _("Queen"), 13: _("King")}
    return courts.get(rank, str(rank))


def card_name(card: Card) -> str:
    """As it is read aloud: Queen of hearts."""
    names = (
        _("{rank} of clubs"),
        _("{rank} of diamonds"),
        _("{rank} of hearts"),
        _("{rank} of spades"),
    )
    return names[card.suit].format(rank=rank_name(card.rank))


def twin_name(card: Card, pile: str) -> str:
    """As it is read aloud where cards have twins: Queen of hearts in pile 4."""
    return _("{card} in pile {number}").format(card=card_name(card), number=pile)


def which_card(position: Position, card: Card) -> Sentence:
    """For {card} in a sentence: "7♠", or "7♠ in pile 4" if another pile shows one of its twins."""
    piles = zip(position.rules.pile_names, position.piles, position.face_down, strict=True)
    shown = {name: pile[down:] for name, pile, down in piles if position.rules.has_twins}
    alike = [name for name in shown if any(one.face == card.face for one in shown[name])]
    own = next((name for name in alike if card in shown[name]), "")
    return card_in(card, own if alike[1:] else "")


def card_in(card: Card, pile: str) -> Sentence:
    if not pile:
        return Sentence((card,))
    # Translators: stands for {card} in sentences such as "Move the {card} onto the {parent}.".
    return say(_("{card} in pile {number}"), card=card, number=PileNumber(pile))


def listed_cards(cards: Iterable[Card]) -> Listed:
    return Listed(tuple(Sentence((card,)) for card in cards))


def place_name(place: str) -> str:
    """As a heading or a label: Pile 3."""
    if place.isdigit():
        return _("Pile {number}").format(number=place)
    if place in CELL_NAMES:
        return _("Cell {letter}").format(letter=place.upper())
    if place in FOUNDATION_NAMES:
        names = (
            _("Clubs foundation"),
            _("Diamonds foundation"),
            _("Hearts foundation"),
            _("Spades foundation"),
        )
        return names[FOUNDATION_NAMES.index(place)]
    if place[1:].isdigit():
        return _("Foundation {number}").format(number=place[1:])
    return {"reserve": _("Reserve"), "stock": _("Stock"), "waste": _("Waste")}[place]


def game_name(rules: Rules) -> str:
    """The name stands in the game's row, from where the builder takes it into the catalogues."""
    return pgettext("game", rules.name)
