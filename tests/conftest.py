import json
from pathlib import Path

import pytest
from hypothesis import settings

from tests.browser import Browser

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"


def pytest_collection_modifyitems(items):
    """The longest test goes first, or at the end one core would wait for it."""
    items.sort(key=lambda item: item.path.name != "test_same_answers.py")


@pytest.fixture(scope="session")
def reference():
    """Reads a file of reference data, which is kept outside the repository."""

    def read(name):
        path = REFERENCE / f"{name}.jsonl"
        if not path.exists():
            pytest.skip(f"The reference data {path.name} is not beside this checkout.")
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    return read


@pytest.fixture
def device():
    return Browser()
