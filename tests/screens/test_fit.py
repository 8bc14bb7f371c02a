"""Every screen at 80×24, with its longest contents. A page that overflows raises, in any test."""

import re

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from trainer.activities import ACTIVITIES
from trainer.app.results import Results
from trainer.app.review import Review
from trainer.app.seat import Seat
from trainer.home.menu import HomeMenu
from trainer.mindjob.decks.files import built_in
from trainer.mindjob.rules.cards import COLORS, SPECIAL_ROLES
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import offered
from trainer.terminal.size import Size
from trainer.ui.layout import widest
from trainer.ui.page import STRICT, Overflow, Page, frame_page
from trainer.ui.text import line

LONG_NAME = "a-deck-with-a-name-" + "x" * 60
LONG_DECK = f"""title = "{"A long title. " * 30}"
base = "en-us"
swears = ["{"S" * 18}"]
colors = {{ {", ".join(f'{color} = "{color:W<18}"' for color in COLORS)} }}
roles = {{ {", ".join(f'{role} = "{role:W<18}"' for role in SPECIAL_ROLES)} }}
"""
EVERY_DECK = " ".join(f"--deck {name}" for name in (LONG_NAME, *built_in()))
TABLE_RULES = ",".join(rule for rule in RULES if rule != "sudden-death")
FRIEND = "w" * 20
LONGEST = [
    *(
        f"mind --players {players} --level {level} --team {team} {mode}"
        for players, level, team in ((2, 12, "stubborn"), (4, 8, f"stranger,{FRIEND},stranger"))
        for mode in ("", "--blind", "--extreme")
    ),
    "puzzles --count 200 --pace 5",
    "puzzles --count 60 --theme star",
    "tempo --rounds 60 --pace 5",
    f"drill --deck {LONG_NAME} --cards 90 --deadline adaptive --focus --rule reverse,last-word",
    f"drill {EVERY_DECK} --seconds 3600 --answer typed --rule reverse,last-word,sudden-death",
    f"drill {EVERY_DECK} --sprint --answer typed --rule reverse,last-word",
    f"drill --deck {LONG_NAME} --survival --rule reverse",
    f"slap {EVERY_DECK} --cards 90 --rule {','.join(offered('slap'))}",
    f"stroop {EVERY_DECK} --cards 90",
    f"mindjob --players 8 --skill novice {EVERY_DECK} --rule {TABLE_RULES}",
    f"mindjob --players 3 --deck {LONG_NAME} --palette colorblind --rule {','.join(RULES)}",
    "mindjob --players 5 --deck es-mx --rule choke,clam-jammed",
]
each_longest = pytest.mark.parametrize("command", LONGEST, ids=[each[:40] for each in LONGEST])
each_size = pytest.mark.parametrize(
    "size", [(80, 24), pytest.param((116, 28), marks=pytest.mark.slow)], ids=str
)


@pytest.fixture(autouse=True)
def _long_deck(home):
    (home / "decks").mkdir()
    (home / "decks" / f"{LONG_NAME}.toml").write_text(LONG_DECK)
    (home / "config.toml").write_text(f"[teammates.{FRIEND}]\npace = 5\nnoise = 2")


def test_every_activity_has_its_longest_settings_here():
    assert {command.split()[0] for command in LONGEST} == set(ACTIVITIES)


@pytest.mark.parametrize("body", [[line("x" * 79)], [line("x")] * 21], ids=["wide", "tall"])
def test_a_page_that_overflows_is_an_error_here_and_is_marked_for_a_player(body, monkeypatch):
    page, size = Page("TITLE", body), Size(78, 23)
    with pytest.raises(Overflow):
        frame_page(page, [line("keys")], size)
    monkeypatch.delenv(STRICT)
    lines = frame_page(page, [line("keys")], size)
    assert (len(lines), widest(lines)) == (23, 78)
    assert any("…" in row.plain for row in lines)


@each_longest
def test_the_ready_screen_its_rules_options_and_lesson(home, command):
    def script(terminal):
        yield from ("?", *["right"] * 6, "escape", "o")
        for _ in range(8):
            yield "right"
            yield from (*["down"] * 15, "enter") if "Space tick" in terminal.text else ["left"]
            yield "down"
        yield from ("escape", "l", 1)
        yield from virtual.mash(terminal, "? rules", (*"roygbpwsx2cmv", "space", "enter"))

    titles = {
        page.partition("  ")[0].partition("\n")[0]
        for page in virtual.play(home, script, command).pages
    }
    assert titles > {"RULES", "OPTIONS"}


@each_longest
@pytest.mark.parametrize("size", [(80, 23), (116, 28), (140, 45)], ids=str)
def test_the_picture_on_the_ready_screen_loses_no_line(home, command, size):
    setup = made.setup(home, command)
    setup.prepare()
    text = virtual.play(home, lambda _: iter([1]), command, size).text
    assert [row.plain for row in setup.brief().message if row.plain.strip() not in text] == []


@each_longest
@each_size
def test_the_game_and_its_pause_menu(home, command, size):
    def script(terminal):
        yield "enter"
        yield from virtual.mash(terminal, most=500)
        yield "escape"

    assert len(virtual.play(home, script, f"{command} --seed 1", size).pages) > 5


@each_longest
@each_size
def test_the_results_and_each_step_of_the_review(home, command, size):
    kind, _, flags = command.partition(" ")
    session = made.simulated(kind, flags=flags)
    setup, activity = made.setup(home, command), ACTIVITIES[kind]

    def flow(loop):
        loop.run(Results(Seat(loop), ACTIVITIES, setup, session))
        loop.run(Review(loop, ACTIVITIES, session))

    steps = min(len(activity.screens.steps(session)), 300)
    terminal = virtual.in_a_loop(home, lambda _: iter(["q", *["right"] * steps]), flow, size)
    assert re.search(rf"(\d+) of \1$|{steps} of ", terminal.pages[-2].splitlines()[0])


@pytest.mark.parametrize("days", [0, 1, 25])
@pytest.mark.parametrize("long", [False, True], ids=["usual", "longest"])
@pytest.mark.slow
def test_home_stats_and_the_list_to_review(home, days, long):
    flags = dict(command.split(" ", 1) for command in reversed(LONGEST)) if long else {}
    flags.pop("mindjob", None)
    sessions = [
        replace(
            made.simulated(kind, day, day, flags.get(kind, "").replace("--focus", "")),
            terminal=f"term{day % 3}" * (9 if long else 1),
        )
        for day in range(days)
        for kind in ACTIVITIES
    ]
    made.keep(home, *sessions)

    def script(terminal):
        yield from virtual.point_at(terminal, "› Progress")
        yield from (
            "enter",
            *["d", *["right"] * 12, "escape", "right"] * 2,
            "escape",
            "right",
            "enter",
            "up",
        )

    terminal = virtual.in_a_loop(home, script, lambda loop: loop.run(HomeMenu(loop, None)))
    assert "REVIEW" in terminal.text
    if not long:
        assert [
            row
            for page in terminal.pages
            for row in page.splitlines()
            if "…" in row.replace("More…", "")
        ] == []
        assert sum(page.startswith("DETAILS") for page in terminal.pages) >= 6


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("drill --cards 7 --deadline 1234", ["7 cards", "1.234 s"]),
        ("tempo --rounds 3 --pace 0.44", ["3", "0.44 s a number"]),
    ],
)
def test_the_options_show_a_value_that_only_a_flag_can_give(home, command, shown):
    text = virtual.play(home, lambda _: iter(["o"]), command).text
    assert all(f"‹ {value} ›" in text for value in shown)
