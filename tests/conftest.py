import gc
import os
import sys
from contextlib import ExitStack, contextmanager, suppress
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import settings

from tests.rigs.eyes import word_shapes
from tests.rigs.histories import NOW
from trainer.cli.main import main
from trainer.ui.page import STRICT

if sys.platform == "win32":
    from tests.rigs.console import Console as Window
else:
    from tests.rigs.window import Window

    collect_ignore = ["windows"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--with-voice", action="store_true", help="Run the tests that need the extra.")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "voice" and not config.getoption("--with-voice")) or None


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.get_closest_marker("posix"):
        pytest.skip("needs a POSIX shell or file system")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach a real player's files."""
    monkeypatch.setenv("TRAINER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv(STRICT, "1")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-microphone")
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.setenv(name, "")
    for name in ("SSH_CONNECTION", "TRAINER_PLAYER"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """The command, in this process and without a terminal."""

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["trainer", *map(str, args)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Ran(ending.value.code or 0, *capsys.readouterr())

    return run


@contextmanager
def ahead_of_other_tests():
    """Raise this process's priority for a while, if the user is allowed to.

    A test on a real terminal plays in real time, while other workers keep every core busy.
    The programs that the test starts inherit its priority.
    """
    if sys.platform == "win32":
        yield
        return
    before = os.getpriority(os.PRIO_PROCESS, 0)
    with suppress(PermissionError):
        os.setpriority(os.PRIO_PROCESS, 0, before - 15)
    try:
        yield
    finally:
        os.setpriority(os.PRIO_PROCESS, 0, before)


@contextmanager
def no_garbage_collection():
    """A full collection in a worker can take longer than the trainer waits for a fence's reply."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@pytest.fixture
def launch(home):
    """Start the installed command on a pty. With `ready`, wait for its ready screen."""
    word_shapes()  # The first call is slow, and must not fall into a timed card.
    with ahead_of_other_tests(), no_garbage_collection(), ExitStack() as windows:

        def launch(*args, ready=True, **options):
            window = windows.enter_context(Window(home, *args, **options))
            if ready:
                window.see("[?] rules")
            return window

        yield launch


@pytest.fixture
def drill(launch):
    """Start a drill with a deadline that no test runs into."""

    def drill(cards, *flags, **options):
        window = launch("drill", "--cards", cards, "--deadline", 60_000, *flags, **options)
        window.press("enter")
        return window

    return drill


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Games without `--seed` differ from each other, and are the same each time a test runs."""
    seeds = Random(0)
    monkeypatch.setattr("trainer.chance.SystemRandom", lambda: seeds)


@pytest.fixture
def clock(monkeypatch):
    """It is noon on Wednesday, June 12, 2024, until a test sets `clock.time`."""
    clock = SimpleNamespace(time=NOW)
    monkeypatch.setattr("trainer.storage.sessions.time", lambda: clock.time.timestamp())
    return clock
