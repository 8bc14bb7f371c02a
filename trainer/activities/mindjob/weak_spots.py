"""What a game takes from history, as plain settings. Each reads only the last few sessions."""

from itertools import islice

from trainer.activities.mindjob.breakdown import Breakdown, Weakness
from trainer.activities.mindjob.drill.figures import DrillRun
from trainer.activities.mindjob.figures import RECENT
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.games.mindjob.settings import HARD_BY_DESIGN, CardKind, DrillSettings
from trainer.games.mindjob.staircase import left_off_ms
from trainer.storage.sessions import DrillSession
from trainer.storage.store import Store

LOOK_BACK = 200


def _drills_like(store: Store, settings: DrillSettings) -> list[DrillSession]:
    """Newest first: recent drills with the same cards and way of answering."""

    def manner(each: DrillSettings) -> object:
        rules = RulesInPlay(each.rules).changing_answers
        return sorted(each.decks), each.palette, rules, each.answer, each.keys

    recent = islice(store.sessions("drill", newest_first=True), LOOK_BACK)
    drills = (session for session in recent if isinstance(session, DrillSession))
    alike = [drill for drill in drills if manner(drill.settings) == manner(settings)]
    return [drill for drill in alike if DrillRun(drill).plausible and drill.practice != "mistakes"]


def last_deadline_ms(store: Store, settings: DrillSettings) -> int:
    """Where the player's last adaptive drill left off."""
    adaptive = [drill for drill in _drills_like(store, settings) if drill.settings.adaptive]
    return left_off_ms([trial for drill in reversed(adaptive) for trial in drill.trials])


def weaknesses(store: Store, settings: DrillSettings) -> list[Weakness]:
    drills = [drill for drill in _drills_like(store, settings) if drill.practice != "focus"]
    return Breakdown([drill.trials for drill in drills[:RECENT]]).weaknesses


def focus_on(weak: list[Weakness]) -> tuple[CardKind, ...]:
    return tuple(weakness.kind for weakness in weak[:2]) or HARD_BY_DESIGN
