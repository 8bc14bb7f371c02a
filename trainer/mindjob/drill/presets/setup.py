"""Sprint and Survival before they start: their ready screen, and how they are started."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from trainer.app.options import Option
from trainer.app.setup import MESSAGE_WIDTH, AnySetup, Brief
from trainer.mindjob.decks.usual import usual_cards
from trainer.mindjob.drill.presets.results import PresetResults
from trainer.mindjob.drill.presets.scene import PresetScene
from trainer.mindjob.drill.presets.top_ten import Rivals, ranking
from trainer.mindjob.drill.report import PresetRun
from trainer.mindjob.drill.setup import DrillSetup
from trainer.mindjob.flags import drill_settings
from trainer.mindjob.rules.presets import SPRINT_SECONDS, TITLES, as_preset
from trainer.mindjob.rules.settings import DrillSettings, Preset
from trainer.mindjob.sessions import CardSession, DrillSession
from trainer.mindjob.setup import CardStarter, decks_in_words
from trainer.progress.bests import TOP
from trainer.progress.history import History
from trainer.storage.sessions import LinkCause
from trainer.ui.layout import wrap
from trainer.ui.text import GOLD, KEY, Lines, faint, line

ABOUT: dict[Preset, str] = {
    "sprint": f"Score all you can in {SPRINT_SECONDS} seconds. A miss costs 120 points.",
    "survival": "Each card gives you less time. The third miss ends the run.",
}


class PresetSetup(DrillSetup):
    """A run of Sprint or Survival before it starts. Only its cards and keys can be chosen."""

    counts_down = False
    results_screen = PresetResults
    scene = PresetScene

    @property
    def preset(self) -> Preset:
        assert self.settings.preset
        return self.settings.preset

    @cached_property
    def rivals(self) -> Rivals:
        """The other players' runs. They are kept here so that a restart does not read them anew."""
        return Rivals(self.history)

    def change(self, settings: DrillSettings) -> None:
        assert settings.preset
        super().change(as_preset(settings, settings.preset))
        self._ranking: list[PresetRun] = []
        self.game_keys = [*self.game_keys, "a"]

    def brief(self) -> Brief:
        detail = decks_in_words(self.card_set)
        return replace(super().brief(), title=TITLES[self.preset].upper(), detail=detail)

    def introduction(self) -> Lines:
        rows = wrap(ABOUT[self.preset], width=MESSAGE_WIDTH)
        if self._ranking:
            marks = line(faint("your best "), (self._ranking[0].achievement, f"bold {GOLD}"))
            if len(self._ranking) >= TOP:
                marks = line(
                    marks, faint("   tenth place "), (self._ranking[TOP - 1].achievement, KEY)
                )
            rows.insert(0, marks)
        return rows

    def activity_options(self) -> list[Option[DrillSettings]]:
        return []

    def read_history(self, link: LinkCause | None) -> Iterator[None]:
        yield from self.history.reading(self.kind)
        if self.why_uncounted():
            return
        self._ranking = ranking(self.history.runs(self.kind), self.settings)
        for session in self.history.sessions_of(DrillSession, self._ranking[:1]):
            self._best = session


class PresetStarter(CardStarter[DrillSettings, DrillSession]):
    """Makes the setups of Sprint and Survival."""

    setup = PresetSetup
    settings_of = staticmethod(drill_settings)

    def usual(self, preset: Preset) -> AnySetup:
        """Return the preset with the player's usual cards, keys and rules, as home starts it."""
        return self.with_usual_cards(DrillSettings(preset=preset))

    def of_mistakes(self, session: CardSession, step: int | None = None) -> None:
        """A replay of missed cards is an ordinary drill, which `DrillStarter` makes."""


def usual_best(history: History, preset: Preset) -> PresetRun | None:
    """Return the first place of the top ten that `PresetStarter.usual` would play for."""
    settings = as_preset(usual_cards(history).applied(DrillSettings()), preset)
    best_first = ranking(history.runs(DrillSession.kind), settings)
    return best_first[0] if best_first else None
