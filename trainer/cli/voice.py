"""This module defines `trainer voice`.

Its work is done in `voice_commands`, which needs the extra.
"""

from pathlib import Path
from typing import Any

import click

from trainer.cli.activities import all_activities
from trainer.cli.flag_types import DECK
from trainer.cli.flags import as_json, examples, palette
from trainer.cli.group import CommandGroup
from trainer.cli.output import show
from trainer.cli.own_store import own_history, own_store
from trainer.errors import unknown
from trainer.voice.extra import require

PATH = click.Path(path_type=Path)


@click.group(cls=CommandGroup, epilog=examples("voice enroll", "drill --answer voice"))
def voice() -> None:
    """Teach the trainer your voice, to answer MINDJOB out loud."""


@voice.command(
    epilog=examples("voice enroll", "voice enroll --word red", "voice enroll --from takes")
)
@click.option(
    "--deck", type=DECK, multiple=True, metavar="NAME|FILE", help="Default: clean. Repeatable."
)
@palette
@click.option("--word", multiple=True, metavar="WORD", help="Redo only this word. Repeatable.")
@click.option(
    "--from",
    "folder",
    type=PATH,
    metavar="DIR",
    help="Take files named WORD_anything.wav, of any words.",
)
@click.option(
    "--model", type=PATH, metavar="DIR", help="Read the speech model from here, and fetch nothing."
)
def enroll(**flags: Any) -> int:
    """Say each word three times. It takes about a minute."""
    require()
    from trainer.cli import voice_commands

    with own_history(all_activities()) as history:
        return voice_commands.enroll(history, flags)


@voice.command(epilog=examples("voice hear take.wav --json"))
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@as_json
def hear(files: tuple[str, ...], json: bool) -> int:
    """Say which enrolled word each recording starts with, and when."""
    require()
    from trainer.cli import voice_commands
    from trainer.storage.voice import VoiceFolder

    with own_store() as store:
        return voice_commands.hear(VoiceFolder(store), files, as_json=json)


@voice.command(
    epilog=examples("voice microphone", "voice microphone USB", "voice microphone default")
)
@click.argument("name", required=False)
def microphone(name: str | None) -> None:
    """List the microphones, or choose one by a part of its name."""
    require()
    from trainer.cli import voice_commands
    from trainer.storage.voice import VoiceFolder

    with own_store() as store:
        voice_commands.choose_microphone(VoiceFolder(store), name)


@voice.command(epilog=examples("voice forget", "voice forget red"))
@click.argument("words", nargs=-1, metavar="[WORD]...")
def forget(words: tuple[str, ...]) -> None:
    """Delete what is kept of your voice: these words, or all."""
    from trainer.storage.voice import VoiceFolder, as_enrolled
    from trainer.ui.text import line
    from trainer.ui.words import count_of

    with own_store() as store:
        folder = VoiceFolder(store)
    asked = list(map(as_enrolled, words))
    known = folder.words()
    for word in asked:
        if word not in known:
            raise unknown("enrolled word", word, known)
    show([line(f"Deleted your takes of {count_of(folder.forget(asked), 'word')}.")])
