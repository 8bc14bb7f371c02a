"""What one run means for the player: a record, a rank, and one kind thing to work on."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from msgspec import Struct

from trainer.activities.mind.blame import blames
from trainer.activities.mindjob.breakdown import blunder, slapping
from trainer.progress.groups import best_before, merit
from trainer.progress.ladder import Standing, standing
from trainer.progress.runs import Run
from trainer.storage.sessions import MindSession, Session, TableSession, TempoSession

CARD_TIPS = {
    "read the word": "You read the word. Everyone does: look at the edge of a letter instead.",
    "named the other color": "You named the other color. Ask first: is the ink black?",
    "said the F-bomb": "The F-bomb got you. It is the one swear word that takes a color.",
    "named a color on a swear word": "Swear words slipped by. Glance at the word before the ink.",
    "another key": "The keys are still new. Rest a finger on each, and speed will follow.",
    "too slow": "Time ran out. That passes with practice: go with your first answer.",
    "too soon": "Some keys came before you could have seen the card. Let it land first.",
}
MIND_TIPS = {
    "rushed": "You went early. A long gap always feels longer than it is: sit it out.",
    "lagged": "You held on a little long. When your card is near the pile, trust it.",
    "teammate": "Your teammates were the ones out of step. Your own timing was not to blame.",
    "close": "Those cards were too close for anyone. That is luck, and no fault of yours.",
    "face-down": "Face down is hard. Keep one steady pace from the first card to the last.",
}


class Outcome(Struct, frozen=True):
    best: Run | None
    """The record that the run was up against."""
    record: bool
    standing: Standing
    promoted: bool


def outcome_of(run: Run, saved: Sequence[Run]) -> Outcome:
    others = [each for each in saved if each.id != run.id]
    best = best_before(run, others)
    record = run.can_be_a_best and (best is None or merit(run) > merit(best))
    after = standing(run.kind, [*others, run])
    return Outcome(best, record, after, promoted=after != standing(run.kind, others))


def tip(session: Session) -> str | None:
    """About the commonest thing that went wrong in this run. It claims nothing beyond the run."""
    if isinstance(session, MindSession):
        found = [blame for level in session.levels for blame in blames(level, session.settings)]
        causes = [each.for_the_player for each in found]
        own = [cause for cause in causes if cause in ("rushed", "lagged")]
        return MIND_TIPS[_commonest(own or causes)] if causes else None
    if isinstance(session, TempoSession):
        errors = [each.error for each in session.counted]
        if not errors or abs(lean := median(errors)) < 0.08:
            return None
        way = "late. Go sooner than feels safe" if lean > 0 else "early. Give each gap longer"
        return f"You tended to be {abs(lean):.0%} {way}."
    misses = [miss for trial in session.trials if (miss := blunder(trial))]
    if isinstance(session, TableSession) and slapping(session.slaps).false > max(len(misses), 2):
        return "False slaps cost you chances. Answer each card in your head, then compare."
    return CARD_TIPS[_commonest(misses)] if misses else None


def _commonest(names: Sequence[str]) -> str:
    return Counter(names).most_common(1)[0][0]
