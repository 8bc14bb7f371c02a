"""This module collects faults in the small state files, so that the player can be told.

A damaged `practice.json` must not stop a game, so the code that finds a fault does not raise. It
reports the fault here, much as to a logger. The command prints the faults on stderr, and the screen
shows one as its notice.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum
from pathlib import Path

from msgspec import Struct


class Trouble(IntEnum):
    """The kinds of fault that a file can have. A lower number is more urgent."""

    NOT_SAVED = 1
    DAMAGED = 2
    NOT_READ = 3
    REPAIRED = 4


class FileFault(Struct, frozen=True):
    """One thing that went wrong with one file."""

    trouble: Trouble
    path: Path
    message: str
    """This is the full description of the fault, including the file's path."""
    notice: str
    """A description that fits on one row of the screen. If it is empty, nothing is shown."""


class FaultLog:
    """A log of the faults that have been found and have not been corrected since."""

    def __init__(self) -> None:
        self._faults: dict[tuple[Trouble, Path], FileFault] = {}
        self.on_change: Callable[[], None] = lambda: None

    @property
    def faults(self) -> list[FileFault]:
        """The faults, most urgent first. Among equally urgent faults, the latest comes first."""
        latest_first = reversed(self._faults.values())
        return sorted(latest_first, key=lambda fault: fault.trouble)

    def add(self, fault: FileFault) -> None:
        if fault.trouble is Trouble.NOT_SAVED:
            # Each lost change is a new fault, even in the same file, so it becomes the latest.
            self._faults.pop((fault.trouble, fault.path), None)
        self._faults[fault.trouble, fault.path] = fault
        self.on_change()

    def remove(self, trouble: Trouble, path: Path) -> None:
        if self._faults.pop((trouble, path), None):
            self.on_change()


_open_log: ContextVar[FaultLog | None] = ContextVar("open_log", default=None)


@contextmanager
def fault_log() -> Iterator[FaultLog]:
    """Collect the faults that are reported within this block. Nested blocks share one log."""
    log = _open_log.get() or FaultLog()
    token = _open_log.set(log)
    try:
        yield log
    finally:
        _open_log.reset(token)


def report(fault: FileFault) -> None:
    """Add a fault to the open log. Outside a `fault_log` block, do nothing."""
    log = _open_log.get()
    if log:
        log.add(fault)


def withdraw(trouble: Trouble, path: Path) -> None:
    """Remove this fault of this file from the open log, if the log has it."""
    log = _open_log.get()
    if log:
        log.remove(trouble, path)
