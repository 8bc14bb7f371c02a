"""Who runs quick or slow, and a mistake replayed."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.mind.coach.claims import pace_claims
from tests.mind.coach.levels import judged
from tests.rigs import made, virtual
from trainer.activities import ACTIVITIES
from trainer.app.review import Review
from trainer.mind.coach.paces import (
    Paces,
    TeammatePace,
    advice,
    as_a_table,
    range_in_words,
    readings,
)
from trainer.mind.coach.replay import LOOK_MS, REST_MS, Replay
from trainer.mind.friends.described import ADAPTS
from trainer.mind.friends.forecast import Forecast
from trainer.mind.friends.forecast_screen import ForecastScreen
from trainer.mind.friends.forecast_table import ForecastTable
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.temperaments import Character
from trainer.mind.rules.timing import TYPICAL_NEWCOMER, Timing
from trainer.mind.seat_names import seat_names
from trainer.ui.page import ROOM

OWN = Timing(0.4, 0.12)


def beside(pace_s, seed=0):
    sam = Character("Sam", Timing(pace_s, 0.12), 0)
    return made.mind(seed, player=OWN, team=("Sam",), friends=(sam,), lives=5, stars=0)


@pytest.mark.parametrize(
    ("pace_s", "said", "row"),
    [
        (0.24, "Sam runs quicker than you. Go a little sooner.", "2.8 s 2.8 s quicker → go sooner"),
        (
            0.64,
            "Sam runs slower than you. Wait a little longer.",
            "6.8 s 6.8 s slower → wait longer",
        ),
        (0.4, "", "4.4 s 4.4 s (?!quicker|slower)"),
    ],
)
@pytest.mark.slow
def test_the_coach_says_which_way_a_friend_is_off_and_the_results_by_how_much(pace_s, said, row):
    for seed in range(4):
        game = beside(pace_s, seed)
        assert advice(readings(game.levels, game.settings), game.settings) == said
        assert re.search(f"Sam {row}", made.results_of(game))
        last = ACTIVITIES["mind"].screens.steps(game)
        shown = " ".join(row.plain for step in last for row in step.in_print())
        assert set(re.findall(r"Sam runs [^.]*\. [^.]*\.", shown)) == {said} - {""}


def test_nothing_is_said_after_one_level_or_of_a_built_in_teammate():
    game = beside(0.2)
    assert readings(game.levels[:1], game.settings) == Paces(None, [(1, 2400, 2400, None)])
    game = made.mind(team=("hasty",))
    assert readings(game.levels, game.settings).teammates == []


def test_between_a_quick_and_a_slow_stranger_there_is_one_piece_of_advice():
    ways = [(2000, "quicker"), (6000, "slower"), (2200, "quicker")]
    teammates = [TeammatePace(seat, ms, ms, way) for seat, (ms, way) in enumerate(ways, 1)]
    found = Paces((3000, 4000), teammates)
    assert advice(found, Settings(4, ("stranger",))) == (
        "Bolt and Dial run quick, and Cog runs slow. Stay between them."
    )
    rows = as_a_table(found, Settings(4, ("stranger",)))
    assert {row.plain.partition("→ ")[2].strip() for row in rows[2:]} == {"stay between"}


def doubles(player, attention):
    """A table with Kim, who counts twice as slowly as the player, and Sam, who is their equal."""
    kim = Character("Kim", replace(player, pace_s=2 * player.pace_s), attention)
    return Settings(3, ("Kim", "Sam"), friends=(kim, Character("Sam", player, attention)))


@pytest.mark.parametrize("seed", range(6))
def test_the_results_give_each_double_the_pace_that_the_forecast_gave(seed):
    settings = doubles(TYPICAL_NEWCOMER, ADAPTS["slowly"])
    forecast = ForecastScreen(Forecast(ForecastTable(Character("you", OWN, 0), settings), seed))
    before = " ".join(row.plain for row in forecast.draw(ROOM).body)
    after = made.results_of(made.play_mind(settings, seed, TYPICAL_NEWCOMER))
    for name, wait in (("Kim", "5.6 s"), ("Sam", "3.0 s")):
        assert re.search(f"{name} +{wait}", before)
        assert f"{name} {wait}" in after
    assert "no clear difference" not in after


def test_the_results_show_how_far_a_double_has_adapted():
    game = made.play_mind(replace(doubles(OWN, ADAPTS["slowly"]), lives=5), 0, OWN)
    kim, _ = readings(game.levels, game.settings).teammates
    assert kim.at_first_ms == 8400
    assert kim.lately_ms == pytest.approx(4400, rel=0.3)
    assert f"Kim 8.4 s {kim.lately_ms / 1000:.1f} s" in made.results_of(game)


@pytest.mark.parametrize("player", [OWN, TYPICAL_NEWCOMER])
@pytest.mark.parametrize("adapts", ["never", "slowly"])
def test_what_is_said_of_doubles_and_of_the_players_own_pace_is_seldom_false(player, adapts):
    settings = doubles(player, ADAPTS[adapts])
    games = [pace_claims(settings, seed, player) for seed in range(100)]
    total = sum(games, Counter())
    assert sum(game["false"] > 0 for game in games) <= 5
    assert total["missed"] <= 0.12 * total["given"]
    if adapts == "never":
        assert sum(game["told"] > 0 for game in games) >= 40


def test_a_slow_friend_who_hurries_after_each_card_is_not_one_to_wait_for():
    sam = Character("Sam", Timing(0.64, 0.12, hurry=0.5), 0)
    game = made.mind(player=OWN, team=("Sam",), friends=(sam,), lives=5, stars=0)
    paces = readings(game.levels, game.settings)
    assert paces.players_ms[1] < 0.8 * paces.teammates[0].lately_ms
    assert advice(paces, game.settings) == ""


def test_the_table_of_paces_has_a_dash_for_the_players_first_pace():
    assert re.search(r"You – [\d.]+ to [\d.]+ s Sam", made.results_of(beside(0.4)))


def test_waits_on_a_face_down_pile_say_nothing_of_the_players_pace():
    game = made.play_mind(replace(doubles(OWN, 0), blind=True, lives=5), 0, OWN)
    assert "You too few waits to tell Kim 8.4 s 8.4 s Sam 4.4 s 4.4 s" in made.results_of(game)


def test_a_replay_shows_every_hand_and_takes_the_real_waits(home):
    judgment = judged([(30, 80), (20, 55)], (2, 0))
    [blame] = judgment.blames
    times = {}

    def script(terminal):
        assert re.search(r"(?s)Bolt .* 20 +55 .*You .* 30 +80 ", terminal.text)
        for words in (
            "Go.",
            "Your 30 fell",
            "Once more",
            "Go.",
            "Bolt's 20 was due",
            "Your 30 was due",
        ):
            yield from virtual.until(terminal, words, 10)
            times[words] = terminal.t_ms
        assert len(terminal.pages) == 1 + 7
        yield from ("w", 1)
        assert "Look at the hands" in terminal.text

    virtual.in_a_loop(home, script, lambda loop: loop.run(Replay(judgment)))
    assert times["Your 30 fell"] == pytest.approx(LOOK_MS + blame.played.waited_ms, abs=20)
    assert times["Once more"] - times["Your 30 fell"] == pytest.approx(REST_MS, abs=20)
    waits = [times[f"{card} was due"] - times["Go."] for card in ("Bolt's 20", "Your 30")]
    assert waits == pytest.approx([blame.skipped.due_ms, blame.played.due_ms], abs=20)


def test_a_replay_shows_the_wait_going_by(home):
    def flow(loop):
        loop.terminal.animates = True
        loop.run(Replay(judged([(30, 80), (20, 55)], (2, 0))))

    pages = virtual.in_a_loop(home, lambda _: iter([LOOK_MS + 2100]), flow).pages[1:]
    clocks = [float(re.search(r"(\d\.\d) s *$", page, re.MULTILINE)[1]) for page in pages]
    assert clocks == sorted(clocks)
    assert set(clocks) == {tenths / 10 for tenths in range(21)}


def test_a_face_down_mistake_is_replayed_too(home):
    judgment = judged([(40,), (20,)], (2, 0), (6, 1), blind=True)
    pages = virtual.in_a_loop(
        home, lambda _: iter([10**6]), lambda at: at.run(Replay(judgment))
    ).pages
    told = [found[0] for page in pages if (found := re.search(r"[✓✗] .*\.", page))]
    assert told[0] == "✗ Your 40 fell after 2.0 s, before Bolt's 20."
    assert [sentence.split(" was due")[0] for sentence in told[1:]] == ["✓ Bolt's 20", "✓ Your 40"]


@pytest.mark.parametrize(
    "flags",
    [
        "--blind --level 6",
        "--players 4 --level 8",
        "--level 12",
        "--extreme --level 9 --last-level 9 --lives 5",
    ],
)
def test_a_review_replays_each_mistake_within_the_window(home, flags):
    def script(terminal):
        yield from ("n", "w", 10**6)
        assert "was due now" in terminal.text
        yield from ("n", 10**6, "enter", 1)

    game = made.simulated("mind", flags=f"{flags} --team novice")
    terminal = virtual.in_a_loop(
        home, script, lambda loop: loop.run(Review(loop, ACTIVITIES, game))
    )
    assert terminal.text.startswith("REVIEW")


def test_a_debrief_replays_its_mistake_and_the_game_goes_on(home):
    def script(terminal):
        yield from virtual.mash(terminal, "w watch", ("enter", "space"))
        yield from ("w", 10**6)
        assert "was due now" in terminal.text
        yield from ("enter", "enter", 1)

    assert "of 12" in virtual.play(home, script, "mind --seed 1 --lives 5").text


@pytest.mark.parametrize(
    ("team", "names"),
    [
        (("Ana María", "expert", "sam"), ("Ana", "Cog", "Sam")),
        (("Sam A", "Sam B", "Bolt"), ("Bolt", "Cog", "Dial")),
        (("Maximiliane", "李明", "stranger"), ("Maximiliane", "李明", "Dial")),
    ],
)
def test_friends_go_by_their_first_names_at_the_table_and_with_the_coach(home, team, names):
    own = [name for name in team if name not in ("expert", "stranger")]
    friends = tuple(Character(name, Timing(0.35, 0.5), 0) for name in own)
    game = made.mind(players=4, team=team, friends=friends, first_level=8, lives=5)
    assert seat_names(game.settings)[1:4] == names
    script = iter(["right", "right", "w", 10**6])
    pages = virtual.in_a_loop(
        home, lambda _: script, lambda at: at.run(Review(at, ACTIVITIES, game))
    ).pages
    assert set(re.findall("Bolt|Cog|Dial", "".join(pages))) == set(names) & {"Bolt", "Cog", "Dial"}
    assert all(f"\n{name} " in pages[1] for name in names)


def test_a_range_of_waits_that_is_too_wide_to_help_is_not_shown():
    assert range_in_words(3100, 4000) == "3.1 to 4.0 s"
    assert range_in_words(300, 37_700) == ""
