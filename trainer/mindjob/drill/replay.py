"""A drill of cards that were missed before."""

from collections.abc import Iterable

from trainer.mindjob.answers import decks_of
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.settings import DEFAULT_DEADLINE_MS, DrillSettings
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.sessions import CardSession


def replay_of(session: CardSession, trials: Iterable[Trial]) -> DrillSettings | None:
    """The misses among these trials, with the session's deadline and way of answering."""
    before = session.settings
    cards = tuple(trial.card for trial in trials if trial.missed)
    if not cards:
        return None
    names = tuple(deck.name for deck in decks_of(before))
    words_known = set(names) >= {card.deck for card in cards}
    deadline_ms = next((t.deadline_ms for t in reversed(session.trials) if t.deadline_ms), None)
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
