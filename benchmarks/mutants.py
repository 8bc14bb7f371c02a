"""Mutation testing: how many small changes of meaning, in figures and advice, no test notices.

`make bench NAME=mutants ARGS="SEED COUNT"` tries a sample against the whole suite, and further
arguments go to pytest. It needs the libraries that `make test` installs.

Every change goes into one temporary copy of the project, behind a switch. Each test runs once with
all surviving changes on. If it fails, and passes with none, bisection finds those that it notices.
A survivor may alter nothing, or have been hidden by another change, so read each one. Constants
that are set on import are not changed.
"""

import ast
import gc
import os
import pkgutil
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from importlib import import_module
from itertools import groupby, zip_longest
from multiprocessing import RawArray, RawValue, get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from benchmarks.report import Report

ROOT = Path(__file__).parent.parent
TARGET, WORKERS = 0.1, 2
ADVICE = (
    "breakdown figures form goal history ladder mistakes reasons remedies returns verdict"
    " weak_spots"
)
SCOPE = (
    "progress/*.py",
    "home/*.py",
    "ui/*chart*.py",
    "mind/timing/*.py",
    "mind/coach/words.py",
    "mind*/*/report.py",
    *(f"mind*/**/{name}.py" for name in ADVICE.split()),
)
NEAREST_FIRST = ("progress", "home", "ui", "mind", "mindjob", "screens", "app", "cli")
SWITCHES = "import os\n_ON = set(map(int, os.environ.get('MUTANTS', '').split()))\n"

PAIRS = (
    *((ast.Lt, ast.Gt), (ast.LtE, ast.GtE), (ast.Eq, ast.NotEq), (ast.In, ast.NotIn)),
    *((ast.Is, ast.IsNot), (ast.And, ast.Or), (ast.Add, ast.Sub), ("min", "max"), ("any", "all")),
)
OPPOSITE = dict(PAIRS) | {b: a for a, b in PAIRS} | {ast.Div: ast.Mult, "reversed": "iter"}


class Change(NamedTuple):
    """One expression of a module, and what it is turned into."""

    path: Path
    module: ast.Module
    node: ast.expr
    into: ast.expr

    def __str__(self) -> str:
        before, after = map(ast.unparse, (self.node, self.into))
        return f"{self.path}:{self.node.lineno}  {before}  ->  {after}"


def mutated(node: ast.AST) -> ast.expr | None:
    """The expression with its meaning turned around, if there is a way to do that."""

    def but(**fields: object) -> ast.expr:
        vars(other := copy(node)).update(fields)
        return other

    match node:
        case ast.Compare(ops=[*first, last]):
            return but(ops=[*first, OPPOSITE[type(last)]()])
        case ast.BoolOp(op=op) | ast.BinOp(op=op) if type(op) in OPPOSITE:
            return but(op=OPPOSITE[type(op)]())
        case ast.UnaryOp(ast.Not() | ast.USub(), operand) if type(operand) is not ast.Constant:
            return operand
        case ast.IfExp(_, body, orelse):
            return but(body=orelse, orelse=body)
        case ast.Call(ast.Name("sorted"), _, keywords):
            upward = [keyword for keyword in keywords if keyword.arg != "reverse"]
            downward = [*upward, ast.keyword("reverse", ast.Constant(True))]
            return but(keywords=downward if upward == keywords else upward)
        case ast.Call(ast.Name(name)) if name in OPPOSITE:
            return but(func=ast.Name(OPPOSITE[name]))
        case ast.Subscript(_, ast.Slice(ast.UnaryOp(ast.USub(), count), None, None), ast.Load()):
            return but(slice=ast.Slice(upper=count))
        case ast.Subscript(_, ast.UnaryOp(ast.USub(), ast.Constant(1)), ast.Load()):
            return but(slice=ast.Constant(0))
    return None


def possible_changes() -> Iterator[Change]:
    for path in sorted({path for pattern in SCOPE for path in ROOT.glob(f"trainer/{pattern}")}):
        module = ast.parse(path.read_text())
        functions = (n for n in ast.walk(module) if isinstance(n, ast.FunctionDef | ast.Lambda))
        for node in dict.fromkeys(node for function in functions for node in ast.walk(function)):
            if into := mutated(node):
                yield Change(path.relative_to(ROOT), module, node, into)


class Switching(ast.NodeTransformer):
    """Puts `changed if NUMBER in _ON else original` in the place of each expression."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self._changes = {change.node: (at, change.into) for at, change in enumerate(changes)}

    def visit(self, node: ast.AST) -> ast.AST:
        if node not in self._changes:
            return self.generic_visit(node)
        number, into = self._changes[node]
        switch = ast.parse(f"{number} in _ON", mode="eval").body
        return ast.IfExp(switch, self.visit(into), self.generic_visit(node))


def write_copy(folder: Path, changes: Sequence[Change]) -> None:
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv*", "*cache*"))
    (folder / "trainer/switches.py").write_text(SWITCHES)
    for path, module in {change.path: change.module for change in changes}.items():
        module.body.insert(1, ast.parse("from trainer.switches import _ON").body[0])
        (folder / path).write_text(ast.unparse(Switching(changes).visit(module)))


class Hunt:
    """A pytest plugin that runs the tests in forks of itself, so that no trial affects the next."""

    def __init__(self, count: int) -> None:
        self.noticed = RawArray("b", count)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        for module in pkgutil.walk_packages(import_module("trainer").__path__, "trainer."):
            with suppress(ImportError, AssertionError):  # of another platform, or an extra
                if not module.name.endswith("__main__"):
                    import_module(module.name)
        gc.freeze()  # or each fork's first collection would copy all of the memory
        by_file = groupby(sorted(session.items, key=distance), lambda test: test.path)
        files, taken = [list(tests) for _, tests in by_file], get_context("fork").Value("i")

        def work() -> None:
            while not all(self.noticed):
                with taken.get_lock():
                    at, taken.value = taken.value, taken.value + 1
                if at >= len(files):
                    return
                self._try(files[at])

        workers = [get_context("fork").Process(target=work) for _ in range(WORKERS)]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()
        return True

    def _try(self, tests: list[pytest.Item]) -> None:
        while alive := [at for at, noticed in enumerate(self.noticed) if not noticed]:
            if not (tests := tests[passing(tests, alive) :]):
                return
            test = tests.pop(0)
            if passing([test], []):
                self._bisect(test, alive)
            else:
                print(f"       left out, since it fails with no change: {test.nodeid}", flush=True)

    def _bisect(self, test: pytest.Item, suspects: list[int]) -> None:
        for half in (suspects[::2], suspects[1::2]):
            if (half := [at for at in half if not self.noticed[at]]) and not passing([test], half):
                if half[1:]:
                    self._bisect(test, half)
                elif not passing([test], half):  # twice, since a test on the real clock can flake
                    self.noticed[half[0]] = True
                    print(f"       {half[0]:3} is noticed by {test.nodeid[:85]}", flush=True)


def distance(test: pytest.Item) -> tuple[bool, int]:
    """Tests on a pty come last, since they take long to fail."""
    folders = (*NEAREST_FIRST, test.path.parent.name)
    return "launch" in getattr(test, "fixturenames", ()), folders.index(folders[-1])


def passing(tests: Sequence[pytest.Item], on: Sequence[int]) -> int:
    """How many of the tests pass before one fails, with these changes on."""
    passed = RawValue("i")

    def run(folder: str) -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        os.environ.update(MUTANTS=" ".join(map(str, on)), PYTEST_DEBUG_TEMPROOT=folder)
        import_module("trainer.switches")._ON.update(on)
        for test, following in zip_longest(tests, tests[1:]):
            test.ihook.pytest_runtest_protocol(item=test, nextitem=following)
            if test.session.testsfailed:
                return
            passed.value += 1

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (trial := get_context("fork").Process(target=run, args=[folder])).start()
        trial.join()
    return passed.value


def survivors(changes: Sequence[Change], tests: Sequence[str]) -> list[str]:
    names, hunt = [str(change) for change in changes], Hunt(len(changes))
    with TemporaryDirectory() as temporary:
        write_copy(folder := Path(temporary, "project"), changes)
        os.chdir(folder)
        os.environ["PYTHONPATH"] = sys.path[0] = str(folder)
        code = pytest.main(["-qq", "--tb=no", "--assert=plain", "--capture=sys", *tests], [hunt])
        os.chdir(ROOT)
    if code != pytest.ExitCode.OK:
        sys.exit("The tests could not be collected.")
    return [f"{at:3} {name}" for at, name in enumerate(names) if not hunt.noticed[at]]


def sample(possible: Sequence[Change], seed: int, count: int) -> list[Change]:
    """A seeded sample, with at most one change on a line, since two there can cancel each other."""
    shuffled = Random(seed).sample(possible, len(possible))
    by_line: dict[tuple[Path, int], Change] = {}
    for change in shuffled:
        by_line.setdefault((change.path, change.node.lineno), change)
    return list(by_line.values())[:count]


def main(seed: str = "1", count: str = "100", *tests: str) -> None:
    possible = list(possible_changes())
    left = survivors(changes := sample(possible, int(seed), int(count)), tests)
    with Report() as report:
        for survivor in left:
            report.note(survivor)
        share = len(left) / len(changes)
        told = f"{len(left)} of {len(changes)} changes survive, drawn from {len(possible):,}"
        report.target(share < TARGET, f"{told}: {share:.1%} (under {TARGET:.0%})")


if __name__ == "__main__":
    main(*sys.argv[1:])
