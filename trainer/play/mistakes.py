"""Playing a session's mistakes again: the missed cards or rounds, or the deal that went wrong."""

from collections.abc import Sequence
from typing import Any

from trainer.activities.mind.game.setup import same_deal
from trainer.activities.mind.tempo.setup import TempoSetup
from trainer.activities.mindjob.drill.setup import DrillSetup
from trainer.games.mind.settings import playable
from trainer.games.mind.tempo import TempoSettings
from trainer.games.mindjob.cards import Deck
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.games.mindjob.settings import DrillSettings
from trainer.play.setup import Setup
from trainer.storage.sessions import DrillSession, MindSession, Session, TableSession, TempoSession


def practice_of(
    session: Session, decks: Sequence[Deck], at: int | None = None
) -> Setup[Any, Any] | None:
    """`at` is the level that is being looked at, which is preferred if it went wrong."""
    match session:
        case MindSession():
            wrong = [level for level in session.levels if level.lives_lost]
            preferred = [level for level in wrong if at is not None and level is session.levels[at]]
            deal = same_deal(session.settings, (preferred or wrong)[-1]) if wrong else None
            return deal if deal and playable(deal.settings) else None
        case TempoSession():
            missed = [each for each in session.rounds if each.missed]
            replay = tuple((each.top, each.card) for each in missed)
            return TempoSetup(TempoSettings(replay=replay)) if missed else None
    return _cards_again(session, decks)


def _cards_again(session: DrillSession | TableSession, decks: Sequence[Deck]) -> DrillSetup | None:
    before = session.settings
    cards = tuple(trial.card for trial in session.trials if trial.missed)
    known = {deck.name for deck in decks} >= {card.deck for card in cards}
    settings = DrillSettings(
        decks=tuple(deck.name for deck in decks),
        rules=RulesInPlay(before.rules).changing_answers,
        palette=before.palette,
        keys=before.keys,
        cards=len(cards) or 1,
        answer=before.answer if isinstance(before, DrillSettings) and known else "keys",
        replay=cards,
    )
    return DrillSetup(settings, decks) if cards else None
