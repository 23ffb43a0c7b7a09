"""Hashes, by which the site's files are checked and named."""

import base64
import hashlib


def integrity(content: bytes) -> str:
    """A hash in the form that fetch() and a Content-Security-Policy take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def fingerprint(content: bytes) -> str:
    """A hash short enough to be part of a name."""
    return hashlib.sha256(content).hexdigest()[:12]
