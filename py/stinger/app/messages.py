"""What the player is told in passing."""

from typing import Literal, TypedDict

from stinger.words.sentence import Sentence

# To a screen reader only; shown for a moment too; or shown until it is dealt with.
Delivery = Literal["aloud", "toast", "notice"]


class Message(TypedDict):
    kind: str  # What it is about. A notice replaces another of its kind.
    delivery: Delivery
    sentences: list[Sentence]
