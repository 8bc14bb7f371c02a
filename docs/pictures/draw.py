"""Play the real program on a pty and save its screens. Run it with `make pictures`."""

import os
import time
from itertools import islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from docs.pictures.svg import picture, recording
from tests.rigs.eyes import next_card, play_level
from tests.rigs.players import PLAYERS, practice
from tests.rigs.window import Window
from trainer.storage.preferences import USUAL_SEATS

DAYS = 40
THINKING_S = 0.5
"""How much longer than usual the script looks at a card, so that a viewer can try it too."""


class Camera(Window):
    """A window that keeps each screen that it shows between `roll` and `cut`."""

    _shots = None

    @property
    def cells(self):
        return [[self.screen.buffer[y][x] for x in range(80)] for y in range(23)]

    def still(self):
        self.idle(0.1)
        return self.cells

    def roll(self):
        self._shots = [(self.cells, time.monotonic())]

    def cut(self, after_s):
        """Each screen, with the seconds for which it was up."""
        self.idle(after_s)
        shots, self._shots = [*self._shots, (None, time.monotonic())], None
        return [(rows, end_s - start_s) for (rows, start_s), (_, end_s) in pairwise(shots)]

    def _pump(self, timeout_s):
        drew = super()._pump(timeout_s)
        if drew and self._shots and (cells := self.cells) != self._shots[-1][0]:
            self._shots.append((cells, time.monotonic()))
        return drew


def a_drill(home):
    """The frames of a drill's first four cards."""
    with Camera(home, "drill", "--seed", 7) as window:
        window.see("[?] rules")
        window.press("enter")
        for number in range(1, 5):
            card = next_card(window, number)
            if number == 1:
                window.roll()
            window.idle(THINKING_S)
            window.press(card.key)
        return window.cut(0.2)


def a_table(home):
    """The frames of a turn and a slap at the table, and a still of the moment after the slap."""
    with Camera(home, "mindjob", "--skill", "novice", "--seed", 17, "--rule", "point") as window:
        window.see("[?] rules")
        window.choose("enter", "Your turn")
        window.press("enter")
        card = next_card(window, 1)
        window.roll()
        window.idle(THINKING_S)
        window.choose(card.key, "· · ·")
        window.see("YELLOW")
        window.idle(0.6)
        window.choose("space", "Give away")
        return window.cut(2), window.still()


def the_mind(home):
    """The frames of a level, and a still of the team's talk about it."""
    with Camera(home, "mind", "--players", 3, "--level", 3, "--pace", 0.15, "--seed", 4) as window:
        window.see("[?] rules")
        window.choose("enter", "when you are ready")
        window.roll()
        window.idle(1)
        play_level(window, 0.13)
        window.see("d details")
        window.idle(1)
        return window.cut(3.5), window.still()


def all_stages(window):
    """A still of a game's stages. It starts and ends on More… in the home menu."""
    window.choose("enter", "All stages")
    window.choose("enter", "Stage 12")
    stages = window.still()
    window.choose("escape", "All stages")
    window.choose("escape", "streak")
    return stages


def simulate_history(home):
    """Let a simulated learner follow the plan until yesterday, so that today is still to play."""
    os.environ["TRAINER_HOME"] = home
    learner = PLAYERS["learns"]
    learner = learner._replace(chosen=replace(learner.chosen, players=USUAL_SEATS))
    for _ in islice(practice(Path(home), learner, DAYS + 1), DAYS):
        pass


def with_a_history(home):
    """The pictures of the menus, by name."""
    with Camera(home) as window:
        window.see("streak")
        menu = window.still()
        window.choose("t", "s skip")
        plan = window.still()
        window.choose("q", "streak")
        window.press("down", "down", "down")
        mind_path = all_stages(window)
        window.press("right")
        mindjob_path = all_stages(window)
        window.press("down", "right")
        window.choose("enter", "Timing error")
        mind_progress = window.still()
        window.choose("right", "Time per card")
        return {
            "home": picture(menu, plan),
            "path": picture(mind_path, mindjob_path),
            "progress": picture(mind_progress, window.still()),
        }


def in_play(home):
    """The recording and the stills of games, by name."""
    drill, (table, slap), (level, debrief) = a_drill(home), a_table(home), the_mind(home)
    return {
        "play": recording([*drill, *table, *level], still=drill[0][0]),
        "coach": picture(debrief, slap),
    }


if __name__ == "__main__":
    with TemporaryDirectory() as games, TemporaryDirectory() as history:
        pictures = in_play(games)
        simulate_history(history)
        pictures |= with_a_history(history)
    for name, svg in pictures.items():
        Path(__file__).with_name(f"{name}.svg").write_text(svg, encoding="utf-8")
