"""A game's page of progress answers three questions, and claims no change without evidence."""

import re
from random import Random

import pytest

from tests.rigs import virtual
from tests.rigs.histories import daily, day, drill, met, mind, missed, puzzles, slap
from tests.rigs.reading import after, pointed_at, rows, style_of, words
from tests.rigs.window import saved
from trainer.home.menu import HomeMenu
from trainer.home.progress import next_slot_in
from trainer.progress import pages
from trainer.storage.preferences import Preferences
from trainer.terminal.size import Size
from trainer.ui.page import ROOM
from trainer.ui.text import BAD, GOOD

pytestmark = pytest.mark.usefixtures("clock")

STEP = ["Drill", "Why"]
CLAIM = re.compile(r"[▲▼]|faster|slower|points better|points worse")


def around(ms, days, seed=0):
    rng = Random(seed)
    return [ms * rng.lognormvariate(0, 0.03) for _ in range(days)]


def page_of(*sessions, charted="speed", room=ROOM):
    return pages.of_game(day(*sessions).paths["mindjob"], STEP, room, charted)


def test_the_first_day_has_the_three_questions_but_neither_a_then_nor_a_line():
    assert rows(page_of(missed(1))) == [
        "Am I ready? Too soon to say. Play 4 more games to find out.",
        "Stage 1/12 · win once to move up last game ✗",
        "Improving? Too soon to say. Play on 9 more days for a first check.",
        "• Speed time to answer now 800 ms",
        "Accuracy answers right now 100%",
        "Judging good − bad slaps not measured yet",
        "Your chart starts on the second day.",
        "What next? Drill",
        "Why",
    ]


@pytest.mark.parametrize(
    ("then_ms", "now_ms", "row", "style"),
    [
        (1000, 800, "was 1,000 ms now 800 ms ▲ 20% faster", GOOD),
        (800, 1000, "was 800 ms now 1,000 ms ▼ 25% slower", BAD),
    ],
)
def test_a_real_change_has_an_arrow_and_a_color_in_its_own_row_only(then_ms, now_ms, row, style):
    page = page_of(*daily(drill, [then_ms] * 10 + [now_ms] * 10))
    assert f"• Speed time to answer {row}" in rows(page)
    assert "Accuracy answers right was 100% now 100%" in rows(page)
    assert style_of(page, row[-12:]) == style


@pytest.mark.parametrize("seed", range(4))
def test_thirty_unchanged_days_show_their_figures_and_claim_nothing_on_any_page(run, seed):
    page = page_of(*daily(drill, around(850, 30, seed)))
    assert re.search(r"was \d+ ms now \d+ ms could be chance", words(page))
    assert not {span.style for row in page for span in row.spans} & {GOOD, BAD}
    for activity in ([], ["mindjob"], ["drill"]):
        assert not CLAIM.search(run("stats", *activity).out)


def test_a_plateau_is_told_kindly_and_its_next_step_is_something_not_played_lately():
    today = day(*daily(drill, [850] * 40))
    page = words(pages.of_game(today.paths["mindjob"], STEP, ROOM))
    assert "No clear change for weeks. That is normal: try something new." in page
    assert next_slot_in(today, "mindjob").part.name == "Survival"
    assert next_slot_in(day(drill(preset="survival")), "mindjob").part.name == "Slap drill"
    assert next_slot_in(day(slap()), "mindjob").part.name == "MINDJOB, stage 1"


def test_a_plateau_after_a_gain_keeps_the_gain():
    page = words(page_of(*daily(drill, [1100] * 10 + [850] * 40)))
    assert "You are faster than when you started. No clear change lately." in page


def test_enter_on_a_plateau_starts_what_the_page_suggests():
    day(*daily(drill, [850] * 40), games="mindjob")
    assert pointed_at(after("@progress enter")) == "Survival"
    assert after("@progress enter enter")[0].startswith("SURVIVAL")


def test_the_minds_plateau_suggests_a_game_face_down_and_then_tempo(run):
    today = day(*daily(puzzles, [(1.1, 0.9) * 6] * 40))
    assert next_slot_in(today, "mind").part.name == "The Mind, face down"
    assert re.search("trainer mind .*--blind", run("stats", "mind").out)
    assert next_slot_in(day(mind(blind=True)), "mind").part.kind == "tempo"


def test_the_arrows_switch_the_chart_between_the_rows_and_the_standing():
    day(*daily(drill, [900, 800]), met(1, days_ago=1), met(2), games="mindjob")
    for keys, name in (("", "Speed"), ("down", "Accuracy"), ("up", "Stage"), ("up up", "Judging")):
        screen = after(f"@progress enter {keys}")
        assert any(row.startswith(f"• {name}") for row in screen)
        assert any(row.startswith(f"{name} by day") for row in screen) == (name != "Judging")
        assert any("★ stage cleared" in row for row in screen) == (name == "Stage")


def test_the_page_opens_on_the_chart_of_a_skill_that_has_changed():
    played = [
        drill(800, misses, days_ago=20 - at) for at, misses in enumerate([12] * 10 + [2] * 10)
    ]
    assert pages.first_chart(day(*played).paths["mindjob"]) == "accuracy"


@pytest.mark.parametrize("room", [ROOM, Size(98, 25), Size(138, 40)])
def test_the_fullest_page_fills_its_room_and_every_chart_is_as_tall(room):
    played = [drill(1400, 20, days_ago=50 - at) for at in range(10)]
    played += [*daily(drill, [1050] * 40), *daily(slap, [4] * 10 + [16] * 40)]
    path = day(*played, *daily(met, range(1, 9))).paths["mindjob"]
    drawn = [pages.of_game(path, STEP, room, key) for key in pages.chart_keys(path)]
    assert {len(page) for page in drawn} == {room.height}
    assert max(row.cell_len for page in drawn for row in page) == room.width


@pytest.mark.parametrize("minutes", [5, 10], ids=["in turns", "both"])
@pytest.mark.parametrize(("keys", "kind"), [((), "puzzles"), (("right",), "drill")])
def test_enter_starts_the_next_step_of_the_game_on_the_page(home, minutes, keys, kind):
    def script(terminal):
        yield from virtual.point_at(terminal, "› Progress")
        yield from ("enter", 1, *keys, 1)
        assert f"› {kind.capitalize()}" in terminal.text
        yield from ("enter", 1, "enter")
        yield from virtual.mash(terminal)

    Preferences.change(home, games=("mind", "mindjob"), minutes=minutes)
    virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, None)))
    assert [(each["kind"], each["daily"]) for each in saved(home)] == [(kind, True)]


def test_a_printed_page_names_a_command_that_starts_its_own_step(run):
    day(puzzles(days_ago=1), drill(days_ago=1), games="mind mindjob", minutes=10)
    assert "Puzzles.  trainer today" in run("stats", "mind").out
    assert "Drill.  trainer drill" in run("stats", "mindjob").out
