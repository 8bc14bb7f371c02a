"""The port gives access to the terminal's raw input, unbuffered output and window size.

Loading prompt_toolkit takes over a third of start-up. Outside Windows it is needed only to parse
keys, so it is loaded once the first screen has been drawn. Until then, keys wait in the terminal.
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
"""This size is assumed for a terminal that does not know its size, such as a serial line."""


class Port:
    """Standard input and standard output, when both are a terminal."""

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
        """The output that is used on Windows, which turns escape codes on for each write."""
        from prompt_toolkit.output import create_output

        return create_output()

    @contextmanager
    def raw_mode(self) -> Iterator[None]:
        """Within the block, keys arrive at once and unechoed, and Ctrl-C is an ordinary key."""
        if sys.platform == "win32":
            with self.input.raw_mode():
                yield
        else:
            # Another program may have made the stream non-blocking.
            os.set_blocking(sys.stdout.fileno(), True)
            before = None
            with suppress(termios.error):  # A closed window has no modes.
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
        """Send the codes to the terminal immediately, in one write."""
        if sys.platform == "win32":
            self._console.write_raw(codes)
            self._console.flush()
        else:
            sys.stdout.buffer.write(codes.encode(sys.stdout.encoding, "replace"))
            sys.stdout.flush()

    def size(self) -> Size:
        with suppress(OSError):
            size = os.get_terminal_size(sys.stdout.fileno())
            if size.columns and size.lines:
                return Size(*size)
        return USUAL_SIZE
