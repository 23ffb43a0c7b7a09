"""What PyScript runs in the page's worker: a request comes in as text, and its answer goes out."""

from pathlib import Path

from pyscript import sync

from stinger.app import App
from stinger.words.language import use_language

catalogue = Path("language.mo")  # The page sends that of its language. English has none.
use_language(catalogue.read_bytes() if catalogue.exists() else None)

sync.answer = App().answer
# Set last: PyScript calls a worker ready even when the lines above have failed.
sync.ready = lambda: True
