import json
import re
import shlex
import subprocess
import sys

import click
import pytest
from click.shell_completion import ShellComplete

from tests.rigs import made
from tests.rigs.window import TRAINER, environment
from trainer.activities import ACTIVITIES
from trainer.cli.main import trainer
from trainer.mindjob.decks.files import load


def every_command(command=trainer, path=()):
    yield path
    for name, each in getattr(command, "commands", {}).items():
        yield from every_command(each, (*path, name))


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("mind --players 5", "from 2 to 4"),
        ("mind --players 3 --level 11", "levels 1 to 10"),
        ("mind --team expert,novice", "takes 1 name"),
        ("mind --team exprt", "Did you mean 'expert'"),
        ("mind --blind --extreme", "not both"),
        ("mind --pace nan", "number of seconds"),
        ("mind --resume", "no interrupted game"),
        ("mind --team mirror", "Play a game or two"),
        ("drill --cards 0", "from 1 to 5,000"),
        ("drill --cards 5 --seconds 5", "not both"),
        ("drill --deadline 2.5", "milliseconds"),
        ("drill --deck klingon", "Unknown deck 'klingon'"),
        ("drill --deck missing.toml", "missing.toml"),
        ("drill --rule challenge", "'challenge' needs a table"),
        ("drill --crads 5", "--cards"),
        ("mindjob --players 9", "from 2 to 8"),
        ("mindjob --rule revers", "Did you mean 'reverse'"),
        ("mindjob --skill \x1b[2J", "Unknown skill"),
        ("stast", "Did you mean 'stats'"),
        ("stats --since yesterday", "like 2026-01-31"),
        ("stats --group 2", "needs a game"),
        ("export", "mind, waits, puzzles, tempo"),
        ("review", "no session to review"),
        ("review nothing", "No session has the id"),
        *((game, f"trainer simulate {game}") for game in ACTIVITIES),
    ],
)
def test_bad_input_gets_one_clear_line_and_exit_2(run, args, cause):
    code, out, err = run(*args.split(" "))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert "\x1b" not in err


@pytest.mark.parametrize("path", list(every_command()), ids=" ".join)
def test_every_command_has_help_with_examples_that_parse(run, path, tmp_path):
    code, out, _ = run(*path, "-h")
    examples = re.findall(r"^    trainer (.+)$", out.partition("Examples:")[2], re.MULTILINE)
    assert code == 0
    assert examples
    for example in examples:
        command, args = trainer, shlex.split(re.sub(r"^--player \w+ ", "", example))
        while args and isinstance(command, click.Group):
            command = command.commands[args.pop(0)]
        command.make_context("trainer", args, **trainer.context_settings)


def test_with_the_clean_deck_no_help_or_rule_swears(run):
    swears = [word.text.lower() for word in load("en-us").words if not word.color]
    shown = [run(*path, "--help").out for path in every_command()]
    shown += [run("rules").out, run("decks").out, run("mindjob", "--rule", "x").err]
    assert not set(swears) & set(re.findall(r"\w+", " ".join(shown).lower()))


@pytest.mark.parametrize(
    ("args", "start", "expected"),
    [
        (["drill", "--deck"], "en", ["en-gb", "en-us"]),
        (["drill", "--rule"], "", ["sudden-death", "reverse", "last-word"]),
        (["mind", "--team"], "expert,h", ["expert,hasty", "expert,hesitant"]),
        ([], "sta", ["stats"]),
    ],
)
def test_names_are_completed(args, start, expected):
    completions = ShellComplete(trainer, {}, "trainer", "").get_completions(args, start)
    assert [each.value for each in completions] == expected


def test_version(run):
    assert re.fullmatch(r"mind-trainer \d+\.\d+\.\d+\n", run("--version").out)


def test_help_imports_nothing_heavy():
    script = "import sys, trainer.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rich", "prompt_toolkit", "msgspec", "pyfiglet"} & set(loaded)


def test_without_a_terminal_the_bare_command_prints_the_summary_and_the_commands(home, run):
    made.keep(home, made.drill())
    code, out, _ = run()
    assert code == 0
    assert "1 day played" in out
    assert "trainer mindjob" in out


def test_history_lists_the_newest_first_and_review_takes_part_of_an_id(home, run):
    old, new = made.drill(days_ago=2), made.mind()
    made.keep(home, old, new)
    assert [each["id"] for each in json.loads(run("history", "--json").out)] == [new.id, old.id]
    assert json.loads(run("review", "--json").out)["id"] == new.id
    assert run("review", old.id[-6:]).out.count("✓") == sum(not t.missed for t in old.trials)


@pytest.mark.parametrize(
    "command", ["export drill", "history --limit all", "review --json", "rules"]
)
@pytest.mark.posix
def test_output_into_a_closed_pipe_ends_quietly(home, command):
    made.keep(home, made.drill(cards=600))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    env = environment(home)
    with subprocess.Popen([TRAINER, *command.split()], env=env, **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    "command",
    [
        "stats >&-",
        "stats --json >&-",
        "stats >/dev/full",
        "export drill >&-",
        "export drill -o /dev/full",
        "export drill -o /no/such/folder.csv",
        "simulate drill --games 1 --save /dev/null",
    ],
)
@pytest.mark.posix
def test_output_that_cannot_be_written_gets_one_line_and_exit_1(home, command):
    ran = subprocess.run(
        f"{TRAINER} {command}", shell=True, env=environment(home), capture_output=True
    )
    assert (ran.returncode, ran.stderr.count(b"\n")) == (1, 1)


@pytest.mark.posix
def test_a_closed_stream_that_is_not_needed_stops_nothing(home, tmp_path):
    command = f"{TRAINER} export drill -o {tmp_path}/out.csv >&- 2>&- <&-"
    assert subprocess.run(command, shell=True, env=environment(home)).returncode == 0


def test_group_with_json_gets_a_warning_and_changes_nothing(home, run):
    made.keep(home, made.drill())
    usual, with_group = (
        run("stats", "drill", "--json"),
        run("stats", "drill", "--json", "--group", 9),
    )
    assert (with_group[:2], "--group" in with_group.err) == (usual[:2], True)
