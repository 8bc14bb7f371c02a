"""At 140×45, charts, number lines and tables grow, and a MINDJOB card does not."""

import re

import pytest

from tests.rigs import made, virtual
from trainer.activities import ACTIVITIES
from trainer.app.results import Results
from trainer.app.seat import Seat, WatchedSeat
from trainer.home.friends import Friends
from trainer.home.menu import HomeMenu
from trainer.mind.friends.forecast_screen import ForecastScreen, forecast_for

SMALL, LARGE = (80, 24), (140, 45)


def longest_run(mark, text):
    return max(map(len, re.findall(mark, text)))


def watched(home, command, size, end):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, end, 500)

    return virtual.play(home, script, command, size, WatchedSeat)


def test_the_number_line_of_a_level_is_as_wide_as_the_window(home):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "d details", 500)
        yield from ("d", 1)

    texts = [
        virtual.play(home, script, "mind --seed 1", size, WatchedSeat).text
        for size in (SMALL, LARGE)
    ]
    assert [longest_run("You  .*", text) for text in texts] == [78, 138]


def test_the_table_fills_the_window_and_the_rules_are_printed_on_it(home):
    command = "mindjob --seed 1 --rule reverse,choke,challenge"
    small, large = (watched(home, command, size, "pile 1").text for size in (SMALL, LARGE))
    assert ("A mistake on ROOSTER" in small, "A mistake on ROOSTER" in large) == (False, True)
    assert longest_run("[▄▀].*[▄▀]", large) > 1.5 * longest_run("[▄▀].*[▄▀]", small)


def test_the_charts_of_results_and_progress_grow_both_ways(home):
    kind = "drill"
    sessions = [made.simulated(kind, day, day) for day in range(5)]
    made.keep(home, *sessions)

    def flow(loop):
        loop.run(Results(Seat(loop), ACTIVITIES, made.setup(home, kind), sessions[0]))
        loop.run(HomeMenu(loop, None))

    def charts(size):
        keys = ["q", "up", "right", "enter", 1]
        pages = virtual.in_a_loop(home, lambda _: iter(keys), flow, size).pages
        charted = {page.partition(" ")[0]: page for page in pages if "└" in page}
        return [
            (longest_run("└─*", page), len(re.findall("[┤│]", page))) for page in charted.values()
        ]

    small, large = charts(SMALL), charts(LARGE)
    assert len(small) == 2
    for (width, height), (wider, taller) in zip(small, large, strict=True):
        assert (wider > 1.5 * width, taller > 2 * height) == (True, True)


@pytest.mark.parametrize("kind", ["drill", "mindjob"])
def test_a_card_keeps_its_size(home, kind):
    def script(terminal):
        yield "enter"
        while not terminal.cards:
            yield "enter"

    def card(size):
        text = virtual.play(home, script, f"{kind} --seed 1", size).text
        rows = text.splitlines()
        letters = [at for at, row in enumerate(rows) if "█" in row]
        lower_edge = re.search("▄{50,}", rows[letters[-1] + 2])[0]
        return [rows[at].strip(" ▄") for at in letters], lower_edge

    assert card(SMALL) == card(LARGE)


def test_printed_stats_use_the_window_too(launch, home):
    made.keep(home, *(made.drill(day, day) for day in range(5)))
    window = launch("stats", "drill", ready=False, size=LARGE)
    assert window.ended() == 0
    assert longest_run("└─*", window.text) > 80


def test_a_forecast_shows_the_team_in_a_large_window(home):
    def first_page(size):
        def flow(loop):
            screen = ForecastScreen(forecast_for(loop.history, ("Hex", "Dial"), 0))
            pages.append(loop.lines_of(screen, 0))

        pages = []
        virtual.in_a_loop(home, lambda _: iter([]), flow, size)
        return "".join(row.plain for row in pages[0])

    assert [first_page(size).count("Hex") for size in (SMALL, LARGE)] == [1, 2]


def test_three_seated_friends_have_faces_in_a_large_window(home):
    names = ("Ann", "Bea", "Cy")
    (home / "config.toml").write_text(
        "".join(f"[teammates.{name}]\npace = 0.3\n" for name in names)
    )
    text = virtual.in_a_loop(home, lambda _: iter([1]), lambda at: at.run(Friends(at)), LARGE).text
    assert re.search("Ann +Bea +Cy", text)
