import pytest

from stinger.app import judging


@pytest.fixture(autouse=True)
def _no_looking_over(monkeypatch):
    """Judging each play that ends takes seconds. Only its own tests wait for it."""
    monkeypatch.setattr(judging, "is_wanted", lambda *_: False)
