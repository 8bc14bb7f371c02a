"""What the plan deals, and why."""

import json
from itertools import pairwise

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tests.rigs import made, players
from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.home.day import Day
from trainer.mindjob.rules.stages import at_stage
from trainer.progress.overview import Overview
from trainer.storage.preferences import Preferences

STEADY = replace(made.SKILLS["expert"], errors=0.0, notices=1.0, slap_ms=400)


def day_of(home, *sessions, games=("mindjob",), minutes=5):
    store = made.keep(home, *sessions)
    Preferences.change(
        store.folder.parent, games=games, minutes=minutes, players={"mind": 3, "mindjob": 5}
    )
    return Day(Overview(history_of(store), ACTIVITIES))


def remedy(day):
    return next(slot.part for slot in day.plan.slots if slot.role == "remedy")


def tables(stage, skill, count=5, days_ago=1):
    settings = at_stage(stage, 5)
    decks = made.load_all(settings.decks)
    return [made.play_table(settings, decks, n, skill, made.ago(days_ago)) for n in range(count)]


@pytest.mark.parametrize("name", players.PLAYERS)
@pytest.mark.slow
def test_ten_days_of_plans_vary_fit_and_give_the_stage_about_half(home, name):
    player, remedies, minutes = players.PLAYERS[name], [], {}
    for slots, runs, day in players.practice(home, player, 10):
        remedies.append({slot.part.name for slot in slots if slot.role == "remedy"})
        games = {slot.game for slot in slots}
        assert games <= set(player.chosen.games)
        for role in ("measure", "remedy", "stage"):
            assert {slot.game for slot in slots if slot.role == role} == games
        assert all(len(slot.part.why) <= 78 for slot in slots)
        for run in {run.id: run for run in runs}.values():
            assert (run.kind in ("tempo", "stroop"), run.practice if run.stage else None) == (
                False,
                None,
            )
            minutes[run.id, day.overview.today] = run.stage, run.minutes_on(day.overview.today)
    total = sum(each for _, each in minutes.values())
    assert 0.75 < total / 10 / player.chosen.minutes < 1.4
    assert 0.4 < sum(each for stage, each in minutes.values() if stage) / total < 0.7
    assert sum(a != b for a, b in pairwise(remedies)) >= 7
    assert all(path.place.cleared for path in day.own)


def test_where_both_games_do_not_fit_they_take_turns_by_day(home):
    days = players.practice(home, players.PLAYERS["does-not"], 4)
    assert [{slot.game for slot in slots} for slots, _, _ in days] == [{"mind"}, {"mindjob"}] * 2


@pytest.mark.parametrize("game", ["mind", "mindjob"])
@pytest.mark.slow
def test_every_remedy_has_a_command_that_starts_and_settings_that_do(home, game):
    player = players.Player(players.NEW, players.NEW, Preferences((game,), 10))
    for _, _, day in players.practice(home, player, 4):
        for _, part in day.paths[game].remedies(1.5):
            assert made.setup(home, part.command.removeprefix("trainer ")).kind == part.kind
            setup = ACTIVITIES[part.kind].starter(day.overview.history).planned(part)
            setup.prepare()
            assert setup.brief().body


def test_the_json_has_the_settings_that_the_sessions_save(home, run):
    day = day_of(home, games=("mind", "mindjob"), minutes=10)
    parts = json.loads(run("today", "--json").out)["parts"]
    assert sum(part["minutes"] for part in parts) == pytest.approx(10, abs=1)
    assert [p["settings"]["players"] for p in parts if p["settings"].get("stage")] == [3, 5]
    for slot, part in zip(day.plan.open, parts, strict=True):
        session = players.play(slot.part, made.keep(home), 1, *players.GOOD, made.ago(0))
        assert (part["kind"], part["why"]) == (session.kind, slot.part.why)
        assert part["settings"] == json.loads(json.dumps(to_builtins(session.settings)))


def test_without_a_terminal_today_says_how_to_get_the_plan(run):
    assert "needs a terminal" in run("today").err


def test_the_config_file_does_not_change_what_is_dealt(home, run):
    day_of(home, games=("mind", "mindjob"), minutes=10)
    plain = run("today", "--json").out
    (home / "config.toml").write_text("[drill]\ncards = 12\n[mind]\nlives = 5\nplayers = 4")
    assert run("today", "--json").out == plain


def test_there_is_one_next_step(home, run):
    day = day_of(home, *made.one_of_each(days_ago=1), games=("mind", "mindjob"), minutes=10)
    stats = json.loads(run("stats", "--json").out)
    steps = [stats["next_step"], *(stats[kind]["next_step"] for kind in ACTIVITIES)]
    assert {step["command"] for step in steps} == {day.plan.open[0].part.command}


def test_without_an_answer_whoever_has_played_one_game_is_not_sent_to_the_other(home, run):
    made.keep(home, made.tempo())
    command = json.loads(run("stats", "--json").out)["next_step"]["command"]
    assert ACTIVITIES[command.split()[1]].game == "mind"


@pytest.mark.parametrize(
    ("flaw", "name", "told"),
    [
        ({"mu_ms": 2900, "tau_ms": 600}, "Drill: at the limit", "Stalls on your own turn cost you"),
        ({"notices": 0.0}, "Slap drill", "You slapped 0 of"),
        ({"errors": 0.4}, "Drill: ", "Misses on"),
    ],
)
def test_the_remedy_is_for_what_costs_most_at_the_players_own_tables(home, flaw, name, told):
    part = remedy(day_of(home, *tables(1, replace(STEADY, **flaw))))
    assert (part.name.startswith(name), part.why.startswith(told)) == (True, True), part


def test_nothing_is_said_to_stand_in_the_way_of_whoever_makes_no_mistakes(home):
    assert day_of(home, *tables(2, STEADY)).paths["mindjob"].drills.obstacles == []


def test_a_new_rule_is_drilled_before_its_stage_at_the_stages_limit(home):
    day = day_of(home, *tables(4, STEADY))
    part = remedy(day)
    assert (part.name, part.why) == ("Drill: Reverse", "Stage 5 brings in this rule.")
    assert (part.settings.rules, part.settings.deadline_ms) == (("reverse",), 1750)
    assert day.plan.slots[0].part.settings == day_of(home / "new").plan.slots[0].part.settings


def test_a_long_history_suggests_a_stage_and_misses_there_lower_it(home):
    drills = [made.drill(day, day, made.SKILLS["expert"]) for day in range(2, 7)]
    path = day_of(home, *drills).paths["mindjob"]
    assert (path.offered >= 8, path.place.next) == (True, 1)
    assert "Your history suggests" in path.why_this_stage(path.offered)
    lost = tables(path.offered, made.SKILLS["learner"], 4)
    assert day_of(home, *lost).paths["mindjob"].offered == path.offered - 2


def test_after_a_long_break_the_first_day_is_gentle(home):
    path = day_of(home, *tables(4, STEADY, days_ago=100)).paths["mindjob"]
    assert (path.place.next, path.offered) == (5, 3)
    assert "after your break" in path.why_this_stage(3)
    assert day_of(home, *tables(3, STEADY, 1, 0)).paths["mindjob"].offered == 5
