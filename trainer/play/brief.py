"""What an activity says about itself on its ready screen."""

from collections.abc import Sequence

from msgspec import Struct
from rich.text import Text

from trainer.terminal.painter import HEIGHT, Page
from trainer.ui import layout
from trainer.ui.layout import wrapped
from trainer.ui.text import BAD, BLANK, GOLD, Lines, flowed


class Brief(Struct, frozen=True):
    title: str
    detail: str
    body: Lines
    key_rows: Sequence[Text]


def ready_page(
    brief: Brief, keys: Sequence[tuple[str, str]], *, notes: Sequence[str], refusal: str
) -> Page:
    """The game's own keys stand at the foot of the body, above those of this screen."""
    banner = wrapped(refusal, BAD)[:3] or flowed((n, f"bold {GOLD}") for n in notes if n)
    crowded = len(brief.body) + len(banner) + len(brief.key_rows) >= HEIGHT - 4
    foot = [*banner, *[BLANK] * (not crowded), *brief.key_rows]
    room = HEIGHT - 4 - len(foot)
    text = brief.body if len(brief.body) <= room else [row for row in brief.body if row]
    body = [*layout.exactly(room, [*[BLANK] * (len(text) < room - 1), *text]), *foot]
    return layout.frame(layout.heading(brief.title, brief.detail), body, layout.keys(*keys))
