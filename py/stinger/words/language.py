"""The language in use. Look a message up when it is told, never as a module is imported."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

_in_use = [NullTranslations()]


def use_language(catalogue: bytes | None) -> None:
    """Speak from a compiled catalogue (a .mo file), or in English without one."""
    _in_use[0] = GNUTranslations(BytesIO(catalogue)) if catalogue else NullTranslations()


def _(message: str) -> str:
    return _in_use[0].gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _in_use[0].ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For a short message that English uses in two senses."""
    return _in_use[0].pgettext(context, message)
