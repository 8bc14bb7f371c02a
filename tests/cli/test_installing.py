"""`make play` with a Python that is too old, and the advice on adding the voice extra."""

import shlex
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

from trainer.voice import extra, installing

ROOT = Path(__file__).parents[2]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
OLD_PYTHON = f"""#!/bin/sh
[ "$1" = -c ] || exec {sys.executable} "$@"
exec {sys.executable} -c "import sys; sys.version_info = (3, 9, 6); $2"
"""

pytestmark = pytest.mark.posix


@pytest.mark.parametrize(
    ("installer", "mark", "start"),
    [
        ("pip", "pyvenv.cfg", ["/my venv/python", "-m", "pip", "install"]),
        ("uv", "uv-receipt.toml", ["uv", "pip", "install", "--python", "/my venv/python"]),
        ("pip", "pipx_metadata.json", ["pipx", "inject", "mind-trainer"]),
        ("uv", "pipx_metadata.json", ["pipx", "inject", "mind-trainer"]),
    ],
)
def test_the_advice_installs_the_extras_libraries_in_the_way_that_the_trainer_was(
    run, tmp_path, monkeypatch, installer, mark, start
):
    (prefix := tmp_path / "mind-trainer").mkdir()
    (prefix / mark).touch()
    (prefix / "INSTALLER").write_text(f"{installer}\n")
    monkeypatch.setattr(installing, "distributions", lambda name: [PathDistribution(prefix)])
    monkeypatch.setattr(sys, "prefix", str(prefix))
    monkeypatch.setattr(sys, "executable", "/my venv/python")
    monkeypatch.setattr(extra, "LIBRARIES", ("no_such_library",))
    command = run("voice", "enroll").err.rpartition(": ")[2]
    assert shlex.split(command) == [*start, *EXTRAS["voice"]]
    assert command.strip() in run("doctor").out


@pytest.mark.parametrize(("minor", "warned"), [(14, False), (15, True)])
def test_a_python_without_a_wheel_of_onnxruntime_is_named(monkeypatch, minor, warned):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, minor, 0, "final", 0))
        advice = installing.advice()
    assert (f"no wheel for Python 3.{minor}" in advice) == warned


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
