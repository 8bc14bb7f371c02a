"""The text of the main screens, pinned so that a change to them is seen in review.

`PIN=1 pytest tests/screens/test_main_screens.py` writes the file afresh.
"""

import os
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from tests.rigs import made, players, virtual
from trainer.activities import ACTIVITIES
from trainer.app.results import Results
from trainer.app.seat import Seat
from trainer.home.daily_summary import DailySummary
from trainer.home.menu import HomeMenu

PINNED = Path(__file__).with_name("main_screens.txt")
NOON = datetime(2026, 3, 12, 12).astimezone()


def screens(home):
    def tour(terminal):
        for keys in ((), ("t",), ("q", 1, "up", "right", "enter"), ("right",)):
            yield from (*keys, 1000)
            texts.append(terminal.text)

    def shown(make):
        flow = lambda loop: loop.run(make(loop))  # noqa: E731
        return virtual.in_a_loop(home, lambda _: iter([1000]), flow).text

    texts = []
    player = players.PLAYERS["learns"]
    player = player._replace(
        chosen=players.Preferences(players.BOTH, 10, {"mind": 3, "mindjob": 5})
    )
    with players.at(NOON), patch("trainer.storage.sessions.os.urandom", bytes):
        *_, (_, _, day) = players.practice(home, player, 4)
        texts.append(shown(lambda loop: DailySummary(day)))
        for kind in ACTIVITIES:
            setup, session = made.setup(home, kind), made.simulated(kind, 1)
            texts.append(
                shown(lambda loop, of=(setup, session): Results(Seat(loop), ACTIVITIES, *of))
            )
    with players.at(NOON.replace(day=13)):
        virtual.in_a_loop(home, tour, lambda loop: loop.run(HomeMenu(loop, None)))
    return "".join(f"{row.rstrip()}\n" for text in texts for row in (*text.splitlines(), "=" * 78))


def test_the_main_screens_read_as_they_did(home):
    text = screens(home)
    if os.environ.get("PIN"):
        PINNED.write_text(text, encoding="utf-8")
    assert text == PINNED.read_text(encoding="utf-8")
