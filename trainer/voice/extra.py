"""This module checks whether the voice extra is installed, without importing its libraries."""

import os
from importlib.util import find_spec

from trainer.errors import Refusal

PYTHON = "3.13"
"""The newest Python for which onnxruntime has a wheel for Intel Macs. uv fetches it if needed."""


def advice() -> str:
    """Return the message that tells the player how to install the voice extra.

    The trainer is not on a package index, so the command installs it from its source folder. The
    command uses double quotes, because they mean the same in sh, cmd and PowerShell.
    """
    return (
        "Voice needs an extra. Get uv (https://docs.astral.sh/uv), and in the trainer's source "
        f'folder run: uv tool install --force --python {PYTHON} ".[voice]"'
    )


LIBRARIES = ("numpy", "miniaudio", "onnxruntime", "huggingface_hub")


def installed() -> bool:
    return all(map(find_spec, LIBRARIES))


def require() -> None:
    """Raise a `Refusal` that says how to install the voice extra, unless it is installed."""
    if not installed():
        raise Refusal(advice())


def over_ssh() -> bool:
    return bool({"SSH_TTY", "SSH_CONNECTION", "SSH_CLIENT"} & os.environ.keys())


def remote_note() -> str:
    """Return a warning about the microphone if the player is using ssh, and otherwise ""."""
    if over_ssh():
        return "Over ssh, the microphone would be the remote machine's."
    return ""
