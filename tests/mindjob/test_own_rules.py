"""The optional rules of the player's own group: choosing them, and where they are played."""

import json

import pytest

from tests.rigs import made, virtual
from tests.rigs.histories import day, drill, met, run_of, saved
from tests.rigs.reading import rows
from trainer.activities import ACTIVITIES
from trainer.home.settings import change_settings
from trainer.storage.preferences import Preferences

pytestmark = pytest.mark.usefixtures("clock")

OWN = ("choke", "sudden-death", "reverse")


def tick_in_settings(home, title):
    def pointed_at(terminal, text):
        return any(row.startswith(f"› {text}") for row in rows(terminal.text))

    def script(terminal):
        yield 1
        for text, key in (("Your group's rules", "enter"), (title, "space")):
            for _ in range(20):
                if pointed_at(terminal, text):
                    break
                yield from ("down", 1)
            yield from (key, 1)
        yield from ("enter", 1)

    virtual.in_a_loop(home, script, change_settings)
    return json.loads((home / "practice.json").read_text())["rules"]


def test_a_rule_is_ticked_and_unticked_in_settings(home):
    assert tick_in_settings(home, "Reverse") == ["reverse"]
    assert tick_in_settings(home, "Reverse") == []


def test_an_unknown_rule_is_named_left_out_of_play_and_kept_in_the_file(home):
    Preferences.change(home, rules=("revers",))
    setup = made.setup(home, "mindjob")
    setup.prepare()
    assert setup.settings.rules == ()
    assert "'revers'" in setup.note
    assert tick_in_settings(home, "Choke") == ["choke", "revers"]


@pytest.mark.parametrize(
    ("command", "rules"),
    [
        ("mindjob", OWN),
        ("mindjob --stage 1", OWN),
        ("mindjob --rule point", ("point",)),
        ("drill", ("reverse",)),
        ("drill --rule last-word", ("last-word",)),
        ("slap", ("reverse",)),
        ("stroop", ()),
    ],
)
def test_a_table_plays_them_all_and_a_drill_those_that_change_an_answer(home, command, rules):
    Preferences.change(home, rules=OWN)
    assert made.setup(home, command).settings.rules == rules


def test_no_stage_changes_an_answer_unless_the_player_chose_that(home):
    for stage in range(1, 13):
        for seed in range(8):
            rules = made.setup(home, f"mindjob --stage {stage} --seed {seed}").settings.rules
            assert not {"reverse", "last-word"} & set(rules)


@pytest.mark.parametrize(
    ("own", "latest", "next_time"),
    [
        (("reverse",), ("sudden-death",), ("sudden-death", "reverse")),
        ((), ("reverse",), ()),
        (None, ("reverse",), ("reverse",)),
    ],
)
def test_a_drill_from_home_follows_what_is_ticked_now(home, own, latest, next_time):
    Preferences.change(home, rules=own)
    starter = ACTIVITIES["drill"].starter(made.history_of(saved()))
    assert starter.from_session(drill(rules=latest)).settings.rules == next_time


@pytest.mark.parametrize("games", range(8))
def test_each_part_of_a_day_has_the_rules_and_its_command_plays_that_part(home, games):
    Preferences.change(home, rules=("choke", "reverse"))
    plan = day(*(met(5) for _ in range(games)), games="mindjob", minutes=15).plan
    assert {"drill", "mindjob"} <= {slot.part.kind for slot in plan.open}
    for part in (slot.part for slot in plan.open):
        assert "reverse" in part.settings.rules
        assert made.setup(home, f"{part.kind} {part.flags}").settings == part.settings


def test_a_drill_under_reverse_is_the_daily_measure_and_one_under_sudden_death_is_not():
    reverse, sudden_death = (run_of(drill(rules=(rule,))) for rule in ("reverse", "sudden-death"))
    assert (reverse.is_standard, reverse.is_the_daily_one) == (True, True)
    assert (sudden_death.is_standard, sudden_death.is_the_daily_one) == (False, False)
