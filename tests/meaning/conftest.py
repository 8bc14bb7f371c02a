from datetime import datetime

import pytest

from tests.meaning.histories import NOW


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It is noon on Wednesday, June 12, 2024, until a test sets `clock.time`."""

    class Clock(datetime):
        time = NOW

        @classmethod
        def now(cls, tz=None):
            return cls.time

    monkeypatch.setattr("trainer.storage.sessions.datetime", Clock)
    return Clock
