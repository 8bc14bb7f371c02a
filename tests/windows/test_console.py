"""The trainer on a Windows console of 80×24. `make test-windows` runs these under Wine."""

import subprocess
import sys

import pytest

from tests.rigs import made
from tests.rigs.console import MAIN, opened
from tests.rigs.eyes import next_card, play_drill
from tests.rigs.window import environment, saved

AS_WINDOWS_WOULD = """
import os, signal, threading, time
from trainer.terminal import windows
routines = []
register = windows._kernel.SetConsoleCtrlHandler
noting = lambda routine, add: (routines.append(routine), register(routine, add))
windows._kernel.SetConsoleCtrlHandler = noting
def once(name, act):
    while not os.path.exists(os.environ["TRAINER_HOME"] + "/" + name):
        time.sleep(0.01)
    act()
close = lambda: (routines[0](2), os._exit(99))
for way in (("close", close), ("break", lambda: signal.raise_signal(signal.SIGBREAK))):
    threading.Thread(target=once, args=way, daemon=True).start()
"""
"""Wine has no window to close and cannot send Ctrl-Break, so this does what Windows then does."""
NOTING_MODES = """
import os
from trainer.terminal import windows
set_mode = windows._kernel.SetConsoleMode
def noting(handle, mode):
    with open(os.environ["TRAINER_HOME"] + "/modes", "a") as modes:
        print(mode, file=modes)
    return set_mode(handle, mode)
windows._kernel.SetConsoleMode = noting
"""
LEGACY = "from trainer.terminal import windows; windows.is_legacy = lambda: True\n"


def outcomes(home):
    return [trial["outcome"] for trial in saved(home)[0]["trials"]]


def trainer(home, *args, **streams):
    return subprocess.Popen(
        [sys.executable, "-m", "trainer", *args],
        env=environment(home),
        stderr=subprocess.PIPE,
        **streams,
    )


def test_a_drill_is_played_in_80_columns_paused_with_escape_and_saved(drill, home):
    size = "import os, sys; sys.exit(os.get_terminal_size().columns)"
    with opened("CONOUT$", "wb") as screen:
        assert subprocess.call([sys.executable, "-c", size], stdout=screen) == 80
    window = drill(3)
    play_drill(window, 2, miss=[2])
    next_card(window, 3)
    window.choose("escape", "PAUSED")
    window.press("enter")
    play_drill(window, 1, first=4)
    window.see("67% right")
    window.press("q")
    assert window.ended() == 0
    assert (outcomes(home), saved(home)[0]["clock"]) == (
        ["correct", "wrong", "void", "correct"],
        "fence",
    )


WAYS_OUT = {
    "Ctrl-C": (lambda window: window.press("ctrl-c"), {130}),
    "Ctrl-C in an endless paste": (lambda window: window.send("\x1b[200~abc\x03"), {130}),
    "Ctrl-Break": (lambda window: (window.home / "break").touch(), {149}),
    "closing the window": (lambda window: (window.home / "close").touch(), {99, 149}),
}


@pytest.mark.parametrize(("leave", "codes"), WAYS_OUT.values(), ids=WAYS_OUT)
def test_every_way_out_saves(drill, home, leave, codes):
    window = drill(5, command=(AS_WINDOWS_WOULD + MAIN,))
    play_drill(window, 1)
    next_card(window, 2)
    leave(window)
    assert window.ended() in codes
    assert outcomes(home) == ["correct", "void"]


def test_a_session_file_that_is_open_elsewhere_loses_nothing(drill, home):
    window = drill(2)
    play_drill(window, 1)
    next_card(window, 2)
    with next((home / "sessions").glob("*.json")).open("rb"):
        play_drill(window, 1, first=2)
        window.see("100% right")
    [session] = made.keep(home).sessions()
    assert (session.completed, len(saved(home))) == (True, 2)


def test_the_legacy_console_is_refused_by_name(launch):
    window = launch("drill", command=(LEGACY + MAIN,), ready=False)
    assert (window.ended(), b"legacy console" in window.output) == (2, True)


def test_printed_colors_are_all_256_and_the_consoles_mode_is_put_back(launch):
    window = launch("decks", "show", "clean", command=(NOTING_MODES + MAIN,), ready=False)
    assert window.ended() == 0
    *_, during, after = map(int, (window.home / "modes").read_text().split())
    assert (during, b"48;5;" in window.output) == (after | 5, True)


def test_output_to_nul_is_no_terminal(home):
    with opened("CONIN$", "rb") as keys:
        process = trainer(home, stdin=keys, stdout=subprocess.DEVNULL)
        assert (process.communicate()[1], process.returncode) == (b"", 0)


def test_a_file_gets_every_symbol(home, tmp_path):
    made.keep(home, made.drill())
    with (tmp_path / "out").open("wb") as file:
        trainer(home, "stats", "--details", stdout=file).communicate()
    assert "■" in (tmp_path / "out").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["export drill", "history", "review --json", "rules"])
def test_output_into_a_closed_pipe_ends_quietly(home, command):
    made.keep(home, made.drill(cards=600))
    with trainer(home, *command.split(), stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
