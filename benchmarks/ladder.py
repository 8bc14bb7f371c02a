"""Whether a newcomer gets a first rank, a master the last, and an unchanged player stops rising."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from msgspec.structs import replace

from benchmarks.mindjob import DECKS
from benchmarks.report import Report
from trainer.activities import ACTIVITIES
from trainer.activities.mind.form import Form
from trainer.activities.mind.game.stand_in import play_mind
from trainer.activities.mind.puzzles.stand_in import play_puzzles
from trainer.activities.mind.tempo.stand_in import play_tempo
from trainer.activities.mindjob.drill.stand_in import play_drill
from trainer.activities.mindjob.slap.stand_in import play_slaps
from trainer.activities.mindjob.stroop.stand_in import play_stroop
from trainer.activities.mindjob.table.stand_in import play_table
from trainer.games.mind.puzzles.puzzle import PuzzleSettings
from trainer.games.mind.puzzles.solver import Solver
from trainer.games.mind.settings import Settings
from trainer.games.mind.tempo import TempoSettings
from trainer.games.mind.timing import Timing
from trainer.games.mindjob.judging.calls import SlapSettings
from trainer.games.mindjob.settings import DrillSettings, TableSettings
from trainer.games.mindjob.skills import SKILLS, Skill
from trainer.games.mindjob.stroop import StroopSettings
from trainer.progress.ladder import standing
from trainer.storage.sessions import Session, now

PLAYERS = 60
MASTER = Skill(430, 55, 110, 0.015, 0.97, 0.005, 430, 0, 0)
SKILL = {
    "newcomer": Skill(1000, 180, 420, 0.12, 0.6, 0.03, 1100, 0, 0),
    "middling": SKILLS["casual"],
    "good": SKILLS["expert"],
    "master": MASTER,
}
NOISE = {"newcomer": 0.6, "middling": 0.3, "good": 0.15, "master": 0.07}
TABLE = {"newcomer": "novice", "middling": "casual", "good": "expert", "master": "expert"}


def play(kind: str, who: str, seed: int, form: Form) -> Session:
    """On a day of its own, which is up to some 8% better or worse."""
    by, skill = Random(seed).lognormvariate(0, 0.08), SKILL[who]
    skill = replace(
        skill, mu_ms=by * skill.mu_ms, tau_ms=by * skill.tau_ms, slap_ms=by * skill.slap_ms
    )
    timing = Timing(0.35, by * NOISE[who])
    plays: dict[str, Callable[[], Session]] = {
        "mind": lambda: play_mind(Settings(), seed, timing),
        "puzzles": lambda: play_puzzles(PuzzleSettings(), seed, Solver(timing), form, now()),
        "tempo": lambda: play_tempo(TempoSettings(), seed, timing.noise),
        "drill": lambda: play_drill(DrillSettings(), DECKS, seed, skill),
        "slap": lambda: play_slaps(SlapSettings(), DECKS, seed, skill),
        "stroop": lambda: play_stroop(StroopSettings(), DECKS, seed, skill),
        "mindjob": lambda: play_table(TableSettings(skill=TABLE[who]), DECKS, seed, skill),
    }
    return plays[kind]()


def heights(kind: str, who: str, after: tuple[int, ...], player: int) -> list[int]:
    activity, form = ACTIVITIES[kind], Form()
    ladder = activity.figures.ladder
    runs = [activity.run_of(play(kind, who, 1000 * player + at, form)) for at in range(after[-1])]
    return [[None, *ladder].index(standing(ladder, runs[:count]).rank) for count in after]


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:

        def climbs(kind: str, who: str, *after: int) -> list[list[int]]:
            return list(pool.map(partial(heights, kind, who, after), range(PLAYERS)))

        for kind, activity in ACTIVITIES.items():
            top = len(activity.figures.ladder)
            first = fmean(height > 0 for [height] in climbs(kind, "newcomer", 3))
            last = fmean(height == top for [height] in climbs(kind, "master", 30))
            report.target(first > 0.5, f"{kind}: {first:.0%} of newcomers have a rank after 3 runs")
            report.target(last > 0.5, f"  {last:.0%} of masters have the last after 30")
            for who in ("middling", "good"):
                found = climbs(kind, who, 30, 90)
                rose, at_top = (
                    fmean(each) for each in zip(*((b > a, b == top) for a, b in found), strict=True)
                )
                report.note(
                    f"  {who} and unchanged: {rose:.0%} rise after run 30; {at_top:.0%} end at "
                    "the top"
                )
