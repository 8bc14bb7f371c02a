"""Whether voice can be used here at all. This loads none of its libraries."""

import os
from importlib.util import find_spec

from trainer.errors import Refusal
from trainer.voice.installing import advice

LIBRARIES = ("numpy", "miniaudio", "onnxruntime", "huggingface_hub")


def installed() -> bool:
    return all(map(find_spec, LIBRARIES))


def require() -> None:
    if not installed():
        raise Refusal(advice())


def remote_note() -> str:
    if {"SSH_TTY", "SSH_CONNECTION", "SSH_CLIENT"} & os.environ.keys():
        return "Over ssh, the microphone would be the remote machine's."
    return ""
