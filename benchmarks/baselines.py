"""Three ordinary ways to time a reaction. Usage: baselines.py bare|prompt_toolkit|textual N FILE"""

import asyncio
import json
import os
import random
import sys
import time
import tty
from pathlib import Path

CARD = "\n".join(["#" * 56] * 12 + ["CARD".center(56, "#")])


def pause_s() -> float:
    return random.uniform(0.1, 0.2)


def since_ms(start_ns: int) -> float:
    return (time.perf_counter_ns() - start_ns) / 1e6


def bare(cards: int) -> list[float]:
    tty.setcbreak(0)
    times = []
    for _ in range(cards):
        time.sleep(pause_s())
        os.write(1, CARD.encode())
        start_ns = time.perf_counter_ns()
        os.read(0, 1)
        times.append(since_ms(start_ns))
    return times


def prompt_toolkit(cards: int) -> list[float]:
    from prompt_toolkit import Application
    from prompt_toolkit.key_binding import KeyBindings
    from prompt_toolkit.layout import FormattedTextControl, Layout, Window

    times, keys, control, start_ns = [], KeyBindings(), FormattedTextControl(""), 0
    app = Application(Layout(Window(control)), key_bindings=keys, full_screen=True)

    def show() -> None:
        nonlocal start_ns
        control.text = [("fg:#ff0000 bg:#ffff00", CARD)]
        app.invalidate()
        start_ns = time.perf_counter_ns()

    def later() -> None:
        asyncio.get_running_loop().call_later(pause_s(), show)

    @keys.add("r")
    def _(_: object) -> None:
        times.append(since_ms(start_ns))
        control.text = ""
        app.exit() if len(times) == cards else later()

    app.run(pre_run=later)
    return times


def textual(cards: int) -> list[float]:
    from textual.app import App
    from textual.widgets import Static

    times = []

    class Drill(App):
        def compose(self):
            yield Static("")

        def on_mount(self) -> None:
            self.set_timer(1, self.show)

        def show(self) -> None:
            self.query_one(Static).update(f"[red on yellow]{CARD}")
            self.start_ns = time.perf_counter_ns()

        def key_r(self) -> None:
            times.append(since_ms(self.start_ns))
            self.query_one(Static).update("")
            self.exit() if len(times) == cards else self.set_timer(pause_s(), self.show)

    Drill().run()
    return times


if __name__ == "__main__":
    name, cards, out = sys.argv[1:]
    way = {"bare": bare, "prompt_toolkit": prompt_toolkit, "textual": textual}[name]
    Path(out).write_text(json.dumps(way(int(cards))))
