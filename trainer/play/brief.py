"""What an activity says about itself on its ready screen."""

from collections.abc import Sequence

from msgspec import Struct
from rich.text import Text

from trainer.ui.text import Lines


class Brief(Struct, frozen=True):
    title: str
    detail: str
    body: Lines
    key_rows: Sequence[Text]
