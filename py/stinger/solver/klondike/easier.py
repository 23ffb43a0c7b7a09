"""An easier game, which has few positions and is lost in most of the deals that Klondike is.

Only the dealt cards, and the first few of the stock, have to be **taken**, in an order that the
real game allows. Every other card is always to hand. A card counts as home as soon as it and all
the lower cards of its suit are taken or to hand. And the piles are built afresh at each move: the
taken cards that are not home must all have room, on fronts, in empty piles, or on any cards that
are not still to be taken, even those that count as home. So a position is no more than the cards
still to be taken, and the size of the waste.

Every real move is allowed here. Fewer cards are home in the real game, so just after the move its
piles hold every card that needs room here, and show that there is room for them. The first cards of
the stock are drawn as if they were all of it: the rest come after them and so do not shift them,
and playing one of the rest can only bring the last of them to the top, which drawing always can.
"""

from collections.abc import Iterator

from stinger.solver.effort import Budget, Job
from stinger.solver.klondike.bits import ALL, PILES, RANK, SUIT_SETS, counted, due_and_spare, each
from stinger.solver.klondike.frame import WASTE_AT, Frame, unpacked

# The first cards of the stock are the hard ones to reach, since few others can shift them.
_FIRST_CARDS = 6
_STEPS = 3  # Easier positions expanded for each real one, at most, so that no call takes long.


class Lookout:
    """Plays the easier game beside the search, a little at a time, to tell it what is lost."""

    def __init__(self, frame: Frame, budget: Budget) -> None:
        self._budget = budget
        self._game = EasierGame(frame, 0)
        if frame.draws > 1:
            self._game = EasierGame(frame, _FIRST_CARDS, self._game)
        self._work: Job[bool] | None = self._game.wins(self._game.image(frame.start))

    def sees_loss(self, state: int) -> bool:
        game, budget = self._game, self._budget
        image = game.image(state)
        for _ in range(_STEPS):
            if image in game.known or budget.spent + 1 >= budget.limit:
                break
            self._work = self._work or game.wins(image)
            try:
                next(self._work)
                budget.spent += 1
            except StopIteration:
                self._work = None
        return game.is_known_lost(image)


class EasierGame:
    """The game in which `first` cards of the stock are drawn. What loses `easier` loses it too."""

    def __init__(self, frame: Frame, first: int, easier: "EasierGame | None" = None) -> None:
        self._frame, self._easier = frame, easier
        self._stock = sum(frame.order[:first])
        self._to_take = frame.dealt | self._stock
        self._to_hand = frame.stock ^ self._stock
        self.known = {0: True}

    def image(self, state: int) -> int:
        """What is left here of a position of any harder game."""
        unmoved, _, waste = unpacked(state)
        waste = waste if waste < (unmoved & self._stock).bit_count() else 0
        return unmoved & self._to_take | waste << WASTE_AT

    def is_known_lost(self, image: int) -> bool:
        easier = self._easier
        if easier and easier.is_known_lost(easier.image(image)):
            return True
        return not self.known.get(image, True)

    def wins(self, image: int) -> Job[bool]:
        """Search depth first, yielding once for each position that is expanded."""
        if image not in self.known:
            won, easier = False, self._easier
            if not easier or (yield from easier.wins(easier.image(image))):
                yield len(self.known)
                for child in self._successors(image):
                    if won := (yield from self.wins(child)):
                        break
            self.known[image] = won
        return self.known[image]

    def _successors(self, image: int) -> Iterator[int]:
        left, _, waste = unpacked(image)
        fronts = self._frame.fronts(left)
        due, spare = due_and_spare(_home(left))
        # A spare front never has to give room, so taking it can only help.
        if ready := fronts & due & spare:
            yield image ^ (ready & -ready)
            return
        takes = self._frame.takes(left & self._stock, waste).items()
        for card, under in [*((card, waste) for card in each(fronts)), *takes]:
            after = left ^ card
            homeless = ALL & ~(after | self._to_hand | _home(after))
            if _have_room(homeless, fronts & after, ALL ^ after, PILES - fronts.bit_count()):
                yield after | under << WASTE_AT


def _home(left: int) -> int:
    home = 0
    for suit in SUIT_SETS:
        missing = suit & left
        home |= suit & (missing & -missing) - 1
    return home


def _have_room(cards: int, fronts: int, usable: int, empty_piles: int) -> bool:
    """Whether the cards can all be built, with the help of any others that are usable."""
    kings = 0
    for colour in (0, 2):
        wanted, free, most = counted(cards) >> colour, counted(fronts) >> colour, counted(usable)
        most >>= colour
        built = 0
        for shift in range(0, ALL.bit_length(), RANK):
            built = max(wanted >> shift & 3, built - (free >> shift & 3))
            if built > most >> shift & 3:
                return False
        kings += built
    return kings <= empty_piles
