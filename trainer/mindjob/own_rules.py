"""The optional rules that the player's own group uses, and which activities play them.

A table game plays them all. The drill and the slap drill play those that change a right answer, so
that the player never practices an answer that would be wrong among their friends.
"""

from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import changes_an_answer
from trainer.mindjob.rules.settings import CardSettings, DrillSettings, TableSettings
from trainer.storage.preferences import Preferences

SettingsT = TypeVar("SettingsT", bound=CardSettings)


class OwnRules(Struct, frozen=True):
    """The rules that the player has ticked in Settings."""

    ids: tuple[str, ...] = ()
    """The rules that this version knows, in the order of `RULES`."""
    unknown: tuple[str, ...] = ()
    """Any other names, which come from a later version or from a slip in editing the file."""
    are_chosen: bool = False
    """Whether the player has ever said which rules their group uses, even if it uses none."""

    @classmethod
    def of(cls, preferences: Preferences) -> Self:
        if preferences.rules is None:
            return cls()
        ids = tuple(rule for rule in RULES if rule in preferences.rules)
        unknown = tuple(name for name in preferences.rules if name not in RULES)
        return cls(ids, unknown, are_chosen=True)

    @property
    def changing_an_answer(self) -> tuple[str, ...]:
        return tuple(filter(changes_an_answer, self.ids))

    def applied(self, settings: SettingsT) -> SettingsT:
        """Return the settings with those of the player's rules that the activity plays.

        Once the player has chosen rules, any other rule that changes an answer is removed.
        Otherwise an unticked rule would survive in the settings of the latest game.
        """
        if not self.are_chosen:
            return settings
        if isinstance(settings, TableSettings):
            added = self.ids
        elif isinstance(settings, DrillSettings | SlapSettings):
            added = self.changing_an_answer
        else:
            return settings
        kept = [rule for rule in settings.rules if not changes_an_answer(rule)]
        return replace(settings, rules=tuple(rule for rule in RULES if rule in (*kept, *added)))
