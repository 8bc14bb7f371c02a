"""`make play` with a Python that is too old, and the advice on adding the voice extra."""

import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from trainer.voice import extra

ROOT = Path(__file__).parents[2]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
OLD_PYTHON = f"""#!/bin/sh
[ "$1" = -c ] || exec {sys.executable} "$@"
exec {sys.executable} -c "import sys; sys.version_info = (3, 9, 6); $2"
"""

pytestmark = pytest.mark.posix


def test_the_advice_installs_the_extra_from_the_folder_on_a_python_that_has_its_wheels(
    run, monkeypatch
):
    monkeypatch.setattr(extra, "LIBRARIES", ("no_such_library",))
    command = run("voice", "enroll").err.rpartition(": ")[2]
    assert shlex.split(command) == [
        *("uv", "tool", "install", "--force"),
        *("--python", "3.13", ".[voice]"),
    ]
    assert "voice" in EXTRAS
    assert command.strip() in " ".join(run("doctor").out.split())


@pytest.fixture
def make(tmp_path):
    if not shutil.which("make"):
        pytest.skip("needs make")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "old").write_text(OLD_PYTHON)
    (tmp_path / "old").chmod(0o755)

    def make(target, python):
        command = ["make", target, f"PYTHON={python}", "VENV=.venv"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return make


def test_make_says_which_python_it_needs_and_leaves_nothing_behind(make, tmp_path):
    refused = make("play", "./old")
    assert refused.returncode == 2
    assert "3.11 or later" in refused.stderr
    assert "PYTHON=" in refused.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.slow
def test_make_replaces_the_venv_of_an_old_python_and_keeps_a_good_one(make, tmp_path):
    (venv := tmp_path / ".venv/bin").mkdir(parents=True)
    (venv.parent / "pyvenv.cfg").touch()
    shutil.copy(tmp_path / "old", venv / "python")
    assert make(".venv/.python", sys.executable).returncode == 0
    assert (venv / "python").read_bytes() != OLD_PYTHON.encode()
    (venv.parent / ".python").unlink()
    (venv / "trainer").touch()
    assert make(".venv/.python", "./old").returncode == 0
    assert (venv / "trainer").exists()
