"""A command that is printed for a player acts on that player's history."""

import json
import re
import shlex

import pytest

from tests.rigs import made
from trainer.storage import players

NAMES = ["Sam", "Ana María", "O'Hara", "A$AP", "-x"]


@pytest.mark.parametrize("name", NAMES)
def test_the_printed_way_to_undo_a_forgetting_works(run, name):
    player = players.add(name, {})
    [drill] = made.keep(player.folder, made.drill()).sessions()
    advice = run(f"--player={name}", "forget", drill.id).out.splitlines()[-1]
    command = re.fullmatch(r"'trainer (.*)' brings it back\.", advice)[1]
    assert run(*shlex.split(command)).out == f"{drill.id} counts again.\n"


def test_the_plan_the_stats_and_the_refusals_name_the_player(run):
    players.add("Sam", {})

    def as_sam(*words):
        return run("--player", "Sam", *words)

    commands = [part["command"] for part in json.loads(as_sam("today", "--json").out)["parts"]]
    for words in (["stats"], ["stats", "drill"]):
        commands.append(json.loads(as_sam(*words, "--json").out)["next_step"]["command"])
        commands += re.findall(r"trainer .*", as_sam(*words).out)
    for words in (["mind", "--resume"], ["review"], ["review", "x"], ["forget"]):
        commands += re.findall(r"'(trainer [^']*)'", as_sam(*words).err)
    assert len(commands) >= 10
    assert all(command.startswith("trainer --player Sam ") for command in commands)


@pytest.mark.parametrize(
    ("by_default", "flag"), [("", ""), ("host", ""), ("Sam", "--player Host ")]
)
def test_the_first_player_is_named_only_if_the_default_is_another(
    run, monkeypatch, by_default, flag
):
    players.add("Sam", {})
    monkeypatch.setenv("TRAINER_PLAYER", by_default)
    assert f"trainer {flag}today" in run("--player", "Host", "stats").out


def test_a_game_that_is_left_says_how_its_own_player_resumes_it(launch):
    players.add("Sam", {})
    window = launch("--player", "Sam", "mind", "--level", 6, "--pace", 5)
    window.choose("enter", "when you are ready")
    window.choose("enter", r"Go\b")
    window.press("space")
    window.until(lambda: next(made.keep(players.find("Sam").folder).sessions()).has_begun)
    window.press("\x03")
    window.see("'trainer --player Sam mind --resume'")


def test_a_game_that_is_left_before_any_card_gives_no_command_that_would_resume_another(launch):
    window = launch("mind")
    window.choose("enter", "when you are ready")
    window.press("\x03")
    window.see("Saved as")
    assert "--resume" not in window.text
