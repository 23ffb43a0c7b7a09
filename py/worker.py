"""What PyScript runs in the page's worker: a request comes in as text, and its answer goes out."""

from pyscript import sync

from stinger.app import App

sync.answer = App().answer
# Set last: PyScript calls a worker ready even when the lines above have failed.
sync.ready = lambda: True
