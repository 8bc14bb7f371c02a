"""The command that adds the voice extra to this very installation.

The trainer is on no index, and the folder that it came from may be gone. So the command names the
extra's libraries, and never the trainer.
"""

import shlex
import sys
from importlib.metadata import distributions
from pathlib import Path
from subprocess import list2cmdline

NAME = "mind-trainer"
LIBRARIES = ("huggingface-hub>=1.1", "miniaudio>=1.61", "numpy>=1.26", "onnxruntime>=1.20")
"""The extra, as pyproject.toml declares it."""
NEWEST_PYTHON = (3, 14)
"""The newest for which onnxruntime is known to have a wheel."""


def advice() -> str:
    told = "Voice needs an extra."
    if sys.version_info[:2] <= NEWEST_PYTHON:
        return f"{told} Add it with: {command()}"
    own, newest = ("{}.{}".format(*version) for version in (sys.version_info, NEWEST_PYTHON))
    return (
        f"{told} Its onnxruntime had no wheel for Python {own} when this version was made, so "
        f"install the trainer with Python {newest}. If it has one by now: {command()}"
    )


def command() -> str:
    # Double quotes mean the same in sh, cmd and PowerShell.
    libraries = " ".join(f'"{library}"' for library in LIBRARIES)
    python = (
        list2cmdline([sys.executable]) if sys.platform == "win32" else shlex.quote(sys.executable)
    )
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx inject {Path(sys.prefix).name} {libraries}"
    if any((own.read_text("INSTALLER") or "").strip() == "uv" for own in distributions(name=NAME)):
        return f"uv pip install --python {python} {libraries}"
    return f"{python} -m pip install {libraries}"
