"""Sprint and Survival before they start: their ready screen, and how they are started."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from trainer.app.options import Option
from trainer.app.setup import MESSAGE_WIDTH, AnySetup, Brief
from trainer.mindjob.decks.usual import usual_cards
from trainer.mindjob.drill.presets.results import PresetResults
from trainer.mindjob.drill.presets.scene import PresetScene
from trainer.mindjob.drill.presets.top_ten import Rivals, leader_among, ranking
from trainer.mindjob.drill.report import PresetRun
from trainer.mindjob.drill.setup import DrillSetup
from trainer.mindjob.flags import drill_settings
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.mindjob.rules.presets import (
    FIRST_LIMIT_MS,
    LEAST_SPRINT_ACCURACY,
    LIMIT_STEP_MS,
    SHRINK_FACTOR,
    SPRINT_SECONDS,
    TIGHT_LIMIT_MS,
    TITLES,
    as_preset,
)
from trainer.mindjob.rules.settings import DrillSettings, Preset
from trainer.mindjob.sessions import CardSession, DrillSession
from trainer.mindjob.setup import CardStarter, decks_in_words
from trainer.progress.bests import TOP
from trainer.progress.history import History
from trainer.storage.sessions import LinkCause
from trainer.ui.layout import wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK, GOLD, KEY, Lines, faint, line
from trainer.ui.words import exact_seconds

ABOUT: dict[Preset, str] = {
    "sprint": f"Score all you can in {SPRINT_SECONDS} seconds. A miss costs 120 points.",
    "survival": "Each card gives you less time. The third miss ends the run.",
}
MORE_RULES: dict[Preset, tuple[str, ...]] = {
    "sprint": (
        "A quick right answer earns up to 110 points. After a miss, Enter goes on at once.",
        f"A run needs {LEAST_SPRINT_ACCURACY:.0%} right to enter your top ten.",
    ),
    "survival": (
        f"The first card allows {exact_seconds(FIRST_LIMIT_MS)}, and each card allows "
        f"{exact_seconds(LIMIT_STEP_MS)} less, down to {exact_seconds(TIGHT_LIMIT_MS)}. From "
        f"there, each allows {1 - SHRINK_FACTOR:.0%} less than the one before. Your result is the "
        "number of cards that you got right.",
    ),
}
RULES_OF_THE_TOP_TEN = (
    "A pause on a card counts as a miss. A run that you leave is not ranked.",
    "Each choice of decks, colors, keys and rules has a top ten of its own.",
)


class PresetSetup(DrillSetup):
    """A run of Sprint or Survival before it starts. Only its cards and keys can be chosen."""

    counts_down = False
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
        self.results_screen = partial(PresetResults, self.rivals)
        self.game_keys = [*self.game_keys, "a"]

    def brief(self) -> Brief:
        detail = decks_in_words(self.card_set)
        return replace(super().brief(), title=TITLES[self.preset].upper(), detail=detail)

    def introduction(self) -> Lines:
        rows = wrap(ABOUT[self.preset], width=MESSAGE_WIDTH)
        rival = leader_among(self.rivals.bests(self.settings))
        if rival:
            whose = faint(f"{rival.short_name}'s best ")
            note = faint("" if rival.is_alike else " (other settings)")
            rows.insert(0, line(whose, (rival.best.achievement, KEY), note))
        if self._ranking:
            marks = line(faint("your best "), (self._ranking[0].achievement, f"bold {GOLD}"))
            if len(self._ranking) >= TOP:
                marks = line(
                    marks, faint("   tenth place "), (self._ranking[TOP - 1].achievement, KEY)
                )
            rows.insert(0, marks)
        return rows

    def rules(self) -> Sequence[Chapter]:
        """Return the preset's own rules, and then those of the cards."""
        sentences = [ABOUT[self.preset], *MORE_RULES[self.preset], *RULES_OF_THE_TOP_TEN]
        body: Lines = []
        for sentence in sentences:
            body += [*wrap(sentence), BLANK]
        cards = mindjob_rules(self.card_set, self.settings.rules, table=False)
        return [(TITLES[self.preset], body), *cards]

    def activity_options(self) -> list[Option[DrillSettings]]:
        return []

    def read_history(self, link: LinkCause | None) -> Iterator[None]:
        yield from self.history.reading(self.kind)
        yield from self.rivals.reading()
        if self.why_uncounted():
            return
        self._ranking = ranking(self.history.runs(self.kind), self.settings)
        self._race_against(self._ranking[0] if self._ranking else None)


class PresetStarter(CardStarter[DrillSettings, DrillSession]):
    """Makes the setups of Sprint and Survival."""

    setup = PresetSetup
    settings_of = staticmethod(drill_settings)

    def usual(self, preset: Preset) -> AnySetup:
        """Return the preset with the player's usual cards, keys and rules, as home starts it."""
        return self.with_usual_cards(DrillSettings(preset=preset))

    def of_mistakes(self, session: CardSession, step: int | None = None) -> None:
        """Return None, because Sprint and Survival cannot replay missed cards.

        `DrillStarter` offers that replay, as an ordinary drill.
        """


def usual_best(history: History, preset: Preset) -> PresetRun | None:
    """Return the first place of the top ten that `PresetStarter.usual` would play for."""
    settings = as_preset(usual_cards(history).applied(DrillSettings()), preset)
    best_first = ranking(history.runs(DrillSession.kind), settings)
    return best_first[0] if best_first else None
