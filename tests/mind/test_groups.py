"""Which games of The Mind are compared, and which of them are wins."""

import json

import pytest

from tests.rigs import made, virtual


@pytest.mark.parametrize(("flag", "values"), [("--lives", (1, 5)), ("--stars", (0, 3))])
def test_short_games_with_other_supplies_have_a_group_and_a_best_of_their_own(home, flag, values):
    games = [made.simulated("mind", 1, flags=f"--last-level 6 {flag} {n}") for n in values]
    groups = made.figures(made.keep(home, *games), "mind").groups
    assert [len(group.bests) for group in groups] == [1, 1]


@pytest.mark.parametrize(
    "flags",
    [
        "--last-level 2",
        "--last-level 2 --lives 2",
        "--last-level 2 --lives 5 --stars 0",
        "--level 2 --last-level 2 --lives 4",
        "--last-level 1 --players 3 --team hasty,stranger --blind",
        "--extreme --lives 1",
        "--stage 1",
    ],
)
def test_a_simulated_game_and_a_played_one_with_the_same_flags_share_a_group(home, flags):
    virtual.play(home, lambda terminal: iter(["enter", 100]), f"mind {flags}")
    [played] = made.keep(home).sessions()
    simulated = made.simulated("mind", flags=flags)
    assert made.run_of(played).comparable == made.run_of(simulated).comparable


@pytest.mark.parametrize("flags", ["--stage 1", "--last-level 5 --lives 1", "--team counter"])
def test_the_screen_and_the_json_count_the_same_wins(home, run, flags):
    games = [made.simulated("mind", seed, flags=flags) for seed in range(8)]
    made.keep(home, *games)
    wins = sum(game.result == "won" for game in games)
    assert wins > 0
    [group] = json.loads(run("stats", "mind", "--json").out)["groups"]
    assert (group["wins"], group["games"]) == (wins, 8)
    assert sum(game["won"] for game in json.loads(run("history", "mind", "--json").out)) == wins
    assert f"{wins} of 8" in run("stats", "mind", "--group", 1).out
    assert f"{wins} of 8 games" in run("stats", "mind", "--details").out
