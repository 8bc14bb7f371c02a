"""Play the real program on a pty and save its screens. Run it with `make pictures`."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from docs.pictures.svg import picture
from tests.rigs.eyes import next_card, play_drill, play_level
from tests.rigs.window import TRAINER, Window

HISTORY = (
    "drill --games 80 --days 75",
    "mind --games 60 --days 70 --my-pace 0.4 --my-noise 0.25",
    "tempo --games 25 --days 60 --my-noise 0.25",
    "mindjob --games 12 --days 50",
)


def screen(window):
    window.idle(0.1)
    return [[window.screen.buffer[y][x] for x in range(80)] for y in range(23)]


def the_mind(home):
    with Window(home, "mind", "--players", 3, "--level", 5, "--pace", 0.2, "--seed", 4) as window:
        window.see("l lesson")
        window.choose("enter", "(?s)ready.*ready.*when you are ready")
        window.choose("enter", r"Go\.")
        window.idle(1.3)
        window.press("space", "space")
        window.see("26 from")
        table = screen(window)
        play_level(window, 0.17)
        window.see("par of")
        return table, screen(window)


def a_drill(home):
    with Window(home, "drill", "--seed", 8) as window:
        window.see("l lesson")
        window.press("enter")
        number = len(play_drill(window, 5)) + 1
        while (card := next_card(window, number)).ink == "black" or card.key == "s":
            window.press(card.key)
            number += 1
        return screen(window)


def a_table(home):
    with Window(home, "mindjob", "--skill", "novice", "--seed", 3, "--rule", "challenge") as window:
        window.see("l lesson")
        window.choose("enter", "Your turn")
        window.press("enter")
        window.choose(next_card(window, 1).key, "Bolt says")
        window.idle(0.6)
        window.choose("space", "Give away")
        return screen(window)


def progress(home):
    for flags in HISTORY:
        command = [TRAINER, "simulate", *flags.split(), "--seed", "1", "--save", home]
        subprocess.run(command, check=True, capture_output=True)
    with Window(home) as window:
        window.see("streak")
        window.press("up", "up", "up")
        window.choose("enter", "YOUR PROGRESS")
        overview = screen(window)
        window.press("right", "right", "right")
        window.see("4 of 5")
        return overview, screen(window)


if __name__ == "__main__":
    with TemporaryDirectory() as games, TemporaryDirectory() as history:
        mind, timeline = the_mind(games)
        pictures = {
            "games": (mind, a_drill(games)),
            "coach": (timeline, a_table(games)),
            "stats": progress(history),
        }
    for name, screens in pictures.items():
        Path(__file__).with_name(f"{name}.svg").write_text(picture(*screens), encoding="utf-8")
