"""What each family of games does in its own way. `family.py` lists what that can be."""

from stinger.engine.families.family import FamilyRules
from stinger.engine.families.freecell import FreeCell
from stinger.engine.families.klondike import Klondike
from stinger.engine.families.scorpion import Scorpion
from stinger.engine.families.spider import Spider
from stinger.engine.rules import Family, Rules

FAMILIES = {
    Family.SCORPION: Scorpion(),
    Family.KLONDIKE: Klondike(),
    Family.FREECELL: FreeCell(),
    Family.SPIDER: Spider(),
}


def family_of(rules: Rules) -> FamilyRules:
    return FAMILIES[rules.family]
