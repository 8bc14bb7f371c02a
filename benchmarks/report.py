"""Printing a figure beside its target. A miss is printed as one, and sets the exit code."""

import sys


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def __enter__(self) -> "Report":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            sys.exit(1 if self.missed else 0)

    def note(self, text: str) -> None:
        print(f"       {text}", flush=True)

    def target(self, met: bool, text: str) -> None:
        self.missed += not met
        print(f"{'met   ' if met else 'MISSED'} {text}", flush=True)
