"""Menus, pauses and pages of text have a character behind them, who never costs them any text."""

import pytest

from tests.rigs import virtual
from tests.rigs.histories import day, met
from tests.rigs.reading import after, rows, without_pixels, words
from trainer.cast.host import with_host
from trainer.terminal.size import Size, page_size
from trainer.ui.felt import PLUM
from trainer.ui.layout import center_block
from trainer.ui.menus import listing
from trainer.ui.page import ROOM, TABLE, Host, room_in
from trainer.ui.text import BLANK, line

WINDOWS = [(80, 23), (80, 24), (100, 30), (112, 37), (140, 45)]
LONG_REMARK = "This remark is so long that it takes three rows of the bubble. " * 2


def room_of(window):
    return room_in(page_size(Size(*window)), [BLANK])


def body_of(width, height):
    return center_block([line(f"<{row}".ljust(width - 1, "x"), ">") for row in range(height)])


def text_of(lines):
    return "\n".join(row.plain for row in lines)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("width", [10, TABLE.width, TABLE.width + 1, ROOM.width])
def test_a_body_of_any_size_stays_whole_and_one_as_low_as_a_table_keeps_the_remark(window, width):
    room = room_of(window)
    for height in range(1, room.height + 2):
        body = body_of(width, height)
        drawn = with_host(Host("Bolt", LONG_REMARK, PLUM, airy=True), body, room)
        assert len(drawn) <= room.height + 1
        assert max(row.cell_len for row in drawn) <= room.width
        said = rows(without_pixels(text_of(drawn)))
        assert said[-height:] == rows(body)
        if height <= TABLE.height:
            assert words(said[:-height]) == LONG_REMARK.strip()


def test_the_largest_body_for_a_table_lies_on_the_cloth_from_end_to_end():
    drawn = with_host(Host("Bolt", felt=PLUM), body_of(*TABLE), ROOM)
    corners = [(row, row.plain.index(end)) for row in drawn if "<" in row.plain for end in "<>"]
    assert len(corners) == 2 * TABLE.height
    for row, x in corners:
        [style] = (span.style for span in row.spans if span.start <= x < span.end)
        assert style.endswith(f"on color({PLUM.cloth})")


def test_a_picture_that_starts_with_colored_blanks_keeps_them():
    card = line(("      ", "on color(226)"), "RED")
    drawn = with_host(Host("Cog"), [card], room_of((140, 45)))
    [row] = (row for row in drawn if "RED" in row.plain)
    assert [end - start for start, end, style in row.spans if style == "on color(226)"] == [6]


def test_a_large_window_has_a_larger_face_and_table_in_its_middle():
    def extent(window):
        drawn = with_host(Host("Dial"), body_of(10, 3), room_of(window))
        used = [at for at, row in enumerate(drawn) if row.plain.strip()]
        return used[0], used[-1] + 1 - used[0], max(len(row.plain.strip()) for row in drawn)

    _, small_height, small_width = extent((80, 24))
    top, height, width = extent((140, 45))
    assert (height > 1.5 * small_height, width > 1.25 * small_width) == (True, True)
    assert abs(2 * top + height - room_of((140, 45)).height) <= 1


def test_a_centered_list_stays_in_place_as_the_pointer_moves():
    names = [["Yes"], ["The longest entry"], ["界界"]]
    lists = [text_of(center_block(listing(names, at, 5))) for at in range(3)]
    assert len({text.replace("›", " ") for text in lists}) == 1


@pytest.mark.parametrize("kind", ["mind", "mindjob", "drill", "puzzles", "slap"])
def test_a_pause_looks_the_same_whatever_was_dealt_and_nothing_on_it_moves(home, kind):
    def script(terminal):
        yield from (1, "enter", "enter", (100, "escape"), 1)
        pages = len(terminal.pages)
        yield 60_000
        assert len(set(terminal.pages[pages - 1 :])) == 1

    first, second = (virtual.play(home, script, f"{kind} --seed {seed}").text for seed in (1, 2))
    assert first.startswith("PAUSED")
    assert "▄" in first
    assert first.endswith("Esc resume   ? rules   q quit")
    assert first == second


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize(
    ("keys", "remark"),
    [
        ("t", "The same test every day, to show how you change."),
        ("t s up", "Another day."),
        ("@mindjob_more enter", "Try any stage. A loss far above your own costs nothing."),
        ("@mindjob_more enter down", "Your own table, with every option."),
        ("@progress enter", "I keep notes on everything."),
    ],
)
def test_a_host_speaks_about_what_the_pointer_is_at(keys, remark):
    day(met(1, days_ago=1), games="mindjob", minutes=5, players={"mindjob": 4})
    assert words(after(keys)[2:]).startswith(remark)
