import pytest

from stinger.keep.names import isolated, plain_name, visible_name

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
HEART = "\u2764\ufe0f"
ALIREZA = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"


def flag(region):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(c)) for c in region) + "\U000e007f"


@pytest.mark.parametrize(
    "typed",
    [
        *("ZOË B", "Zoe\u0308 B", "\uff3aoë b", " Zoë\u00a0\tB\n", "Zoe\u200d\u0308 B"),
        *(f"Z{c}oë {c} B{c}" for c in "\xad\u034f\u200b\u200c\u200d\u200f\u202e\u2060\u2067"),
        *(f"{c}Zoë B{c}" for c in "\x00\u180e\u2800\u3164\ufe0f\ufeff\U000e0041\U000e0100"),
    ],
    ids=ascii,
)
def test_one_name_however_it_is_typed(typed):
    assert plain_name(typed) == plain_name("Zoë B")


def test_names_that_look_different_are_different():
    names = ["Zoë", "Zoe", "Zo ë", flag("gbsct"), flag("gbeng"), FAMILY, FAMILY[0]]
    assert len({*map(plain_name, names)}) == len(names)


@pytest.mark.parametrize("name", [FAMILY, HEART, ALIREZA, flag("gbwls"), "李"], ids=ascii)
def test_what_shapes_a_name_is_kept(name):
    assert visible_name(name) == name


def test_a_name_cannot_turn_its_sentence_round():
    assert isolated(visible_name("\u2069\u202eAnn\u200f\u061c")) == "Ann"
    assert isolated(visible_name(f"\u2069{ALIREZA}")) == f"\u2068{ALIREZA}\u2069"
