"""Starting a drill: from its flags, from an earlier session, or from the cards that were missed."""

import shlex

from msgspec.structs import replace

from trainer.app.flags import Flags, is_set, on_the_command_line, refuse_beside
from trainer.app.setup import AnySetup
from trainer.errors import Refusal
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.decks.usual import usual_cards
from trainer.mindjob.drill import history as earlier
from trainer.mindjob.drill.presets.setup import PresetStarter
from trainer.mindjob.drill.setup import DrillSetup
from trainer.mindjob.flags import chosen_preset, drill_settings
from trainer.mindjob.rules.settings import (
    STANDARD_CARDS,
    DrillSettings,
)
from trainer.mindjob.sessions import CardSession, DrillSession
from trainer.mindjob.setup import CardSetup, CardStarter
from trainer.progress.game_path import Part
from trainer.progress.history import History


class DrillStarter(CardStarter[DrillSettings, DrillSession]):
    """Makes the setups of the drill. It hands the flags of a preset on to `PresetStarter`."""

    setup = DrillSetup
    settings_of = staticmethod(drill_settings)

    def from_flags(self, flags: Flags) -> CardSetup[DrillSettings, DrillSession]:
        if chosen_preset(flags):
            return PresetStarter(self.history).from_flags(flags)
        if not flags["mistakes"]:
            return super().from_flags(flags)
        why = "--mistakes deals the cards that you missed, as they were"
        refuse_beside(why, "seconds", "focus", "focus_on", "rule", "palette", "seed")
        settings = _missed_cards(flags, self.history)
        given = {name: flags[name] for name in ("answer", "keys") if is_set(name)}
        if flags["deadline"] == "adaptive":
            given["adaptive"] = True
        elif flags["deadline"]:
            given["deadline_ms"] = flags["deadline"]
        return self.of(replace(settings, **given))

    def planned(self, part: Part, *, daily: bool = True) -> CardSetup[DrillSettings, DrillSession]:
        assert isinstance(part.settings, DrillSettings)
        if part.settings.preset:
            return PresetStarter(self.history).planned(part, daily=daily)
        return super().planned(part, daily=daily)

    def from_session(self, session: DrillSession) -> CardSetup[DrillSettings, DrillSession] | None:
        """Sprint and Survival have entries of their own, so a free drill never takes after one."""
        return None if session.settings.preset else super().from_session(session)

    def of_mistakes(self, session: CardSession, step: int | None = None) -> AnySetup | None:
        settings = earlier.replay_of(session, session.trials)
        return self.of(settings) if settings else None


def _missed_cards(flags: Flags, history: History) -> DrillSettings:
    """Return the drill that `--mistakes` asks for, or refuse if there is no card to play.

    The cards come from drills with the decks that `--deck` names. Without that flag, they come
    from drills with decks that may be dealt to the player unasked.
    """
    most = flags["cards"] or STANDARD_CARDS
    if on_the_command_line("deck"):
        names = {deck.name for deck in load_all(flags["deck"])}
        missed = earlier.lately_missed(history, most, lambda drill: set(drill.decks) <= names)
        if missed is None:
            raise Refusal("Your last drills with that deck have no missed card to play again.")
        return missed
    missed = earlier.lately_missed(history, most, usual_cards(history).allows)
    if missed:
        return missed
    of_any_deck = earlier.lately_missed(history, most, lambda drill: True)
    if of_any_deck is None:
        raise Refusal("Your last drills have no missed card to play again.")
    decks = " ".join(f"--deck {shlex.quote(name)}" for name in of_any_deck.decks)
    raise Refusal(f"Your missed cards are not from your usual deck. Add {decks} to play them.")
