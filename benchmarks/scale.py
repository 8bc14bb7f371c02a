"""Start-up, and `trainer stats` on a long history, each against a baseline in the same run.

Start-up is the time until a key that is pressed at the first screen has acted, with ten saved
sessions. That key needs no history. Enter does, so its time is shown too.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from benchmarks.report import Report
from benchmarks.wire import Wire, compile_trainer, now_ms
from tests.rigs.made import history_of
from tests.rigs.window import TRAINER, environment
from trainer.activities import ACTIVITIES
from trainer.home.reading import HistoryReader
from trainer.mind.game.simulate import play_mind
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.drill.simulate import play_drill
from trainer.mindjob.rules.settings import DrillSettings, TableSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.table.simulate import play_table
from trainer.session_types import SESSION_TYPES
from trainer.storage.sessions import new_id, now
from trainer.storage.store import Store

LOAD_ALL = "import json, glob, sys\nfor p in glob.glob(sys.argv[1] + '/*/*'): json.load(open(p))"
PEAK = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read()))"


class Start(NamedTuple):
    """A way to start the trainer, and a key to press at its first screen."""

    arguments: tuple[str, ...]
    first_screen: bytes
    key: str
    effect: bytes
    """What is drawn once the key has acted."""


STARTS = {"home": Start((), rb"Settings", "p", rb"PLAYER")}
STARTS |= {kind: Start((kind,), rb" rules", "?", rb"RULES") for kind in ACTIVITIES}


def fill(home: Path, sessions: int) -> None:
    """Ten a day: of each ten, six drills, three games of The Mind and one at the table."""
    decks, casual, kinds = load_all(["clean"]), SKILLS["casual"], []
    for seed in range(0, 200, 10):
        kinds += [play_drill(DrillSettings(), decks, seed + at, casual) for at in range(6)]
        kinds += [play_mind(Settings(), seed + at, Timing(0.35, 0.2)) for at in range(3)]
        kinds.append(play_table(TableSettings(), decks, seed, casual))
    (home / "sessions").mkdir(parents=True)
    for at, session in zip(range(sessions), cycle(kinds)):
        session.started_at = now() - timedelta(days=at / 10)
        session.id = new_id(session.kind, session.started_at)
        (home / "sessions" / f"{session.id}.json").write_bytes(msgspec.json.encode(session))


def whole_ms(home: Path, *command: object) -> float:
    start_ms = now_ms()
    subprocess.run(
        list(map(str, command)), env=environment(home), stdout=subprocess.DEVNULL, check=True
    )
    return now_ms() - start_ms


def until_ms(home: Path, pattern: bytes, *command: str) -> float:
    """On a pty. The time that the rig itself takes to start a program is left out."""
    with Wire(home, command=("sh", "-c", 'echo go; exec "$@"', "sh", *command)) as wire:
        start_ms, _ = wire.expect(rb"go")
        return wire.expect(pattern)[0] - start_ms


def first_key_ms(home: Path, start: Start) -> float:
    """Until a key that is pressed as soon as the first screen shows has had its effect."""
    command = ("sh", "-c", 'echo go; exec "$@"', "sh", TRAINER, *start.arguments)
    with Wire(home, command=command) as wire:
        start_ms, _ = wire.expect(rb"go")
        wire.expect(start.first_screen)
        wire.send(start.key)
        return wire.expect(start.effect)[0] - start_ms


def quickest(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """In turns. A shared machine has slow spells, which only ever add, so the least time counts."""
    return list(map(min, zip(*([each() for each in measures] for _ in range(rounds)), strict=True)))


def start_up(report: Report, short: Path, long: Path) -> None:
    imports = "import click, rich, prompt_toolkit; print('done')"
    baseline = partial(until_ms, short, rb"done", sys.executable, "-c", imports)
    for name, start in STARTS.items():
        first_keys = [partial(first_key_ms, home, start) for home in (short, long)]
        base, fresh, old = quickest(15, baseline, *first_keys)
        ratio = f"{fresh:.0f} ms, {fresh / base:.2f} times the imports ({base:.0f} ms)"
        report.target(fresh <= 2 * base, f"first key of {name}: {ratio}, at most 2")
        report.target(old <= 1.2 * fresh, f"  history adds {old / fresh - 1:+.0%}, at most 20%")
    for kind, first_words in (("mind", b"Level 1 of"), ("mindjob", b"hurry"), ("drill", b"card 1")):
        start = Start((kind,), rb" rules", "\r", first_words)
        enter = [partial(first_key_ms, home, start) for home in (short, long)]
        base, fresh, old = quickest(5, baseline, *enter)
        report.note(
            f"Enter starts {kind} after {fresh / base:.2f} times the imports, "
            f"and after {old / base:.2f} with 10,000 sessions"
        )
    click = partial(whole_ms, short, sys.executable, "-c", "import click")
    base, own = quickest(21, click, partial(whole_ms, short, TRAINER, "--help"))
    report.target(own <= 2 * base, f"--help: {own / base:.2f} times importing click, at most 2")


def stats(report: Report, short: Path, long: Path) -> None:
    bare = partial(whole_ms, long, sys.executable, "-c", LOAD_ALL, long)
    base, own, tenth = quickest(
        5, bare, *(partial(whole_ms, h, TRAINER, "stats") for h in (long, short))
    )
    report.target(own <= base, f"stats: {own:.0f} ms, {own / base:.2f} times json.load, at most 1")
    report.target(
        own <= 10 * tenth, f"  {own / tenth:.1f} times its time on 1,000 sessions, at most 10"
    )
    command = [sys.executable, "-c", f"{PEAK}\nfrom trainer.cli.main import main; main()", "stats"]
    status = subprocess.check_output(command, env=environment(long), text=True)
    megabytes = int(status.split("VmHWM:")[1].split()[0]) / 1000
    report.target(megabytes < 100, f"  {megabytes:.0f} MB at its peak, under 100")


def home_menu(report: Report, longest: Path) -> None:
    """An arrow key every 50 ms, from the first screen until the figures have been filled in."""
    with Wire(longest) as wire:
        start_ms, _ = wire.expect(rb"Settings")
        waits_ms, drawn = [], b""
        while b"streak" not in drawn:
            sent_ms, drawn = wire.send_at(now_ms() + 50, "\x1b[B")
            drawn += wire.read(30_000)
            waits_ms.append(now_ms() - sent_ms)
    whole_ms = now_ms() - start_ms
    report.target(
        max(waits_ms) < whole_ms / 10,
        f"home on 20,000 sessions takes a key in {median(waits_ms):.0f} ms, at worst in "
        f"{max(waits_ms):.0f}: {max(waits_ms) / whole_ms:.1%} of the {whole_ms:,.0f} ms that it "
        "reads for, at most 10%",
    )


def coming_home(report: Report, long: Path) -> None:
    """After a drill, against the first reading."""

    def reading_ms() -> float:
        start_ms = now_ms()
        list(reader.steps)
        return now_ms() - start_ms

    reader = HistoryReader(history_of(Store(long / "sessions", SESSION_TYPES)))
    first_ms = reading_ms()
    reader.history.store.save(play_drill(DrillSettings(), load_all(["clean"]), 0, SKILLS["casual"]))
    reader.again()
    again_ms = reading_ms()
    report.note(
        f"coming home reads for {again_ms:.0f} ms, {again_ms / first_ms:.0%} of the first time"
    )


if __name__ == "__main__":
    compile_trainer()
    with Report() as report, TemporaryDirectory() as folder:
        new, short, long = (Path(folder, name) for name in ("new", "short", "long"))
        fill(new, 10)
        fill(short, 1000)
        fill(long, 10_000)
        os.sync()
        start_up(report, new, long)
        stats(report, short, long)
        coming_home(report, long)
        fill(longest := Path(folder, "longest"), 20_000)
        home_menu(report, longest)
