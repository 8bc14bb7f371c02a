"""What is drawn for screen readers, and for terminals with quirks."""

import os
import select

import pytest

from tests.rigs.eyes import COLORS, card_on, next_card
from trainer.terminal import receipts
from trainer.terminal.painter import BEGIN_FRAME, END_FRAME, Painter, chosen_entry
from trainer.terminal.size import Size
from trainer.ui.text import line


def at_the_pointer(window):
    """The rest of the cursor's row, if the cursor is just after a pointer."""
    cursor = window.screen.cursor
    row = window.text.split("\n")[cursor.y]
    return row[cursor.x :] if row[: cursor.x].endswith("› ") else ""


@pytest.mark.parametrize(
    ("command", "way"),
    [((), ("m",)), (("drill",), ("o",)), (("mind",), ("enter", "escape"))],
    ids=["home", "options", "pause"],
)
def test_the_cursor_follows_the_arrows_in_a_menu(launch, command, way):
    window = launch(*command, ready=bool(command))
    window.see("Enter")
    for key in way:
        window.choose(key, {"enter": "when you are ready", "m": "Play with"}.get(key, ""))
    first = window.until(lambda: at_the_pointer(window))[:8]
    window.press("down")
    window.until(lambda: at_the_pointer(window)[:8] not in ("", first))
    window.press("up")
    assert window.until(lambda: at_the_pointer(window)[:8] == first)


def test_the_mark_after_a_value_is_no_pointer_and_wide_letters_count_twice():
    page = [line("  Deck  ‹ clean ›  "), line("  Rules  none ›  x"), line("あか  › Slap")]
    assert (chosen_entry(page), chosen_entry(page[:2])) == ((2, 8), None)


def cells(window, marks):
    rows = window.screen.buffer.values()
    return [cell for row in rows for cell in row.values() if cell.data in marks]


def test_a_cards_full_blocks_have_their_ink_behind_them_and_its_half_blocks_do_not(drill):
    window = drill(1)
    next_card(window, 1)
    assert {cell.fg == cell.bg for cell in cells(window, "█")} == {True}
    assert {cell.fg == cell.bg for cell in cells(window, "▀▄")} == {False}


def test_so_have_those_of_a_printed_card(launch):
    window = launch("decks", "show", "clean", ready=False, size=(80, 60))
    assert window.ended() == 0
    assert {cell.fg == cell.bg != "default" for cell in cells(window, "█")} == {True}


def test_without_colors_a_block_gets_no_background():
    codes = Painter(colored=False, dumb=False).paint([line(("a█", "color(9)"))], Size(80, 24))
    assert codes.endswith("Ha█\x1b[K" + END_FRAME)


def test_a_frame_is_marked_to_be_shown_at_once_with_its_cursor():
    painter, page = Painter(colored=True, dumb=False), [line("› Play")]
    codes = painter.paint_and_point(page, Size(80, 24))
    assert codes == f"{BEGIN_FRAME}\x1b[2J\x1b[1;2H› Play\x1b[K\x1b[1;4H{END_FRAME}"
    assert painter.paint_and_point(page, Size(80, 24)) == ""


@pytest.mark.posix
def test_a_card_that_arrives_in_small_pieces_is_never_seen_in_part(drill, monkeypatch):
    window = drill(1)

    def read_a_little(timeout_s):
        if select.select([window._master], [], [], timeout_s)[0]:
            return os.read(window._master, 200)
        return b""

    def shows_ink():
        return any(cell.bg in COLORS for cell in cells(window, "▀▄█"))

    monkeypatch.setattr(window, "_read", read_a_little)
    window.see("card 1 of 1")
    window.until(shows_ink)
    assert card_on(window)


@pytest.mark.parametrize("command", ["drill", "doctor"])
def test_git_bash_without_a_console_is_told_how_to_get_one(run, monkeypatch, command):
    assert "enable_pcon" not in "".join(run(command)[1:])
    monkeypatch.setenv("MSYSTEM", "MINGW64")
    monkeypatch.setenv("TERM_PROGRAM", "mintty")
    assert "MSYS=enable_pcon mintty" in "".join(run(command)[1:])


def test_frames_do_not_pile_up_on_a_slow_link_and_leave_nothing_for_the_shell(launch):
    window = launch("mind", "--level", 6, "--seed", 1, replies=(0.15,))
    window.choose("enter", "when you are ready")
    window.idle(0.4)
    window.press("ctrl-c")
    window.ended()
    assert 1 <= window.output.count(receipts.REQUEST.encode()) <= 7
    assert window.left_for_the_shell() == b""
