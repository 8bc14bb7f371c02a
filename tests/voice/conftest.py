import shutil

import pytest

from tests.rigs import sounds
from tests.rigs.microphone import VirtualMicrophone
from trainer.voice import encoder


@pytest.fixture(scope="session", autouse=True)
def model():
    return encoder.fetched() or encoder.fetch(lambda more: None)


@pytest.fixture
def enroll(run, tmp_path):
    def enroll(*words, flags=()):
        folder = tmp_path / "takes"
        folder.mkdir(exist_ok=True)
        for word in words:
            for take in range(3):
                sound = sounds.in_a_room(sounds.word(word.lower(), take), seed=take)
                (folder / f"{word}_{take}.wav").write_bytes(sounds.wav(sound))
        return run("voice", "enroll", "--from", folder, *flags)

    return enroll


@pytest.fixture
def microphone():
    if not shutil.which("pulseaudio"):
        pytest.skip("needs PulseAudio")
    with VirtualMicrophone() as plugged:
        yield plugged
