"""A flag changes what is played, or is refused, or is said to have no effect."""

import pytest

from tests.rigs import made
from trainer.errors import Refusal


@pytest.mark.parametrize(
    ("command", "flag"),
    [("simulate tempo --games 1 --days 5", "--days"), ("rules mind --deck de", "--deck")],
)
def test_a_command_that_prints_warns_and_goes_on(run, command, flag):
    code, out, err = run(*command.split())
    assert (code, bool(out), f"{flag} has no effect" in err) == (0, True, True)
    assert run(*command.partition(f" {flag}")[0].split()).err == ""


def test_a_watched_table_takes_no_way_of_answering(home):
    with pytest.raises(Refusal, match="cannot go with --keys"):
        made.setup(home, "mindjob --watch --keys home-row")
