"""The one live loop: it draws a scene, hands it keys and the time, and saves it."""

import gc
from collections.abc import Callable, Sequence
from math import inf

from trainer.onset import Onset
from trainer.play.scene import LEAVING, GameScene, Menu, Prompt, Scene
from trainer.storage.sessions import Session
from trainer.storage.store import Store
from trainer.terminal import abilities
from trainer.terminal.device import Interruption, Terminal, now_ms
from trainer.terminal.keys import Key
from trainer.terminal.painter import HEIGHT, Page
from trainer.ui import layout, menus
from trainer.ui.layout import Chapter, spread
from trainer.ui.text import BAD, KEY, Lines, line

WORK_SLICE_MS = 10

Rules = Callable[[], Sequence[Chapter]]


class Quit(Exception):
    """The player left a game from its pause menu."""


class Loop:
    def __init__(self, terminal: Terminal, store: Store) -> None:
        self.terminal = terminal
        self.store = store
        self.latest: Session | None = None
        self.unsaved: dict[str, str] = {}
        """Sessions whose last save failed, with the reason."""

    def ask(self, prompt: Prompt) -> str:
        self.run(prompt)
        return prompt.choice

    def run(self, scene: Scene, rules: Rules = list) -> None:
        _Run(self, scene, rules).to_the_end()

    def read(self, title: str, chapters: Sequence[Chapter]) -> None:
        self.leaf([[*layout.heading(title, name), *body] for name, body in chapters])

    def leaf(self, pages: Sequence[Lines]) -> None:
        """Let the player leaf through some pages."""
        at = 0
        while at < len(pages):
            keys = layout.keys(("←→", "turn the page"), ("Enter", "go on"), ("Esc", "back"))
            foot = spread(keys, f"{at + 1} of {len(pages)}")
            page = [*layout.exactly(HEIGHT - 1, pages[at]), foot]
            key = self.ask(Prompt(page.copy, ("left", "right", "enter", *LEAVING)))
            if key in LEAVING:
                return
            at = {"left": max(at - 1, 0), "right": min(at + 1, len(pages) - 1)}.get(key, at + 1)

    def save(self, session: Session) -> None:
        session.terminal, self.latest = abilities.name(), session
        try:
            self.store.save(session)
        except OSError as error:
            self.unsaved[session.id] = error.strerror or str(error)
        else:
            self.unsaved.pop(session.id, None)

    def dressed(self, page: Page) -> Page:
        """The page as it is shown: with any warning in the place of its second line."""
        if self.terminal.too_small:
            return menus.too_small(self.terminal.size)
        if self.latest is None or self.latest.id not in self.unsaved:
            return page
        warning = f"! Not saved: {self.unsaved[self.latest.id]}. 'trainer doctor' shows the folder."
        return [page[0], line((warning, f"bold {BAD}")), *page[2:]]


class _Run:
    """One scene from its start to its end."""

    def __init__(self, loop: Loop, scene: Scene, rules: Rules) -> None:
        self._loop, self._terminal = loop, loop.terminal
        self._scene = scene
        self._game = scene if isinstance(scene, GameScene) else None
        self._rules = rules
        self._card: object = None
        self._saved_steps = -1
        self._origin_ms = now_ms()
        self._paused_at_ms: float | None = None

    @property
    def _t_ms(self) -> float:
        return now_ms() - self._origin_ms

    def to_the_end(self) -> None:
        try:
            while not self._scene.over:
                self._draw()
                self._take_input()
        finally:
            gc.enable()
            if self._game and self._paused_at_ms is None:
                try:
                    if not self._game.over:
                        self._stop(self._game)
                finally:
                    self._save(self._game)

    def _draw(self) -> None:
        """Between a card and its answer nothing is drawn or saved, and no garbage is collected."""
        game = self._game
        card = game.card if game else None
        if card is not None and card is self._card and not (game and game.echoes):
            return
        page = self._loop.dressed(self._scene.page(self._t_ms))
        if card is not None and card is not self._card:
            gc.disable()
            self._terminal.show_card(page)
        else:
            self._terminal.show(page)
        self._card = card
        if card is None:
            gc.enable()
            if game and game.steps != self._saved_steps:
                self._save(game)

    def _take_input(self) -> None:
        scene, game, terminal = self._scene, self._game, self._terminal
        while True:
            came = terminal.wait(-inf if scene.work else self._origin_ms + scene.due_ms)
            if came or not scene.work or self._t_ms >= scene.due_ms:
                break
            if self._work():
                return
        match came:
            case None:
                scene.wake(max(self._t_ms, scene.due_ms))
            case Onset(t_ms, clock, link_ms) if game and game.card is not None:
                game.shown(Onset(round(t_ms - self._origin_ms, 3), clock, link_ms))
            case Interruption() | Key(name="escape") if game:
                self._pause(game, came)
            case Interruption.SUSPENDED:
                terminal.suspend()
            case Key() if not terminal.too_small and came.t_ms >= self._origin_ms:
                scene.press(came.t_ms - self._origin_ms, came)

    def _work(self) -> bool:
        """Do a slice of the scene's work, and say whether that was the last."""
        until_ms = now_ms() + WORK_SLICE_MS
        for _ in self._scene.work or ():
            if now_ms() > until_ms:
                return False
        self._scene.work = None
        return True

    def _stop(self, game: GameScene) -> float:
        # A process that was frozen wakes up late, and nothing must happen in the time it missed.
        t_ms = self._paused_at_ms = max(min(self._t_ms, game.due_ms - 0.1), 0)
        game.pause(t_ms)
        return t_ms

    def _pause(self, game: GameScene, cause: Interruption | Key) -> None:
        gc.enable()
        t_ms = self._stop(game)
        self._save(game)
        if cause is Interruption.SUSPENDED:
            self._terminal.suspend()
        note = cause.value if isinstance(cause, Interruption) else ""
        while (choice := self._menu(game, note)) != "Resume":
            if choice == "Quit":
                raise Quit
            if choice == "Rules":
                self._loop.read("RULES", self._rules())
            else:
                game.add_sudden_death(t_ms)
                self._save(game)
                note = "Sudden Death is on: one mistake, once caught, and a seat is out."
        self._origin_ms, self._paused_at_ms, self._card = now_ms() - t_ms, None, None
        game.resume(t_ms)

    def _menu(self, game: GameScene, note: str) -> str:
        rows: list[Lines] = [
            [line(name), line((key, KEY))]
            for name, key in (
                ("Resume", "Esc"),
                ("Rules", "?"),
                ("Sudden Death", ""),
                ("Quit", "q"),
            )
            if key or game.offers_sudden_death
        ]
        shortcuts = {"escape": "Resume", "?": "Rules", "q": "Quit"}
        menu = Menu.of(layout.heading("PAUSED"), rows, note, shortcuts)
        return shortcuts.get(self._loop.ask(menu)) or rows[menu.at][0].plain

    def _save(self, game: GameScene) -> None:
        self._saved_steps = game.steps
        if session := game.session(
            self._t_ms if self._paused_at_ms is None else self._paused_at_ms
        ):
            self._loop.save(session)
