"""The speech model is downloaded on a thread, so that a screen can show progress or cancel."""

from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Self

from trainer.errors import Refusal
from trainer.voice import encoder

STOPPING_S = 0.5
"""The thread is given this long to stop.

The wait is limited because a stalled download never notices that it was abandoned.
"""


class Download:
    """One attempt to download the model.

    Leaving the `with` block abandons an unfinished download and deletes its partial file.
    """

    def __init__(self) -> None:
        self.path: Future[Path] = Future()
        """This future gives the model's path, or raises a `Refusal` if the download failed."""
        self.received_bytes = 0.0
        self._abandoned = Event()
        self._thread = Thread(target=self._fetch, daemon=True)

    @property
    def started(self) -> bool:
        return self._thread.ident is not None

    def start(self) -> None:
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._abandoned.set()
        if self._thread.is_alive():
            self._thread.join(STOPPING_S)
        if self._thread.is_alive():
            encoder.discard_unfinished(received=self.received_bytes > 0)

    def _fetch(self) -> None:
        with suppress(encoder.Abandoned):
            try:
                self.path.set_result(encoder.fetch(self._advance))
            except Refusal as refusal:
                self.path.set_exception(refusal)

    def _advance(self, more_bytes: float) -> None:
        if self._abandoned.is_set():
            raise encoder.Abandoned
        self.received_bytes += more_bytes
