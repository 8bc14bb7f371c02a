import pytest

from tests.rigs.hearing import VirtualDevice
from trainer.storage.sound import SoundChoices


@pytest.fixture
def device(monkeypatch):
    for name in ("SSH_TTY", "SSH_CLIENT"):
        monkeypatch.delenv(name, raising=False)
    return VirtualDevice().install(monkeypatch)


@pytest.fixture
def sound_on(home, device):
    SoundChoices.change(home, on=True)
