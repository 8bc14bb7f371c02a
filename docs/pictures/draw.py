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
        """Return each screen since `roll`, with the seconds for which it was up."""
        self.idle(after_s)
        shots, self._shots = [*self._shots, (None, time.monotonic())], None
        return [(rows, end_s - start_s) for (rows, start_s), (_, end_s) in pairwise(shots)]

    def _pump(self, timeout_s):
        drew = super()._pump(timeout_s)
        if drew and self._shots and (cells := self.cells) != self._shots[-1][0]:
            self._shots.append((cells, time.monotonic()))
        return drew


def text_of(screen):
    return "".join(cell.data for row in screen for cell in row)


def a_table(home):
    """Return the frames of a turn and a slap at the table, and a still of the slap."""
    with Camera(home, "mindjob", "--skill", "novice", "--seed", 13) as window:
        window.see("[?] rules")
        window.choose("enter", "Your turn")
        window.press("enter")
        card = next_card(window, 1)
        window.roll()
        window.idle(THINKING_S)
        window.choose(card.key, "· · ·")
        window.see("BLUE")
        window.idle(0.6)
        window.choose("space", "Give away")
        return window.cut(2), window.still()


def the_mind(home):
    """Return the frames of a level, and a still of the team's talk about it."""
    table = ("--players", 3, "--team", "Bolt,Dial", "--level", 3, "--pace", 0.15, "--seed", 4)
    with Camera(home, "mind", *table) as window:
        window.see("[?] rules")
        window.choose("enter", "when you are ready")
        window.roll()
        window.idle(1)
        play_level(window, 0.13)
        window.see("d details")
        window.idle(1)
        return window.cut(3.5), window.still()


def simulate_history(home):
    """Let a simulated learner follow the plan until yesterday, so that today is still to play."""
    os.environ["TRAINER_HOME"] = home
    learner = PLAYERS["learns"]
    learner = learner._replace(chosen=replace(learner.chosen, players=USUAL_SEATS))
    for _ in islice(practice(Path(home), learner, DAYS + 1), DAYS):
        pass


def with_a_history(home):
    """Return the pictures of the menus, by name."""
    with Camera(home) as window:
        window.see("streak")
        menu = window.still()
        window.choose("t", "s skip")
        plan = window.still()
        window.choose("q", "streak")
        window.press("up", "right")
        window.choose("enter", "Timing")
        mind_progress = window.still()
        window.choose("right", r"\[ MINDJOB \]")
        return {"home": picture(menu, plan), "progress": picture(mind_progress, window.still())}


def in_play(home):
    """Return the recording and the stills of the two tables, by name."""
    level, talk = the_mind(home)
    turn, slap = a_table(home)
    # A viewer without animation is shown the longest wait of the level.
    waits = [frame for frame in level if "Space play" in text_of(frame[0])]
    longest_wait, _ = max(waits, key=lambda frame: frame[1])
    return {"play": recording([*level, *turn], still=longest_wait), "tables": picture(talk, slap)}


if __name__ == "__main__":
    with TemporaryDirectory() as games, TemporaryDirectory() as history:
        pictures = in_play(games)
        simulate_history(history)
        pictures |= with_a_history(history)
    for name, svg in pictures.items():
        Path(__file__).with_name(f"{name}.svg").write_text(svg, encoding="utf-8")
