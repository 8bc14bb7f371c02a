from types import SimpleNamespace

import pytest

from tests.meaning.histories import NOW


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It is noon on Wednesday, June 12, 2024, until a test sets `clock.time`."""
    clock = SimpleNamespace(time=NOW)
    monkeypatch.setattr("trainer.storage.sessions.time", lambda: clock.time.timestamp())
    return clock
