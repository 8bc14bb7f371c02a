"""From the home menu, the player can reach everything without a flag."""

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
from trainer.home.more import More, activities_under_more
from trainer.home.questions import ask_for_the_table_size, table_size_is_due
from trainer.home.reading import DayMenu, HistoryReader
from trainer.home.screens import GameTable, Item
from trainer.home.session_picker import SessionPicker
from trainer.home.settings import change_settings
from trainer.home.title import Title
from trainer.mind.rules.settings import Settings
from trainer.mind.seat_names import seat_names
from trainer.mindjob.drill.presets.setup import ABOUT, PresetStarter, usual_best
from trainer.mindjob.rules.company import seat_names as opponents_names
from trainer.mindjob.rules.presets import TITLES
from trainer.mindjob.rules.settings import Preset, TableSettings
from trainer.progress import stage_words
from trainer.progress.game_path import GamePath
from trainer.progress.history import History
from trainer.progress.run_words import streak
from trainer.seats import Names
from trainer.storage.players import addressed_to, everyone, note_as_playing, others
from trainer.storage.preferences import Preferences
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, wrap
from trainer.ui.page import TABLE, Page
from trainer.ui.text import BAD, GOLD, Part, faint, line

SIDES = {"left": -1, "right": 1}
MOST_NAMES = 3
"""The entry for the next game names at most this many of the other players at its table."""


class HomeMenu(DayMenu):
    """The screen that leads to everything else. It takes keys while the history is being read."""

    grows = True

    def __init__(self, loop: Loop, setup_of: Callable[[str, History], AnySetup]) -> None:
        """`setup_of` returns the setup that an activity's command starts if it has no flags."""
        super().__init__(loop, HistoryReader(loop.history))
        self._setup_of = setup_of
        self._items: list[Item] = []
        self._column = ""
        """The game whose table the pointer was last on. Up and down lead back to that table."""
        self.read_again()

    @property
    def pointed(self) -> Item:
        return self._items[self.at]

    def entries(self) -> list[Entry]:
        return [Entry([item.name], partial(self._act, item.act)) for item in self._items]

    def bindings(self) -> list[Binding[Act]]:
        across = [Binding(key, "choose", partial(self._cross, by)) for key, by in SIDES.items()]
        today = Binding("t", "today's practice", partial(self._act, self._practice))
        players_label = "players" if self._loop.label else "add a player"
        who = Binding("p", players_label, self._change_player)
        return [*across, *self.pointing(label="start"), today, who, *self.ways_out("q", "quit")]

    def draw(self, room: Size) -> Page:
        day = self._reading.day
        tables = [_table_of(game, day) for game in self._games]
        status = (streak(day.overview), GOLD) if day and day.overview.days else ""
        body = screens.home(self._items, self.pointed, tables, room)
        return Page("MIND TRAINER", body, status=status)

    def welcome(self) -> bool:
        """Show the title screen until a first game is played or the menu is asked for.

        Return False if the player quits instead.
        """
        game = "mind"
        while not _games_played(self._loop.history):
            title = Title(self._loop.label, game)
            title.work = self._reading.steps
            self._loop.run(title)
            if not title.wants_to_play:
                return title.wants_the_menu
            game = title.game
            self._act(partial(self._play_game, game))
            self._point_at(f"{game} play")
        return True

    def read_again(self) -> None:
        # Another window may have changed the name in the heading.
        self._loop.hand_over(self._loop.history.player)
        self._reading.again()
        self._fill_in()
        self.work = self._work()

    def _work(self) -> Iterator[None]:
        for _ in self._reading.steps:
            yield
        self._fill_in()

    def _change_player(self) -> None:
        from trainer.home import players  # This import would delay the first screen.

        if len(everyone()) > 1:
            self._loop.run(players.PlayersMenu(self._loop))
        else:
            added = players.add_a_player(self._loop)
            if added:
                self._loop.hand_over(added)
        note_as_playing(self._loop.history.player)
        if self._reading.history is not self._loop.history:
            self._reading, self._items = HistoryReader(self._loop.history), []
            self.read_again()
            if not self.welcome():
                self.close()
        self.read_again()

    def _move(self, by: int) -> None:
        """Move the pointer up or down a game's table. The row below the tables is one stop."""
        if self.pointed.game:
            self._column = self.pointed.game
        if self._column not in self._games:
            self._column = self._games[0]
        stops = [*(item.id for item in self._items if item.game == self._column), "today"]
        here = self.pointed.id if self.pointed.game else "today"
        self._point_at(stops[(stops.index(here) + by) % len(stops)])

    def _cross(self, by: int) -> None:
        """Move the pointer sideways.

        On a game's table, the pointer goes to the same row of the other table. In the row below
        the tables, the pointer goes to the neighboring entry.
        """
        here = self.pointed
        same_group = [item for item in self._items if item.game == here.game]
        other_table = [item for item in self._items if item.game not in ("", here.game)]
        position = same_group.index(here)
        if not here.game:
            self._point_at(same_group[(position + by) % len(same_group)].id)
        elif other_table:
            self._point_at(other_table[min(position, len(other_table) - 1)].id)

    def _point_at(self, item_id: str) -> None:
        """Put the pointer at the entry with this id or, if there is none, at the first entry."""
        ids = [item.id for item in self._items]
        self.at = ids.index(item_id) if item_id in ids else 0

    def _fill_in(self) -> None:
        """Build the entries afresh. The pointer stays at its entry, unless that has gone."""
        day, chosen = self._reading.day, Preferences.read(self._loop.history.folder)
        if self._items:
            pointed_id = self.pointed.id
        else:
            first_game = next(iter(_games_played(self._loop.history)), "mind")
            pointed_id = f"{first_game} play"
        self._games = [game for game in GAME_NAMES if not chosen.games or game in chosen.games]
        settings = partial(change_settings, self._loop)
        self._items = []
        for game in self._games:
            self._items += self._of_game(game, day)
        self._items += [
            self._today(day),
            Item("progress", "Progress", self._show_progress, faint("Are you getting better?")),
            Item("review", "Review", self._review, faint("Go through a session and its mistakes.")),
            Item("settings", "Settings", settings, faint("Your games, table, cards and screen.")),
        ]
        self._point_at(pointed_id)

    def _today(self, day: Day | None) -> Item:
        note: Part = faint("Reading your sessions…")
        beside: Part = ""
        if day:
            step = day.plan.next_step
            note = line(f"Next: {step.name}. ", faint(step.why))
            beside = screens.plan_in_brief(day.plan)
        return Item("today", "Today's practice", self._practice, note, beside)

    def _of_game(self, game: str, day: Day | None) -> Iterator[Item]:
        """Yield the entries on a game's table. `day` is None until the history has been read."""
        play = partial(self._play_game, game)
        if day:
            path = day.paths[game]
            next_game, note = path.next_game, _about_the_next_game(path)
            company = _in_brief(_names_at(next_game.settings)[1:])
            name = f"Go on with {company}" if next_game.resumes else f"Play with {company}"
            yield Item(f"{game} play", name, play, note, game=game, below=next_game.goal)
        else:
            yield Item(f"{game} play", "Play", play, "", game=game)
        if game == "mind":
            yield from self._puzzles_and_friends(day)
        else:
            yield from self._presets(day)
        titles = " · ".join(activity.title for activity in activities_under_more(game))
        note = faint(f"All stages · Free game · {titles}")
        yield Item(f"{game} more", "More…", partial(self._more, game), note, game=game)

    def _puzzles_and_friends(self, day: Day | None) -> Iterator[Item]:
        puzzles = ACTIVITIES["puzzles"]
        form = faint(day.overview.figures[puzzles.kind].home_line()) if day else ""
        start = partial(self._play, puzzles.kind)
        yield Item(puzzles.kind, puzzles.title, start, faint(puzzles.about), form, "mind")
        note = faint("Practice beside their doubles, and see how far you would get together.")
        yield Item("friends", "Your friends", self._friends, note, game="mind")

    def _presets(self, day: Day | None) -> Iterator[Item]:
        """Yield the entries of Sprint and Survival, with the player's bests once they are known."""
        for preset, title in TITLES.items():
            best = usual_best(self._loop.history, preset) if day else None
            beside = faint(f"best {best.achievement}") if best else ""
            start = partial(self._play_preset, preset)
            yield Item(preset, title, start, faint(ABOUT[preset]), beside, "mindjob")

    def _play_preset(self, preset: Preset) -> None:
        setup = PresetStarter(self._loop.history).usual(preset)
        play_through(Seat(self._loop), ACTIVITIES, setup)

    def _practice(self) -> None:
        daily.practice(self._loop, self._reading)

    def _act(self, act: Act) -> None:
        """Run an entry's action. If it raises a `Refusal`, show the message on a page."""
        try:
            act()
        except Refusal as refusal:
            message = addressed_to(self._loop.history.player, str(refusal))
            page = Page("IT CANNOT START", center_block(wrap(message, BAD, TABLE.width)))
            self._loop.run(Reader([page]))
        if not self.over:
            self.read_again()

    def _play_game(self, game: str, stage: int | None = None) -> None:
        """Play a whole game at this stage or, without a stage, the game that home names."""
        day = self._reading.finished(self._loop)
        if day and table_size_is_due(day, day.paths[game]):
            if not ask_for_the_table_size(self._loop, day.paths[game]):
                return
            self._reading.again()
            day = self._reading.finished(self._loop)
        if day:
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
        from trainer.home.friends import Friends  # This import would delay the first screen.

        self._loop.run(Friends(self._loop))

    def _show_progress(self) -> None:
        from trainer.home.progress import ProgressPlace  # This import would delay the first screen.

        if day := self._reading.finished(self._loop):
            place = ProgressPlace(self._loop, day)
            self._loop.run(place)
            if place.chosen:
                daily.play_slot(self._loop, self._reading, day, place.chosen)

    def _review(self) -> None:
        day = self._reading.finished(self._loop)
        if day and day.overview.runs:
            self._loop.run(SessionPicker(self._loop, day.overview.runs))
        elif day:
            nothing = Page("REVIEW", [center_line("There is no session to review yet.")])
            self._loop.run(Reader([nothing]))

    def _last_used(self, kind: str) -> AnySetup:
        """Return a setup like the latest free game of this kind, or else the default setup."""
        [session_type] = (each for each in self._loop.history.store.types if each.kind == kind)
        starter = ACTIVITIES[kind].starter(self._loop.history)
        for session in self._loop.history.latest(session_type):
            if session.practice in (None, "seeded") and not session.daily:
                setup = starter.from_session(session)
                if setup:
                    return setup
        return self._setup_of(kind, self._loop.history)


def open_home(
    loop: Loop, setup_of: Callable[[str, History], AnySetup], *, player_is_given: bool
) -> None:
    """Run the title screen for a newcomer, and then the home menu.

    Unless the command has named the player, ask first who is playing.
    """
    if not player_is_given and others(loop.history.player):
        from trainer.home.players import (
            ask_who_is_playing,  # A player who is alone never needs this.
        )

        if not ask_who_is_playing(loop):
            return
    note_as_playing(loop.history.player)
    menu = HomeMenu(loop, setup_of)
    if menu.welcome():
        loop.run(menu)


def _games_played(history: History) -> list[str]:
    """Return each game for which the player has a saved session, without opening a session file.

    A drill or any other practice counts as a session of its game.
    """
    counts = history.counts()
    played = {activity.game for kind, activity in ACTIVITIES.items() if counts[kind]}
    return [game for game in GAME_NAMES if game in played]


def _table_of(game: str, day: Day | None) -> GameTable:
    if day is None:
        return GameTable(game, GAME_NAMES[game])
    path = day.paths[game]
    return GameTable(game, path.title, path.ladder, _names_at(path.next_game.settings)[1:])


def _in_brief(names: Names) -> str:
    if len(names) > MOST_NAMES:
        return f"{names[0]} and {len(names) - 1} more"
    return ", ".join(names)


def _names_at(settings: object) -> Names:
    """Return the names at a table of either game. The first is the player's."""
    if isinstance(settings, TableSettings):
        return opponents_names(settings)
    assert isinstance(settings, Settings)
    return seat_names(settings)[: settings.players]


def _about_the_next_game(path: GamePath) -> Part:
    game = path.next_game
    if game.saved_at:
        return faint(f"Your game is {game.saved_at}.")
    if game.stage is None:
        return faint("Games with your friends do not move your stage.")
    return faint(stage_words.to_do_for_goal(path.ladder, game.stage, game.goal).plain)
