"""What the results say of a run: against the best, and against the stage."""

import re

import pytest
from msgspec.structs import replace

from tests.rigs import histories, made, virtual
from trainer.activities import ACTIVITIES
from trainer.app.ready import ReadyScreen
from trainer.app.results import Results
from trainer.app.results_drawing import lead
from trainer.app.seat import Seat
from trainer.cast.characters import character
from trainer.mind.rules.temperaments import Character


def shown(home, command, *sessions, keys=()):
    """The results of the last of these, and what the keys chose there."""
    made.keep(home, *sessions)
    screens = []

    def flow(loop):
        screens.append(Results(Seat(loop), ACTIVITIES, made.setup(home, command), sessions[-1]))
        loop.run(screens[0])

    terminal = virtual.in_a_loop(home, lambda _: iter([1000, *keys, 1]), flow)
    return " ".join(terminal.text.split()), screens[0].chosen


def test_a_new_best_is_an_event_and_any_other_run_names_the_best(home):
    slow, quick = (made.drill(0, 2 - n, made.SKILLS[s]) for n, s in enumerate(("novice", "expert")))
    text, _ = shown(home, "drill", slow, quick)
    assert ("★ New best! Before: score" in text, "✦" in text) == (
        True,
        True,
    )
    text, _ = shown(home, "drill", made.drill())
    assert (f"Your best: {made.run_of(quick).achievement}" in text, "✦" in text) == (True, False)


def test_a_drill_is_set_against_the_limit_of_the_stage(home):
    drill = made.drill()
    times = [1800] * 30 + [2000] * 18
    drill.trials = [
        replace(t, outcome="correct", rt_ms=ms) for t, ms in zip(drill.trials, times, strict=True)
    ]
    text, _ = shown(home, "drill", histories.met(6), histories.met(6), drill)
    assert "Stage 7 allows 1.9 s a card: 30 of your 48 were right and in time." in text


def next_at_home():
    return histories.day().paths["mindjob"].next_game


def test_a_goal_that_is_met_shows_the_standing_rise_and_names_the_next_game(home):
    text, _ = shown(home, "mindjob --stage 2", histories.met(2))
    assert all(said in text for said in ("✓ Goal met", "Up to stage 2!", "win once to move up"))
    assert f"Next, stage 2: {next_at_home().in_words}" in text
    assert "Enter next game" in text


def test_a_goal_that_is_missed_shows_the_standing_fall_and_enter_plays_what_home_names(home):
    games = histories.met(1), histories.met(2), histories.missed(4), histories.missed(4)
    text, _ = shown(home, "mindjob --stage 4", *games)
    goal = made.setup(home, "mindjob --stage 4").goal
    assert all(said in text for said in (f"✗ Missed: {goal}", "Back to stage 3", "Next, stage 3"))
    _, chosen = shown(home, "mindjob --stage 4", games[-1], keys=["enter"])
    assert (chosen.stage, chosen.settings) == (3, next_at_home().settings)


@pytest.mark.parametrize("headline", ["0", "12", "2nd", "4th", "8th"])
def test_no_goal_and_no_note_wraps_beside_the_headline_or_moves_it(headline):
    paths = [
        ACTIVITIES[game].path(histories.day().overview, players)
        for game, players in (("mind", 2), ("mindjob", 4), ("mindjob", 8))
    ]
    said = [f"✗ Missed: {path.goal(stage)}" for path in paths for stage in range(1, 13)]
    said += ["This loss sets you back two wins.", "Stage 12 · win twice to clear it"]
    said += ["Back to stage 10. Early steps are large."]
    [column] = (row.plain.index("!") for row in lead(headline, "", ["!"]) if "!" in row.plain)
    for text in said:
        for festive in (False, True):
            drawn = lead(headline, "", [text], festive=festive)
            assert drawn[2].plain.find(text) == column
            assert max(row.cell_len for row in drawn) <= 78


def test_the_next_game_keeps_the_size_the_cards_and_the_rules_that_were_chosen(home):
    command = "mindjob --stage 1 --players 3 --deck de --rule reverse"
    _, chosen = shown(home, command, histories.table((0, 3, 5), stage=1), keys=["enter"])
    kept = chosen.settings
    assert (kept.stage, kept.players, kept.decks, kept.rules) == (2, 3, ("de",), ("reverse",))


def test_clearing_a_stage_is_celebrated_once(home):
    text, _ = shown(home, "mindjob --stage 2", histories.met(2), histories.met(2))
    assert "★ Stage 2 cleared! ★" in text
    assert "WIN against 3 opponents" in text
    assert "cleared!" not in shown(home, "mindjob --stage 2", histories.met(2))[0]


@pytest.mark.parametrize(
    ("command", "game"),
    [
        ("mind --stage 1 --players 4", lambda: histories.mind(8, stage=1, players=4)),
        ("mindjob --stage 1 --players 8", lambda: histories.met(1)),
    ],
)
def test_the_company_cheers_a_cleared_stage_above_the_row_of_stages(home, command, game):
    text, _ = shown(home, command, game())
    setup = made.setup(home, command)
    company = histories.day().paths[setup.kind].company_at(setup.settings)
    words = re.sub("[▀▄█]", " ", text).split()
    assert len(company) == setup.settings.players - 1
    assert " ".join(company) in " ".join(words)
    assert any(said in text for name in company for said in character(name).says["stage_cleared"])
    tiles = "stage " * 12 + "★1 2 3 4 5 6 7 8 9 10 11 12 ▲ you are at stage 2 of 12"
    assert tiles in " ".join(words)


def test_playing_again_is_offered_only_if_it_is_not_the_next_game(home):
    assert "a redo stage 1" in shown(home, "mindjob --stage 1", histories.met(1))[0]
    text, _ = shown(home, "mindjob --stage 2", histories.missed(2))
    assert ("Next, stage 2" in text, "Enter next game d details" in text) == (True, True)


def test_the_results_and_the_ready_screen_name_the_lives_of_a_stage_that_was_leapt_to(home):
    games = histories.mind(1), histories.mind(6, stage=1), histories.mind(6, stage=2)
    text, _ = shown(home, "mind --stage 2 --players 2", *games)
    assert "Up to stage 4! Early steps are large." in text
    assert "Next, stage 4: Clear level 6 (4 lives), with " in text

    setup = made.setup(home, "mind --stage 4 --players 2")
    flow = lambda loop: loop.run(ReadyScreen(Seat(loop), setup))  # noqa: E731
    ready = virtual.in_a_loop(home, lambda _: iter([1000]), flow).text
    assert "Stage 4: Clear level 6 (4 lives)" in ready
    assert "Win once to move up to stage 5. Meeting the goal is a win." in ready
    assert "The robots' habits are at 40% strength." in ready


@pytest.mark.parametrize("players", [4, 8])
def test_a_celebration_also_says_why_a_stage_was_skipped(home, players):
    histories.day(players={"mindjob": players})
    games = histories.met(2), histories.met(2)
    text, _ = shown(home, "mindjob --stage 2", *games)
    assert "★ Stage 2 cleared! ★" in text
    assert "Up to stage 4! Early steps are large." in text
    assert f"Next, stage 4: {next_at_home().in_words}" in re.sub(" ?[▀▄█]+", "", text)


def test_the_keys_fit_after_a_whole_game_that_was_won_with_mistakes(home):
    text, _ = shown(home, "mind --stage 1 --players 2", histories.mind(12, 1, stage=1))
    assert text.endswith("m practice mistakes b play blind d details q done")


def test_a_game_with_friends_says_that_it_does_not_move_the_stage(home):
    friend = Character("Sam", made.PLAYER, 0.5)
    text, _ = shown(home, "mind", made.mind(team=("Sam",), friends=(friend,)))
    assert "Your stage was not at stake." in text
    assert "at stake" not in shown(home, "mind", made.mind(seed=1))[0]


@pytest.mark.parametrize(
    ("first", "last", "said"),
    [(1, 1, "1 level cleared: you won"), (1, 2, "2 levels cleared"), (2, 2, "2 Level 2 cleared!")],
)
def test_the_words_beside_the_minds_number_say_what_it_counts(first, last, said):
    game = made.mind(first_level=first, last_level=last, lives=5)
    assert made.results_of(game).startswith(said)


@pytest.mark.parametrize("kind", [kind for kind in ACTIVITIES if kind != "tempo"])
def test_the_details_are_one_key_further(home, kind):
    assert shown(home, kind, made.simulated(kind), keys=["d"])[0].startswith("DETAILS")


def run_at(kind, skill, seed=9, days_ago=0):
    flag = "--skill" if kind == "drill" else "--my-skill"
    return made.simulated(kind, seed, days_ago, f"{flag} {skill}")


def results_after(home, kind, skill, *earlier):
    """The ready screen after the `earlier` sessions, and the results of a run at this skill."""
    made.keep(home, *earlier)
    setup, session = made.setup(home, kind), run_at(kind, skill)
    ready = []

    def script(terminal):
        yield 1000
        ready.append(terminal.text)
        yield from ("enter", 1000)

    def flow(loop):
        loop.run(ReadyScreen(Seat(loop), setup))
        loop.history.store.save(session)
        loop.run(Results(Seat(loop), ACTIVITIES, setup, session))

    text = virtual.in_a_loop(home, script, flow).text
    assert text.startswith("RESULTS")
    return ready[0], text


def earlier_days(kind, days=4):
    return [run_at(kind, "casual", day, day) for day in range(1, days + 1)]


@pytest.mark.parametrize("kind", ["drill", "slap"])
def test_the_results_say_that_todays_target_was_reached(home, kind):
    ready, text = results_after(home, kind, "master", *earlier_days(kind))
    assert "today's target" in ready
    assert "✓ You reached today's target" in text


@pytest.mark.parametrize("kind", ["drill", "slap"])
def test_a_target_that_was_missed_is_the_one_of_the_ready_screen(home, kind):
    ready, text = results_after(home, kind, "novice", *earlier_days(kind))
    target = re.search(r"today's target +(score [\d,]+)", ready)[1]
    assert f"Today's target: {target}" in text


def test_a_target_stays_reached_for_the_day(home):
    today = run_at("slap", "master", seed=8)
    _, text = results_after(home, "slap", "novice", *earlier_days("slap"), today)
    assert "Today's target: reached earlier" in text


@pytest.mark.parametrize(("kind", "days"), [("slap", 1), ("stroop", 4)])
def test_the_results_speak_of_no_target_that_was_not_shown(home, kind, days):
    ready, text = results_after(home, kind, "master", *earlier_days(kind, days))
    assert "target" not in ready + text


@pytest.mark.parametrize(
    ("effect_ms", "size", "caption"),
    [
        (90, "90", "ms slower when"),
        (-28, "28", "ms faster when"),
        (-0.4, "0", "ms: just as fast when"),
    ],
)
def test_the_words_beside_a_stroop_effect_fit_its_sign(effect_ms, size, caption):
    assert made.results_of(histories.stroop(700, effect_ms)).startswith(f"{size} {caption}")


def test_a_stroop_test_without_an_effect_to_show_claims_none():
    assert made.results_of(histories.stroop(misses=96)).startswith("? too few right answers")


@pytest.mark.parametrize("before_ms", [[], [900], [500]])
def test_a_stroop_test_is_no_score_to_beat(home, before_ms):
    earlier = [histories.stroop(ms, days_ago=1) for ms in before_ms]
    text, _ = shown(home, "stroop", *earlier, histories.stroop(700, -28))
    assert "ms faster" in text
    assert not re.search("beat|best|✦", text)


def test_enter_leads_back_to_the_ladder_after_a_detour(home):
    game, drill = histories.met(2), made.drill()
    made.keep(home, game, drill)
    screens = []

    def flow(loop):
        seat = Seat(loop)
        first = Results(seat, ACTIVITIES, made.setup(home, "mindjob --stage 2"), game)
        screens.append(Results(seat, ACTIVITIES, made.setup(home, "drill"), drill, first.way_back))
        loop.run(screens[0])

    terminal = virtual.in_a_loop(home, lambda _: iter([1000, "enter", 1]), flow)
    assert "Enter next game" in terminal.text
    assert (screens[0].chosen.kind, screens[0].chosen.stage) == ("mindjob", next_at_home().stage)
