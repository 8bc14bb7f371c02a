"""A terminal's cells as SVG. Block characters become rectangles, so that cards have no seams."""

from html import escape
from itertools import groupby

WIDTH, HEIGHT, MARGIN = 9, 18, 12
BACKGROUND, FOREGROUND = "1a1a1a", "e5e5e5"
STYLE = 'font-family="DejaVu Sans Mono, monospace" font-size="15" shape-rendering="crispEdges"'
BLOCKS = {"▀": (0, 0.5)} | {block: (1 - n / 8, n / 8) for n, block in enumerate("▁▂▃▄▅▆▇█", 1)}
"""The top and the height of each, as shares of a cell."""


def _colors(cell):
    ink = FOREGROUND if cell.fg == "default" else cell.fg
    paper = BACKGROUND if cell.bg == "default" else cell.bg
    return (paper, ink) if cell.reverse else (ink, paper)


def _rectangle(x, y, columns, rows, color):
    size = f'width="{columns * WIDTH}" height="{rows * HEIGHT:g}"'
    return f'<rect x="{x * WIDTH}" y="{y * HEIGHT:g}" {size} fill="#{color}"/>'


def _row(y, cells):
    x = 0
    for (ink, paper, bold, block), run in groupby(
        cells, lambda c: (*_colors(c), c.bold, BLOCKS.get(c.data))
    ):
        text = "".join(cell.data for cell in run)
        if paper != BACKGROUND:
            yield _rectangle(x, y, len(text), 1, paper)
        if block:
            yield _rectangle(x, y + block[0], len(text), block[1], ink)
        elif text.strip():
            places = " ".join(str((x + at) * WIDTH) for at, c in enumerate(text) if c != " ")
            look = f'fill="#{ink}"' + ' font-weight="bold"' * bold
            letters = escape(text.replace(" ", ""))
            yield f'<text x="{places}" y="{y * HEIGHT + 14}" {look}>{letters}</text>'
        x += len(text)


def picture(*screens):
    """Screens side by side. Each is a list of rows of pyte cells."""
    width, height = len(screens[0][0]) * WIDTH + 2 * MARGIN, len(screens[0]) * HEIGHT + 2 * MARGIN
    box = f"0 0 {len(screens) * (width + MARGIN) - MARGIN} {height}"
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {STYLE}>']
    for at, rows in enumerate(screens):
        left = at * (width + MARGIN)
        parts.append(
            f'<rect x="{left}" width="{width}" height="{height}" rx="8" fill="#{BACKGROUND}"/>'
        )
        parts.append(f'<g transform="translate({left + MARGIN} {MARGIN})">')
        parts += ["".join(_row(y, cells)) for y, cells in enumerate(rows)]
        parts.append("</g>")
    return "\n".join([*parts, "</svg>\n"])
