"""What a drill takes from the comparable drills before it: weak spots, and a deadline."""

from collections.abc import Callable

from trainer.mindjob.breakdown import Breakdown, Weakness
from trainer.mindjob.drill.replay import replay_of
from trainer.mindjob.drill.report import DrillConditions, DrillRun
from trainer.mindjob.figures import card_conditions, recent
from trainer.mindjob.rules.drill import left_off_ms
from trainer.mindjob.rules.settings import HARD_BY_DESIGN, CardKind, DrillSettings
from trainer.mindjob.sessions import DrillSession
from trainer.progress.history import History
from trainer.storage.sessions import Practice

DRILLS_TO_REPLAY = 3


def _drills_like(history: History, settings: DrillSettings, *practice: Practice) -> list[DrillRun]:
    """The plausible drills with these conditions, newest first, counting such `practice` too."""
    conditions = DrillConditions.of(settings)
    return [
        run
        for run in reversed(history.runs(DrillSession.kind))
        if isinstance(run, DrillRun)
        and run.plausible
        and run.conditions == conditions
        and run.practice in (None, *practice)
    ]


def last_deadline_ms(history: History, settings: DrillSettings) -> int:
    """Where the player's last adaptive drill left off."""
    played = [run for run in _drills_like(history, settings, "seeded", "focus") if run.played]
    last = history.sessions_of(DrillSession, played[:1])
    return left_off_ms(last[0].trials if last else [])


def weaknesses(history: History, settings: DrillSettings) -> list[Weakness]:
    """The weak spots that the stats show for drills with these settings."""
    runs = recent(_drills_like(history, settings))
    drills = history.sessions_of(DrillSession, reversed(runs))
    return Breakdown([drill.trials for drill in drills]).weaknesses


def focus_on(weak: list[Weakness]) -> tuple[CardKind, ...]:
    return tuple(weakness.kind for weakness in weak[:2]) or HARD_BY_DESIGN


def lately_missed(
    history: History, most: int, may_deal: Callable[[DrillSettings], bool]
) -> DrillSettings | None:
    """A replay of the misses of the latest drill, and of any like it among the two before.

    A drill is passed over if `may_deal` rejects its settings, so that a deck that was chosen for
    one run does not come back unasked.
    """
    latest: list[DrillSession] = []
    for drill in history.latest(DrillSession):
        if drill.practice or not drill.counted:
            continue
        if may_deal(drill.settings):
            latest.append(drill)
        if len(latest) == DRILLS_TO_REPLAY:
            break
    if not latest:
        return None
    cards = card_conditions(latest[0].settings)
    alike = (drill for drill in latest if card_conditions(drill.settings) == cards)
    return replay_of(latest[0], [t for drill in alike for t in drill.trials if t.missed][:most])
