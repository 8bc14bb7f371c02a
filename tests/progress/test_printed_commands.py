"""The command that is printed for a part of the plan plays that part."""

import pytest
from msgspec.structs import replace

from tests.rigs import made
from tests.rigs.histories import (
    day,
    drill,
    mind,
    puzzle,
    puzzles,
    right,
    table,
    unanswered,
    wrong,
)
from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.mind.rules import stages as mind_stages
from trainer.mindjob.answers import KINDS
from trainer.mindjob.decks.choices import CardChoices
from trainer.mindjob.rules import stages as mindjob_stages
from trainer.mindjob.rules.settings import HARD_BY_DESIGN

STAGES_OF = {"mind": mind_stages.STAGES, "mindjob": mindjob_stages.STAGES}
pytestmark = pytest.mark.usefixtures("clock")

MINDJOB_NAMES = {
    "Drill",
    "Drill: more time",
    "Drill: at the limit",
    "Slap drill",
    *(f"Drill: {KINDS[kind]}" for kind in ("background", "f-bomb")),
}


def every_part(path):
    """All that the plan can deal from this path, at any stage and for any length of day."""
    parts = {}
    for stage in range(1, len(STAGES_OF[path.game]) + 1):
        path.offered = stage
        for minutes in (0.5, 1.3, 10):
            remedies = [remedy.part for remedy in path.remedies(minutes)]
            for part in (path.measure(), path.part_for(path.game_at(stage)), *remedies):
                parts[part.name, part.command] = part
    return list(parts.values())


def as_played(setup, store):
    """The settings, and what the ready screen says once history has had its say in them."""
    setup.prepare()
    return setup.settings, setup.why_uncounted(), [row.plain for row in setup.brief().message]


def assert_commands_play(parts, home, store):
    for part in parts:
        planned = ACTIVITIES[part.kind].starter(history_of(store)).planned(part)
        typed = made.setup(home, part.command.removeprefix("trainer "), store)
        assert typed.kind == part.kind
        assert as_played(typed, store) == as_played(planned, store), part.command


@pytest.mark.parametrize("usual", [{}, {"keys": "home-row", "answer": "typed", "decks": ("fr",)}])
@pytest.mark.parametrize("players", [2, 8])
def test_every_part_of_mindjob(home, players, usual):
    CardChoices.change(home, **usual)
    slow = [right(600)] * 36 + [right(900, "background")] * 8 + [right(1200, "f-bomb")] * 4
    stalling = [right()] * 6 + [unanswered()] * 3
    today = day(
        *(drill(trials=slow, days_ago=9) for _ in range(10)),
        *(drill(trials=[*slow[1::2], *[wrong()] * 24]) for _ in range(2)),
        *(table(trials=stalling, slaps=["miss"] * 9) for _ in range(3)),
        games="mindjob",
        players={"mindjob": players},
    )
    parts = every_part(today.paths["mindjob"])
    assert {part.name for part in parts} >= MINDJOB_NAMES
    assert_commands_play(parts, home, today.overview.history.store)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_part_of_the_mind(home, players):
    missed = [puzzle(0.6, "long"), puzzle(1.0, "short"), puzzle(1.0, "hold")] * 20
    today = day(
        puzzles(missed, days_ago=1),
        mind(2, stage=4, players=players, completed=False),
        games="mind",
        players={"mind": players},
    )
    parts = every_part(today.paths["mind"])
    assert any(part.resumes for part in parts)
    assert "Puzzles: long gaps" in {part.name for part in parts}
    assert_commands_play(parts, home, today.overview.history.store)


@pytest.mark.parametrize("kind", ["background", "ink", "word", "f-bomb", "switch"])
def test_a_drill_leans_on_the_kind_that_is_named_whatever_the_history(home, kind):
    setup = made.setup(home, f"drill --focus-on {kind}")
    settings, practice, body = as_played(setup, made.keep(home))
    assert (settings.focus, practice) == ((kind,), "focus")
    assert f"This drill leans on {KINDS[kind]}." in " ".join(body)
    weak_spots = made.setup(home, "drill --focus").settings
    assert weak_spots == replace(settings, focus=HARD_BY_DESIGN)


@pytest.mark.parametrize("other", ["--focus", "--no-focus", "--mistakes"])
def test_a_named_kind_cannot_go_with_a_flag_that_would_ignore_it(home, other):
    with pytest.raises(Refusal, match="cannot go with --focus-on"):
        made.setup(home, f"drill --focus-on ink {other}")
