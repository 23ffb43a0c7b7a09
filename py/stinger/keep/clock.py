"""The game's clock, which runs only while the game is in play and in view."""

# The page reports every second. A far longer silence is a sleeping device, not time played.
LONGEST_SILENCE = 300_000


class Clock:
    def __init__(self) -> None:
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def set(self, tick: float, *, running: bool) -> None:
        """Start or stop it. `tick` is in milliseconds, from a timer that never goes back."""
        if running != self.running:
            self._since = tick if running else None

    def take(self, tick: float) -> int:
        """The milliseconds played since they were last taken."""
        if self._since is None:
            return 0
        played = int(tick - self._since)
        self._since += played
        return played if 0 <= played <= LONGEST_SILENCE else 0
