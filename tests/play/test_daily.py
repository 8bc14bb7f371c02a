"""Today's practice: the questions, the plan, and its summary."""

import json
import re
import shlex
from functools import partial
from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.eyes import play_drill
from tests.rigs.players import PLAYERS, practice
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.games.mind.timing import Timing
from trainer.home import day
from trainer.home.daily_summary import what_changed
from trainer.home.menu import HomeMenu
from trainer.progress.history import History
from trainer.storage.preferences import Preferences
from trainer.ui.layout import folded
from trainer.ui.page import ROOM
from trainer.ui.stats import of_activity


def at_home(home, script):
    setup_of = partial(made.setup, home)
    return virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, setup_of)))


def test_it_asks_once_and_keeps_the_cards_of_the_last_drill(launch, home):
    made.keep(home, made.drill(days_ago=1, cards=12, rules=("reverse",), palette="colorblind"))
    window = launch(ready=False)
    window.see("1-day streak")
    window.choose("enter", "Which game")
    window.press("up")
    window.choose("enter", "How long")
    window.choose("enter", "› Standard drill")
    window.choose("enter", "48 cards")
    window.press("enter")
    play_drill(window, 1)
    window.choose("escape", "PAUSED")
    window.choose("q", "› Standard drill")
    window.choose("q", "Tomorrow")
    window.choose("enter", "(?s)2-day streak.*5 minutes")
    window.choose("enter", "› Standard drill")
    today = saved(home)[-1]
    assert (today["daily"], today["practice"]) == (True, None)
    assert (today["settings"]["rules"], today["settings"]["palette"]) == ([], "colorblind")


def test_a_whole_day_ends_with_what_changed_and_is_then_done(home):
    def script(terminal):
        yield from virtual.mash(terminal, "what changed today", ("enter", "space", "r"))
        assert re.search(r"(?s)Puzzles +Rating \d+, still provisional.*Tomorrow", terminal.text)
        yield from ("enter", 1)
        assert "done today" in terminal.text

    Preferences(("mind", "mindjob"), 5).keep_beside(home / "sessions")
    pages = at_home(home, script).pages
    assert {"puzzles", "drill"} < {each["kind"] for each in saved(home) if each["daily"]}
    assert sum("next is" in page and "Enter go on" in page for page in pages) >= 3


def test_any_part_can_be_swapped_or_skipped_and_the_answers_changed(home):
    def pointed_at(terminal):
        return re.search(r"› (.*?)  ", terminal.text)[1]

    def script(terminal):
        yield from ("enter", 1)
        names = []
        for _ in range(3):
            names.append(pointed_at(terminal))
            yield from ("w", 1)
        assert len(set(names)) == 3
        yield from ("o", "down", "enter", "down", "enter", 1)
        assert pointed_at(terminal) == "Standard drill"
        while "s skip" in terminal.text:
            yield from ("s", 1)
        assert "Welcome" in terminal.text

    Preferences(("mind",), 5).keep_beside(home / "sessions")
    at_home(home, script)
    assert json.loads((home / "practice.json").read_text()) == {"games": ["mindjob"], "minutes": 10}
    assert saved(home) == []


@pytest.mark.parametrize("text", ["", "{", '{"games": [], "minutes": 5}', '{"games": ["go"]}'])
def test_answers_that_cannot_be_read_are_asked_for_again(home, text):
    (home / "practice.json").write_text(text)
    assert "Which game" in at_home(home, lambda _: iter(["enter", 1])).text


def test_a_part_that_cannot_start_says_why_and_leaves_the_plan(home):
    def refuse(command):
        raise Refusal("No such luck.")

    Preferences(("mind",), 5).keep_beside(home / "sessions")
    script = lambda _: iter(["enter", "enter", 1])  # noqa: E731
    terminal = virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, refuse)))
    assert re.search("(?s)Rated puzzles.*No such luck. You can skip", terminal.text)


@pytest.mark.parametrize("name", PLAYERS)
def test_twelve_days_of_plans_vary_fit_keep_to_the_game_and_every_command_runs(home, name):
    player, plans, commands = PLAYERS[name], [], set()
    for parts, played, history in practice(home, player, 12):
        plans.append({part.offer.name for part in parts})
        assert [part.offer.measure for part in parts].count(True) == len(player.chosen.games)
        assert 0.6 <= sum(p.length.minutes for p in parts) / player.chosen.minutes <= 1.1
        assert all(len(part.offer.why) <= 74 for part in parts)
        advised = history.next_step().command.split()[1]
        games = {ACTIVITIES[kind].game for kind in (advised, *(run.kind for run in played))}
        assert games == set(player.chosen.games)
        commands |= {figures.step.command for figures in history.figures.values()}
    assert sum(a != b for a, b in pairwise(plans)) >= 8
    offered = day.offers(history, made.keep(home), player.chosen, made.ago(-1).date())
    commands |= {
        shlex.join(["trainer", *x.command])
        for each in offered
        if "--mistakes" not in each.lengths[0].command
        for x in each.lengths
    }
    for command in commands:
        program, rest = command.split(" ", 1)
        assert (program, made.setup(home, rest).kind) == ("trainer", rest.split()[0])


def test_without_an_answer_whoever_has_played_one_game_is_not_sent_to_the_other(home, run):
    made.keep(home, made.tempo())
    command = json.loads(run("stats", "--json").out)["next_step"]["command"]
    assert ACTIVITIES[command.split()[1]].game == "mind"


def test_the_levels_follow_the_player_up_to_the_last(home):
    sessions = [
        made.mind(
            at,
            3 - at,
            Timing(0.35, 0.03),
            team=("counter",),
            first_level=9 + at,
            last_level=10 + at,
        )
        for at in range(3)
    ]
    history = History(made.keep(home, *sessions), ACTIVITIES)
    offers = day.offers(history, made.keep(home), Preferences(("mind",), 5), history.today)
    assert "Levels 11 and 12" in [each.name for each in offers]


def test_whoever_struggles_is_given_an_easier_start_at_once(home):
    def script(terminal):
        yield from ("enter", "enter", "enter")
        yield from virtual.mash(terminal, keys="r")
        yield from (1000, "enter", 1)

    Preferences(("mindjob",), 10).keep_beside(home / "sessions")
    assert "An easier start" in at_home(home, script).text


def test_a_hasty_day_is_told_by_its_misses(home):
    hasty = replace(made.SKILLS["expert"], mu_ms=300, errors=0.35)
    sessions = [made.drill(day, day, made.SKILLS["expert"] if day else hasty) for day in range(9)]
    history = History(made.keep(home, *sessions), ACTIVITIES)
    told = " ".join(row.plain for row in what_changed(history, history.runs[-1:]))
    assert re.search(r"\d+% right, where you usually have 9\d%", told)


def test_after_six_weeks_each_stats_screen_is_still_one_page(home):
    *_, (_, _, history) = practice(home, PLAYERS["learns"], 42)
    for kind, activity in ACTIVITIES.items():
        page = of_activity(history, kind, activity.screens.stats, ROOM)
        assert len(folded(page.body, ROOM.width)) <= ROOM.height + 1, kind
