"""The styles, and the lines of text that every screen is made of."""

from collections.abc import Iterable

from rich.text import Text

from trainer.terminal.size import WIDTH

# Mid-tones of the 256-color cube, which no theme remaps and which read on dark and on light.
ACCENT = "color(32)"
GOOD = "color(35)"
BAD = "color(167)"
GOLD = "color(172)"
FAINT = "color(244)"
BOLD = "bold"
KEY = f"bold {ACCENT}"
Part = str | Text | tuple[str, str]
"""A piece of a line: plain text, rich text, or (text, style). None is ever read as markup."""
Lines = list[Text]
BLANK = Text()


def line(*parts: Part) -> Text:
    return Text.assemble(*parts)


def faint(text: str) -> Text:
    return line((text, FAINT))


def joined(parts: Iterable[Part], between: str = "  ") -> Text:
    return line(*[piece for part in parts for piece in (between, part)][1:])


def pad_or_cut(part: Part, width: int) -> Text:
    text = line(part)
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def pack_into_lines(parts: Iterable[Part], between: str = "  ", width: int = WIDTH) -> Lines:
    """As many whole parts to a line as fit."""
    lines: Lines = []
    for part in map(line, parts):
        if lines and lines[-1].cell_len + len(between) + part.cell_len <= width:
            lines[-1] = line(lines[-1], between, part)
        else:
            lines.append(part)
    return lines


def cut_name(name: str, width: int) -> str:
    """A name, cut with an ellipsis if it is wider than this."""
    return pad_or_cut(name, width).plain.rstrip()
