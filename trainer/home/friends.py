"""The friends screen of The Mind lists doubles and described friends, to play or forecast with."""

from functools import partial

from trainer.activities import ACTIVITIES
from trainer.app.flow import play_through
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Menu, Reader
from trainer.app.seat import Seat
from trainer.cast.characters import Mood
from trainer.cast.faces import largest_faces
from trainer.chance import fresh_seed
from trainer.errors import Refusal
from trainer.home import describe_friend
from trainer.home.players import NamePrompt, add_a_player
from trainer.mind.friends.absent import (
    Answers,
    absent_friends,
    free_name,
    keep_friend,
    remove_friend,
)
from trainer.mind.friends.described import friends
from trainer.mind.friends.double import double_at
from trainer.mind.friends.forecast_screen import forecast_for, show_and_play, table_with
from trainer.mind.friends.sitting import TITLE, sit
from trainer.mind.friends.table import BESIDE_YOU
from trainer.mind.friends.team import in_a_few_words
from trainer.mind.game.setup import MindSetup
from trainer.mind.rules.timing import counted_ms
from trainer.mind.seat_names import name_at_the_table
from trainer.storage import players
from trainer.storage.players import Player
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.felt import TEAL
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import ROOM, Host, Page, center_in_width, with_foot
from trainer.ui.text import BLANK, GOLD, GOOD, Part, cut_name, faint, line
from trainer.ui.words import in_seconds

ABOUT = "A double is a simulated player with a friend's own timing."


class Friends(Menu):
    """The menu for choosing who sits at the table.

    Its rows are a game, the forecast, the player, each friend, and two ways to add a friend.
    """

    grows = True

    def __init__(self, loop: Loop) -> None:
        self._loop, self._note = loop, ""
        self._seated: list[str] = []
        self._read()
        self._seated = list(self._friends)[:BESIDE_YOU]
        self.at = 0 if self._friends else len(self.entries()) - 1

    def entries(self) -> list[Entry]:
        def row(name: str) -> Entry:
            tick: Part = ("[✓] ", GOOD) if name in self._seated else faint("[ ] ")
            cells = [line(tick, cut_name(name, 20)), faint(self._friends[name])]
            return Entry(cells, partial(self._seat, name))

        forecast = faint("How far would you get together, and what would help?")
        return [
            Entry(["Play", faint("A game with the friends who are ticked.")], self._play),
            Entry(["Forecast", forecast], self._forecast),
            Entry(
                ["    You", faint(self._your_double)], partial(self._sit, self._loop.history.player)
            ),
            *map(row, self._friends),
            Entry(["Add a friend", faint("They play for three minutes, here.")], self._add),
            Entry(
                ["Describe a friend", faint("Not here? Answer three questions.")], self._describe
            ),
        ]

    def bindings(self) -> list[Binding[Act]]:
        seatings = ["unseat" if name in self._seated else "seat" for name in self._friends]
        labels = ["play", "see it", "train your double", *seatings, "add", "describe"]
        keys = [*self.pointing(label=labels[self.at]), *self.pointing("space", "")[2:]]
        name = ["", "", "", *self._friends, "", ""][self.at]
        if name in self._absent:
            keys.append(Binding("c", "change", partial(self._ask, name, self._absent[name])))
            keys.append(Binding("x", "remove", partial(self._remove, name)))
        elif name and (player := players.named(name)):
            keys.append(Binding("t", "they train their double", partial(self._sit, player)))
        return [*keys, *self.ways_out("escape", "back")]

    def draw(self, room: Size) -> Page:
        listed = center_block(self.listing(12))
        note = [center_line(row) for row in wrap(self._note, GOLD)[:2]]
        if not self._friends:
            body = with_foot(listed, note, len(listed) + 2)
            return Page(describe_friend.TITLE, body, "The Mind", host=Host("Watt", ABOUT, TEAL))
        body = [BLANK, center_line(ABOUT), BLANK, *listed]
        names = [name_at_the_table(name) for name in self._seated]
        free = Size(room.width, room.height - len(body) - 1 - len(note))
        body = center_in_width(body, room.width)
        if names and (faces := largest_faces(names, Mood.HAPPY, free)):
            body += [BLANK, *faces]
        top_margin = [BLANK] * ((room.height - ROOM.height) // 3)
        body = with_foot([*top_margin, *body], center_in_width(note, room.width), room.height)
        return Page(describe_friend.TITLE, body, "The Mind")

    def _read(self) -> None:
        self._your_double = _double_in_words(self._loop.history.player)
        self._friends = {
            player.name: _double_in_words(player)
            for player in players.others(self._loop.history.player)
        }
        self._friends |= {name: in_a_few_words(friend) for name, friend in friends().items()}
        self._absent = absent_friends(self._loop.history.player)
        for name, answers in self._absent.items():
            self._friends[name] = describe_friend.answers_in_words(answers)
        self._seated = [name for name in self._seated if name in self._friends]
        self.at = min(self.at, len(self.entries()) - 1)

    def _seat(self, name: str) -> None:
        self._note = ""
        if name in self._seated:
            self._seated.remove(name)
        elif len(self._seated) < BESIDE_YOU:
            self._seated.append(name)
        else:
            self._note = "The Mind seats four. Unseat somebody first."

    def _somebody_is_seated(self) -> bool:
        """Return whether a friend is seated. If none is, leave a note that says what to do."""
        if not self._seated:
            self._note = "Seat a friend first." if self._friends else "Add a friend first."
        return bool(self._seated)

    def _play(self) -> None:
        if not self._somebody_is_seated():
            return
        history = self._loop.history
        setup = MindSetup(history, table_with(history, tuple(self._seated)))
        play_through(Seat(self._loop), ACTIVITIES, setup)
        self._read()

    def _forecast(self) -> None:
        if not self._somebody_is_seated():
            return
        forecast = forecast_for(self._loop.history, tuple(self._seated), fresh_seed())
        show_and_play(self._loop, ACTIVITIES, forecast)
        self._read()

    def _add(self) -> None:
        if player := add_a_player(self._loop):
            self._sit(player)
            if double_at(player.sessions).plays:
                self._seated, self.at = [*self._seated, player.name][-BESIDE_YOU:], 0

    def _describe(self) -> None:
        take = partial(free_name, self._loop.history.player)
        note = "Only you will see this friend."
        prompt = NamePrompt("What is your friend's name?", note, take, describe_friend.TITLE)
        if name := prompt.ask(self._loop):
            self._ask(name, Answers())
            if name in self._friends:
                self._seated, self.at = [*self._seated, name][-BESIDE_YOU:], 0

    def _ask(self, name: str, answers_so_far: Answers) -> None:
        self._note = ""
        if answers := describe_friend.ask_about(self._loop, name, answers_so_far):
            try:
                keep_friend(self._loop.history.player, name, answers)
            except Refusal as refusal:
                self._note = str(refusal)
            self._read()

    def _remove(self, name: str) -> None:
        try:
            remove_friend(self._loop.history.player, name)
            self._note = f"{cut_name(name, 20)} is removed. Your games together are kept."
        except Refusal as refusal:
            self._note = str(refusal)
        self._read()

    def _sit(self, player: Player) -> None:
        """Let this player train their double in their own history, and then switch back
        to the host.
        """
        host = self._loop.history.player
        self._loop.hand_over(player)
        try:
            if sit(self._loop):
                self._loop.run(Reader([_thanks(self._loop.history.player, host)]))
        finally:
            self._loop.hand_over(host)
        self._read()


def _thanks(guest: Player, host: Player) -> Page:
    double = double_at(guest.sessions)
    ten_ms = double.timing.motor_ms + counted_ms(10, double.timing.pace_s)
    caveat = "That is a rough guess. A game or two makes it better." if double.rough else ""
    hand_back = ""
    if guest.id != host.id:
        hand_back = f"Now hand the keyboard back to {cut_name(host.name, 40)}."
    rows: list[Part] = [
        ("Your double is ready.", f"bold {GOOD}"),
        f"For a gap of ten, you wait about {in_seconds(ten_ms)}.",
        faint(caveat),
        "",
        hand_back,
    ]
    return Page(TITLE, [*[BLANK] * 5, *map(center_line, rows)])


def _double_in_words(player: Player) -> str:
    return in_a_few_words(double_at(player.sessions).seated_as(player.name))
