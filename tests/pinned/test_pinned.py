"""After a change that is meant, `make pinned` writes the files again. Read their diff."""

import pytest

from tests.pinned.record import FOLDER, GAMES, public, released, transcript


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_plays_the_game_of_its_transcript(name):
    pinned = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(name).splitlines() == pinned.splitlines()


def test_all_that_was_public_still_is_and_all_that_is_new_is_listed():
    now, before = public(), released()
    assert sorted(before - now) == [], "a promise is broken"
    assert sorted(now - before) == [], "run `make pinned`"
