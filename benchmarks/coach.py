"""How often the coach of The Mind is right, against what simulation knows. About five minutes."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean

from benchmarks.report import Report
from tests.mind.coach.claims import face_down_blames, leans
from tests.rigs.truth import blames_with_the_truth
from trainer.mind.coach import star_review
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.talk import remark
from trainer.mind.game.simulate import around, play_mind
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.timing import Timing, newcomer
from trainer.seats import PLAYER

GAMES = 600
TABLES = {
    f"{players} × {name}": (Settings(players, (name,)), False)
    for name in ("novice", "expert")
    for players in (2, 3, 4)
} | {
    "a newcomer beside an expert": (Settings(), True),
    "a newcomer beside a stranger": (Settings(team=("stranger",)), True),
}


def blaming(name: str) -> Counter[str]:
    settings, is_new = TABLES[name]
    counts: Counter[str] = Counter()
    for seed in range(GAMES):
        who = newcomer(Random(seed)) if is_new else None
        for blame, off in blames_with_the_truth(
            around(settings, who) if who else settings, seed, who
        ):
            if blame.cause == "close":
                how = "seen" if blame.played.seat == PLAYER else "unseen"
                counts.update({"close": 1, how: off.get(PLAYER, 0) > 0.4})
                continue
            named = blame.seat is not None
            counts.update(open=1, named=named, right=blame.seat == max(off, key=off.get))
    return counts


def star_verdicts(seed: int) -> list[tuple[str, float]]:
    """Each verdict, with what the star saves in ten times as many other replays."""
    game, found = play_mind(around(Settings(), who := Timing(0.35, 0.3)), seed, who), []
    for judgment in judgments(game.levels, game.settings):
        review = star_review.StarReview(judgment)
        list(review.steps())
        for each in review.verdicts:
            saved = fmean(review.lives_saved(each.moment, other) for other in range(1000, 2000))
            found.append((each.kind, saved))
    return found


def remarks() -> Counter[str]:
    said: Counter[str] = Counter()
    for seed in range(200):
        game = play_mind(around(Settings(), who := Timing(0.35, 0.3)), seed, who)
        ahead = [*game.levels[1:], game.levels[-1]]
        for judgment, after in zip(judgments(game.levels, game.settings), ahead, strict=True):
            words = remark(judgment, after.beliefs, seed)[1]
            said["".join(letter for letter in words if not letter.isdigit())] += 1
    return said


def claims(report: Report) -> None:
    """That a table is faster or slower than the player, and who was at fault face down."""
    stubborn, strangers = (
        Settings(team=("stubborn",), pace_fixed=True),
        Settings(team=("stranger",)),
    )
    for name, (settings, who) in {
        "newcomers beside a stranger": (strangers, None),
        "newcomers beside an expert": (Settings(), None),
        "noise 0.3 beside a stranger": (strangers, Timing(0.35, 0.3)),
        "noise 0.3 at the table's pace": (stubborn, Timing(0.35, 0.3)),
        "a newcomer's noise at the table's pace": (stubborn, Timing(0.35, 0.6, lapses=True)),
        "noise 0.3, 60% slower than the table": (stubborn, Timing(0.56, 0.3)),
        "noise 0.3, the table 60% slower": (stubborn, Timing(0.22, 0.3)),
    }.items():
        n: Counter[str] = Counter()
        for seed in range(GAMES):
            n += leans(settings, seed, who or newcomer(Random(seed)))
        report.target(
            n["false"] <= 0.02 * n["levels"],
            f"{name}: a lean is told after {n['told'] / n['levels']:.1%} of levels, and a false "
            f"one after {n['false'] / n['levels']:.1%} (2%): {n['false']} of {n['told']}",
        )
    for name, (team, who, culprit) in {
        "60% slower": ("stubborn", Timing(0.56, 0.2), "named"),
        "60% quicker": ("stubborn", Timing(0.22, 0.2), "named"),
        "a newcomer": ("stubborn", None, "named"),
        "exact, beside a novice": ("novice", Timing(0.35, 0), "teammate"),
    }.items():
        blind, n = Settings(team=(team,), pace_fixed=True, blind=True), Counter()
        for seed in range(GAMES):
            n += face_down_blames(blind, seed, who or newcomer(Random(seed)))
        report.note(
            f"face down, {name}: the seat that is off is named in {n[culprit] / n.total():.0%}"
        )


def main(report: Report, pool: ProcessPoolExecutor) -> None:
    for name, n in zip(TABLES, pool.map(blaming, TABLES), strict=True):
        named, right = n["named"] / n["open"], n["right"] / n["named"]
        report.target(
            named >= 0.6 and right >= 0.9,
            f"{name}: names a seat in {named:.0%} of {n['open']} mistakes (60%), right in "
            f"{right:.1%} (90%)",
        )
        report.target(
            not n["seen"],
            f"  of {n['close']} too close, you played 50% off in {n['seen']}, and in "
            f"{n['unseen']} were skipped on time but had meant to",
        )
    verdicts = [each for game in pool.map(star_verdicts, range(60)) for each in game]
    for kind in ("missed", "paid", "wasted"):
        saved = [lives for each, lives in verdicts if each == kind]
        limit = star_review.WASTED if kind == "wasted" else star_review.WORTH_IT
        false = sum((lives > limit) == (kind == "wasted") for lives in saved)
        report.target(false <= 0.05 * len(saved), f"stars {kind}: {false} false of {len(saved)}")
    claims(report)
    said = remarks()
    top = sum(count for _, count in said.most_common(2)) / said.total()
    report.target(top <= 0.2, f"the two commonest of {len(said)} remarks are {top:.0%} of all")


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        main(report, pool)
