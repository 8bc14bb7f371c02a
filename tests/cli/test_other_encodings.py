"""Output stays readable in an encoding that has none of our symbols."""

import subprocess
import sys

import pytest

from tests.rigs import made
from tests.rigs.window import environment


@pytest.mark.posix
@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize("command", ["stats mindjob --details", "stats mind", "review"])
def test_a_pipe_in_a_narrow_encoding_gets_lookalikes(home, run, encoding, command):
    made.keep(home, *made.one_of_each(1, days_ago=2), made.drill(2), made.mind(2))
    printed = subprocess.check_output(
        [sys.executable, "-m", "trainer", *command.split()],
        env=environment(home, PYTHONIOENCODING=encoding),
    ).decode(encoding)
    in_unicode = run(*command.split()).out
    assert not in_unicode.isascii()
    assert printed.count("?") == in_unicode.count("?")
    assert list(map(len, printed.splitlines())) == list(map(len, in_unicode.splitlines()))
