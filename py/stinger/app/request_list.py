"""Every module that has requests for the page to make."""

from stinger.app import lessons
from stinger.app.coaching import asking, losing, showing
from stinger.app.learning import school, solving, tours
from stinger.app.registry import requests_in
from stinger.app.requests import (
    backups,
    dailies,
    idle,
    lists,
    opening,
    pasting,
    players,
    playing,
    starting,
)
from stinger.app.reviewing import browsing, trying, why_not

REQUESTS = requests_in(
    *(idle, starting, opening, playing, pasting, dailies, lists, players, backups),
    *(asking, losing, showing),
    *(lessons, school, tours, solving),
    *(browsing, trying, why_not),
)
