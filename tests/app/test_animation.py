"""How the loop shows a scene's motion."""

from tests.rigs.virtual import in_a_loop
from trainer.app.scene import Scene
from trainer.storage.display import Display
from trainer.terminal.receipts import REPLY
from trainer.ui.page import Page
from trainer.ui.text import line


class Sliding(Scene):
    """It moves for a second, and notes each key."""

    grows, over = True, False

    def __init__(self):
        self.keys = []
        self.animation.start(0, 1000)

    def page(self, t_ms, room):
        return Page("", [line(f"{self.animation.progress(t_ms):.2f}")])

    def legend(self):
        return []

    def press(self, t_ms, key):
        self.keys.append(key.name)


def frames(home, script, scene=None, *, animations=True, receipts=False):
    """The progress that each page showed."""

    def flow(loop):
        terminal = loop.terminal

        def show_frame(lines):
            terminal.show(lines)
            terminal.receipts.request(terminal.t_ms)

        terminal.animates = True
        if receipts:
            terminal.show_frame = show_frame
        Display.change(loop.history.folder, animations=animations)
        loop.run(scene or Sliding())

    return [float(page.split()[0]) for page in in_a_loop(home, script, flow).pages[1:]]


def waits(terminal):
    yield 60_000


def test_frames_follow_the_time_and_stop_at_the_end(home):
    shown = frames(home, waits)
    assert shown == sorted(set(shown))
    assert (shown[0], shown[-1], len(shown)) == (0, 1, 32)


def test_a_key_skips_the_motion_and_still_does_its_job(home):
    scene = Sliding()
    assert frames(home, lambda terminal: iter([(50, "x"), 5000]), scene) == [0, 0.03, 1]
    assert scene.keys == ["x"]


def test_with_animations_off_only_the_last_frame_is_drawn(home):
    assert frames(home, waits, animations=False) == [1]


def test_a_slow_link_gets_fewer_frames_and_each_is_up_to_date(home):
    def replies_slowly(terminal):
        for _ in range(10):
            yield 190
            terminal.receipts.reply(REPLY)

    assert frames(home, replies_slowly, receipts=True) == [0, 0.2, 0.4, 0.59, 0.79, 0.96, 1]


def test_a_terminal_that_never_replies_gets_the_last_frame(home):
    assert frames(home, waits, receipts=True) == [0, 1]
