"""What follows from the one declaration of a setting, and what the commands load for it."""

import subprocess
import sys
from typing import Annotated

import pytest
from msgspec import json

from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.app.options import Choice, declared_choices
from trainer.cli.activities import PLAY, ActivityCommand
from trainer.cli.flags import Command, declared_flags
from trainer.errors import Refusal
from trainer.mind.rules import stages as mind_stages
from trainer.mindjob.rules.settings import TableSettings
from trainer.progress.runs import Comparable, Conditions
from trainer.setting import Between, Condition, Flag, OneOf, Row, Setting, declared, with_flags


def opens_again(settings):
    return json.decode(json.encode(settings), type=type(settings)) == settings


def extremes_of(takes):
    if isinstance(takes, Between):
        return [takes.low, takes.high, *takes.words]
    if isinstance(takes, OneOf):
        return takes.names
    return []


@pytest.mark.parametrize("kind", ACTIVITIES)
def test_whatever_a_flag_or_the_menu_can_choose_opens_again_once_it_is_saved(home, kind):
    setup = made.setup(home, kind)
    chosen = []
    for each in declared(type(setup.settings)):
        if each.setting.flag:
            values = extremes_of(each.setting.flag.takes)
            chosen += [each.write(setup.settings, value) for value in values]
    for option in setup.options():
        if isinstance(option, Choice):
            chosen += [value.settings for value in option.values]
    assert len(chosen) > 5
    assert [settings for settings in chosen if not opens_again(settings)] == []


def test_one_declaration_gives_a_flag_a_row_and_a_group():
    jokers = Setting(
        flag=Flag("--jokers", Between(0, 4), "N", "Default: {default}."),
        row=Row("Jokers", (0, 2), about={2: "Wild."}),
        condition=Condition("{} jokers".format),
        set_by_stage=True,
    )

    class WithJokers(TableSettings, frozen=True):
        joker_count: Annotated[int, jokers] = 0

    command = ActivityCommand("x", Command("", (), lambda: declared_flags(WithJokers)), print)
    assert command.params[-1].help == "Default: 0."
    personal = {"palette": "standard", "keys": "initials", "answer": "keys"}
    flags = command.make_context("x", ["--jokers", "2"]).params | personal
    settings = with_flags(WithJokers(), flags)
    assert settings.joker_count == 2

    row = declared_choices(settings)["joker_count"]
    assert (row.current.about, row.turned(1).joker_count) == ("Wild.", 0)

    group = Comparable(Conditions.of(settings))
    assert group.name == "clean, 4 players, casual opponents, 2 jokers"
    assert group.as_json()["joker_count"] == 2
    assert Comparable(Conditions.of(row.turned(1))).name == "clean, 4 players, casual opponents"

    at_a_stage = with_flags(WithJokers(stage=3), flags)
    assert at_a_stage.joker_count == 0
    assert "joker_count" not in declared_choices(at_a_stage)


@pytest.mark.parametrize(
    ("kind", "flags", "name"),
    [
        ("drill", "--cards 5", "clean"),
        ("drill", "--deck fr --deck de --deadline adaptive", "de+fr, deadline adaptive"),
        ("drill", "--rule last-word --palette colorblind", "clean, colorblind, last-word"),
        (
            "drill",
            "--answer typed --deadline 900 --keys home-row",
            "clean, home-row, deadline 900, typed",
        ),
        ("stroop", "--answer voice", "clean, voice"),
        ("slap", "--skill master --limit 700", "clean, master table, limit 700"),
        (
            "mindjob",
            "--players 3 --skill master --limit 700 --answer voice",
            "clean, 3 players, master opponents, limit 700, voice",
        ),
        ("mindjob", "--stage 2", "stage 2, clean, 4 players"),
        ("mind", "--team hasty --blind --last-level 3", "2 players, hasty, blind, levels 1-3"),
        ("mind", "--extreme --lives 1 --stars 3", "2 players, expert, extreme, 1 life, 3 stars"),
        ("mind", "--stage 2 --players 3", "stage 2, 3 players"),
        ("tempo", "--rounds 3 --pace 0.5", "standard"),
    ],
)
def test_the_name_of_a_group_has_the_settings_that_separate_it(kind, flags, name):
    assert made.run_of(made.simulated(kind, flags=flags)).comparable.name == name


def test_each_game_has_its_own_number_of_stages(monkeypatch):
    def stage_of(kind, number):
        command = ActivityCommand(kind, PLAY[kind], print)
        return command.make_context(kind, ["--stage", str(number)]).params["stage"]

    monkeypatch.setattr(mind_stages, "STAGES", mind_stages.STAGES[:5])
    assert (stage_of("mind", 5), stage_of("mindjob", 6)) == (5, 6)
    with pytest.raises(Refusal, match="from 1 to 5"):
        stage_of("mind", 6)


def modules_loaded_by(*args):
    script = (
        "import atexit, sys\n"
        "from trainer.cli.main import main\n"
        "atexit.register(lambda: print(*sys.modules))\n"
        "main()"
    )
    command = [sys.executable, "-c", script, *args]
    done = subprocess.run(command, text=True, capture_output=True, input="", check=False)
    return set(done.stdout.splitlines()[-1].split())


def test_the_list_of_commands_loads_neither_game(home):
    loaded = modules_loaded_by("--help")
    assert "trainer.cli.mindjob" in loaded
    assert not {"trainer.mind", "trainer.mindjob", "msgspec", "rich"} & loaded


def test_the_drill_loads_no_more_of_the_mind_than_the_store_needs_to_read_its_sessions(home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text('[drill]\ncards = 5\n[keys]\nred = "e"\n')
    loaded = modules_loaded_by("drill")
    assert "trainer.mindjob.drill.play" in loaded
    script = "import sys, trainer.session_types; print(*sys.modules)"
    for_the_store = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name for name in loaded if name.startswith("trainer.mind.")} <= set(for_the_store)
