"""Turns the flags of MINDJOB's commands into settings, where a `Setting` alone cannot."""

from msgspec.structs import replace

from trainer.app.flags import (
    Flags,
    chosen_stage,
    either,
    is_set,
    on_the_command_line,
    refuse_beside,
)
from trainer.errors import Refusal
from trainer.mindjob.decks.files import doubts, load_all, paths_among
from trainer.mindjob.decks.usual import CardSettingsT
from trainer.mindjob.rules.cards import Deck
from trainer.mindjob.rules.drill import START_MS
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.presets import RULES_LEFT_OUT, as_preset
from trainer.mindjob.rules.rules_in_play import rule_ids
from trainer.mindjob.rules.settings import (
    HARD_BY_DESIGN,
    QUICK_GAP_MS,
    DrillSettings,
    Preset,
    TableSettings,
)
from trainer.mindjob.rules.stages import at_stage
from trainer.mindjob.rules.stroop import StroopSettings
from trainer.progress.history import History
from trainer.setting import flags_set_by_stage, with_flags
from trainer.storage.preferences import Preferences
from trainer.terminal.streams import warn

Decks = tuple[Deck, ...]


def _with_cards(settings: CardSettingsT, flags: Flags) -> tuple[CardSettingsT, Decks]:
    """Return the settings with the command line's flags applied, and the decks that they name."""
    decks = load_all(flags["deck"] or ["clean"])
    for deck in decks:
        for doubt in doubts(deck):
            warn(doubt)
    names = tuple(deck.name for deck in decks)
    settings = replace(settings, decks=names, deck_files=paths_among(flags["deck"]))
    if flags.get("rule"):
        given = ",".join(flags["rule"]).split(",")
        settings = replace(settings, rules=rule_ids(given, "mindjob"))
    return with_flags(settings, flags), decks


_SET_BY_A_PRESET = ("cards", "seconds", "deadline", "focus", "focus_on", "mistakes")
_WHAT_A_PRESET_SETS: dict[Preset, str] = {
    "sprint": "--sprint is 60 seconds of ordinary cards",
    "survival": "--survival shortens the limit until the third miss",
}


def chosen_preset(flags: Flags) -> Preset | None:
    """Return the preset that the drill's flags ask for, and refuse any flag that contradicts it.

    A preset in config.toml gives way to a command line that describes another drill.
    """
    flags = either(flags, "sprint", "survival")
    for preset, what_it_sets in _WHAT_A_PRESET_SETS.items():
        if not flags[preset]:
            continue
        if not on_the_command_line(preset) and on_the_command_line(*_SET_BY_A_PRESET):
            return None
        refuse_beside(what_it_sets, *_SET_BY_A_PRESET)
        return preset
    return None


def _preset_settings(flags: Flags, preset: Preset) -> tuple[DrillSettings, Decks]:
    settings, decks = _with_cards(DrillSettings(), flags)
    for rule in settings.rules:
        if rule in RULES_LEFT_OUT[preset] and on_the_command_line("rule"):
            raise Refusal(f"{_WHAT_A_PRESET_SETS[preset]}, so it cannot go with --rule {rule}.")
    return as_preset(settings, preset), decks


def drill_settings(flags: Flags) -> tuple[DrillSettings, Decks]:
    """Return the settings and the decks that the flags of `trainer drill` select."""
    if preset := chosen_preset(flags):
        return _preset_settings(flags, preset)
    flags = either(flags, "cards", "seconds")
    if on_the_command_line("focus"):  # It also beats a `focus-on` in config.toml.
        refuse_beside("--focus or --no-focus decides what the drill leans on", "focus_on")
        flags = flags | {"focus_on": None}
    focus = HARD_BY_DESIGN if flags["focus"] else ()
    settings, decks = _with_cards(DrillSettings(focus=focus, gap_ms=QUICK_GAP_MS), flags)
    if settings.adaptive:
        settings = replace(settings, deadline_ms=START_MS)
    return settings, decks


def slap_settings(flags: Flags) -> tuple[SlapSettings, Decks]:
    return _with_cards(SlapSettings(), flags)


def stroop_settings(flags: Flags) -> tuple[StroopSettings, Decks]:
    return _with_cards(StroopSettings(), flags)


def with_usual_table_size(flags: Flags, history: History) -> Flags:
    """Return the flags, adding the usual table size if they ask for a stage without a size."""
    if chosen_stage(flags, *flags_set_by_stage(TableSettings)) and not is_set("players"):
        return flags | {"players": Preferences.read(history.folder).table_size("mindjob")}
    return flags


def table_settings(flags: Flags) -> tuple[TableSettings, Decks]:
    """Return a table game's settings and decks. `seated_at` draws a stage's opponents later."""
    if number := chosen_stage(flags, *flags_set_by_stage(TableSettings)):
        return _with_cards(at_stage(number, flags["players"]), flags)
    skills, opponents = flags["skill"].split(","), flags["players"] - 1
    if len(skills) > opponents:
        raise Refusal(f"--skill names {len(skills)} opponents, and the table has {opponents}.")
    if len(set(skills)) == 1:
        flags = flags | {"skill": skills[0]}
    return _with_cards(TableSettings(), flags)
