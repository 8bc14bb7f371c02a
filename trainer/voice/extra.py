"""Whether voice can be used here, and how to add it. This loads none of its libraries."""

import os
from importlib.util import find_spec

from trainer.errors import Refusal

PYTHON = "3.13"
"""The newest for which onnxruntime has a wheel for Intel Macs. uv fetches it if it is missing."""


def advice() -> str:
    """The trainer is on no index, so the command installs it from its folder.

    Double quotes mean the same in sh, cmd and PowerShell.
    """
    return (
        "Voice needs an extra. Get uv (https://docs.astral.sh/uv), and in the trainer's source "
        f'folder run: uv tool install --force --python {PYTHON} ".[voice]"'
    )


LIBRARIES = ("numpy", "miniaudio", "onnxruntime", "huggingface_hub")


def installed() -> bool:
    return all(map(find_spec, LIBRARIES))


def require() -> None:
    if not installed():
        raise Refusal(advice())


def over_ssh() -> bool:
    return bool({"SSH_TTY", "SSH_CONNECTION", "SSH_CLIENT"} & os.environ.keys())


def remote_note() -> str:
    if over_ssh():
        return "Over ssh, the microphone would be the remote machine's."
    return ""
