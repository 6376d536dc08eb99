import os

import pytest
from hypothesis import settings

from generator import files

# A bug must fail its test, not turn into a polite message.
os.environ["DONNYBROOK_DEBUG"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_sources(monkeypatch):
    monkeypatch.setattr(files, "_sources", set())
