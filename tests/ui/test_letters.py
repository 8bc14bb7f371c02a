import pyfiglet
import pytest

from trainer.ui.letters import FONTS, ROWS, Font


@pytest.mark.parametrize("name", FONTS)
def test_every_letter_is_cut_out_as_pyfiglet_parses_it(name):
    ours, theirs = Font(name), pyfiglet.FigletFont(name)
    assert len(theirs.chars) > 1000
    for code, glyph in theirs.chars.items():
        rows = [row.replace(theirs.hardBlank, " ") for row in glyph[:ROWS]]
        if "".join(rows).strip():
            assert ours.rows_of(chr(code)) == rows, hex(code)


def test_a_letter_that_the_font_lacks_has_no_rows():
    assert Font("mono9").rows_of("赤") is None
