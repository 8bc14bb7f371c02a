"""Who runs quick or slow, and a mistake replayed."""

import re

import pytest

from tests.coach.levels import judged
from tests.rigs import made, virtual
from trainer.activities import ACTIVITIES
from trainer.activities.mind.coach.paces import PaceGap, advice, as_a_table, readings
from trainer.activities.mind.coach.replay import LOOK_MS, REST_MS, Replay
from trainer.activities.mind.seat_names import seat_names
from trainer.games.mind.settings import Settings
from trainer.games.mind.temperaments import Character
from trainer.games.mind.timing import Timing
from trainer.play.review import Review

OWN = Timing(0.4, 0.12)


def beside(pace_s, seed=0):
    sam = Character("Sam", Timing(pace_s, 0.12), 0)
    return made.mind(seed, player=OWN, team=("Sam",), friends=(sam,), lives=5, stars=0)


@pytest.mark.parametrize(
    ("pace_s", "said", "row"),
    [
        (0.24, "Sam runs quicker than you. Go a little sooner.", "[34]0% less .* go sooner"),
        (
            0.64,
            "Sam runs slower than you. Wait a little longer.",
            "[4-7]0% longer .* wait longer",
        ),
        (0.4, "", "no clear difference"),
    ],
)
@pytest.mark.slow
def test_the_coach_says_which_way_a_friend_is_off_and_the_results_by_how_much(pace_s, said, row):
    for seed in range(4):
        game = beside(pace_s, seed)
        assert advice(readings(game.levels, game.settings), game.settings) == said
        assert re.search(rf"Sam .*{row}", made.results_of(game))
        last = ACTIVITIES["mind"].screens.steps(game)
        shown = " ".join(row.plain for step in last for row in step.in_print())
        assert set(re.findall(r"Sam runs [^.]*\. [^.]*\.", shown)) == {said} - {""}


def test_nothing_is_said_after_one_level_or_of_a_built_in_teammate():
    game = beside(0.2)
    assert readings(game.levels[:1], game.settings) == [PaceGap(1, None)]
    game = made.mind(team=("hasty",))
    assert readings(game.levels, game.settings) == []


def test_between_a_quick_and_a_slow_stranger_there_is_one_piece_of_advice():
    found = [PaceGap(1, -0.4), PaceGap(2, 0.5), PaceGap(3, -0.3)]
    assert advice(found, Settings(4, ("stranger",))) == (
        "Bolt and Dial run quick, and Cog runs slow. Stay between them."
    )
    rows = as_a_table(found, Settings(4, ("stranger",)))
    assert {row.plain.partition("→ ")[2].strip() for row in rows} == {"stay between"}


def test_a_replay_shows_every_hand_and_takes_the_real_waits(home):
    judgment = judged([(30, 80), (20, 55)], (2, 0))
    [blame] = judgment.blames
    times = {}

    def script(terminal):
        assert re.search(r"(?s)You .* 30 .* 80 .*Bolt .* 20 .* 55 ", terminal.text)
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


@pytest.mark.parametrize(
    "flags", ["--players 4 --level 8", "--level 12", "--extreme --level 9 --last-level 9 --lives 5"]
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
        (("Maximiliane", "李明", "stranger"), ("Maximil…", "李明", "Dial")),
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
