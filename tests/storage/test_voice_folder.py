"""The folder of enrolled words. No voice library is needed."""

import os
import stat

import pytest

from tests.rigs.made import voice_folder
from trainer.storage.voice import FRAME_BYTES, Takes

RED = Takes.of("red", [bytes(FRAME_BYTES)])


@pytest.fixture
def folder(home):
    """The voice folder, under a umask that would let everybody read new files."""
    umask = os.umask(0o022)
    yield home / "voice"
    os.umask(umask)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.posix
@pytest.mark.parametrize(
    "write",
    [lambda voice: voice.keep(RED), lambda voice: voice.choose(microphone="USB")],
    ids=["takes", "choices"],
)
def test_only_the_owner_can_read_what_is_written(folder, write):
    write(voice_folder())
    [file] = folder.iterdir()
    assert (mode(folder), mode(file)) == (0o700, 0o600)


@pytest.mark.posix
@pytest.mark.parametrize("command", ["doctor", "voice forget blue"])
def test_what_an_earlier_release_left_open_to_others_is_closed_to_them(folder, run, command):
    voice_folder().keep(RED)
    voice_folder().choose(microphone="USB")
    (folder / "old.takes.damaged").write_bytes(b"frames")
    folder.chmod(0o755)
    for file in folder.iterdir():
        file.chmod(0o644)
    run(*command.split())
    assert (mode(folder), {mode(file) for file in folder.iterdir()}) == (0o700, {0o600})
    assert voice_folder().words() == {"red": RED}


@pytest.mark.posix
def test_a_file_elsewhere_that_is_linked_into_the_folder_keeps_its_mode(folder, tmp_path):
    voice_folder().keep(RED)
    (shared := tmp_path / "shared.json").write_text("{}")
    (folder / "choices.json").symlink_to(shared)
    voice_folder().words()
    assert mode(shared) == 0o644


def test_the_hidden_files_that_macos_puts_beside_takes_are_not_damaged_words(folder):
    voice_folder().keep(RED)
    (hidden := folder / "._red.takes").write_bytes(b"\x00\x05\x16\x07")
    voice = voice_folder()
    assert (voice.words(), voice.damaged) == ({"red": RED}, set())
    voice.set_damaged_aside()
    assert (voice.forget([]), list(folder.iterdir())) == (1, [hidden])
