"""A stage's ready screen and the table's log have whole sentences, and no early ruling."""

import re
from copy import deepcopy

import pytest

from tests.rigs import made, virtual
from tests.rigs.staged import Staged
from trainer.app.setup import FAMILIAR_AFTER
from trainer.mindjob.answers import CardSet
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.record import turns
from trainer.mindjob.rules.stages import STAGES, at_stage
from trainer.mindjob.rules.table import Table
from trainer.mindjob.speed import limit_in_words
from trainer.mindjob.table.panels import panels
from trainer.terminal.size import Size

CARD_SET = CardSet.of(made.CLEAN, "standard", LAYOUTS["initials"])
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
                if game == "mindjob":
                    assert limit_in_words(at_stage(stage, 4).limits) in " ".join(text.split())


def log_of(game, rows=4):
    shown = panels(game, turns(game.events), CARD_SET, Size(78, rows))
    return [row.plain for row in shown if row.plain and not row.plain.startswith("In play")]


@pytest.mark.parametrize("stage", [1, 4, 6, 8, 11, 12])
def test_the_log_never_begins_in_the_middle_of_a_turn(stage):
    table = Table(at_stage(stage, 4), made.CLEAN, stage, made.SKILLS["novice"])
    while not table.over and len(table.game.events) < 500:
        table.wake(table.due_ms)
        latest = turns(table.game.events)[-1]
        still_open = not any(isinstance(event, e.Closed | e.Voided) for event in latest)
        for rows in (2, 3, 4):
            log = log_of(table.game, rows)
            assert len(log) <= rows
            if log and not still_open:
                assert re.match(r"[✓✗?–] |Each seat", log[0]), log


@pytest.mark.parametrize("answer", ["purple", None], ids=["wrong", "right"])
def test_no_ruling_is_shown_while_the_card_before_can_be_slapped(answer):
    table = Staged(skill="learner").flip().say(answer)
    closes_ms = table.game.due_ms
    table.do(1, e.Flip(), after_ms=closes_ms - table.t_ms - 200)
    assert table.game.turn.seat == 1
    assert log_of(table.game)[1:] == [f"? You said {(answer or 'green').upper()}."]

    table.do(1, e.Call("green"), after_ms=500)
    assert ("the mistake stands" in " ".join(log_of(table.game))) == (answer is not None)
    assert log_of(table.game)[1][0] == ("✗" if answer else "✓")


def test_once_the_log_says_that_the_latest_mistake_stands_no_slap_wins_it():
    rulings = 0
    for seed in range(6):
        table = Table(at_stage(5, 4), made.CLEAN, seed, made.SKILLS["novice"])
        while not table.over and len(table.game.events) < 600:
            table.wake(t_ms := table.due_ms)
            if "mistake stands" not in log_of(table.game, 9)[-1] or table.game.turn.outcome:
                continue
            rulings += 1
            for seat in range(4):
                game = deepcopy(table.game)
                game.act(t_ms, seat, e.Slap())
                slaps = game.events[len(table.game.events) :]
                assert not any(isinstance(slap, e.Slapped) and slap.card_before for slap in slaps)
    assert rulings
