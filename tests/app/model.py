"""What the docs promise of plays, in the plainest terms. It shares nothing with the product."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, timedelta


@dataclass(frozen=True)
class Victory:
    shown: bool
    late: bool
    at: int
    helped: bool
    moves: int
    seconds: int


@dataclass
class Game:
    game: str
    deal: str
    kind: str
    day: str = ""
    given: tuple = ()
    line: tuple = ()
    cursor: int = 0
    reached: set = field(default_factory=set)  # Every sequence of moves that was ever on the table.
    first_move_day: str = ""
    seconds: int = 0
    seconds_at_restart: int = 0
    helped: bool = False
    shown: bool = False
    victory: Victory | None = None
    changes_of_mind: int = 0
    given_up_at: int = 0

    @property
    def given_up(self):
        return self.changes_of_mind % 2 == 1

    @property
    def unfinished(self):
        return bool(self.first_move_day) and not self.victory and not self.given_up

    def give_up(self, now):
        if self.unfinished:
            self.changes_of_mind, self.given_up_at = self.changes_of_mind + 1, now

    def take_up(self):
        self.changes_of_mind += self.given_up

    def move(self, move):
        so_far = (*self.line[: self.cursor], move)
        if self.line[: len(so_far)] != so_far:
            self.line = so_far
        self.cursor += 1
        self.reached.add(so_far)

    def arrive(self, *, won, now, day):
        """After any move forward."""
        self.take_up()
        self.first_move_day = self.first_move_day or day
        if won and not self.victory:
            late = bool(self.day) and self.first_move_day > self.day
            seconds = self.seconds - self.seconds_at_restart
            self.victory = Victory(self.shown, late, now, self.helped, self.cursor, seconds)

    def absorb(self, other):
        """All but which line is on the table, of which the promise is that it is no shorter."""
        older, newer = sorted((self, other), key=lambda g: (g.changes_of_mind, g.given_up_at))
        played_on = newer.given_up and not older.given_up and not older.reached <= newer.reached
        self.given_up_at = newer.given_up_at
        self.changes_of_mind = newer.changes_of_mind + played_on
        self.reached |= other.reached
        days = [game.first_move_day for game in (self, other) if game.first_move_day]
        self.first_move_day = min(days, default="")
        self.seconds = max(self.seconds, other.seconds)
        self.helped, self.shown = self.helped or other.helped, self.shown or other.shown
        victories = [game.victory for game in (self, other) if game.victory]
        self.victory = min(victories, key=lambda won: (won.shown, won.late, won.at), default=None)


def take_in(ours, theirs):
    """Each is a device: by player, the games by their ids."""
    for player, games in deepcopy(theirs).items():
        for key, game in games.items():
            if key in ours.setdefault(player, {}):
                ours[player][key].absorb(game)
            else:
                ours[player][key] = game


def figures(games, name):
    over = [
        g for g in games.values() if g.game == name and not g.given and (g.victory or g.given_up)
    ]
    over.sort(key=lambda game: game.victory.at if game.victory else game.given_up_at)
    wins = [game.victory for game in over if game.victory]
    unaided = [victory for victory in wins if not victory.helped]
    story = "".join(
        "L" if not game.victory else "" if game.victory.shown else "W" for game in over
    ).split("L")
    return {
        "played": len(over),
        "won": len(wins),
        "won_without_help": len(unaided),
        "streak": len(story[-1]),
        "longest_streak": max(map(len, story)),
        "best_time": min((victory.seconds for victory in unaided), default=None),
        "fewest_moves": min((victory.moves for victory in unaided), default=None),
    }


def daily_streak(games, name, today):
    days = {
        date.fromisoformat(game.day)
        for game in games.values()
        if game.game == name and game.day and game.victory
        if not (game.victory.late or game.victory.shown)
    }
    day, streak = today if today in days else today - timedelta(days=1), 0
    while day in days:
        day, streak = day - timedelta(days=1), streak + 1
    return streak
