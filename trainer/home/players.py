"""On these screens, players are chosen, added, renamed and hidden."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu, Prompt
from trainer.errors import Refusal
from trainer.mind.friends.described import names_of_teammates
from trainer.names import JOINERS, LONGEST_NAME
from trainer.session_types import SESSION_TYPES
from trainer.storage import players
from trainer.storage.players import Player
from trainer.storage.store import Store
from trainer.terminal.inputs import Paste
from trainer.terminal.keys import Key
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.felt import TEAL
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import TABLE, Host, Page
from trainer.ui.text import ACCENT, BAD, BLANK, BOLD, GOLD, Part, cut_name, faint
from trainer.ui.words import count_of

Named = TypeVar("Named")


def about(player: Player) -> str:
    """Return a short description of a player for a list, such as "12 sessions, hidden"."""
    sessions = count_of(len(Store(player.sessions, SESSION_TYPES).ids()), "session")
    return f"{sessions}, hidden" if player.hidden else sessions


def ask_who_is_playing(loop: Loop) -> bool:
    """Ask who is playing, with the last player selected, and return whether somebody was chosen."""
    loop.hand_over(players.last_to_play())
    menu = PlayersMenu(loop, way_out="quit")
    loop.run(menu)
    return menu.has_chosen


def add_a_player(loop: Loop) -> Player | None:
    """Ask for a name and create that player. Return the player, or None if no name was given."""
    note = "They get a history of their own, and yours stays as it is."
    add = partial(players.add, taken=names_of_teammates())
    return NamePrompt("What is the new player's name?", note, add).ask(loop)


class NamePrompt(Prompt, Generic[Named]):
    """A prompt for typing a name. A refused name stays on screen, so that it can be corrected."""

    def __init__(
        self, question: str, note: str, take: Callable[[str], Named], title: str = "PLAYERS"
    ) -> None:
        """`take` is called with the typed name, and may raise a `Refusal`."""
        self._named: Named | None = None
        self._title = title
        self._question, self._note, self._take = question, note, take
        self._name = self._refusal = ""

    def ask(self, loop: Loop) -> Named | None:
        """Run the prompt, and return the result of `take`, or None if the player left."""
        loop.terminal.takes_pastes = True
        try:
            loop.run(self)
        finally:
            loop.terminal.takes_pastes = False
        return self._named

    def bindings(self) -> list[Binding[Act]]:
        return [Binding("enter", "done", self._done), Binding("escape", "back", self.close)]

    def press(self, t_ms: float, key: Key) -> None:
        if isinstance(key, Paste):
            self._change_to(self._name + _on_one_line(key.text))
        elif key.name == "backspace":
            self._change_to(self._name[:-1])
        elif key.name == "clear":
            self._change_to("")
        elif key.written and key.letter:
            letter = key.letter.upper() if key.capital else key.letter
            self._change_to(self._name + letter)
        else:
            super().press(t_ms, key)

    def _change_to(self, name: str) -> None:
        # One character too many is kept, so that a long name is refused, and not silently cut.
        self._name = unicodedata.normalize("NFC", name)[: LONGEST_NAME + 1]
        self._refusal = ""

    def draw(self, room: Size) -> Page:
        typed = cut_name(f"{self._name}▏", 76)
        under = wrap(self._refusal, BAD, TABLE.width) or [faint(self._note)]
        body: list[Part] = [(self._question, BOLD), BLANK, (typed, ACCENT), BLANK, *under]
        host = Host("Watt", felt=TEAL, happy=True)
        return Page(self._title, list(map(center_line, body)), host=host)

    def _done(self) -> None:
        try:
            self._named = self._take(self._name)
            self.close()
        except Refusal as refusal:
            self._refusal = str(refusal)


def _on_one_line(pasted: str) -> str:
    """Return pasted text without line breaks, and without the invisible marks that chat
    programs put around a name.
    """
    line = " ".join(pasted.split())
    return "".join(each for each in line if each.isprintable() or each in JOINERS)


class PlayersMenu(Menu):
    """The menu of everyone who shares the computer. Hidden players are listed only on request."""

    def __init__(self, loop: Loop, way_out: str = "back") -> None:
        """`way_out` is the legend's label for leaving without a choice."""
        self._loop, self._way_out = loop, way_out
        self._with_hidden, self._note = False, ""
        self.has_chosen = False
        self._list(self._loop.history.player)

    def entries(self) -> list[Entry]:
        rows = [
            Entry([cut_name(player.name, 40), faint(summary)], partial(self._choose, player))
            for player, summary in self._listed
        ]
        return [*rows, Entry(["Add a player", ""], self._add)]

    def bindings(self) -> list[Binding[Act]]:
        if self.at == len(self._listed):
            keys = self.pointing(label="add")
        else:
            player, _ = self._listed[self.at]
            keys = self.pointing(label="play as them")
            keys.append(Binding("r", "rename", partial(self._rename, player)))
            if player.subfolder:
                label = "unhide" if player.hidden else "hide"
                keys.append(Binding("h", label, partial(self._hide, player)))
        if self._any_hidden and not self._with_hidden:
            keys.append(Binding("a", "show all", self._show_all))
        return [*keys, *self.ways_out("escape", self._way_out)]

    def draw(self, room: Size) -> Page:
        note = wrap(self._note, GOLD, TABLE.width)[:3]
        body = center_block(self.listing(TABLE.height - len(note)))
        host = Host("Watt", "Who is playing?", TEAL, happy=True, airy=True)
        return Page("PLAYERS", [*body, *map(center_line, note)], host=host)

    def _list(self, pointed: Player) -> None:
        everyone = players.everyone()
        self._any_hidden = any(player.hidden for player in everyone)
        shown = [player for player in everyone if self._with_hidden or not player.hidden]
        self._listed = [(player, about(player)) for player in shown]
        self.at = next((at for at, p in enumerate(shown) if p.id == pointed.id), 0)

    def _choose(self, player: Player) -> None:
        self._loop.hand_over(player)
        self.has_chosen = True
        self.close()

    def _add(self) -> None:
        if player := add_a_player(self._loop):
            self._choose(player)

    def _rename(self, player: Player) -> None:
        question = f"What is {cut_name(player.name, 40)} to be called?"
        rename = partial(players.rename, player, taken=names_of_teammates())
        prompt = NamePrompt(question, "Their history goes with them.", rename)
        renamed = prompt.ask(self._loop)
        self._list(renamed or player)

    def _hide(self, player: Player) -> None:
        try:
            players.set_hidden(player, hidden=not player.hidden)
            self._note = ""
            if not player.hidden:
                self._note = f"{player.name} is hidden. Their history is kept."
        except Refusal as refusal:
            self._note = str(refusal)
        if self._loop.history.player.hidden:
            self._loop.hand_over(players.everyone()[0])
        self._list(player if self._with_hidden else self._loop.history.player)

    def _show_all(self) -> None:
        self._with_hidden = True
        self._list(self._loop.history.player)
