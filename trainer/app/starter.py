"""A starter makes an activity's setup from its command, from the plan, or from an earlier
session.
"""

from abc import ABC, abstractmethod
from typing import Any, Generic, cast

from trainer.app.flags import Flags
from trainer.app.setup import FREE_PLAY, AnySetup, Occasion, Setup
from trainer.progress.game_path import Part
from trainer.progress.history import History
from trainer.setting import SettingsT
from trainer.storage.sessions import SessionT


class Starter(ABC, Generic[SettingsT, SessionT]):
    """A starter makes the setups of one activity for one player. Each activity has a subclass."""

    def __init__(self, history: History) -> None:
        self.history = history

    @abstractmethod
    def of(self, settings: SettingsT, occasion: Occasion = FREE_PLAY) -> Setup[SettingsT, SessionT]:
        """Return a setup with exactly these settings, whatever config.toml says."""

    @abstractmethod
    def from_flags(self, flags: Flags) -> Setup[SettingsT, SessionT]:
        """Return the setup that the command's flags ask for, with config.toml as their defaults."""

    @abstractmethod
    def from_session(self, session: SessionT) -> Setup[SettingsT, SessionT] | None:
        """Return a setup for a new free game with a session's settings, or None if that
        is not possible.
        """

    @abstractmethod
    def of_mistakes(self, session: SessionT, step: int | None = None) -> AnySetup | None:
        """Return a setup that replays a session's mistakes, or None if there are none to replay.

        When this is called from a review, `step` is the index of the part on screen, such as a
        level.
        """

    def planned(self, part: Part, *, daily: bool = True) -> Setup[SettingsT, SessionT]:
        """Return the setup for a part of the plan.

        Pass `daily=False` to play it outside today's practice.
        """
        return self.of(cast(SettingsT, part.settings), Occasion(daily=daily))


def occasion_of(flags: Flags) -> Occasion:
    return Occasion(seed=flags["seed"], watched=bool(flags.get("watch")))


AnyStarter = Starter[Any, Any]
