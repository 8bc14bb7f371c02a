"""The one screen for the settings that hold everywhere."""

from typing import Any

from msgspec.structs import replace

from trainer.activities import GAME_NAMES
from trainer.activities.mindjob.drill.setup import DrillSetup
from trainer.games.mindjob.settings import DrillSettings
from trainer.home.day import USUAL_MINUTES
from trainer.home.questions import GAMES, MINUTES
from trainer.play.loop import Loop
from trainer.play.options import Choice, Option, OptionsMenu, Value
from trainer.storage.preferences import SEATS, Preferences, table_size


def change_settings(loop: Loop) -> None:
    """Show the Settings screen. Each change is saved as it is made."""
    store, cards = loop.store, DrillSetup.of(DrillSettings())
    cards.adopt_usual(store)
    chosen = Preferences.beside(store.folder) or Preferences(GAMES[0][2], USUAL_MINUTES)

    def seats(game: str) -> Choice[Preferences]:
        now = chosen.players.get(game) or table_size(store.folder, game)
        about = "Stages are played at a table of this size. A change loses no stage."
        values = [
            Value(
                str(n),
                chosen if n == now else replace(chosen, players=chosen.players | {game: n}),
                about,
            )
            for n in SEATS[game]
        ]
        return Choice(f"Players, {GAME_NAMES[game]}", chosen, values)

    def options() -> list[Option[Any]]:
        games = [Value(name, replace(chosen, games=games), about) for name, about, games in GAMES]
        minutes = [Value(name, replace(chosen, minutes=minutes)) for name, _, minutes in MINUTES]
        return [
            Choice("Games", chosen, games, "Both"),
            Choice("Practice a day", chosen, minutes, f"{chosen.minutes} minutes"),
            *map(seats, chosen.games),
            *(cards.card_options() if "mindjob" in chosen.games else ()),
        ]

    def change(to: Preferences | DrillSettings) -> None:
        nonlocal chosen
        if isinstance(to, Preferences):
            chosen = to
            chosen.keep_beside(store.folder)
        else:
            before = cards.settings
            cards.change(to)
            cards.keep_as_usual(store, before)

    loop.run(OptionsMenu(loop, options, change, "SETTINGS"))
