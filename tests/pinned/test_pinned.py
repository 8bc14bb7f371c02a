"""After a change that is meant, `make pinned` writes the files again. Read their diff."""

import pytest

from tests.pinned.record import FOLDER, GAMES, public, transcript


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_plays_the_game_of_its_transcript(name):
    pinned = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(name).splitlines() == pinned.splitlines()


def test_the_public_flags_fields_and_columns_are_those_that_are_listed():
    """A line that leaves the list needs an upgrade step in CHANGELOG.md."""
    listed = (FOLDER / "public.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(public()) == listed
