"""Play the real program on a pty and save its screens. Run it with `make pictures`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from docs.pictures.svg import picture
from tests.rigs.eyes import next_card, play_drill, play_level
from tests.rigs.players import PLAYERS, practice
from tests.rigs.window import Window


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
        window.see("expert loses")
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
    with Window(home, "mindjob", "--skill", "novice", "--seed", 10, "--rule", "point") as window:
        window.see("l lesson")
        window.choose("enter", "Your turn")
        window.press("enter")
        window.choose(next_card(window, 1).key, "Bolt says")
        window.idle(0.6)
        window.choose("space", "Give away")
        return screen(window)


def progress(home):
    os.environ["TRAINER_HOME"] = home
    for _ in practice(Path(home), PLAYERS["learns"], 40):
        pass
    with Window(home) as window:
        window.see("streak")
        window.see("Next: ")
        home_menu = screen(window)
        window.press("up", "up", "up", "up")
        window.choose("enter", "PROGRESS")
        window.choose("right", "Time per card")
        return home_menu, screen(window)


if __name__ == "__main__":
    with TemporaryDirectory() as games, TemporaryDirectory() as history:
        mind, debrief = the_mind(games)
        pictures = {
            "games": (mind, a_drill(games)),
            "coach": (debrief, a_table(games)),
            "stats": progress(history),
        }
    for name, screens in pictures.items():
        Path(__file__).with_name(f"{name}.svg").write_text(picture(*screens), encoding="utf-8")
