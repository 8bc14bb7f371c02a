"""Whatever is changed in a saved session, every command either uses it or skips it."""

import json
import os
from random import Random

import msgspec
import pytest

from tests.rigs import made

ODD = [0, 1, -1, 3, 7, 99, 1e-9, 1e9, 10**30, None, True, "", "x", "\x1b[2J", [], {}, [[]], "void"]
MAKERS = {
    "mind": lambda: made.mind(1, last_level=3, players=3, player=made.Timing(0.2, 0.4)),
    "puzzles": lambda: made.simulated("puzzles", flags="--count 6"),
    "tempo": lambda: made.play_tempo(made.TempoSettings(3), 0, 0.5),
    "drill": lambda: made.drill(2, cards=4, adaptive=True, skill=made.SKILLS["novice"]),
    "slap": lambda: made.simulated("slap", flags="--cards 6 --rule point,crossing-swords"),
    "stroop": lambda: made.simulated("stroop", flags="--cards 9"),
    "mindjob": lambda: made.table(3, players=3, rules=("sudden-death", "challenge")),
}
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 40))


def spoil(data, rng):
    """Walk down to some value, and remove it or swap it for an odd one or for a neighbor."""
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and rng.random() < 0.85:
        return spoil(data[key], rng)
    if rng.random() < 0.2:
        return data.pop(key)
    neighbors = list(data.values()) if isinstance(data, dict) else data
    data[key] = json.loads(json.dumps(rng.choice(ODD if rng.random() < 0.7 else neighbors)))
    return None


@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.slow
def test_no_command_fails_on_a_spoiled_session(home, run, kind):
    session, rng = MAKERS[kind](), Random(0)
    path = made.keep(home, session).folder / f"{session.id}.json"
    commands = [["stats"], ["stats", kind], ["stats", "--json"], ["history"], ["export", kind]]
    accepted = 0
    for _ in range(ROUNDS):
        data = json.loads(msgspec.json.encode(session))
        large = [key for key, value in data.items() if isinstance(value, dict | list) and value]
        spoil(rng.choice([data, *(data[key] for key in large)]), rng)
        path.write_text(json.dumps(data))
        if "Skipped" not in run("history", "--json").err:
            accepted += 1
            for command in [*commands, ["review"]]:
                code, out, _ = run(*command)
                assert code == 0
                assert "\x1b" not in out
    assert 0 < accepted < ROUNDS
