"""The advice on adding the voice extra."""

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
