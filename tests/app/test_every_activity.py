"""What is true of every activity in the list. A new one is tested here unasked."""

import json

import pytest
from click.shell_completion import ShellComplete

from tests.pinned.record import GAMES
from tests.rigs import made, virtual
from tests.rigs.made import own_history
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.cli.main import trainer
from trainer.home.menu import HomeMenu
from trainer.session_types import SESSION_TYPES


@pytest.fixture(params=ACTIVITIES)
def kind(request):
    return request.param


def test_it_has_a_session_type_and_no_session_type_is_without_an_activity():
    assert [each.kind for each in SESSION_TYPES] == list(ACTIVITIES)


def test_a_whole_game_of_it_is_pinned(kind):
    assert kind in {command.split()[0] for command in GAMES.values()}


def test_its_basics_need_no_lesson_and_its_rules_are_one_key_away(kind, home):
    *_, ready, rules = virtual.play(home, lambda _: iter([1, "?"]), kind).pages
    assert ("lesson" in ready, rules.startswith("RULES")) == (False, True)


@pytest.mark.parametrize("before", ["", "simulate", "stats", "history", "rules", "export"])
def test_its_name_is_completed(kind, before):
    completions = ShellComplete(trainer, {}, "trainer", "").get_completions(before.split(), kind)
    assert kind in [each.value for each in completions]


def test_a_simulated_session_reaches_every_command(kind, home, run):
    session, activity = made.simulated(kind), ACTIVITIES[kind]
    made.keep(home, session)
    assert json.loads(run("stats", "--json").out)[kind]["sessions"] == 1
    assert [each["id"] for each in json.loads(run("history", kind, "--json").out)] == [session.id]
    assert activity.title.upper() in run("stats", kind).out
    assert activity.title.upper() in run("rules", kind).out
    assert run("review").out.count("\n") > len(activity.screens.steps(session)) > 0
    for sheet in activity.sheets:
        assert session.id in run("export", sheet).out


def test_it_is_played_from_the_home_menu_to_its_results_and_comes_back_as_it_was(kind, home):
    def script(terminal):
        activity = ACTIVITIES[kind]
        yield from (1, *["right"] * (activity.game == "mindjob"))
        if kind != "puzzles":
            yield from virtual.point_at(terminal, "Tempo" if activity.game == "mind" else "Stroop")
            yield from ("enter", 1)
        name = "Free game" if activity.is_published_game else activity.title
        yield from virtual.point_at(terminal, f"› {name}")
        yield from ("enter", "enter")
        yield from virtual.mash(terminal)

    virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, made.bare_setup)))
    [session] = made.keep(home).sessions()
    assert (session.kind, session.completed, session.simulated) == (kind, True, False)
    assert (
        ACTIVITIES[kind].starter(own_history()).from_session(session).settings == session.settings
    )


def test_its_mistakes_can_be_played_again_as_practice(kind, home):
    def script(terminal):
        for key in ("enter", "m"):
            yield from (key, "enter")
            yield from virtual.mash(terminal)

    virtual.play(home, script, f"{kind} --seed 1")
    assert [each["practice"] for each in saved(home)] == ["seeded", "mistakes"]


def test_time_in_the_pause_menu_is_not_play_and_quitting_keeps_the_session(kind, home):
    def script(terminal):
        yield from ("enter", "enter", "escape", 3_600_000, "escape", "escape", "q")

    virtual.play(home, script, kind)
    [session] = saved(home)
    assert (session["completed"], session["duration_ms"] < 5000) == (False, True)


def test_every_value_of_every_option_can_be_chosen(kind, home):
    setup = made.setup(home, kind)
    for at, option in enumerate(setup.options()):
        for value in getattr(option, "values", ()):
            setup.change(value.settings)
            assert setup.options()[at].current.text == value.text
