"""Whether a newcomer reaches each game's first rank, and an expert its last."""

from collections.abc import Callable

from benchmarks.mindjob import DECKS, NEWCOMER
from benchmarks.report import Report
from trainer.activities import ACTIVITIES
from trainer.activities.mind.game.stand_in import play_mind
from trainer.activities.mind.tempo.stand_in import play_tempo
from trainer.activities.mindjob.drill.stand_in import play_drill
from trainer.activities.mindjob.table.stand_in import play_table
from trainer.games.mind.settings import Settings
from trainer.games.mind.tempo import TempoSettings
from trainer.games.mind.timing import Timing
from trainer.games.mindjob.settings import DrillSettings, TableSettings
from trainer.games.mindjob.skills import SKILLS
from trainer.progress.ladder import standing
from trainer.storage.sessions import Session

PLAYERS = 100
NEW, STEADY = Timing(0.3, 0.68, exponent=0.76), Timing(0.35, 0.12)

Play = Callable[[int], Session]
PEOPLE: dict[str, tuple[Play, Play]] = {
    "mind": (lambda s: play_mind(Settings(), s, NEW), lambda s: play_mind(Settings(), s, STEADY)),
    "tempo": (
        lambda s: play_tempo(TempoSettings(), s, NEW.noise),
        lambda s: play_tempo(TempoSettings(), s, STEADY.noise),
    ),
    "drill": (
        lambda s: play_drill(DrillSettings(), DECKS, s, NEWCOMER),
        lambda s: play_drill(DrillSettings(), DECKS, s, SKILLS["expert"]),
    ),
    "mindjob": (
        lambda s: play_table(TableSettings(skill="novice"), DECKS, s, NEWCOMER),
        lambda s: play_table(TableSettings(skill="expert"), DECKS, s, SKILLS["expert"]),
    ),
}


def reach(kind: str, play: Play, sessions: int, height: int) -> float:
    reached, ladder = 0, ACTIVITIES[kind].figures.ladder
    for player in range(PLAYERS):
        runs = [ACTIVITIES[kind].run_of(play(player * sessions + at)) for at in range(sessions)]
        reached += standing(ladder, runs).rank in ladder[height:]
    return reached / PLAYERS


if __name__ == "__main__":
    with Report() as report:
        for kind, (newcomer, expert) in PEOPLE.items():
            first, last = reach(kind, newcomer, 3, 0), reach(kind, expert, 30, -1)
            report.target(
                first > 0.5, f"{kind}: {first:.0%} of newcomers have a rank after 3 sessions"
            )
            report.target(last > 0.5, f"{kind}: {last:.0%} of experts have the last rank after 30")
