import pytest

from stinger.app import reviewing


@pytest.fixture(autouse=True)
def _no_looking_over(monkeypatch):
    """The review of each play that ends takes seconds. Only its own tests wait for it."""
    monkeypatch.setattr(reviewing, "look_over", lambda *_: None)
