"""Pixels and text on a canvas, as a terminal shows them."""

import pyte
import pytest

from trainer.terminal.painter import Painter
from trainer.terminal.size import Size
from trainer.ui.canvas import Canvas, Sprite

RED, BLUE, WHITE = 196, 21, 231


@pytest.fixture(autouse=True)
def colors(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")


def cells(canvas):
    """The first row on a terminal, as (character, ink, paper)."""
    screen = pyte.Screen(20, 3)
    pyte.Stream(screen).feed(Painter(colored=True, dumb=False).paint(canvas.lines(), Size(20, 3)))
    return [screen.buffer[0][x + 1][:3] for x in range(canvas.width)]


def test_a_cell_shows_two_pixels_and_a_clear_pixel_shows_the_terminal():
    canvas = Canvas(3, 1)
    canvas.draw(0, 0, Sprite.from_art("rr. b.b", {"r": RED, "b": BLUE}))
    assert cells(canvas) == [
        ("▄", "0000ff", "ff0000"),
        ("▀", "ff0000", "default"),
        ("▄", "0000ff", "default"),
    ]


def test_text_reads_on_the_pixels_under_it_whatever_the_theme():
    canvas = Canvas(3, 1)
    canvas.fill(0, 0, 1, 2, BLUE)
    canvas.fill(1, 0, 1, 2, WHITE)
    canvas.write(0, 0, "abc")
    assert cells(canvas) == [
        ("a", "ffffff", "0000ff"),
        ("b", "000000", "ffffff"),
        ("c", "default", "default"),
    ]


def test_later_pixels_cover_text_and_nothing_is_drawn_outside():
    canvas = Canvas(4, 1)
    canvas.write(-1, 0, "abcdefg")
    canvas.fill(2, -5, 1, 20, RED)
    assert [row.plain for row in canvas.lines()] == ["bc e"]


def test_a_wide_character_that_is_half_covered_does_not_shift_the_row():
    canvas = Canvas(7, 1)
    canvas.write(0, 0, "山田花x")
    canvas.write(1, 0, "-")
    canvas.write(4, 0, "-")
    assert canvas.lines()[0].plain == " -田- x"


def test_without_colors_only_light_pixels_are_drawn(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    canvas = Canvas(4, 1)
    canvas.draw(0, 0, Sprite.from_art("wwbb wbwb", {"w": WHITE, "b": BLUE}))
    assert canvas.lines()[0].plain == "█▀▄"
