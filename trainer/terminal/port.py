"""The terminal's two streams: raw input, unbuffered output, and the size of the window.

Loading prompt_toolkit takes over a third of start-up. Outside Windows it is needed only to parse
keys, so it is loaded once the first screen has been drawn. Keys wait for it in the terminal.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, cast

from trainer.loading import loading
from trainer.terminal.size import Size

if TYPE_CHECKING:
    from prompt_toolkit.input import Input
    from prompt_toolkit.output import Output

    from trainer.terminal.decoding import Decoder

if sys.platform != "win32":
    import termios
    import tty

USUAL_SIZE = Size(80, 24)
"""Assumed of a terminal that does not know its size, such as a serial line."""


class Port:
    """Standard input and output, where both are a terminal."""

    @cached_property
    def input(self) -> "Input":
        with loading():
            from prompt_toolkit.input import create_input

        return create_input()

    @cached_property
    def decoder(self) -> "Decoder":
        from trainer.terminal.decoding import Decoder

        return Decoder()

    @cached_property
    def _console(self) -> "Output":
        """On Windows, an output that turns escape codes on for each write."""
        from prompt_toolkit.output import create_output

        return create_output()

    @contextmanager
    def raw_mode(self) -> Iterator[None]:
        """Keys come as they are pressed, without an echo, and Ctrl-C is a key like any other."""
        if sys.platform == "win32":
            with self.input.raw_mode():
                yield
        else:
            os.set_blocking(sys.stdout.fileno(), True)  # another program may have changed it
            before = None
            with suppress(termios.error):  # a window that has been closed has no modes
                before = termios.tcgetattr(sys.stdin)
                tty.setraw(sys.stdin, termios.TCSANOW)
            try:
                yield
            finally:
                with suppress(termios.error):
                    if before:
                        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)

    def feed_the_parser(self, codes: str) -> None:
        """Give prompt_toolkit's parser these codes, as if the terminal had sent them."""
        if sys.platform == "win32":
            from prompt_toolkit.input.win32 import Vt100ConsoleInputReader, Win32Input

            reader = cast(Win32Input, self.input).console_input_reader
            # The classic console sends keys, and no codes, so its reader has no parser.
            if isinstance(reader, Vt100ConsoleInputReader):
                reader._vt100_parser.feed(codes)
        else:
            from prompt_toolkit.input.vt100 import Vt100Input

            cast(Vt100Input, self.input).vt100_parser.feed(codes)

    def write(self, codes: str) -> None:
        """Send them at once, in one write."""
        if sys.platform == "win32":
            self._console.write_raw(codes)
            self._console.flush()
        else:
            sys.stdout.buffer.write(codes.encode(sys.stdout.encoding, "replace"))
            sys.stdout.flush()

    def size(self) -> Size:
        with suppress(OSError):
            if all(size := os.get_terminal_size(sys.stdout.fileno())):
                return Size(*size)
        return USUAL_SIZE
