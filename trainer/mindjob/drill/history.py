"""What a drill takes from earlier drills: missed cards, weak spots, and a deadline."""

from collections.abc import Callable, Iterable

from trainer.mindjob.answers import decks_of
from trainer.mindjob.drill.report import DrillRun
from trainer.mindjob.rules.drill import left_off_ms
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.settings import (
    DEFAULT_DEADLINE_MS,
    CardKind,
    CardSettings,
    DrillSettings,
)
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.sessions import CardSession, DrillSession
from trainer.mindjob.weak_spots import weak_spots_in
from trainer.progress.history import History
from trainer.progress.runs import Conditions
from trainer.storage.sessions import Practice


def replay_of(session: CardSession, trials: Iterable[Trial]) -> DrillSettings | None:
    """The misses among these trials, with the session's deadline and way of answering."""
    before = session.settings
    cards = tuple(trial.card for trial in trials if trial.missed)
    if not cards:
        return None
    names = tuple(deck.name for deck in decks_of(before))
    words_known = set(names) >= {card.deck for card in cards}
    deadline_ms = next((t.deadline_ms for t in reversed(session.trials) if t.deadline_ms), None)
    if isinstance(before, DrillSettings) and before.preset:
        deadline_ms = DEFAULT_DEADLINE_MS  # Survival ends at a limit that the player cannot meet.
    return DrillSettings(
        decks=names,
        deck_files=before.deck_files,
        rules=RulesInPlay(before.rules).changing_answers,
        palette=before.palette,
        keys=before.keys,
        cards=len(cards),
        deadline_ms=max(round(deadline_ms or DEFAULT_DEADLINE_MS), 300),
        answer=getattr(before, "answer", "keys") if words_known else "keys",
        replay=cards,
    )


DRILLS_TO_REPLAY = 3


def _drills_like(history: History, settings: DrillSettings, *practice: Practice) -> list[DrillRun]:
    """The plausible drills with these conditions, newest first, counting such `practice` too."""
    conditions = Conditions.of(settings)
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


def weak_kinds(history: History) -> tuple[CardKind, ...]:
    """The kinds of card that a focus drill leans on: the player's two weakest, if any is weak."""
    return tuple(weak_spots_in(history).kinds_of_card[:2])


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
    cards = _cards_of(latest[0].settings)
    alike = (drill for drill in latest if _cards_of(drill.settings) == cards)
    return replay_of(latest[0], [t for drill in alike for t in drill.trials if t.missed][:most])


def _cards_of(settings: CardSettings) -> tuple[object, ...]:
    """What two drills must share for the cards of one to be dealt in the other."""
    return set(settings.decks), set(settings.rules), settings.palette, settings.keys
