"""Puzzles as a player meets them: on screen, in the stats, and from one day to the next."""

import json
import re

import pytest

from tests.rigs import made, virtual
from tests.rigs.made import history_of, own_history
from tests.rigs.remedies import most_needed
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.mind.puzzles.form import Form
from trainer.mind.puzzles.returns import Returns
from trainer.mind.puzzles.simulate import play_puzzles
from trainer.mind.rules.puzzles.puzzle import PuzzleSettings, result_of
from trainer.mind.rules.puzzles.solver import Solver
from trainer.mind.rules.timing import Timing
from trainer.mind.timing.themes import NAMES
from trainer.progress.days import day_of

STEADY = Solver(Timing(0.35, 0.3))


def runs(solver, days=10, seed=0):
    form = Form()
    return [
        play_puzzles(PuzzleSettings(), 100 * seed + day, solver, form, made.ago(days - day))
        for day in range(days)
    ]


def stats(run):
    return json.loads(run("stats", "puzzles", "--json").out)


def test_one_is_played_on_a_real_terminal_and_nothing_ticks_meanwhile(launch, home):
    window = launch("puzzles", "--count", 1, "--theme", "long", "--pace", 0.5, "--seed", 1)
    window.choose("enter", r"Go\.")
    window.idle(0.1)
    drawn = len(window.output)
    window.idle(0.6)
    assert len(window.output) == drawn
    window.choose("space", r"% early: Bolt still held \d+")
    window.see(r"safe from [\d.]+ to [\d.]+ s")
    window.choose("enter", "of 1 solved")
    [session] = saved(home)
    assert (session["practice"], session["puzzles"][0]["rated"]) == ("theme", False)


@pytest.mark.parametrize("link_ms", [0, 80])
def test_a_wait_counts_from_when_the_partners_card_was_seen(home, link_ms):
    def script(terminal):
        terminal.link_ms = link_ms
        yield "enter"
        yield from virtual.until(terminal, "Go.")
        yield from virtual.until(terminal, "from Bolt", 1)
        yield terminal.cue_ms + link_ms + 1234 - terminal.t_ms, "space"

    virtual.play(home, script, "puzzles --theme after --seed 1")
    [session] = made.keep(home).sessions()
    assert result_of(session.puzzles[0]).wait_ms == pytest.approx(1234, abs=0.2)


def test_no_theme_is_named_before_its_verdict_and_a_guess_comes_before_any_sign_of_it(home):
    def script(terminal):
        yield "enter"
        while "RESULTS" not in terminal.text:
            yield 2100, "right" if "early or late" in terminal.text else "space"
            yield 1

    pages = virtual.play(home, script, "puzzles --count 48").pages
    asked = [page for page in pages if "early or late?" in page]
    assert asked
    assert not any(re.search("[✓✗]|rating", page) for page in asked)
    assert any("You said late" in page for page in pages)
    playing = " ".join(page for page in pages if "Go." in page or "Look at" in page)
    assert not any(name in playing for name in NAMES.values())


def test_whoever_walks_away_is_not_rated_for_it(home):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Are you still there?")

    virtual.play(home, script, "puzzles")
    [session] = made.keep(home).sessions()
    assert ([each.void for each in session.puzzles], session.rating.puzzles) == ([True] * 3, 0)


def test_the_rating_is_worked_out_from_the_events_and_carried_into_the_next_run(home, run):
    sessions = runs(STEADY, 4)
    shown = sessions[-1].rating
    sessions[-1].rating = sessions[0].rating
    made.keep(home, *sessions)
    figures = stats(run)
    assert (figures["rating"], figures["rating_interval"]) == (shown.value, [shown.low, shown.high])
    assert not figures["provisional"]
    assert f"Your rating: {shown.value}" in virtual.play(home, lambda _: iter([1]), "puzzles").text
    since = json.loads(run("stats", "puzzles", "--json", "--since", made.ago(2).date()).out)
    assert since["rating"] == shown.value


def test_it_is_provisional_at_first_and_practice_does_not_move_it(home, run):
    made.keep(home, *runs(STEADY, 1))
    before = stats(run)
    made.keep(home, made.simulated("puzzles", flags="--theme long --my-noise 0.01"))
    assert (before["provisional"], stats(run)["rating"]) == (True, before["rating"])


@pytest.mark.parametrize("trick", ["at once", "never", "star"])
def test_no_trick_rates_as_well_as_an_honest_newcomer(trick):
    newcomer = Timing(0.26, 0.6, 1.33, hurry=0.57, lapses=True)
    ratings = [runs(Solver(newcomer, trick=each), 3)[-1].rating for each in (trick, None)]
    assert ratings[0].high < ratings[1].low


def test_a_planted_weakness_is_named_and_leaned_on_and_bias_is_told_from_spread(home, run):
    sessions = runs(Solver(Timing(0.35, 0.3), {"opening": 1.4}))
    made.keep(home, *sessions)
    figures = stats(run)
    assert [each["theme"] for each in figures["themes"] if each["weak"]] == ["opening"]
    assert most_needed(made.keep(home), "mind").settings.theme == "opening"
    assert (figures["bias"], figures["spread"]) == pytest.approx((0.03, 0.32), abs=0.06)
    extra = [each.theme for each in sessions[-1].puzzles if not (each.rated or each.returning)]
    assert extra == ["opening"] * 2
    assert "such a rating reaches about level" in run("stats", "puzzles", "--details").out


def test_a_mistake_from_a_game_returns_on_later_days_until_it_is_solved():
    form, game = Form(), made.mind(3, days_ago=5, player=Timing(0.35, 0.6), last_level=2, lives=1)
    form.add(game)
    assert form.returns.due(day_of(game.started_at)) == []
    [mistake] = form.returns.due(day_of(made.ago(4)))
    cards = set()
    for days_ago, solver in (
        (4, Solver(STEADY.timing, trick="never")),
        (3, Solver(Timing(0.35, 0))),
    ):
        assert form.returns.due(day_of(made.ago(days_ago)))[0] == mistake
        session = play_puzzles(PuzzleSettings(), days_ago, solver, form, made.ago(days_ago))
        [back] = [each for each in session.puzzles if each.returning == mistake]
        assert (back.theme, back.rated) == (mistake.theme, False)
        cards.add(back.card)
    assert len(cards) == 2
    assert mistake not in form.returns.due(day_of(made.ago(0)))


def test_a_failed_puzzle_returns_too():
    returns, [session] = Returns(), runs(STEADY, 1)
    returns.add(session)
    failed = {each.theme for each in session.puzzles if result_of(each).failed}
    assert {each.theme for each in returns.due(day_of(made.ago(0)))} == failed != set()


def test_m_after_a_game_gives_its_situations_with_fresh_numbers(home):
    game = made.mind(3, player=Timing(0.35, 0.6))

    def cards():
        def flow(loop):
            ACTIVITIES["mind"].starter(own_history()).of_mistakes(game).play(virtual.Seat(loop))

        before = {each["id"] for each in saved(home)}
        virtual.in_a_loop(home, lambda terminal: virtual.mash(terminal), flow)
        [session] = [each for each in saved(home) if each["id"] not in before]
        assert (session["kind"], session["practice"]) == ("puzzles", "mistakes")
        return [each["card"] for each in session["puzzles"]]

    assert cards() != cards()


def test_puzzles_teach_the_model_a_players_habits_but_not_their_own_pace(home):
    own = Timing(0.8, 0.2, 1.25, hurry=0.7)
    games = [made.mind(seed, player=own, pace_s=0.7, last_level=4) for seed in range(3)]
    assert not made.figures(made.keep(home, *games), "mind").fit.settled
    fit = made.figures(made.keep(home, *runs(Solver(own))), "mind").fit
    assert fit.hurry.high < 1 < fit.exponent.low
    assert (fit.pace_s.value, fit.noise.value) == pytest.approx((0.8, 0.2), rel=0.2)


def test_simulate_says_how_dense_a_run_is(run):
    figures = json.loads(
        run("simulate", "puzzles", "--my-pace", 0.35, "--games", 10, "--seed", 1, "--json").out
    )
    assert figures["waits_per_minute"] >= 7
    assert 0.6 <= figures["solved_rate"] <= 0.85
    assert (figures["waits_per_run"] >= 20, figures["long_gap_share"] >= 0.2) == (True, True)
    assert 150 < figures["median_seconds"] < 210


def test_a_miss_stays_to_be_read_and_a_bad_start_opens_no_absurd_window(home):
    def script(terminal):
        yield "enter"
        for _ in range(5):
            yield from virtual.until(terminal, "Go.")
            while not re.search("✗|early or late", terminal.text):
                yield from ((150, "space"), 1)
            yield from ("enter", 1) if "early or late" in terminal.text else ()
            yield 5000
            assert re.search("(?s)finding your rating.*✗", terminal.text)
            yield from ("enter", 1)

    virtual.play(home, script, "puzzles")
    [session] = made.keep(home).sessions()
    assert max(each.window for each in session.puzzles) < 1.01


def test_a_change_of_pace_is_always_told_and_never_guessed_at():
    puzzles = [each for session in runs(STEADY) for each in session.puzzles]
    assert {each.theme == "change" for each in puzzles if each.guess} == {False}


def test_a_wait_that_was_cut_short_is_not_given_a_size(home, run):
    made.keep(home, *runs(Solver(STEADY.timing, trick="never"), 2))
    assert "very late" in run("stats", "puzzles", "--details").out
    assert not re.search(r"\d{3}% late", run("stats", "puzzles", "--details").out)


def test_due_mistakes_can_be_played_alone_and_only_a_later_day_clears_them(home, run):
    assert "No mistake is due" in run("puzzles", "--mistakes").err
    store = made.keep(home, *runs(STEADY, 1))
    settings = made.setup(home, "puzzles --mistakes").settings
    for days_ago, left in ((1, settings.replay), (0, ())):
        form = Form.of(history_of(store))
        play_puzzles(settings, 0, Solver(Timing(0.35, 0)), form, made.ago(days_ago))
        assert set(form.returns.due(day_of(made.ago(-1)))) == set(left)
