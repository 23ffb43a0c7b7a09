"""Making two players one, and clearing up after a player who is gone."""

from datetime import date

from stinger.keep import players, receipts
from stinger.keep.belongings import Belongings, Unreadable, belongings_of, recognise
from stinger.keep.fields import DamagedError
from stinger.keep.receipts import Joined, Receipt, Receiver
from stinger.keep.store import Store
from stinger.keep.texts import to_text

# Few enough plays to move between two looks at whether the worker is alive.
_BATCH = 400


def join(store: Store, player: str, other: str, today: date) -> None:
    """`player` gets all that `other` has, and keeps their own name if they have one."""
    theirs, receiver = belongings_of(store, other), Receiver(store, player)
    store.plays.fetch((player, play.id) for play in theirs.plays)
    of_both = tuple(play for play in theirs.plays if play.id in store.plays.headlines(player))
    players.retire(store, other, player)
    recognise(store, player, theirs)
    _hand_over(store, theirs, receiver)
    joined = Joined(player=other, records=receipts.texts_of(theirs.records), plays=of_both)
    gain = receiver.gain() or receipts.Gain(player=player)
    receipts.keep(store, Receipt(day=str(today), gains=(gain,), joined=joined))


def sweep(store: Store) -> None:
    """What a tab has since written for a player who is gone goes to their heir, if there is one."""
    for gone in sorted(filter(store.is_gone, store.owners())):
        if heir := players.heir(store, gone):
            theirs = belongings_of(store, gone, _BATCH)
            store.plays.fetch((heir, play.id) for play in theirs.plays)
            _hand_over(store, theirs, Receiver(store, heir))
        else:
            store.remove_player(gone)


def _hand_over(store: Store, theirs: Belongings, receiver: Receiver) -> None:
    unreadable = dict(theirs.unreadable)
    for play in theirs.plays:
        try:
            receiver.take_play(play)
        except DamagedError:
            unreadable[play.id] = Unreadable(play.id, to_text(play))
    receiver.take_the_rest(theirs._replace(unreadable=unreadable))
    for play in theirs.plays:
        store.plays.remove(theirs.id, play.id)
    if not store.plays.headlines(theirs.id):
        store.remove_player(theirs.id, spare=store.texts.unreadable - theirs.unreadable.keys())
