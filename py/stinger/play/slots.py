"""One player's boards of one game: casual, daily, opened by link, and the one last replaced."""

from stinger.play.board import Board, open_board
from stinger.play.records import KINDS, REPLACED, Desk, RecordError, Save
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
        return {save.id for kind in KINDS if (save := self.save_in(kind))}

    def put(self, save: Save, slot: str | None = None) -> None:
        self._store.put(f"board/{self._path}/{slot or save.kind}", save)

    @property
    def desk(self) -> Desk:
        return self._store.get(f"desk/{self._path}", Desk) or Desk()

    @desk.setter
    def desk(self, desk: Desk) -> None:
        self._store.put(f"desk/{self._path}", desk)
