import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.rigs.window import environment

ROOT = Path(__file__).parent.parent


def test_every_numbered_rule_is_cited_by_a_test_and_every_citation_is_a_rule():
    seeds = "".join(path.read_text() for path in ROOT.glob("seeds/*.md"))
    tests = "".join(path.read_text() for path in ROOT.glob("tests/*/**/test_*.py"))
    cited = re.findall(r'"(\w+)"', "".join(re.findall(r"mark\.rule\((.*)\)", tests)))
    assert set(cited) == set(re.findall(r"^\| ([MJ]\d+) ", seeds, re.MULTILINE)) != set()


def test_a_wheel_finds_its_decks_from_any_folder(tmp_path, home):
    source, site = tmp_path / "source", tmp_path / "site"
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "trainer", source / "trainer", ignore=skipped)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(site)
    script = (
        "from trainer.mindjob.decks.files import *; print(*built_in().values(), load('fr').title)"
    )
    env = environment(home, PYTHONPATH=str(site))
    out = subprocess.check_output([sys.executable, "-c", script], cwd=home, env=env, text=True)
    assert out.count(str(site / "trainer")) == 6
    assert len(list(site.glob("trainer/sound/clips/*.zip"))) == 8


def test_every_file_that_the_manual_or_the_source_names_exists():
    """The manual names source files, and docstrings name pages of the manual."""
    files = []
    for folder in ("trainer", "tests", "benchmarks", "seeds", "docs"):
        files += [path.as_posix() for path in (ROOT / folder).rglob("*")]
    named = set()
    for page in ROOT.glob("docs/*.md"):
        text = page.read_text(encoding="utf-8")
        named.update(re.findall(r"`([a-z_]+/[a-z_/]+\.(?:py|toml|md|txt))`", text))
    for source in ROOT.glob("trainer/**/*.py"):
        named.update(re.findall(r"docs/\w+\.md", source.read_text(encoding="utf-8")))
    assert {"app/loop.py", "docs/data.md"} <= named
    missing = [name for name in named if not any(file.endswith(f"/{name}") for file in files)]
    assert missing == []


def test_every_link_in_the_manual_leads_to_a_file_and_a_heading():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [
        (page, *link.partition("#")[::2])
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
        for link in re.findall(r"\]\(([^):]+)\)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 20
    for page, file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), (page.name, file)
        assert not anchor or anchor in anchors(target), (page.name, file, anchor)
