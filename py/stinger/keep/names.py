"""Players' names: what is shown of one, when two are the same, and how one stands in a sentence."""

import re
import unicodedata

# These draw nothing and shape nothing: controls, marks of direction, soft hyphens, fillers.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff0-\ufffc\U0001d173-\U0001d17a]"
)
_LIKE_A_SPACE = re.compile("[\\s\u2800\U0001d159]")
# These draw nothing either, but shape their neighbours: Persian needs its joiners, and emoji their
# selectors. The tags after a black flag say which flag it is.
_SHAPING = re.compile(
    "(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f)"
    "|[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U0001bca0-\U0001bca3\U000e0000-\U000e0fff]"
)


def visible_name(text: str) -> str:
    """Any script, single spaces, nothing that cannot be shown; "" if nothing of it can be seen."""
    shown = _UNSEEN.sub("", _LIKE_A_SPACE.sub(" ", text[:1000]))
    name = " ".join(unicodedata.normalize("NFC", shown).split())
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def plain_name(text: str) -> str:
    """Equal for names that differ only by case, by Unicode's forms, or by what cannot be seen."""
    bare = unicodedata.normalize("NFKD", _SHAPING.sub(r"\1", visible_name(text)))
    return " ".join(unicodedata.normalize("NFKC", bare.casefold()).split())


def isolated(name: str) -> str:
    """Fenced in if it is written from right to left, or it would take its neighbours along."""
    backwards = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name)
    return f"\u2068{name}\u2069" if backwards else name
