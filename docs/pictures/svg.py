"""A terminal's cells as SVG. Block characters become rectangles, so that cards have no seams."""

from html import escape
from itertools import accumulate, groupby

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


def _size(rows):
    return len(rows[0]) * WIDTH + 2 * MARGIN, len(rows) * HEIGHT + 2 * MARGIN


def _window(left, rows, contents):
    width, height = _size(rows)
    yield f'<rect x="{left}" width="{width}" height="{height}" rx="8" fill="#{BACKGROUND}"/>'
    yield f'<g transform="translate({left + MARGIN} {MARGIN})">'
    yield from contents
    yield "</g>"


def _document(width, height, parts):
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {STYLE}>'
    return "\n".join([opening, *parts, "</svg>\n"])


def picture(*screens):
    """Screens side by side. Each is a list of rows of pyte cells."""
    width, height = _size(screens[0])
    parts = []
    for at, rows in enumerate(screens):
        drawn = ("".join(_row(y, cells)) for y, cells in enumerate(rows))
        parts += _window(at * (width + MARGIN), rows, drawn)
    return _document(len(screens) * (width + MARGIN) - MARGIN, height, parts)


def recording(frames, still):
    """A loop of `(screen, seconds)`, with no script, since GitHub runs none in a picture.

    A viewer that does not animate, or whose user asks for less motion, shows the screen `still`.
    A row that several frames share is written once.
    """
    ids, groups, rules = {}, [], []
    times_s = list(accumulate((seconds for _, seconds in frames), initial=0))
    shares = [f"{100 * at_s / times_s[-1]:.3f}%" for at_s in times_s]
    still_at = [rows for rows, _ in frames].index(still)
    for at, (rows, _) in enumerate(frames):
        drawn = filter(None, ("".join(_row(y, cells)) for y, cells in enumerate(rows)))
        uses = "".join(f'<use href="#r{ids.setdefault(row, len(ids))}"/>' for row in drawn)
        groups.append(f'<g class="frame" id="f{at}" opacity="{int(at == still_at)}">{uses}</g>')
        opacities = {"0%": 0, shares[at]: 1, shares[at + 1]: 0, "100%": 0}
        steps = "".join(f"{share}{{opacity:{opacity}}}" for share, opacity in opacities.items())
        rules.append(f"#f{at}{{animation-name:f{at}}}@keyframes f{at}{{{steps}}}")
    parts = [
        "<style>",
        f".frame{{animation:{times_s[-1]:.2f}s step-end infinite}}",
        "@media (prefers-reduced-motion:reduce){.frame{animation:none!important}}",
        *rules,
        "</style><defs>",
        *(f'<g id="r{number}">{row}</g>' for row, number in ids.items()),
        "</defs>",
        *_window(0, still, groups),
    ]
    return _document(*_size(still), parts)
