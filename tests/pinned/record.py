"""What is pinned, as the command itself gives it. `make pinned` writes these files again."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.testing import CliRunner

from trainer.cli.main import trainer

FOLDER = Path(__file__).parent
MANY_RULES = (
    "have-another-one,point,monkey-slapper,crossing-swords,make-it-rain,choke,reverse,last-word,"
    "check-yoself,clam-jammed,blowing-it,spit-it-out,involuntary-stupidity,challenge"
)
GAMES = {
    "mind-base": "mind --players 3 --team casual,hasty --seed 5",
    "mind-blind": "mind --blind --team casual --seed 2",
    "mind-extreme": "mind --extreme --players 3 --team casual --seed 3",
    "puzzles": "puzzles --my-noise 0.3 --seed 1",
    "tempo": "tempo --my-noise 0.3 --seed 1",
    "drill": "drill --deadline adaptive --rule reverse,last-word --skill novice --seed 1",
    "survival": "drill --survival --skill novice --seed 1",
    "slap": "slap --cards 24 --rule point,crossing-swords,choke,last-word --seed 1",
    "stroop": "stroop --cards 24 --seed 1",
    "table": f"mindjob --players 3 --skill novice --rule {MANY_RULES} --seed 584",
}
HEADER = ("id", "started_at", "version")
"""What differs each time that a game is played."""


def command(home, line):
    ran = CliRunner().invoke(trainer, line.split(), env={"TRAINER_HOME": str(home)})
    assert ran.exit_code == 0, ran.exception
    return ran.stdout


def _in_words(value):
    if isinstance(value, dict):
        told = {name: each for name, each in value.items() if each not in (None, [], {})}
        return " ".join(f"{name}={_in_words(each)}" for name, each in told.items())
    if isinstance(value, list):
        return f"[{', '.join(map(_in_words, value))}]"
    return f"{value:.9g}" if isinstance(value, float) else str(value)


def _outline(data, indent=""):
    """A field to a line; and a line to each event, card or round."""
    for name, value in data.items():
        if not (isinstance(value, list) and value and isinstance(value[0], dict)):
            yield f"{indent}{name}: {_in_words(value)}".rstrip()
            continue
        yield f"{indent}{name}:"
        for each in value:
            if "events" in each:
                yield from _outline(each, f"{indent}  ")
            else:
                yield f"{indent}  {_in_words(each)}"


def transcript(name):
    """A whole seeded game: as the review tells it, and as it is saved."""
    with TemporaryDirectory() as home:
        command(os.devnull, f"simulate {GAMES[name]} --games 1 --save {home}")
        told = command(home, "review").splitlines()[2:]
        saved = json.loads(command(home, "review --json"))
    kept = {field: value for field, value in saved.items() if field not in HEADER}
    lines = [f"$ trainer simulate {GAMES[name]}", "", *told, "", "As saved:", *_outline(kept)]
    return "\n".join(lines) + "\n"


def _flags(of, path):
    yield path
    for param in of.params:
        if isinstance(param, click.Option):
            takes = "" if param.is_flag else " VALUE"
            repeats = "..." if param.multiple else ""
            default = f" = {param.default}" if type(param.default) in (str, int, float) else ""
            for flag in (*param.opts, *param.secondary_opts):
                yield f"{path} {flag}{takes}{repeats}{default}"
        else:
            yield f"{path} {'ARGUMENT' if param.required else '[ARGUMENT]'}"
    for name, each in getattr(of, "commands", {}).items():
        yield from _flags(each, f"{path} {name}")


def _fields(data, path=""):
    """The path of every field. Counts that are keyed by what happened have no fixed fields."""
    if isinstance(data, list):
        for each in data:
            yield from _fields(each, f"{path}[]")
    elif isinstance(data, dict) and not path.endswith((".levels_reached", ".misses", ".mistakes")):
        for name, each in data.items():
            yield f"{path}.{name}"
            yield from _fields(each, f"{path}.{name}")


def public():
    """A line for each command, flag, JSON field and export column."""
    lines = set(_flags(trainer, "trainer"))
    with TemporaryDirectory() as home:

        def note_fields(line, more="", of=home):
            data = json.loads(command(of, f"{line} {more} --json"))
            lines.update(f"trainer {line} --json {field}" for field in _fields(data))

        note_fields("today")  # Only a day on which nothing has been played has its warm-ups.
        for kind in trainer.commands["simulate"].commands:
            note_fields(f"simulate {kind}", f"--games 3 --seed 1 --save {home}", of=os.devnull)
            note_fields(f"stats {kind}")
            note_fields(f"history {kind}")
        for game in ("mind", "mindjob"):
            note_fields(f"simulate {game}", "--games 1 --stage 1", of=os.devnull)
        note_fields("today")
        forecast = json.loads(command(home, "forecast --team novice --seed 1 --json"))
        lines.update(f"trainer forecast --json {field}" for field in _fields(forecast))
        overview = json.loads(command(home, "stats --json"))
        lines.update(f"trainer stats --json .{field}" for field in overview)
        lines.update(f"trainer stats --json .paths{field}" for field in _fields(overview["paths"]))
        for sheet in trainer.commands["export"].params[0].type.known():
            columns = command(home, f"export {sheet}").partition("\n")[0].split(",")
            lines.update(
                f"trainer export {sheet} {at:02} {each}" for at, each in enumerate(columns)
            )
    return lines


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_text(transcript(name), encoding="utf-8")
    (FOLDER / "public.txt").write_text("\n".join(sorted(public())) + "\n", encoding="utf-8")
