"""What a terminal says about itself, and terminals that draw otherwise."""

import shutil

import pytest
from msgspec.structs import replace

from tests.rigs import made
from tests.rigs.eyes import play_drill
from tests.rigs.window import TRAINER, saved

NARROW, WIDE = b"\x1b[3;2R", b"\x1b[3;3R"


@pytest.mark.parametrize(("about", "warned"), [(NARROW, False), (WIDE, True)])
def test_doctor_and_the_ready_screen_measure_the_width_of_a_block(launch, about, warned):
    doctor = launch("doctor", ready=False, about=about, size=(200, 30))
    assert (doctor.ended(), "ambiguous-width" in doctor.text) == (0, warned)
    ready = launch("mind", about=about)
    ready.see("ambiguous-width" if warned else "Enter start")


def test_a_move_between_terminals_with_one_term_is_noticed_and_an_update_is_not(drill, home, run):
    for name, noticed in (
        (b"kitty(0.26)", False),
        (b"kitty(0.31)", False),
        (b"WezTerm 2024", True),
    ):
        window = drill(1, about=b"\x1bP>|" + name + b"\x1b\\" + NARROW)
        play_drill(window, 1)
        window.see("100% right")
        window.idle(0.3)
        assert ("another terminal" in run("stats", "drill").out) == noticed
    assert [each["terminal_program"] for each in saved(home)] == ["kitty", "kitty", "wezterm"]


def test_a_terminal_that_starts_to_tell_its_name_has_not_changed(home):
    old, new = (replace(made.drill(day, day), terminal="xterm-256color") for day in (2, 1))
    new.terminal_program = "kitty"
    assert not made.figures(made.keep(home, old, new), "drill").main_group.terminal_changed


@pytest.mark.skipif(not shutil.which("screen"), reason="needs GNU screen")
@pytest.mark.parametrize("term", ["xterm", "xterm-256color"])
def test_in_gnu_screen_colors_are_right_or_refused_and_the_screen_is_left_clean(launch, home, term):
    (sockets := home / "screen").mkdir(mode=0o700)
    script = f"{TRAINER} drill --cards 1 --deadline 60000; echo THE END; read _"
    env = {"TERM": term, "COLORTERM": "truecolor", "SCREENDIR": str(sockets)}
    window = launch(command=("screen", "-q", "-U", "sh", "-c", script), env=env, ready=False)
    try:
        if term == "xterm-256color":
            window.see("[?] rules")
            assert "ff8700" in {
                cell.bg for row in window.screen.buffer.values() for cell in row.values()
            }
            window.press("q")
        window.see("THE END")
        assert "? rules" not in window.text
        assert ("TERM=xterm-256color screen" in window.text.replace("\n", "")) == (term == "xterm")
    finally:
        window.press("ctrl-c", "enter")
        window.ended()
