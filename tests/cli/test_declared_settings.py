"""What follows from the one declaration of a setting, and what the commands load for it."""

import subprocess
import sys

import pytest
from msgspec import json

from tests.rigs import made
from trainer.activities import ACTIVITIES
from trainer.app.options import Choice
from trainer.cli.activities import PLAY, ActivityCommand
from trainer.errors import Refusal
from trainer.mind.rules import stages as mind_stages
from trainer.setting import Between, OneOf, declared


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
