"""Playing a stage of either game: its flags, its table size, and leaving it."""

import json

import pytest
from msgspec import to_builtins

from tests.rigs import made, virtual
from tests.rigs.made import history_of
from tests.rigs.players import at
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.home.day import Day
from trainer.home.screens import GameTable, Item, home
from trainer.mind.game.goal import goal as mind_goal
from trainer.mind.rules import stages as mind_stages
from trainer.mindjob.rules import stages as table_stages
from trainer.mindjob.table.goal import goal as table_goal
from trainer.progress.days import day_of
from trainer.progress.overview import Overview
from trainer.storage.preferences import SEATS, Preferences
from trainer.ui.page import ROOM

GAMES = ["mind", "mindjob"]


CONDITIONS = {
    "mindjob": ["--skill expert", "--limit 900"],
    "mind": [
        "--team hasty",
        "--pace 0.5",
        "--level 2",
        "--last-level 4",
        "--lives 1",
        "--stars 0",
        "--blind",
        "--extreme",
    ],
}


@pytest.mark.parametrize(("game", "flag"), [(g, f) for g in GAMES for f in CONDITIONS[g]])
def test_a_flag_that_changes_a_stage_is_refused_and_a_config_line_passed_over(
    home, run, game, flag
):
    with pytest.raises(Refusal, match=f"cannot go with {flag.split()[0]}"):
        made.setup(home, f"{game} --stage 2 {flag}")
    name, _, value = flag[2:].partition(" ")
    (home / "config.toml").write_text(f'[simulate.{game}]\n{name} = "{value or "true"}"')
    flags = ("--stage", 2, "--games", 1, "--seed", 0, "--save", home / "out")
    assert run("simulate", game, *flags).code == 0
    expected = json.loads(json.dumps(to_builtins(made.simulated(game, flags="--stage 2").settings)))
    assert saved(home / "out")[0]["settings"] == expected


@pytest.mark.parametrize("game", GAMES)
def test_the_cleared_rate_is_the_share_of_saved_games_that_met_the_goal(
    game, run, home, tmp_path, monkeypatch
):
    flags = ("--stage", 4, "--players", 3, "--games", 12, "--seed", 1, "--save", tmp_path / "demo")
    who = ("--my-skill", "learner") if game == "mindjob" else ("--my-noise", 0.4)
    rate = json.loads(run("simulate", game, *flags, *who, "--json").out)["cleared_rate"]
    monkeypatch.setenv("TRAINER_HOME", str(tmp_path / "demo"))
    games = json.loads(run("history", "--json").out)
    assert 0 < rate == sum(each["met_goal"] for each in games) / 12 < 1
    assert {(each["settings"]["stage"], each["settings"]["players"]) for each in games} == {(4, 3)}
    assert "cleared_rate" not in run("simulate", game, "--games", 1, "--json").out


@pytest.mark.parametrize("game", GAMES)
def test_a_stage_is_played_at_the_players_own_table(home, game):
    Preferences.change(home, games=("mind",), minutes=5, players={game: 3})
    sizes = [
        made.setup(home, f"{game} --stage 1 {f}").settings.players for f in ("", "--players 4")
    ]
    assert sizes == [3, 4]


def test_every_goal_fits_its_table_at_home():
    stages = range(1, len(table_stages.STAGES) + 1)
    goals = [table_goal(stage, players) for stage in stages for players in SEATS["mindjob"]]
    stages = range(1, len(mind_stages.STAGES) + 1)
    goals += [mind_goal(stage, players) for stage in stages for players in SEATS["mind"]]
    for goal in set(goals):
        play = Item("mind play", "Play", print, "", game="mind", below=goal)
        lines = home([play], play, [GameTable("mind", "The Mind")], ROOM)
        assert any(goal in row.plain for row in lines)


def test_a_stage_can_be_played_out_loud_with_any_cards(home):
    settings = made.setup(home, "mindjob --stage 5 --answer voice --deck de").settings
    assert (settings.stage, settings.answer, settings.decks) == (5, "voice", ("de",))


def test_a_game_that_is_stopped_between_levels_counts_in_full_and_on_both_days(home, run):
    def play_until(end):
        def script(terminal):
            yield "enter"
            while end not in terminal.text:
                yield from ("enter", 1, "space", 1)
            yield from ("q", 1)

        return script

    with at(made.ago(1)):
        virtual.play(home, play_until("save for later"), "mind --stage 1")
    assert [each["completed"] for each in saved(home)] == [False]
    assert json.loads(run("stats", "--json").out)["practice_days"] == 1
    path = Day(Overview(history_of(made.keep(home)), ACTIVITIES)).paths["mind"]
    assert (path.game_at(1).saved_at, path.game_at(2).saved_at) == ("saved at level 2", "")
    virtual.play(home, play_until("RESULTS"), "mind --resume")
    [session] = made.keep(home).sessions()
    game = made.run_of(session)
    assert (game.counts, game.stage) == (True, 1)
    assert [game.minutes_on(day_of(made.ago(days))) > 0 for days in (2, 1, 0)] == [
        False,
        True,
        True,
    ]
    stats = json.loads(run("stats", "--json").out)
    assert (stats["practice_days"], stats["streak"]) == (2, 2)


def test_a_game_is_resumed_only_as_it_was_set_up(home):
    with pytest.raises(Refusal, match="cannot go with --players"):
        made.setup(home, "mind --resume --players 3")
