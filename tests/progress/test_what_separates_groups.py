"""Each setting either keeps its runs apart from the others, or is listed as not mattering."""

from copy import copy

import pytest
from msgspec.structs import force_setattr

from tests.rigs import made
from trainer.activities import ACTIVITIES

ANOTHER = {
    "decks": ("de",),
    "rules": ("last-word",),
    "palette": "colorblind",
    "keys": "numbers",
    "answer": "typed",
    "deadline_ms": 900,
    "adaptive": True,
    "skill": "master",
    "limit_ms": 700,
    "players": 3,
    "stage": 2,
    "team": ("hasty",),
    "blind": True,
    "extreme": True,
    "last_level": 3,
    "lives": 5,
    "stars": 3,
}
"""For each setting that separates groups: a value that is not the usual one."""
DOES_NOT_MATTER = {
    "The length of a run has its own best, and shares the group": "cards seconds count rounds",
    "It makes the run practice, which has its own group": "focus replay theme first_level hands",
    "The pace follows the player, and an odd one sets no record": "pace_s pace_fixed pace_known",
    "It spells out what `decks` or `team` names": "deck_files mirror friends strangers",
    "The stage decides it, or draws it for each game": "strength company goal_place guest_rule",
    "The history stays together, and the stats point out the change": "gap_ms",
}


@pytest.mark.parametrize("kind", ACTIVITIES)
def test_each_field_separates_groups_or_is_listed(kind):
    session, listed = made.simulated(kind), " ".join(DOES_NOT_MATTER.values()).split()
    for field in set(session.settings.__struct_fields__) - set(listed):
        assert field in ANOTHER, f"decide whether {kind}'s `{field}` separates groups"
        other = made.simulated(kind, flags="--players 3") if field == "players" else copy(session)
        other.settings = copy(other.settings)
        force_setattr(other.settings, field, ANOTHER[field])
        assert made.run_of(other).comparable != made.run_of(session).comparable, field
