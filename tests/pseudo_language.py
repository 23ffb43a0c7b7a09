"""A language for tests: English in Greek letters. A Latin word among them bypassed the catalogue.

Its tag is Greek's, so that the dates which Intl writes have no Latin letters either.
"""

import re
import string
from functools import cache

from stinger.builder.catalogues import updated
from stinger.builder.languages import Language, forms
from stinger.builder.messages import all_messages

_GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())


def disguised(text):
    return re.sub(r"\{.*?\}|(\w)", lambda m: m[1].translate(_LETTERS) if m[1] else m[0], text)


@cache
def pseudo_language():
    catalogue = updated("el", None, all_messages())
    for message in list(catalogue)[1:]:
        translations = tuple(map(disguised, forms(message.id)))
        message.string = translations if message.pluralizable else translations[0]
    return Language("el", catalogue)
