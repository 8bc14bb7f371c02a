"""What a drill takes from earlier drills: missed cards, weak spots, and a deadline."""

from collections.abc import Callable, Iterable

from trainer.mindjob.answers import decks_of
from trainer.mindjob.rules.drill import SHORTEST_DEADLINE_MS, START_MS, left_off_ms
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

DRILLS_TO_REPLAY = 3
"""`--mistakes` takes its cards from this many of the latest drills."""


def replay_of(session: CardSession, trials: Iterable[Trial]) -> DrillSettings | None:
    """Return a drill of the misses among these trials, or None if there is no miss.

    The drill has the session's last deadline, and its way of answering. If a deck is gone, the
    drill is answered with keys, since the words for its colors are no longer known.
    """
    before = session.settings
    cards = tuple(trial.card for trial in trials if trial.missed)
    if not cards:
        return None
    names = tuple(deck.name for deck in decks_of(before))
    words_known = set(names) >= {card.deck for card in cards}
    return DrillSettings(
        decks=names,
        deck_files=before.deck_files,
        rules=RulesInPlay(before.rules).changing_answers,
        palette=before.palette,
        keys=before.keys,
        cards=len(cards),
        deadline_ms=_deadline_for_a_replay_ms(session),
        answer=getattr(before, "answer", "keys") if words_known else "keys",
        replay=cards,
    )


def _deadline_for_a_replay_ms(session: CardSession) -> int:
    if isinstance(session, DrillSession) and session.settings.preset:
        return DEFAULT_DEADLINE_MS  # Survival ends at a limit that the player cannot meet.
    for trial in reversed(session.trials):
        if trial.deadline_ms:
            return max(round(trial.deadline_ms), SHORTEST_DEADLINE_MS)
    return DEFAULT_DEADLINE_MS


def last_deadline_ms(history: History, settings: DrillSettings) -> int:
    """Return the deadline at which the latest adaptive drill with these conditions left off.

    An implausible drill is passed over, and so is a replay of mistakes. Without any drill, the
    result is the deadline that a first adaptive drill starts with.
    """
    conditions = Conditions.of(settings)
    for run in reversed(history.runs(DrillSession.kind)):
        is_alike = run.conditions == conditions and run.practice in (None, "seeded", "focus")
        if is_alike and run.plausible and run.played:
            for session in history.sessions_of(DrillSession, [run]):
                return left_off_ms(session.trials)
    return START_MS


def weak_kinds(history: History) -> tuple[CardKind, ...]:
    """Return the kinds of card that the player is weak at, but at most the two weakest."""
    return tuple(weak_spots_in(history).kinds_of_card[:2])


def lately_missed(
    history: History, most: int, may_deal: Callable[[DrillSettings], bool]
) -> DrillSettings | None:
    """Return a drill of up to `most` cards that were missed lately, or None if there is none.

    The cards come from the latest drill, and from those of the two before it that had the same
    kind of cards. A drill is passed over if `may_deal` rejects its settings, so that a deck that
    was chosen for one run does not come back unasked.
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
    missed: list[Trial] = []
    for drill in latest:
        if _cards_of(drill.settings) == _cards_of(latest[0].settings):
            missed += [trial for trial in drill.trials if trial.missed]
    return replay_of(latest[0], missed[:most])


def _cards_of(settings: CardSettings) -> tuple[object, ...]:
    """Return the settings that two drills must share if their cards are to be dealt together."""
    return set(settings.decks), set(settings.rules), settings.palette, settings.keys
