"""Stages: what clears one, and what a stage is."""

import json
from types import SimpleNamespace

import pytest
from msgspec import to_builtins

from tests.rigs import made, virtual
from tests.rigs.made import history_of
from tests.rigs.players import at
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.app.flags import STAGES
from trainer.errors import Refusal
from trainer.home.day import Day
from trainer.home.screens import COLUMN
from trainer.mind.game.goal import goal as mind_goal
from trainer.mind.rules import stages as mind_stages
from trainer.mindjob.rules import stages as table_stages
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.table.goal import goal as table_goal
from trainer.progress import stage_words
from trainer.progress.days import day_of
from trainer.progress.overview import Overview
from trainer.progress.path import Place
from trainer.progress.runs import Sitting
from trainer.storage.preferences import SEATS, Preferences

GAMES = ["mind", "mindjob"]


def place(games):
    """Each game is its stage, and + if it met the goal. One in brackets does not count."""
    runs = [
        SimpleNamespace(
            stage=int(game.strip("[+-]")),
            met_goal="+" in game,
            counts="[" not in game,
            misdated=False,
            sittings=[Sitting(made.ago(100 - at), 0, False)],
            nearness=at % 3 / 3,
            came_to=f"game {at}",
        )
        for at, game in enumerate(games.split())
    ]
    return Place(12, reversed(runs))


@pytest.mark.parametrize(
    ("games", "cleared", "to_do"),
    [
        ("", 0, "Meet that goal once"),
        ("1- 1+", 1, "Meet it twice in three games"),
        ("1+ 2+", 1, "Met 1 of the 2 times needed"),
        ("1+ 2+ 2-", 1, "Met 1 of the 2 times needed"),
        ("1+ 2+ 2- 2-", 1, "Meet it twice in three games"),
        ("1+ 2+ 2- 2- 2+", 1, "Met 1 of the 2 times needed"),
        ("1+ 2+ 2- 2+", 2, "Meet it twice in three games"),
        ("1+ 2+ [2+]", 1, "Met 1 of the 2 times needed"),
        ("7+ 3- 7+ 2- 2- 2-", 7, "Meet it twice in three games"),
        ("12+ 12+ 12+ 12- 12+", 12, "Path complete. Now do it four times running: 1 so far"),
    ],
)
def test_the_first_stage_takes_one_game_and_any_other_two_of_the_last_three(games, cleared, to_do):
    found = place(games)
    assert (found.cleared, found.next) == (cleared, min(cleared + 1, 12))
    assert stage_words.to_do(found, found.next) == to_do


def test_a_player_sees_where_they_are_and_how_near_they_come():
    found = place("3+ 3+ 4- 4- 4-")
    assert stage_words.dots(found, 4).plain == "● ● ● ◉ ○ ○ ○ ○ ○ ○ ○ ○"
    assert stage_words.how_near(found, 4).plain == "last games ✗ ✗ ✗   closest lately: game 2"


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


CONDITIONS = {
    "mindjob": ["--skill expert", "--limit 900", "--rule choke"],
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
    assert run("simulate", game, "--stage", 2, "--games", 1, "--save", home / "out").code == 0
    expected = json.loads(json.dumps(to_builtins(made.simulated(game, flags="--stage 2").settings)))
    assert saved(home / "out")[0]["settings"] == expected


@pytest.mark.parametrize("game", GAMES)
def test_a_stage_is_played_at_the_players_own_table(home, game):
    Preferences.change(home, games=("mind",), minutes=5, players={game: 3})
    sizes = [
        made.setup(home, f"{game} --stage 1 {f}").settings.players for f in ("", "--players 4")
    ]
    assert sizes == [3, 4]


def test_mindjob_ends_under_a_second_and_brings_in_its_rules_a_few_at_a_time():
    limits = [stage.limit_ms for stage in table_stages.STAGES]
    assert (len(limits), limits) == (STAGES, sorted(set(limits), reverse=True))
    assert limits[-1] < 1000
    new = [table_stages.new_rules(number) for number in range(1, STAGES + 1)]
    assert max(map(len, new)) == 2
    assert {rule for rules in new for rule in rules} == set(RULES) - {"sudden-death"}


def test_every_goal_fits_its_column_at_home():
    stages = range(1, STAGES + 1)
    goals = [table_goal(stage, players) for stage in stages for players in SEATS["mindjob"]]
    goals += [mind_goal(stage, players) for stage in stages for players in SEATS["mind"]]
    assert [goal for goal in goals if len(goal) > COLUMN - 2] == []


def test_a_table_goal_is_a_place_and_a_miss_says_by_how_many_cards():
    for seed in range(12):
        session = made.simulated("mindjob", seed, flags="--stage 2 --players 5")
        board = Board(session.cards, 5)
        for event in session.events:
            board.apply(event)
        own, third = board.counts[0], sorted(board.counts)[2]
        run = made.run_of(session)
        assert run.met_goal == (own <= third)
        assert run.met_goal or f"{own - third} card" in run.came_to


def test_a_stages_new_rules_are_taught_before_it_is_played_and_only_then(home):
    def first_pages():
        return virtual.play(home, lambda _: iter(["enter", 1]), "mindjob --stage 5").text

    made.keep(home, made.simulated("mindjob", flags="--stage 4"))
    assert "1 of 1" in first_pages()
    assert "Reverse. For a swear word in black ink" in first_pages()
    made.keep(home, made.simulated("mindjob", flags="--rule reverse"))
    assert "Stage 5 · Win at 1.75 s, Reverse on" in first_pages()


def test_a_stage_can_be_played_out_loud_with_any_cards(home):
    settings = made.setup(home, "mindjob --stage 5 --answer voice --deck de").settings
    assert (settings.stage, settings.answer, settings.decks) == (5, "voice", ("de",))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_mind_goes_from_the_beginners_table_by_higher_levels_to_face_down(players):
    tables = [mind_stages.at_stage(number, players) for number in range(1, STAGES + 1)]
    levels = [table.final_level for table in tables]
    assert (tables[0].supplies, levels) == ((5, 3), sorted(levels))
    assert {"hasty", "hesitant", "stubborn"} < {table.team[0] for table in tables}
    assert (tables[-1].blind, tables[-1].lives) == (True, 2)
    goals = [mind_goal(number, players) for number in range(1, STAGES + 1)]
    assert (len(set(goals)), max(map(len, goals)) <= 36) == (STAGES, True)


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
    assert (path.saved_at(1), path.saved_at(2)) == ("saved at level 2", "")
    virtual.play(home, play_until("RESULTS"), "mind --resume")
    [session] = made.keep(home).sessions()
    game = made.run_of(session)
    assert (game.counts, game.stage, game.met_goal) == (True, 1, session.result == "won")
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
