"""The list under Review says what each session was."""

import pytest

from tests.rigs.histories import drill, history, met, mind, puzzles, slap, table
from tests.rigs.reading import rows, words
from trainer.home.session_picker import SessionPicker
from trainer.ui.page import ROOM

pytestmark = pytest.mark.usefixtures("clock")


def page_of(*sessions, at=0):
    picker = SessionPicker(None, history(*sessions).runs)
    picker.at = at
    return rows(picker.draw(ROOM).body)


def test_each_entry_says_what_was_played():
    page = page_of(
        drill(cards=12),
        drill(),
        drill(cards=24, practice="focus"),
        slap(),
        met(3),
        table((0, 1, 2)),
        mind(4, players=3),
        puzzles(),
    )
    assert [row.lstrip("› ").split(maxsplit=3)[3] for row in page[:8]] == [
        "Puzzles rated 1,100",
        "The Mind, 3 players cleared level 4, 1 life lost",
        "MINDJOB, 3 players won without a miss",
        "MINDJOB, stage 3 ✓ won without a miss",
        "Slap drill, 48 calls score 2,080",
        "Drill, practice score 1,920",
        "Drill, 48 cards score 3,840",
        "Drill, 12 cards score 960",
    ]


def test_the_other_settings_of_the_entry_pointed_at_stand_under_the_list():
    sessions = drill(rules=("reverse",), deadline_ms=900), drill()
    assert page_of(*sessions)[-1] == "clean"
    assert page_of(*sessions, at=1)[-1] == "clean, reverse, deadline 900"


@pytest.mark.parametrize(
    ("hour", "note"), [(3, "play before 4 a.m. counts for the day before"), (4, "")]
)
def test_a_session_that_progress_counts_for_the_day_before_is_explained(hour, note):
    session = drill(days_ago=1)
    session.started_at = session.started_at.replace(hour=hour, minute=58)
    assert words(SessionPicker(None, history(session).runs).draw(ROOM).status) == note
