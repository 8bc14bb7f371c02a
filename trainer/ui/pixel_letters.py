"""This module draws text as sprites.

The small font has capitals and digits, and the bold font has only digits.
"""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from trainer.ui.canvas import Sprite

Font = Literal["small", "bold"]
GAPS: dict[Font, str] = {"small": ".", "bold": ".."}


@lru_cache(maxsize=512)
def lettering(text: str, color: int, font: Font = "small") -> Sprite:
    """Return the text as a sprite.

    A font can have one narrower glyph for a whole text, such as "100".
    """
    glyphs = _fonts()[font]
    pieces = [text] if text in glyphs else list(text)
    rows = zip(*(glyphs[piece].split() for piece in pieces), strict=True)
    return Sprite.from_art("\n".join(GAPS[font].join(row) for row in rows), {"#": color})


def can_letter(text: str) -> bool:
    """Return whether the small font has every character of the text."""
    return set(text) <= _fonts()["small"].keys()


@cache
def _fonts() -> dict[str, dict[str, str]]:
    data = files("trainer.ui").joinpath("pixel_letters.toml").read_text(encoding="utf-8")
    return tomllib.loads(data)
