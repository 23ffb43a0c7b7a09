"""One player's boards of one game: casual, daily, opened by link, and the one last replaced."""

from stinger.play.board import Board, open_board
from stinger.play.records import CASUAL, DAILY, KINDS, REPLACED, Desk, RecordError, Save
from stinger.play.store import Store


class Slots:
    def __init__(self, store: Store, player: str, game: str) -> None:
        self._store = store
        self._path = f"{player}/{game}"

    def save_in(self, slot: str) -> Save | None:
        return self._store.get(f"board/{self._path}/{slot}", Save)

    def board_in(self, slot: str) -> Board | None:
        while save := self.save_in(slot):
            try:
                return open_board(save)
            except RecordError:
                self._store.put_aside(f"board/{self._path}/{slot}")
        return None

    def boards(self) -> list[Save]:
        """Those in progress first, then the one last replaced."""
        return [save for slot in (*KINDS, REPLACED) if (save := self.save_in(slot))]

    def in_progress(self) -> set[str]:
        """A game opened by link is in progress only until the player turns to another."""
        kinds = (CASUAL, DAILY, self.desk.shown)
        return {save.id for kind in kinds if (save := self.save_in(kind))}

    def leads_back(self, save: Save) -> bool:
        """Whether Undo at the start of this game would bring back an unfinished one."""
        desk = self.desk
        if desk.swap_from != save.id or desk.swap_is_redo:
            return False
        behind = [
            self.save_in(desk.swap_to),
            self.save_in(REPLACED) if desk.swap_replaced else None,
        ]
        return any(other.unfinished for other in behind if other)

    def put(self, save: Save, slot: str | None = None) -> None:
        self._store.put(f"board/{self._path}/{slot or save.kind}", save)

    @property
    def desk(self) -> Desk:
        return self._store.get(f"desk/{self._path}", Desk) or Desk()

    @desk.setter
    def desk(self, desk: Desk) -> None:
        self._store.put(f"desk/{self._path}", desk)
