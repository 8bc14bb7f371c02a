"""The screen, the JSON, the export and `simulate` give the same figure for the same games."""

import csv
import io
import json
from collections import Counter
from functools import cached_property
from statistics import fmean, median

import pytest

GAMES = 6


class Outputs:
    """Everything that the commands print about a few simulated games of one activity."""

    def __init__(self, run, monkeypatch, folder, kind, flags):
        self._run, self._kind = run, kind
        command = ("simulate", kind, *flags.split(), "--games", GAMES, "--seed", 3)
        self.simulated = json.loads(run(*command, "--save", folder, "--json").out)
        self.simulated_screen = " ".join(run(*command).out.split())
        monkeypatch.setenv("TRAINER_HOME", str(folder))
        self.stats = json.loads(run("stats", kind, "--json").out)
        [self.group] = self.stats["groups"]
        self.history = json.loads(run("history", "--json").out)

    @cached_property
    def screen(self):
        """The activity's page and its details, with single spaces."""
        return " ".join(self._run("stats", self._kind, "--group", 1, "--details").out.split())

    @cached_property
    def listed(self):
        return self._run("history").out

    def rows(self, sheet=None):
        return list(csv.DictReader(io.StringIO(self._run("export", sheet or self._kind).out)))


@pytest.fixture
def outputs(run, monkeypatch, tmp_path):
    return lambda kind, flags="": Outputs(run, monkeypatch, tmp_path / "games", kind, flags)


def share(rows, **values):
    return fmean(all(row[name] == value for name, value in values.items()) for row in rows)


@pytest.mark.parametrize("kind", ["drill", "stroop", "mindjob"])
def test_the_median_time_and_the_share_right(outputs, kind):
    out = outputs(kind)
    rows = out.rows()
    time_ms = median(float(row["rt_ms"]) for row in rows if row["outcome"] == "correct")
    right = share(rows, outcome="correct")
    for figures in (out.simulated, out.group):
        assert (figures["median_rt_ms"], figures["accuracy"]) == pytest.approx((time_ms, right))
    for screen in (out.simulated_screen, out.screen):
        assert f" {time_ms:,.0f} ms " in screen
        assert f" {right:.0%} " in screen


def test_a_drills_scores(outputs):
    out = outputs("drill")
    scores = [each["score"] for each in out.history]
    assert out.simulated["mean_score"] == pytest.approx(fmean(scores))
    assert [best["score"] for best in out.group["bests"]] == [max(scores)]
    assert f"Your best in 48 cards: score {max(scores):,}." in out.screen
    assert all(f"score {score:,}," in out.listed for score in scores)


def test_a_drills_misses_by_their_kind(outputs):
    out = outputs("drill")
    misses = Counter(row["miss"] for row in out.rows() if row["miss"])
    assert out.group["misses"] == misses != {}
    assert all(f"{kind} {count}" in out.screen for kind, count in misses.items())


def test_the_stroop_effect(outputs):
    out = outputs("stroop")
    right = [row for row in out.rows() if row["outcome"] == "correct"]
    congruent, incongruent = (
        fmean(float(row["rt_ms"]) for row in right if row["condition"] == condition)
        for condition in ("congruent", "incongruent")
    )
    effect_ms = incongruent - congruent
    assert [out.simulated["interference_ms"], out.group["interference_ms"]] == pytest.approx(
        [effect_ms] * 2
    )
    assert f"measured effect {effect_ms:.0f} ms" in out.simulated_screen
    assert f"{effect_ms:.0f} ms" in out.screen


def test_the_slap_drills_rates_and_time(outputs):
    out = outputs("slap")
    rows = out.rows()
    caught = share([row for row in rows if row["mistake"] == "TRUE"], outcome="hit")
    false = share([row for row in rows if row["mistake"] == "FALSE"], slapped="TRUE")
    time_ms = median(
        float(row["rt_ms"]) for row in rows if row["outcome"] == "hit" and row["rt_ms"]
    )
    for figures in (out.simulated, out.group):
        found = (figures["hit_rate"], figures["false_rate"], figures["median_rt_ms"])
        assert found == pytest.approx((caught, false, time_ms))
    for screen in (out.simulated_screen, out.screen):
        assert f"mistakes caught {caught:.0%} right calls slapped {false:.0%}" in screen
        assert f"slap {time_ms:,.0f} ms" in screen


def test_the_slaps_at_a_table(outputs):
    out = outputs("mindjob")
    counts = Counter(row["outcome"] for row in out.rows("slaps"))
    assert Counter(out.simulated["slaps"]) == counts
    slaps = out.group["slaps"]
    assert (slaps["hits"], slaps["beaten"], slaps["misses"], slaps["false"], slaps["late"]) == (
        counts["hit"],
        counts["beaten"],
        counts["miss"],
        counts["false"] + counts["early"],
        counts["late"],
    )
    assert f"Slaps {counts['hit']} won" in out.screen


@pytest.mark.parametrize(
    ("kind", "flags"),
    [
        ("mind", ""),
        ("mind", "--stage 1"),
        ("mind", "--last-level 6 --lives 1"),
        ("mindjob", "--my-skill expert"),
        ("mindjob", "--stage 1"),
    ],
)
def test_the_games_won(outputs, kind, flags):
    out = outputs(kind, flags)
    wins = len({row["session"] for row in out.rows() if row["result"] == "won"})
    assert wins > 0
    assert out.simulated["win_rate"] == pytest.approx(wins / GAMES)
    assert (out.group["wins"], out.group["games"]) == (wins, GAMES)
    assert sum(each["won"] for each in out.history) == wins
    won = "You cleared the last level in" if kind == "mind" else "Won"
    assert f"{won} {wins} of {GAMES} games" in out.screen
    assert f"{wins / GAMES:.1%}" in out.simulated_screen


@pytest.mark.parametrize("kind", ["mind", "mindjob"])
def test_the_goals_met_at_a_stage(outputs, run, kind):
    out = outputs(kind, "--stage 4")
    met = sum(each["met_goal"] for each in out.history)
    assert out.simulated["cleared_rate"] == pytest.approx(met / GAMES)
    stage_rows = run("stats", kind, "--details").out.splitlines()
    assert any(row.startswith("    4  ") and f"{met} of {GAMES}" in row for row in stage_rows)


def test_the_lives_lost_in_the_mind(outputs):
    out = outputs("mind")
    rows = out.rows()
    lost = sum(int(row["lives_lost"]) for row in rows)
    levels = len({(row["session"], row["level"]) for row in rows})
    assert sum(each["lives_lost"] for each in out.history) == lost > 0
    assert sum(out.stats["mistakes"].values()) == lost
    assert out.simulated["mistakes_per_level"] == pytest.approx(lost / levels)


def test_the_puzzles_solved_and_the_rating(outputs):
    out = outputs("puzzles")
    solved = share(out.rows(), outcome="solved")
    assert [out.simulated["solved_rate"], out.group["solved_rate"]] == pytest.approx([solved] * 2)
    rating = out.stats["rating"]
    assert out.simulated["rating"] == out.history[0]["rating"] == rating
    assert f"Rating {rating:,}" in out.screen


def test_the_typical_error_of_tempo(outputs):
    out = outputs("tempo")
    error = median(abs(float(row["error"])) for row in out.rows())
    for figures in (out.simulated, out.group):
        assert figures["median_error"] == pytest.approx(error, abs=1e-5)
    for screen in (out.simulated_screen, out.screen):
        assert f"error {error:.0%}" in screen


@pytest.mark.parametrize("kind", ["mind", "puzzles", "tempo", "drill", "slap", "stroop", "mindjob"])
def test_the_sessions_days_and_streak(outputs, run, kind):
    out = outputs(kind)
    rows, overview = out.rows(), json.loads(run("stats", "--json").out)
    assert {row["session"] for row in rows} == {each["id"] for each in out.history}
    assert overview["sessions"] == out.stats["sessions"] == out.group["sessions"] == GAMES
    assert overview["practice_days"] == overview["streak"] == len({row["day"] for row in rows})
    assert f"{GAMES} sessions" in out.screen
    assert f"{overview['streak']}-day streak" in run("stats").out
