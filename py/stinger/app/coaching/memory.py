"""What the coach remembers of the play on the table, and apart from it of each side trip."""

from stinger.app.coaching.modes import Advising
from stinger.app.tab import Tab
from stinger.coach.hints import Guide
from stinger.coach.knowledge import Knowledge
from stinger.engine.position import Position
from stinger.words.sentence import Sentence


class Memory:
    def __init__(self) -> None:
        self.known = Knowledge()
        self.guide = Guide(self.known)
        self.watching: tuple[int, Position, bool] | None = None  # With the cursor and the light.
        self.loss_shown: Position | None = None  # The earliest that the player was told is lost.
        # What the last hint said by the way, each with the position in which it was first said.
        self.asides: dict[tuple[Sentence, ...], Position] = {}
        self.verdict_asked = False  # Of the present position.
        self.warning: Advising | None = None  # Likewise. It waits while its chapter is read.


class Attention:
    def __init__(self) -> None:
        self.memories: dict[object, Memory] = {}
        self.following: Memory | None = None
        self.active = True  # Whether the table was in view at the last request.


def memory(tab: Tab) -> Memory:
    """Of the cards on show."""
    attention = tab.state(Attention)
    keys = [(tab.session.player, tab.session.play.id), *tab.trips]
    if keys[-1] not in attention.memories:
        attention.memories = {key: attention.memories.get(key) or Memory() for key in keys}
    return attention.memories[keys[-1]]
