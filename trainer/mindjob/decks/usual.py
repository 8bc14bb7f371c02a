"""The player's deck, palette, keys and way of answering, which hold for all of MINDJOB.

A flag, or a line under the command's own name in config.toml, wins for one run. Next comes what was
chosen on screen, and last the [drill] section of config.toml, whose decks apply only to the first
player.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from trainer.app.flags import Flags, is_set
from trainer.errors import Refusal
from trainer.mindjob.decks.choices import CardChoices, is_chosen_or_mild
from trainer.mindjob.decks.earlier import EarlierCards, earlier_cards
from trainer.mindjob.decks.files import find_again, load, paths_among
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.own_rules import OwnRules
from trainer.mindjob.rules.cards import PALETTES
from trainer.mindjob.rules.settings import CardSettings, DrillSettings, WayToAnswer
from trainer.progress.history import History
from trainer.storage.config import read_config
from trainer.storage.preferences import Preferences
from trainer.ui.text import cut_name
from trainer.ui.words import listed
from trainer.voice import extra

CardSettingsT = TypeVar("CardSettingsT", bound=CardSettings)

WAYS = {"palette": tuple(PALETTES), "keys": tuple(LAYOUTS), "answer": get_args(WayToAnswer)}
"""The allowed values of each choice except the decks."""


class UsualCards(Struct, frozen=True):
    """The player's usual choices, with substitutes for any that this computer cannot meet."""

    decks: dict[str, str]
    """For each deck's name, the `--deck` argument that selects the deck."""
    palette: str
    keys: str
    answer: str
    rules: OwnRules
    note: str
    """A message about the choices that are unavailable, or "" if there are none."""

    def applied(self, settings: CardSettingsT) -> CardSettingsT:
        """Return the settings with the usual decks, palette, keys, rules and way to answer."""
        changes: dict[str, Any] = {"palette": self.palette, "keys": self.keys}
        if hasattr(settings, "answer"):
            changes["answer"] = self._answer(can_type=isinstance(settings, DrillSettings))
        files = paths_among(self.decks.values())
        settings = self.rules.applied(settings)
        return replace(settings, decks=tuple(sorted(self.decks)), deck_files=files, **changes)

    def allows(self, settings: CardSettings) -> bool:
        """Return whether these settings' decks may be dealt without the player asking for them."""
        return is_chosen_or_mild(settings, self.decks)

    def filled_in(self, flags: Flags, *, can_type: bool) -> Flags:
        """Return a command's flags, with the usual choices in place of flags that were not set."""
        usual = {"deck": tuple(self.decks.values()), "palette": self.palette, "keys": self.keys}
        usual["answer"] = self._answer(can_type=can_type)
        return flags | {name: usual[name] for name in usual.keys() & flags if not is_set(name)}

    def _answer(self, *, can_type: bool) -> str:
        return "keys" if self.answer == "typed" and not can_type else self.answer


def usual_cards(history: History) -> UsualCards:
    """Return the player's usual choices, from cards.json, config.toml and the defaults."""
    chosen, explicit, missing = _choices(history)
    configured = _configured(with_decks=not history.player.subfolder)
    palette = chosen.palette or configured.get("palette", "standard")
    keys = chosen.keys or configured.get("keys", "initials")
    answer = chosen.answer or configured.get("answer", "keys")
    decks: dict[str, str] = {}
    gone = list(missing)
    for name in dict.fromkeys(chosen.decks):
        found = find_again(name, chosen.deck_files)
        if found:
            decks[name], _ = found
        else:
            gone.append(name)
    notes = []
    if gone:
        notes.append(f"Your deck {_named(gone)} was not found: 'trainer decks' shows its folder.")
    if answer == "voice" and not extra.installed():
        answer = "keys"
        notes.append("Voice is not installed here, so you answer with keys.")
    if not decks:
        decks = configured.get("decks") or {"clean": "clean"}
    left_out = [name for name in explicit if name not in decks]
    if left_out:
        notes.append(f"To keep the explicit deck {_named(left_out)}, press o and choose it.")
    rules = OwnRules.of(Preferences.read(history.folder))
    if rules.unknown:
        notes.append(f"The rule {_named(rules.unknown)} in practice.json is not known here.")
    return UsualCards(decks, palette, keys, answer, rules, " ".join(notes))


def remember(history: History, before: CardSettings, after: CardSettings) -> None:
    """Save the choices that differ between the two settings. What a flag set is not saved."""
    names = [name for name in WAYS if getattr(before, name, None) != getattr(after, name, None)]
    changes = {name: getattr(after, name) for name in names}
    if before.decks != after.decks:
        # A deck that only a flag brought in stays ticked on screen, but the player did not tick it.
        for_this_run = set(before.decks) - usual_cards(history).decks.keys()
        decks = tuple(name for name in after.decks if name not in for_this_run)
        if decks:
            changes |= {"decks": decks, "deck_files": after.deck_files}
    folder = history.folder
    if not CardChoices.exists(folder):
        changes = asdict(earlier_cards(history).choices) | changes
    if changes:
        CardChoices.change(folder, **changes)


def _choices(history: History) -> EarlierCards:
    """Return the choices in cards.json or, if that file does not exist, an earlier drill's."""
    folder = history.folder
    if CardChoices.exists(folder):
        return EarlierCards(CardChoices.read(folder))
    return earlier_cards(history)


def _named(names: Sequence[str]) -> str:
    """Quote and list the first two names only, so that a note fits on one line."""
    return listed([f"'{cut_name(name, 20)}'" for name in names[:2]])


def _configured(*, with_decks: bool) -> dict[str, Any]:
    """Return the valid card choices under [drill] in config.toml. Errors are reported elsewhere."""
    found: dict[str, Any] = {}
    with suppress(Refusal):
        lines = read_config().get("drill")
        if isinstance(lines, dict):
            values = {name: str(lines.get(name)).lower() for name in WAYS}
            found = {name: value for name, value in values.items() if value in WAYS[name]}
            given = lines.get("deck", []) if with_decks else []
            names = map(str, given if isinstance(given, list) else [given])
            found["decks"] = {load(name).name: name for name in names}
    return found
