"""What the fair player notices about a layout: a list of numbered facts, each as often as it holds.

No fact names a suit, so what is learned of one suit holds for all. The networks in data/fair/ go by
these numbers: after any change here, train them again.
"""

from stinger.engine.rules import Build, Rules
from stinger.fair.features import alternating, in_suit
from stinger.fair.layout import Layout


def feature_count(rules: Rules) -> int:
    return in_suit.COUNT if rules.builds is Build.IN_SUIT else alternating.COUNT


def features(layout: Layout) -> list[int]:
    if layout.rules.builds is Build.IN_SUIT:
        return in_suit.features(layout)
    return alternating.features(layout)
