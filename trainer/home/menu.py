"""The home menu, from which everything can be reached without a flag."""

from collections.abc import Callable, Iterator
from functools import partial

from trainer.activities import ACTIVITIES, GAME_NAMES
from trainer.app.flow import play_through
from trainer.app.loop import Loop
from trainer.app.prompts import Act, Entry, Reader
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup
from trainer.errors import Refusal
from trainer.home import daily, screens
from trainer.home.day import Day
from trainer.home.more import More
from trainer.home.reading import DayMenu, HistoryReader
from trainer.home.screens import Item
from trainer.home.session_picker import SessionPicker
from trainer.home.settings import change_settings
from trainer.progress import stage_words
from trainer.progress.game_path import GamePath
from trainer.progress.history import History
from trainer.progress.run_words import streak
from trainer.storage.players import addressed_to, everyone, note_as_playing, others
from trainer.storage.preferences import Preferences
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import wrap
from trainer.ui.page import Page
from trainer.ui.text import BAD, GOLD, Part, faint, line

SIDES = {"left": -1, "right": 1}
WELCOME = "Welcome. Press Enter: a few minutes a day take you to the real table."


class HomeMenu(DayMenu):
    """The first screen, which leads to everything else.

    It takes keys while history is still read.
    """

    grows = True

    def __init__(self, loop: Loop, setup_of: Callable[[str, History], AnySetup]) -> None:
        """`setup_of` gives a kind of activity as its bare command would start it."""
        super().__init__(loop, HistoryReader(loop.history))
        self._setup_of = setup_of
        self._items: list[Item] = []
        self.read_again()

    def entries(self) -> list[Entry]:
        return [Entry([item.name], partial(self._act, item)) for item in self._items]

    def bindings(self) -> list[Binding[Act]]:
        across = [Binding(key, "choose", partial(self._cross, by)) for key, by in SIDES.items()]
        who = Binding("p", "players" if self._loop.label else "add a player", self._change_player)
        return [*across, *self.pointing(label="start"), who, *self.ways_out("q", "quit")]

    def draw(self, room: Size) -> Page:
        day = self._reading.day
        paths = {
            game: screens.path_rows(GAME_NAMES[game], day.paths[game] if day else None)
            for game in self._games
        }
        status = (streak(day.overview), GOLD) if day and day.overview.days else ""
        return Page("MIND TRAINER", screens.home(self._items, self.at, paths, room), status=status)

    def read_again(self) -> None:
        self._loop.hand_over(
            self._loop.history.player
        )  # Another window may have changed the name in the heading.
        self._reading.again()
        self._fill_in()
        self.work = self._work()

    def _work(self) -> Iterator[None]:
        for _ in self._reading.steps:
            yield
        self._fill_in()

    def _change_player(self) -> None:
        from trainer.home import players  # not before the first screen

        if everyone()[1:]:
            self._loop.run(players.PlayersMenu(self._loop))
        elif added := players.add_a_player(self._loop):
            self._loop.hand_over(added)
        note_as_playing(self._loop.history.player)
        if self._reading.history is not self._loop.history:
            self._reading, self._items = HistoryReader(self._loop.history), []
        self.read_again()

    def _move(self, by: int) -> None:
        """Past either end of a game's column lies the row above or below, not the other game."""
        game = self._items[self.at].game
        super()._move(by)
        while game and self._items[self.at].game not in ("", game):
            super()._move(by)

    def _cross(self, by: int) -> None:
        """Move to the same row under the other game, or else to the next entry."""
        here, items = self._items[self.at], self._items
        column = [at for at, item in enumerate(items) if item.game == here.game]
        other = [at for at, item in enumerate(items) if item.game not in ("", here.game)]
        if here.game and other:
            self.at = other[min(column.index(self.at), len(other) - 1)]
        else:
            self.at = (self.at + by) % len(items)

    def _fill_in(self) -> None:
        """Build the entries afresh. The pointer stays on its own, even if a column has gone."""
        day, chosen = self._reading.day, Preferences.read(self._loop.history.folder)
        pointed = [(item.game, item.name.split()[0]) for item in self._items[self.at : self.at + 1]]
        self._games = [game for game in GAME_NAMES if not chosen.games or game in chosen.games]
        self._items = [
            self._today(day),
            *(item for game in self._games for item in self._of_game(game, day)),
            Item("Progress", self._show_progress, faint("Then and now, your wins, and a chart.")),
            Item(
                "Review",
                self._review,
                faint("Go through a recent session, and replay its mistakes."),
            ),
            Item(
                "Settings",
                partial(change_settings, self._loop),
                faint("Your games, minutes, table sizes and cards."),
            ),
            Item("Quit", self.close, faint("Everything is saved as you play.")),
        ]
        places = (
            at
            for at, item in enumerate(self._items)
            if [(item.game, item.name.split()[0])] == pointed
        )
        self.at = next(places, 0)

    def _today(self, day: Day | None) -> Item:
        note: Part = faint("Reading your sessions…")
        if day:
            step = day.plan.next_step
            note = line(f"Next: {step.name}. ", faint(step.why)) if day.overview.runs else WELCOME
        beside = screens.plan_in_brief(day.plan) if day and day.preferences.games else ""
        return Item(
            "Today's practice", partial(daily.practice, self._loop, self._reading), note, beside
        )

    def _of_game(self, game: str, day: Day | None) -> Iterator[Item]:
        path = day and day.paths[game]
        play = partial(self._play_game, game)
        if path:
            next_game = path.next_game
            name = f"Play stage {next_game.stage}" if next_game.stage else "Play together"
            yield Item(name, play, _about_the_next_game(path), next_game.saved_at, game)
        else:
            yield Item("Play", play, "", game=game)
        for kind, activity in ACTIVITIES.items():
            if activity.game == game and activity.on_the_path and not activity.is_published_game:
                form = day.overview.figures[kind].home_line() if day else ""
                yield Item(
                    activity.title, partial(self._play, kind), faint(activity.about), form, game
                )
        if game == "mind":
            note = faint("Practice beside their doubles, and see how far you would get together.")
            yield Item("Your friends", self._friends, note, game=game)
        others = (a.title for a in ACTIVITIES.values() if a.game == game and not a.on_the_path)
        note = faint(f"All stages · Free game · {' · '.join(others)}")
        yield Item("More…", partial(self._more, game), note, game=game)

    def _act(self, item: Item) -> None:
        """Do what an entry says. A refusal is shown on a page, and then the menu goes on."""
        try:
            item.act()
        except Refusal as refusal:
            page = Page(
                "IT CANNOT START", wrap(addressed_to(self._loop.history.player, str(refusal)), BAD)
            )
            self._loop.run(Reader(lambda room: [page]))
        if not self.over:
            self.read_again()

    def _play_game(self, game: str, stage: int | None = None) -> None:
        """Play a whole game at this stage or, without a stage, the game that home names."""
        if day := self._reading.finished(self._loop):
            path = day.paths[game]
            part = path.part_for(path.game_at(stage) if stage else path.next_game)
            setup = ACTIVITIES[game].starter(self._loop.history).planned(part, daily=False)
            play_through(Seat(self._loop), ACTIVITIES, setup)

    def _play(self, kind: str) -> None:
        play_through(Seat(self._loop), ACTIVITIES, self._last_used(kind))

    def _more(self, game: str) -> None:
        if day := self._reading.finished(self._loop):
            self._loop.run(
                More(self._loop, day.paths[game], partial(self._play_game, game), self._play)
            )

    def _friends(self) -> None:
        from trainer.home.friends import Friends  # not before the first screen

        self._loop.run(Friends(self._loop))

    def _show_progress(self) -> None:
        from trainer.home.progress import ProgressPlace  # not before the first screen

        if day := self._reading.finished(self._loop):
            self._loop.run(place := ProgressPlace(self._loop, day))
            if place.goes_on:
                daily.take_the_next_step(self._loop, self._reading)

    def _review(self) -> None:
        day = self._reading.finished(self._loop)
        if day and day.overview.runs:
            self._loop.run(SessionPicker(self._loop, day.overview.runs))
        elif day:
            nothing = Page("REVIEW", [line("There is no session to review yet.")])
            self._loop.run(Reader(lambda room: [nothing]))

    def _last_used(self, kind: str) -> AnySetup:
        """A setup like the latest free game of this kind, or else like its bare command."""
        [session_type] = (each for each in self._loop.history.store.types if each.kind == kind)
        for session in self._loop.history.latest(session_type):
            is_free = session.practice in (None, "seeded") and not session.daily
            if is_free and (
                setup := ACTIVITIES[kind].starter(self._loop.history).from_session(session)
            ):
                return setup
        return self._setup_of(kind, self._loop.history)


def open_home(
    loop: Loop, setup_of: Callable[[str, History], AnySetup], *, player_is_given: bool
) -> None:
    """Run the home menu. Unless the command has named the player, ask first who is playing."""
    if not player_is_given and others(loop.history.player):
        from trainer.home.players import ask_who_is_playing  # not for somebody who is alone

        if not ask_who_is_playing(loop):
            return
    note_as_playing(loop.history.player)
    loop.run(HomeMenu(loop, setup_of))


def _about_the_next_game(path: GamePath) -> Part:
    game = path.next_game
    if game.stage is None:
        return f"{game.in_words}. Games with your friends do not move your standing."
    to_do = stage_words.to_do(path.ladder, game.stage)
    return line(f"{game.in_words}. {to_do}  ", stage_words.latest_games(path.ladder))
