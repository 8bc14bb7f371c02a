"""A stage's ready screen has whole sentences."""

import pytest

from tests.rigs import made, virtual
from trainer.app.setup import FAMILIAR_AFTER
from trainer.mindjob.rules.stages import STAGES, at_stage
from trainer.mindjob.speed import stall_in_words

NUMBERS = range(1, len(STAGES) + 1)


@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize("game", ["mind", "mindjob"])
def test_nothing_is_cut_off_on_the_ready_screen_of_any_stage(home, game, familiar):
    if familiar:
        made.keep(home, *(made.simulated(game, seed) for seed in range(FAMILIAR_AFTER)))
    tables = ["--players 2", "--players 4"]
    if game == "mindjob":
        tables = ["--players 2", "--players 8 --deck es-mx", "--deck en-us --deck de"]
    for stage in NUMBERS:
        for flags in tables:
            for size in ((80, 24), (80, 23)):
                command = f"{game} --stage {stage} {flags}"
                text = virtual.play(home, lambda _: iter([1]), command, size).text
                assert "…" not in text, f"{command}\n{text}"
                if game == "mindjob" and stage == 1 and not familiar:
                    assert "3.5 s to answer" in text
                elif game == "mindjob":
                    assert stall_in_words(at_stage(stage, 4).limits) in " ".join(text.split())
