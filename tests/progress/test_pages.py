"""What the pages of progress, their details and the lines under a result say."""

import re

import pytest
from msgspec.structs import replace

from tests.rigs import made, players
from tests.rigs.histories import (
    TODAY,
    ago,
    daily,
    day,
    drill,
    history,
    met,
    mind,
    missed,
    puzzles,
    run_of,
    runs_of,
    slap,
    stroop,
    table,
    tempo,
)
from tests.rigs.reading import rows, words
from trainer.app.prompts import Reader
from trainer.home.progress import details_of_game
from trainer.progress import details
from trainer.progress import pages as progress
from trainer.progress import run_words as records
from trainer.progress.bests import marks_of, outcome_of
from trainer.progress.report import of_run
from trainer.ui.page import ROOM
from trainer.ui.text import BAD, GOOD, line

pytestmark = pytest.mark.usefixtures("clock")


def test_the_overview_has_only_the_games_that_were_played():
    today = day(*daily(drill, [800] * 4))
    page = progress.in_brief(today.overview, list(today.paths.values()), [])
    assert (words(page.detail), words(page.status)) == ("4 days played", "4-day streak")
    assert rows(page.body)[0].startswith("MINDJOB Stage 1")
    assert "Speed time to answer was 800 ms now 800 ms" in rows(page.body)
    assert "THE MIND" not in words(page.body)


def test_an_empty_page_says_whether_nothing_was_ever_played_or_nothing_lately():
    assert words(progress.in_brief(history(), [], []).body).startswith("Nothing here yet.")
    lately = history(drill(days_ago=5), since=ago(2))
    assert words(progress.in_brief(lately, [], []).body) == "Nothing was played since 2024-06-10."


def test_a_practice_has_its_best_at_the_length_that_was_played_last():
    played = history(drill(600), drill(600, cards=24), drill(800, cards=24))
    drills = played.figures["drill"]
    page = progress.of_practice(played, drills, drills.main_group, [], ROOM)
    assert rows(page.body)[0] == "Your best in 24 cards: score 2,160."


def test_an_activitys_page_has_then_and_now_without_an_arrow_or_a_color():
    played = history(*daily(drill, [1000, 1000, 700, 700]))
    drills = played.figures["drill"]
    body = progress.of_practice(played, drills, drills.main_group, [], ROOM).body
    assert rows(body)[1:4] == [
        "first 2 days last 2 days",
        "Time per card 1,000 ms 700 ms",
        "Answers right 100% 100%",
    ]
    assert not {span.style for row in body for span in row.spans} & {GOOD, BAD}


def test_the_details_have_the_stages_a_breakdown_and_the_bests():
    played = [met(2, days_ago=1), missed(2), met(2), missed(3), drill(1400), tempo()]
    chapters = {name: rows(body) for name, body in details_of_game(day(*played).paths["mindjob"])}
    stages, drills, bests = chapters.values()
    assert list(chapters) == ["MINDJOB: stages", "Drill: clean", "MINDJOB: days played and bests"]
    assert [row.partition(" to answer)")[2] for row in stages[1:5]] == [
        " ✓",
        " 2 of 3 Jun 12",
        " 0 of 1 takes 2 wins",
        "",
    ]
    assert stages[12].startswith("12 ")
    assert stages[-1].endswith("next on day 10.")
    assert "all runs 1,400 ms 100% 48" in drills
    assert "Drill clean 1 score 2,400 in 48 cards" in bests


@pytest.mark.parametrize("game", ["mind", "mindjob"])
def test_the_details_take_three_pages_however_many_groups_there_are(game):
    played = [slap(), stroop(), tempo(), puzzles()]
    for stage in range(1, 13):
        played += [met(stage), mind(stage=stage), mind(stage=stage, players=3)]
        played += [drill(cards=12 * stage), drill(misses=9, deadline_ms=3000 + stage)]
    reader = Reader.of_details(details_of_game(day(*played).paths[game]))
    reader.draw(ROOM)
    assert words(reader.legend()).endswith("page 1 of 3")


def test_details_that_are_too_long_for_a_page_name_the_command_for_the_rest():
    cut = details.cut_to_one_page([line("word " * 30)] * 12, "trainer stats drill")
    assert (len(cut), cut[-1].plain) == (ROOM.height, "The rest: trainer stats drill")


@pytest.mark.parametrize(
    ("ms", "before", "told"),
    [
        (800, [], "Your first result. Now beat it."),
        (600, [800], "★ New best! Before: score 3,840"),
        (900, [800], "Your best: score 3,840"),
    ],
)
def test_a_result_is_set_against_the_best_before_it(ms, before, told):
    *earlier, run = runs_of(*map(drill, [*before, ms]))
    assert words(records.record(outcome_of(run, earlier))) == told


def test_a_run_that_sets_no_record_says_why():
    usual, left, guessed = runs_of(drill(), drill(completed=False), drill(misses=40))
    assert records.why_no_record(usual) == ""
    assert records.why_no_record(left) == "Unfinished, so it sets no record."
    assert records.why_no_record(guessed) == "Guessing would get as many right. It sets no record."


@pytest.mark.parametrize(
    ("days_ago", "told"),
    [
        ((), "no streak yet"),
        ((5, 6), "best streak 2 days"),
        ((0, 5, 6), "1-day streak · best 2"),
        ((0, 1, 6), "2-day streak"),
    ],
)
def test_a_streak_names_the_best_one_only_if_that_was_longer(days_ago, told):
    assert records.streak(history(*(tempo(days_ago=days) for days in days_ago))) == told


def test_a_lead_is_ahead_and_a_lack_is_behind():
    told = [words(records.against_the_best(lead)) for lead in (40, -40)]
    assert told == ["▲ 40 ahead", "▼ 40 behind"]


@pytest.mark.parametrize(("ms", "reached"), [(900, ""), (800, " ✓ reached")])
def test_a_ready_screen_has_the_best_and_todays_target(ms, reached):
    marks = marks_of(runs_of(drill(800, days_ago=1), drill(ms)), TODAY)
    told = ["your best score 3,840 Jun 11", f"today's target score 3,840{reached}"]
    assert rows(records.to_beat(marks)) == told


def test_the_list_of_sessions_marks_what_does_not_count_and_says_how_many_are_left_out():
    listed = rows(records.history([run_of(slap(12, 1, completed=False)), run_of(tempo())], 5))
    assert listed[0].endswith("12 of 16 caught, 1 false")
    assert listed[1::2] == ["clean, casual table · unfinished", "standard"]
    assert listed[-1].startswith("and 3 more")


def test_long_settings_in_the_list_of_sessions_go_on_in_the_next_row():
    run = run_of(table(skill="sharp,expert", limit_ms=700, palette="colorblind"))
    about = records.history([run], 1)[1:]
    assert words(about) == run.comparable.name
    assert max(row.cell_len for row in about) <= ROOM.width


def test_only_a_game_at_a_stage_is_listed_with_whether_it_met_its_goal():
    listed = map(of_run, runs_of(met(1), missed(1), table()))
    assert [run.get("met_goal") for run in listed] == [True, False, None]


def test_counts_leave_out_zeros():
    assert words(records.counts_in_words({"early": 2, "late": 0}, "today")) == "today: early 2"
    assert words(records.counts_in_words({"late": 0})) == "none"


def word_count(text):
    return len(re.findall(r"[^\W_]\S*", text))


def taking(time_ms, days_ago):
    session = made.drill(days_ago, days_ago)
    trials = [replace(each, outcome="correct", rt_ms=time_ms) for each in session.trials]
    return replace(session, trials=trials)


def test_then_and_now_are_shown_before_there_is_a_verdict(home, run):
    made.keep(home, taking(1180, 3), taking(1180, 2), taking(870, 1), taking(870, 0))
    text = run("stats", "drill").out
    assert re.search(r"first 2 days +last 2 days\nTime per card +1,180 ms +870 ms *\n", text)
    for text in (run("stats", "mindjob").out, run("stats").out):
        assert re.search("was 1,180 ms +now 870 ms +could be chance", text)
        assert "Play on 6 more days" in text


def test_wins_are_those_of_each_period(home, run):
    games = [made.table(seed, 1 - seed // 6, skill="novice") for seed in range(12)]
    made.keep(home, *games)
    then, now = (sum(game.result == "won" for game in half) for half in (games[:6], games[6:]))
    assert re.search(
        rf"Games won +{then} of 6 +{now} of 6", run("stats", "mindjob", "--group", 1).out
    )


@pytest.mark.slow
def test_after_weeks_each_page_is_brief_and_the_details_have_the_groups(home, run):
    for _ in players.practice(home, players.PLAYERS["learns"], 14):
        pass
    for page in ("mind", "mindjob", "drill", "puzzles"):
        text = run("stats", page).out
        assert (word_count(text) <= 110, len(text.splitlines()) <= 23) == (True, True), text
        assert "group  settings" not in text
        assert "group  settings" in run("stats", page, "--group", 1, "--details").out
    both = run("stats").out
    assert (word_count(both) <= 150, len(both.splitlines()) <= 23) == (True, True), both
    assert all(title in run("stats", "--details").out for title in ("Puzzles", "Drill", "MINDJOB"))
