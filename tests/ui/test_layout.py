"""Wrapping and tables."""

from hypothesis import given
from hypothesis import strategies as st

from trainer.ui.layout import grid, wrap
from trainer.ui.text import line


def plain(lines):
    return [row.plain for row in lines]


def test_lines_break_between_words_and_keep_their_styles():
    lines = wrap(line("Name the ", ("right color", "bold"), " fast"), width=14)
    assert plain(lines) == ["Name the right", "color fast"]
    assert [row.spans for row in lines] == [[(9, 14, "bold")], [(0, 5, "bold")]]


def test_a_word_that_is_too_long_is_split_and_wide_letters_count_twice():
    assert plain(wrap("a みどりいろ b", width=5)) == ["a", "みど", "りい", "ろ b"]


def test_an_indent_and_a_line_break_are_kept():
    assert plain(wrap("  one two\n\nthree", width=6)) == ["  one", "two", "", "three"]


@given(st.text("ab あ\u0301", min_size=1), st.integers(2, 12))
def test_wrapping_loses_only_spaces_and_every_line_fits(text, width):
    lines = wrap(text, width=width)
    assert "".join(plain(lines)).replace(" ", "") == text.replace(" ", "")
    assert max(row.cell_len for row in lines) <= width


def test_columns_are_aligned_and_no_line_ends_in_padding():
    rows = [["あか", "7", "x"], ["blue sky", "120"], [], ["", "", "last"]]
    assert plain(grid(rows, "<><")) == ["あか        7  x", "blue sky  120", "", " " * 15 + "last"]


def test_the_widest_of_the_wrapping_columns_gives_way_first():
    rows = [["1", "one two three four", "five six"]]
    assert plain(grid(rows, ">~~", width=23)) == ["1  one two     five six", "   three four"]
