"""The Settings screen holds the choices that apply to every game."""

from typing import Any

from msgspec.structs import replace

from trainer.activities import GAME_NAMES
from trainer.app.loop import Loop
from trainer.app.options import Checklist, Choice, Option, OptionsMenu, Value
from trainer.home.day import USUAL_MINUTES
from trainer.home.questions import MINUTES
from trainer.mindjob.drill.play import DrillStarter
from trainer.mindjob.own_rules import OwnRules
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.settings import DrillSettings
from trainer.progress.history import History
from trainer.storage.display import Display
from trainer.storage.preferences import SEATS, Game, Preferences
from trainer.storage.sound import SoundChoices

BOTH: tuple[Game, ...] = ("mind", "mindjob")
GAMES: tuple[tuple[str, str, tuple[Game, ...]], ...] = (
    ("Those you play", "Today's practice follows the games that you have played.", ()),
    ("Both", "Today's practice has both games.", BOTH),
    ("The Mind", "Play numbers in order, as a team, without a word.", ("mind",)),
    ("MINDJOB", "Name colors against what the word says, and slap.", ("mindjob",)),
)
"""Each choice of games has a name, a line that describes it, and the value that is saved."""


def change_settings(loop: Loop) -> None:
    """Show the Settings screen. Each change is saved as it is made."""
    screen = _Settings(loop.history)
    loop.run(OptionsMenu(loop, screen.options, screen.change, "SETTINGS"))


class _Settings:
    """The options of the Settings screen.

    The options are read from disk again after each change. The screen therefore shows what is
    really saved: it includes changes from another window, and not a change that could not be
    written.
    """

    def __init__(self, history: History) -> None:
        self._history = history
        self._cards = DrillStarter(history).of(DrillSettings())
        self._shown = Preferences()
        """These are the preferences on screen, with a default in place of any that is not
        chosen.
        """

    def options(self) -> list[Option[Any]]:
        shown = self._shown = _with_defaults(Preferences.read(self._history.folder))
        games = [Value(name, replace(shown, games=games), about) for name, about, games in GAMES]
        minutes = [Value(f"{each} minutes", replace(shown, minutes=each)) for each in MINUTES]
        options: list[Option[Any]] = [
            Choice("Games", shown, games, "Both"),
            Choice("Practice a day", shown, minutes, f"{shown.minutes} minutes"),
            *map(self._table_size_choice, shown.games or BOTH),
        ]
        if "mindjob" in (shown.games or BOTH):
            self._cards = DrillStarter(self._history).with_usual_cards(DrillSettings())
            options += [*self._cards.card_options(), self._rules_checklist()]
        sound = _sound_choice(SoundChoices.read(self._history.folder))
        return [*options, sound, self._animations_choice()]

    def change(self, to: Preferences | Display | SoundChoices | DrillSettings) -> None:
        if isinstance(to, Preferences):
            Preferences.update(self._history.folder, lambda kept: self._changed(kept, to))
        elif isinstance(to, Display):
            Display.change(self._history.folder, animations=to.animations)
        elif isinstance(to, SoundChoices):
            SoundChoices.change(self._history.folder, on=to.on, captions=to.captions, offered=True)
        else:
            before = self._cards.settings
            self._cards.change(to)
            self._cards.keep_as_usual(before)

    def _changed(self, kept: Preferences, to: Preferences) -> Preferences:
        """Return the saved preferences, `kept`, with each field in which `to` differs
        from the screen.
        """
        if to.games != self._shown.games:
            kept = replace(kept, games=to.games)
        if to.minutes != self._shown.minutes:
            kept = replace(kept, minutes=to.minutes)
        if to.rules != self._shown.rules:
            kept = replace(kept, rules=to.rules)
        for game, size in to.players.items() - self._shown.players.items():
            kept = kept.with_table_size(game, size)
        return kept

    def _rules_checklist(self) -> Checklist[Preferences]:
        shown, words = self._shown, self._cards.card_set
        own = OwnRules.of(shown)

        def with_ticked(ticked: tuple[str, ...]) -> Preferences:
            if ticked == own.ids:
                return shown
            return replace(shown, rules=(*ticked, *own.unknown))

        items = {rule: (words.rule_title(rule), words.rule_summary(rule)) for rule in RULES}
        return Checklist("Your group's rules", items, own.ids, with_ticked)

    def _animations_choice(self) -> Choice[Display]:
        now = Display.read(self._history.folder)
        values = [
            Value("on", replace(now, animations=True), "Cards move while the clock is stopped."),
            Value("off", replace(now, animations=False), "Nothing moves."),
        ]
        return Choice("Animations", now, values)

    def _table_size_choice(self, game: str) -> Choice[Preferences]:
        shown = self._shown
        about = "Stages are played at a table of this size. A change loses no stage."
        values = []
        for size in SEATS[game]:
            is_current = size == shown.table_size(game)
            changed = shown if is_current else shown.with_table_size(game, size)
            values.append(Value(str(size), changed, about))
        return Choice(f"Players, {GAME_NAMES[game]}", shown, values)


def _sound_choice(now: SoundChoices) -> Choice[SoundChoices]:
    heard = replace(now, on=True, captions=False)
    values = [
        Value("off", replace(now, on=False), "The robots' calls are written."),
        Value("on", heard, "You hear the robots' calls, as at a party. Tab mutes."),
        Value("on, with captions", replace(heard, captions=True), "Calls are written as well."),
    ]
    return Choice("Sound", now, values)


def _with_defaults(chosen: Preferences) -> Preferences:
    return replace(chosen, minutes=chosen.minutes or USUAL_MINUTES)
