"""Who can sit at a table of The Mind, and with how many lives and stars."""

import json
from math import log
from statistics import fmean, median, stdev

import pytest

from tests.rigs import made, virtual
from tests.rigs.made import own_history
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.home.menu import HomeMenu
from trainer.mind.rules import events as e
from trainer.mind.rules.game import Game
from trainer.mind.rules.settings import USUAL_SUPPLIES, Settings
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.fit import fit
from trainer.mind.timing.waits import waits_of

SAM = '[teammates.Sam]\npace = 0.9\nnoise = 0.2\nadapts = "never"\n'


def timing_of_seat_1(sessions):
    return fit([[wait for level in s.levels for wait in waits_of(level, 1)] for s in sessions])


def test_a_stranger_is_drawn_afresh_from_the_figures_of_real_newcomers():
    games = (Game(Settings(team=("stranger",)), seed) for seed in range(400))
    people = [game.settings.strangers[1].timing for game in games]
    assert median(each.pace_s for each in people) == pytest.approx(0.26, rel=0.1)
    assert stdev(log(each.pace_s) for each in people) == pytest.approx(0.4, rel=0.15)
    assert median(each.exponent for each in people) == pytest.approx(1.33, rel=0.05)
    assert median(each.hurry for each in people) == pytest.approx(0.57, rel=0.05)


def test_a_stranger_drags_hurries_and_leaves_no_room():
    sessions = [made.mind(seed, team=("stranger",), lives=5) for seed in range(40)]
    seen = timing_of_seat_1(sessions)
    assert seen.hurry.high < 1 < seen.exponent.low
    waits = [w for s in sessions for level in s.levels for w in waits_of(level, 1) if w.played]
    assert min(wait.wait_ms for wait in waits) < 600


def test_a_stranger_is_slower_to_adapt_than_an_expert():
    def pace_reached(team):
        games = (
            made.mind(seed, player=Timing(1.2, 0.15), team=(team,), lives=5, last_level=3)
            for seed in range(21)
        )
        return median(game.levels[-1].team_pace_s for game in games)

    assert pace_reached("stranger") < 0.45 < 0.7 < pace_reached("expert")


def test_a_friend_plays_as_described_and_their_games_outlive_the_entry(home, run):
    (home / "config.toml").write_text(SAM)
    sessions = [made.simulated("mind", seed, flags="--team sam --my-pace 0.9") for seed in range(8)]
    found = timing_of_seat_1(sessions)
    assert (found.pace_s.value, found.noise.value) == pytest.approx((0.9, 0.2), rel=0.15)
    made.keep(home, sessions[0])
    told = run("review").out
    (home / "config.toml").unlink()
    assert run("review").out == told
    assert "a simulated expert loses" in told
    assert (
        ACTIVITIES["mind"]
        .starter(own_history())
        .from_session(sessions[0])
        .settings.friends[0]
        .timing.pace_s
        == 0.9
    )


def test_a_friend_is_on_the_options_screen(home):
    (home / "config.toml").write_text(SAM)
    terminal = virtual.play(home, lambda _: iter(["o", "down", *["left"] * 3, "escape"]), "mind")
    assert any("9.4 s for a gap of ten; steady; never adapts" in page for page in terminal.pages)
    assert ("Sam " in terminal.text, "? rules" in terminal.text) == (True, True)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("pace = 90", "pace under [teammates.sam] takes a number from 0.02 to 5"),
        ("pace = nan", "not 'nan'"),
        ("nosie = 0.2", "noise"),
        ('adapts = "fast"', "never, slowly, steadily, quickly"),
    ],
)
def test_a_mistake_in_a_friend_stops_only_the_games_that_seat_them(home, run, entry, cause):
    (home / "config.toml").write_text(f"[teammates.sam]\n{entry}")
    seated = run("simulate", "mind", "--games", 1, "--team", "sam")
    assert (seated.code, seated.err.count("config.toml"), cause in seated.err) == (2, 1, True)
    other = run("simulate", "mind", "--games", 1)
    assert (other.code, cause in other.err) == (0, True)


@pytest.mark.parametrize("name", ["expert", '"a,b"', "x" * 41])
def test_a_friend_needs_a_name_that_can_be_told_apart(home, run, name):
    (home / "config.toml").write_text(f"[teammates.{name}]")
    assert "name" in run("stats").err


def test_other_lives_and_stars_form_their_own_groups(home, run):
    flags = "--team counter --my-noise 0.02"
    easy = made.simulated("mind", flags=f"{flags} --lives 5 --stars 3")
    assert (easy.levels[0].lives, easy.levels[0].stars, easy.result) == (5, 3, "won")
    made.keep(home, easy)
    made.keep(home, *(made.simulated("mind", flags=f"{flags} {n}") for n in ("", "--lives 2")))
    groups = json.loads(run("stats", "mind", "--json").out)["groups"]
    assert [(g["sessions"], g["settings"].get("lives")) for g in groups] == [(2, None), (1, 5)]


def test_the_beginners_table_is_the_first_stage(home):
    def script(terminal):
        yield from virtual.point_at(terminal, "› Play with")
        yield from ("enter", "enter", 10)

    terminal = virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, None)))
    assert "lives ♥♥♥♥♥   stars ★\n" in terminal.text


@pytest.mark.parametrize("players", USUAL_SUPPLIES)
@pytest.mark.slow
def test_a_later_level_starts_with_what_a_team_typically_has_by_then(players):
    games = [made.mind(seed, players=players) for seed in range(80)]
    for at in range(len(USUAL_SUPPLIES[players])):
        levels = [game.levels[at] for game in games if len(game.levels) > at]
        start = made.simulated("mind", flags=f"--players {players} --level {at + 1}").levels[0]
        assert start.lives == pytest.approx(fmean(each.lives for each in levels), abs=0.8)
        assert start.stars == pytest.approx(fmean(each.stars for each in levels), abs=0.8)


def test_a_level_can_be_played_over_and_over(home):
    def script(terminal):
        yield "enter"
        for _ in range(3):
            yield from virtual.mash(terminal, "level 2 again", keys=("enter", "space"))
            yield from ("a", 1)

    virtual.play(home, script, "mind --level 2 --lives 5")
    played = [each for each in made.keep(home).sessions() if each.completed]
    assert [[level.level for level in each.levels] for each in played] == [[2]] * 3
    assert len({each.levels[0].hands[0] for each in played}) == 3
    assert all(isinstance(each.levels[0].events[-1], e.Ended) for each in played)
    assert len(saved(home)) == 4


@pytest.mark.parametrize(("games", "explained"), [(0, True), (1, False)])
def test_after_a_first_game_the_ready_screen_is_short(home, games, explained):
    made.keep(home, *map(made.mind, range(games)))
    text = virtual.play(home, lambda _: iter([1]), "mind").text
    assert ("rising order" in text, "? rules" in text, "Bolt steady" in text) == (
        explained,
        True,
        True,
    )


def test_a_game_can_stop_after_a_level(run):
    session = made.simulated("mind", flags="--level 6 --last-level 7 --team counter")
    assert ([each.level for each in session.levels], session.completed) == ([6, 7], True)
    assert "from 6 to 12" in run("simulate", "mind", "--level", 6, "--last-level", 5).err
