"""The one offer of sound and spoken answers, after a player's first game at a MINDJOB table."""

from functools import partial

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu, Reader
from trainer.mindjob.decks.choices import CardChoices
from trainer.storage.sound import SoundChoices
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.felt import PLUM
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import Host, Page
from trainer.ui.text import BLANK, BOLD, faint
from trainer.voice import extra

TITLE = "PLAY BY EAR?"
ENTRIES = (
    ("Not now", False, False),
    ("Hear the robots", True, False),
    ("Hear the robots, and say my answers", True, True),
    ("Only say my answers", False, True),
)
"""Each menu entry as (name, turns on sound, turns on spoken answers).

The first entry turns on nothing, so that a stray Enter is harmless.
"""


class Offer(Menu):
    """The menu that offers sound and spoken answers."""

    def __init__(self, *, explicit: bool) -> None:
        self.sound = self.spoken_answers = False
        self._explicit = explicit

    def entries(self) -> list[Entry]:
        return [
            Entry([name], partial(self._choose, sound=sound, spoken_answers=spoken_answers))
            for name, sound, spoken_answers in ENTRIES
        ]

    def bindings(self) -> list[Binding[Act]]:
        return [*self.pointing(), *self.ways_out("escape", "not now")]

    def draw(self, room: Size) -> Page:
        body = [
            *center_block(self.listing(len(ENTRIES))),
            BLANK,
            center_line(faint("Tab mutes at any moment. Settings has both choices.")),
        ]
        if self._explicit:
            body = [center_line(("Your deck swears, out loud too.", BOLD)), BLANK, *body]
        host = Host("Relay", "At a party you hear each call, and say your own.", PLUM, happy=True)
        return Page(TITLE, body, host=host)

    def _choose(self, *, sound: bool, spoken_answers: bool) -> None:
        self.sound, self.spoken_answers = sound, spoken_answers
        self.close()


def offer_once(loop: Loop, *, explicit: bool) -> bool:
    """Make the offer if it is due. Return whether the player turned spoken answers on.

    The offer is left for a later game if a flag has decided about sound, or if the trainer runs
    over ssh, where neither sound nor voice works.
    """
    folder = loop.history.folder
    choices = SoundChoices.read(folder)
    if choices.offered or choices.on or loop.speaker.for_this_run is not None or extra.over_ssh():
        return False
    SoundChoices.change(folder, offered=True)
    offer = Offer(explicit=explicit)
    loop.run(offer)
    if offer.sound:
        SoundChoices.change(folder, on=True)
    if not offer.spoken_answers:
        return False
    if not extra.installed():
        advice = f"{extra.advice()}\nThen choose voice in Settings, under Answer."
        body = [BLANK, *(row for part in advice.splitlines() for row in wrap(part))]
        loop.run(Reader([Page(TITLE, body)]))
        return False
    CardChoices.change(folder, answer="voice")
    return True
