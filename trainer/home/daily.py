"""Today's practice: a standard drill, work on a weak spot, three levels of The Mind."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from trainer.activities import ACTIVITIES
from trainer.activities.mind.game.figures import MindRun
from trainer.activities.mind.game.setup import MindSetup
from trainer.activities.mind.tempo.setup import TempoSetup
from trainer.activities.mindjob import drill_history
from trainer.activities.mindjob.drill.setup import DrillSetup
from trainer.games.mind.settings import Settings
from trainer.games.mind.tempo import TempoSettings
from trainer.games.mindjob.settings import HARD_BY_DESIGN, DrillSettings
from trainer.home.daily_summary import DailySummary
from trainer.play.loop import Loop
from trainer.play.pause import Quit
from trainer.play.ready import get_ready
from trainer.play.seat import Seat
from trainer.play.setup import AnySetup
from trainer.progress.history import History
from trainer.storage.sessions import Session
from trainer.terminal import abilities

FOCUS_CARDS = 24
TEMPO_ROUNDS = 7
SEASONED_AT = 5
"""Whoever has cleared this level plays levels 3 to 5, and not 1 to 3."""


def practice(loop: Loop, history: History, drill: DrillSetup) -> None:
    """`drill` gives the decks, the palette and the keys."""
    played: list[Session] = []
    with suppress(Quit):
        for note, setup in _parts(loop, history, drill):
            setup.daily = True
            done = (
                f"✓ Done: {ACTIVITIES[played[-1].kind].run_of(played[-1]).summary}."
                if played
                else ""
            )
            if not get_ready(Seat(loop), setup, done, f"Today's practice, {note}"):
                break
            played.append(setup.play(Seat(loop)))
    if played:
        loop.run(DailySummary(loop, played))


def _parts(loop: Loop, history: History, drill: DrillSetup) -> Iterator[tuple[str, AnySetup]]:
    colors = not (abilities.why_no_colors() or abilities.why_wrong_colors())
    if colors:
        cards = drill.settings
        drill.change(
            DrillSettings(
                decks=cards.decks,
                deck_files=cards.deck_files,
                palette=cards.palette,
                keys=cards.keys,
            )
        )
        yield "1 of 3: the standard drill.", drill
    # With a weak spot in each game, they take turns.
    timing = history.figures["mind"].next_step()
    tempo_due = timing.urgent and timing.command != "trainer mind"
    cards_due = colors and bool(drill_history.weaknesses(loop.store, drill.settings))
    if not colors or (tempo_due and (not cards_due or history.today.toordinal() % 2)):
        yield "2 of 3: your timing.", TempoSetup(TempoSettings(rounds=TEMPO_ROUNDS))
    else:
        focus = replace(drill.settings, cards=FOCUS_CARDS, focus=HARD_BY_DESIGN)
        yield "2 of 3: the hard cards.", DrillSetup(focus, drill.card_set.decks)
    seasoned = any(
        isinstance(run, MindRun) and run.counts and run.level_cleared >= SEASONED_AT
        for run in history.runs
    )
    first = 3 if seasoned else 1
    yield (
        "3 of 3: three levels.",
        MindSetup(Settings(first_level=first, last_level=first + 2, lives=3)),
    )
