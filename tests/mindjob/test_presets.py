"""Sprint and Survival as the player meets them: flags, play, the top ten, home and the figures."""

import csv
import json
import re

import pytest
from msgspec.structs import replace
from rich.style import Style

from tests.rigs import made, virtual
from tests.rigs.chasing import answer, next_card
from tests.rigs.window import saved
from trainer.app.launch import farewell
from trainer.cast.characters import character
from trainer.home.menu import HomeMenu
from trainer.mindjob.drill.presets.setup import usual_best
from trainer.mindjob.drill.simulate import play_drill
from trainer.mindjob.rules.drill import Drill
from trainer.mindjob.rules.presets import as_preset
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.sessions import DrillSession
from trainer.mindjob.weak_spots import weak_spots_in
from trainer.storage import players
from trainer.storage.preferences import Preferences


def survival(cards, days_ago=1, **settings):
    """Return a finished run with this many right answers."""
    drill = Drill(as_preset(DrillSettings(**settings), "survival"), made.CLEAN, 1)
    answer(drill, "r" * cards + "www")
    next_card(drill)
    session = DrillSession.of(drill, 1, made.ago(days_ago))
    session.update(drill, drill.closed_ms)
    return session


def sprint(skill, seed=1, days_ago=1):
    settings = as_preset(DrillSettings(), "sprint")
    return play_drill(settings, made.CLEAN, seed, made.SKILLS[skill], made.ago(days_ago))


def play_cards(terminal, pattern):
    """Play a run from its first card: r is a right answer, and w is a wrong one."""
    shown = terminal.cards
    yield 1
    session = terminal.loop.latest
    twin = Drill(session.settings, made.CLEAN, session.seed)
    for letter in pattern:
        while terminal.cards == shown:
            yield 10
        shown = terminal.cards
        t_ms = next_card(twin)
        key = "s" if twin.right.rule == "word" else twin.right.expected[0]
        twin.answer(t_ms + 500, twin.right.expected)
        if letter == "w":
            key = "g" if key == "r" else "r"
        yield from ((500, key), 1)


def results_after(home, cards, command="drill --survival", size=(80, 24)):
    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "r" * cards + "www")
        yield from virtual.until(terminal, "RESULTS")
        yield 100

    return " ".join(virtual.play(home, script, command, size).text.split())


def twelve_runs(home):
    made.keep(home, *(survival(cards, days_ago=cards) for cards in range(6, 30, 2)))


@pytest.mark.parametrize("command", ["drill", "simulate drill"])
@pytest.mark.parametrize("preset", ["--survival", "--sprint"])
@pytest.mark.parametrize(
    "flag",
    [
        "--cards 9",
        "--seconds 9",
        "--deadline 900",
        "--focus",
        "--focus-on ink",
        "--rule sudden-death",
    ],
)
def test_a_flag_that_contradicts_a_preset_is_refused(run, command, preset, flag):
    said = " ".join(run(*command.split(), preset, *flag.split()).err.split())
    assert re.search(f"{preset} .*, so it cannot go with {flag.split()[0]}", said)


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--sprint", "not both"),
        ("--mistakes", "cannot go with --mistakes"),
        ("--rule=last-word", "cannot go with --rule last-word"),
    ],
)
def test_survival_refuses_what_else_it_cannot_be(run, flag, words):
    assert words in " ".join(run("drill", "--survival", flag).err.split())


def test_between_a_preset_and_a_length_the_command_line_beats_the_config(home):
    def settings_of(command, **config):
        kind, *args = command.split()
        context = made.trainer.commands[kind].make_context(kind, args, default_map=config)
        with context:
            starter = made.ACTIVITIES[kind].starter(made.own_history())
            return starter.from_flags(context.params).settings

    usual = as_preset(DrillSettings(), "survival")
    assert settings_of("drill --survival", cards=9, deadline="adaptive", focus=True) == usual
    assert settings_of("drill", survival=True) == usual
    assert settings_of("drill --cards 9", survival=True).preset is None


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (29, "★ New best! Before: 28 cards .* › 1 29 cards"),
        (28, "2nd in your top ten .*1 card short of a new best .* › 2 28 cards"),
        (21, "5th in your top ten .*8 cards short of a new best .* › 5 21 cards"),
        (7, "Number 12 of your 13 .*4 cards short of the top ten"),
    ],
)
def test_the_results_say_where_the_run_landed(home, cards, words):
    twelve_runs(home)
    assert re.search(words, results_after(home, cards))


def test_a_run_with_a_chosen_seed_is_not_ranked(home):
    twelve_runs(home)
    text = results_after(home, 30, "drill --survival --seed 5")
    assert "Practice: it sets no record." in text
    assert re.search("TOP TEN [ ▄▀█]*1 28 cards", text)
    assert usual_best(made.own_history(), "survival").result == 28


def test_a_run_that_is_left_is_not_ranked(home):
    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "r" * 9)
        yield from ((10, "escape"), 1)
        assert "A pause on a card counts as a miss" in terminal.text
        yield "q"

    virtual.play(home, script, "drill --survival")
    assert (len(saved(home)), usual_best(made.own_history(), "survival")) == (1, None)


def test_silence_gives_no_life_back(home):
    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "rrrr")
        yield 20_000

    terminal = virtual.play(home, script, "drill --survival")
    assert "› 1  4 cards" in terminal.text
    assert not any("PAUSED" in page for page in terminal.pages)


@pytest.mark.parametrize("key", ["enter", "a"])
def test_one_key_leads_straight_into_the_next_run(home, key):
    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "rrrrwww")
        yield from virtual.until(terminal, "RESULTS")
        yield from ((100, key), 1)
        assert "RESULTS" in terminal.text, "a key that was meant for the last card is ignored"
        yield from (key, 1)

    heading = virtual.play(home, script, "drill --survival").text.splitlines()[0]
    assert re.fullmatch(r"SURVIVAL +3 lives · limit 4,000 ms +best 4 cards", heading)


def test_the_pace_is_shown_between_cards_and_nothing_is_drawn_while_one_is_up(home):
    made.keep(home, sprint("novice"))

    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "r" * 8)
        assert re.search(r"▲ \d+ ahead of your best", terminal.text)
        while terminal.cards == 8:
            yield 10
        pages = len(terminal.pages)
        yield 2000
        assert len(terminal.pages) == pages

    assert "ahead" not in virtual.play(home, script, "drill --sprint").pages[-1]


def test_the_other_players_bests_are_shown_whatever_state_their_folders_are_in(home):
    folders = {name: players.add(name, {}).folder for name in ("Sam", "Ann", "Kim", "Lee", "Max")}
    made.keep(folders["Sam"], survival(20), survival(40, palette="colorblind"), sprint("expert"))
    made.keep(folders["Ann"], survival(5, palette="colorblind"))
    (folders["Sam"] / "sessions" / "20260101-120000-drill-abcdef.json").write_bytes(b"\xff{")
    (folders["Kim"] / "sessions").rmdir()
    (folders["Kim"] / "sessions").write_text("not a folder")
    (folders["Lee"] / "player.json").write_text("{")
    made.keep(folders["Max"], survival(33))
    players.set_hidden(players.find("Max"), hidden=True)
    text = results_after(home, 9)
    assert re.search(r"Sam 20 .*You 9 .*Ann 5 \* .*\* other settings", text)
    assert not re.search("Kim|Lee|Max", text)


@pytest.mark.parametrize("size", [(80, 23), (140, 45)])
def test_the_fullest_results_fit(home, size):
    twelve_runs(home)
    for number in range(9):
        folder = players.add(f"A player with a long name {number}", {}).folder
        made.keep(folder, survival(5 + number, keys="home-row"))
    assert "and 2 more" in results_after(home, 19, size=size)


def test_home_shows_the_first_place_of_the_top_ten_that_its_entry_plays_for(home):
    Preferences.change(home, rules=("reverse", "last-word"))
    on_a_slow_link = replace(survival(12, rules=("reverse",)), link_in_times="slow")
    others = survival(30, days_ago=3), survival(31, days_ago=2, rules=("reverse",), answer="typed")
    made.keep(home, survival(9, rules=("reverse",)), on_a_slow_link, *others)

    def script(terminal):
        yield 100
        assert re.search("Survival +best 12 cards", terminal.text)
        yield from virtual.point_at(terminal, "› Survival")
        yield from ("enter", "enter")
        yield from virtual.until(terminal, "RESULTS")

    terminal = virtual.in_a_loop(
        home, script, lambda loop: loop.run(HomeMenu(loop, made.bare_setup))
    )
    assert re.search(r"1 +12 cards.*\n.* 2 +9 cards.*\n(?!.* cards)", terminal.text)


def test_the_screen_json_export_and_simulate_agree(home, run):
    elsewhere = home / "simulated"
    simulate = (
        "simulate",
        "drill",
        "--survival",
        "--games",
        "1",
        "--json",
        "--save",
        str(elsewhere),
    )
    totals = json.loads(run(*simulate).out)
    [session] = made.keep(elsewhere).sessions()
    made.keep(home, session)
    cards, limit_ms = totals["mean_cards_survived"], totals["mean_limit_reached_ms"]
    assert made.results_of(session).startswith(f"{cards:.0f} cards down to {limit_ms:,.0f} ms")
    [group] = json.loads(run("stats", "drill", "--json").out)["groups"]
    [first] = group["top_ten"]
    assert (first["cards_survived"], first["limit_reached_ms"]) == (cards, limit_ms)
    assert (group["settings"]["preset"], group["bests"][0]["id"]) == ("survival", first["id"])
    rows = list(csv.DictReader(run("export", "drill").out.splitlines()))
    assert sum(row["outcome"] == "correct" for row in rows) == cards
    last_met = [row for row in rows if row["outcome"] == "correct"][-1]
    assert (float(last_met["deadline_ms"]), last_met["length"]) == (limit_ms, "Survival")


def presets_for_weeks():
    days = range(1, 22)
    return [*(sprint("master", day, day) for day in days), *(survival(9, day) for day in days)]


def test_presets_are_neither_the_daily_measure_nor_evidence_for_the_verdict(home, run):
    def path():
        return json.loads(run("stats", "--json").out)["paths"]["mindjob"]

    made.keep(home, *(made.drill(day, day) for day in range(15, 30)))
    before, presets = path(), presets_for_weeks()
    made.keep(home, *presets)
    assert path() == before
    runs = [made.run_of(session) for session in presets]
    assert not any(each.is_the_daily_one or each.is_standard for each in runs)


def test_presets_are_no_evidence_for_a_weak_spot(home):
    made.keep(home, made.drill(1, 30), *presets_for_weeks())
    assert weak_spots_in(made.own_history()).cards == 48


def test_the_misses_of_survival_are_practiced_with_the_usual_time(home):
    made.keep(home, survival(40))
    settings = made.setup(home, "drill --mistakes").settings
    assert (len(settings.replay), settings.deadline_ms, settings.preset) == (3, 2500, None)


@pytest.mark.parametrize(
    ("preset", "words"), [("sprint", "75% right to enter"), ("survival", "2% less than")]
)
def test_the_rules_begin_with_those_of_the_preset(home, preset, words):
    text = virtual.play(home, lambda _: iter(["?", 1]), f"drill --{preset}").text
    assert words in " ".join(text.split())
    assert "A pause on a card counts as a miss" in text


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (0, "0 cards 0 of 3 right"),
        (1, "1 card 1 of 4 right"),
        (3, "3 cards down to 3,680 ms a card"),
    ],
)
def test_only_a_limit_that_was_met_is_credited(cards, words):
    assert made.results_of(survival(cards)).startswith(words)
    assert ("down to" in made.run_of(survival(cards)).summary) == ("down to" in words)


def test_survival_has_no_advice_on_misses_that_its_limit_forced():
    tip = made.ACTIVITIES["drill"].figures.tip
    assert tip(survival(10)).startswith("On 3 cards")
    assert tip(survival(45)) is None


def test_the_screen_of_survival_has_a_rising_speed_and_the_cost_of_a_pause(home):
    def script(terminal):
        yield from ("enter", 1)
        assert re.search("speed .* 1 of 10", terminal.text)
        assert "pause (on a card, it costs a life)" in terminal.text
        yield from play_cards(terminal, "r" * 15)

    assert re.search("speed .* 4 of 10", virtual.play(home, script, "drill --survival").text)


def test_two_keys_restart_a_run_that_began_badly(home):
    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "rw")
        yield from ((10, "escape"), 1)
        assert "Restart" in terminal.text
        yield from ("r", 1)

    assert "3 lives · limit 4,000 ms" in virtual.play(home, script, "drill --survival").text
    assert usual_best(made.own_history(), "survival") is None


def test_a_pause_that_takes_the_last_life_says_that_the_result_stands(home):
    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "rrrrww")
        while terminal.cards == 6:
            yield 10
        yield from ((500, "escape"), 1)
        assert "its result stands" in terminal.text
        yield "q"

    virtual.play(home, script, "drill --survival")
    assert usual_best(made.own_history(), "survival").result == 4


def test_the_shell_is_told_the_presets_name_and_that_a_run_that_was_left_does_not_count(home):
    def script(terminal):
        yield "enter"
        yield from play_cards(terminal, "r" * 5)
        yield from ((10, "escape"), 1, "q")

    loop = virtual.play(home, script, "drill --sprint").loop
    result, where = (row.plain for row in farewell(loop, made.ACTIVITIES))
    assert result.startswith("Sprint: ")
    assert where.endswith("Unfinished, so it sets no record.")


def test_another_players_best_is_on_the_ready_screen(home):
    made.keep(players.add("Sam", {}).folder, survival(20))
    made.keep(players.add("Ann", {}).folder, survival(30, palette="colorblind"))
    text = virtual.play(home, lambda _: iter([100]), "drill --survival").text
    assert "Sam's best 20 cards" in text


@pytest.mark.parametrize(
    ("cards", "words"),
    [(9, "3 cards behind Sam"), (12, "Tied with Sam"), (13, "1 card ahead of Sam")],
)
def test_the_results_say_how_far_off_another_players_best_the_run_was(home, cards, words):
    made.keep(players.add("Sam", {}).folder, survival(12))
    assert words in results_after(home, cards)


def test_a_first_result_has_no_empty_places_under_it(home):
    assert re.search(r"› 1 9 cards .* this run (?!2 )", results_after(home, 9))


def test_a_sprint_calls_one_number_the_best(home):
    made.keep(home, sprint("novice"))
    text = virtual.play(home, lambda _: iter(["enter", 1]), "drill --sprint").text
    assert (text.count("best"), text.count("pace")) == (1, 1)


def test_a_rules_title_is_not_taken_for_the_name_of_a_face(home):
    text = virtual.play(home, lambda _: iter(["enter", 1]), "drill --rule reverse").text
    assert "Rule in play: Reverse" in text


@pytest.mark.parametrize("preset", ["survival", "sprint"])
def test_the_cost_of_a_pause_fits_beside_the_keys_for_typing(home, preset):
    text = virtual.play(home, lambda _: iter(["enter", 1]), f"drill --{preset} --answer typed").text
    assert text.endswith("Esc pause (a miss)")


def test_a_run_without_a_right_answer_shows_only_the_other_players_bests(home):
    made.keep(players.add("Sam", {}).folder, survival(12))
    text = results_after(home, 0)
    assert "Sam 12" in text
    assert "TOP TEN" not in text


@pytest.mark.parametrize("preset", ["--survival", "--sprint"])
def test_the_scoreboard_is_gray_while_a_card_can_be_answered(home, preset):
    pages = []

    def script(terminal):
        terminal.show_card = pages.append
        yield "enter"
        while not pages:
            yield 10

    virtual.play(home, script, f"drill {preset}")
    scoreboard = pages[0][2:7]
    styles = {Style.parse(span.style) for row in scoreboard for span in row.spans}
    colors = {color for style in styles for color in (style.color, style.bgcolor) if color}
    assert len(colors) > 2
    assert [color for color in colors if len(set(color.get_truecolor())) > 1] == []


@pytest.mark.parametrize("way", ["keys", "typed"])
def test_a_key_just_after_the_screen_of_a_miss_costs_no_second_life(home, way):
    def script(terminal):
        yield "enter"
        while terminal.cards < 2:
            yield 10
        yield from ((100, "r"), 500)

    text = virtual.play(home, script, f"drill --survival --answer {way}").text
    assert "2 lives" in text
    assert "› R" not in text


@pytest.mark.parametrize("size", [(80, 23), (140, 45)])
@pytest.mark.parametrize(
    ("cards", "occasion"), [(0, "run_rough"), (7, "run_streak"), (29, "run_best")]
)
def test_the_host_remarks_on_the_run_beside_the_top_ten(home, size, cards, occasion):
    twelve_runs(home)
    text = results_after(home, cards, size=size)
    remark = character("Bolt").say(occasion, cards + 3, streak=cards)
    words = map(re.escape, f"Bolt “{remark}”".split())
    assert re.search("YOUR TOP TEN.*" + ".*".join(words), text)


def test_the_widest_lists_fit_beside_the_host(home):
    made.keep(home, *(sprint("master", seed) for seed in range(10)))
    for number, palette in enumerate(("standard", "colorblind")):
        settings = as_preset(DrillSettings(palette=palette), "sprint")
        best = play_drill(settings, made.CLEAN, 1, made.SKILLS["master"], made.ago(1))
        made.keep(players.add(f"A player with a long name {number}", {}).folder, best)

    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "RESULTS", 1000)

    text = virtual.play(home, script, "drill --sprint", (80, 23)).text
    assert re.search(r"EVERYBODY'S BEST.*\* other settings", text, re.DOTALL)
    assert re.search(r"Bolt +\d +[\d,]+ points", text)
