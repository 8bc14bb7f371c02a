"""The best runs of Sprint and Survival: the player's own, and those of the other players."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from trainer.mindjob.drill.report import PresetRun
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.sessions import DrillSession
from trainer.progress.bests import ranked
from trainer.progress.history import History
from trainer.progress.runs import Comparable, Conditions, Run
from trainer.storage.players import others
from trainer.storage.store import Store
from trainer.ui.text import cut_name

LONGEST_NAME = 12


def ranking(runs: Iterable[Run], settings: DrillSettings) -> list[PresetRun]:
    """Return those of the runs that were played with these settings and count, the best first."""
    preset_runs = [run for run in runs if isinstance(run, PresetRun)]
    return ranked(preset_runs, Comparable(Conditions.of(settings)))


class Rival(Struct, frozen=True):
    """Another player of this computer, with their best run."""

    name: str
    best: PresetRun
    is_alike: bool
    """Whether the run was played with the settings that were asked for."""

    @property
    def short_name(self) -> str:
        return cut_name(self.name, LONGEST_NAME)


def leader_among(best_first: Iterable[Rival]) -> Rival | None:
    """Return the rival to beat, or None if there are no rivals.

    The best rival who played with the same settings is preferred, even to one with a higher result.
    """
    return max(best_first, key=lambda rival: rival.is_alike, default=None)


class Rivals:
    """The runs of Sprint and Survival that the other players of this computer have saved.

    Their folders are read once, a file at a time. A file or folder that cannot be read is left out
    without a word, since its owner is told when they play.
    """

    def __init__(self, history: History) -> None:
        self._runs_by_name: dict[str, list[PresetRun]] = {}
        self._steps = self._read(history)

    def reading(self) -> Iterator[None]:
        """Read on from where the last reading was left, and yield after each file."""
        # With `yield from`, closing this generator would close the one that has to go on later.
        for _ in self._steps:
            yield

    def bests(self, settings: DrillSettings) -> list[Rival]:
        """Return the best run at this preset of each player who has been read, the best first.

        For a player who has no run with these settings, it is the best with their latest settings.
        """
        rivals = []
        for name, all_runs in self._runs_by_name.items():
            runs = [run for run in all_runs if run.preset == settings.preset]
            if alike := ranking(runs, settings):
                rivals.append(Rival(name, alike[0], is_alike=True))
            elif runs:
                rivals.append(Rival(name, ranked(runs, runs[-1].comparable)[0], is_alike=False))
        return sorted(rivals, key=lambda rival: rival.best.result, reverse=True)

    def _read(self, history: History) -> Iterator[None]:
        for player in others(history.player):
            runs = []
            for session in Store(player.sessions, history.store.types).sessions(DrillSession.kind):
                if isinstance(session, DrillSession) and session.settings.preset:
                    runs.append(PresetRun(session))
                yield
            self._runs_by_name[player.name] = [run for run in runs if run.can_be_a_best]
