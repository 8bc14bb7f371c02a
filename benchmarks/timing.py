"""Recorded minus true time, for every timed action and three baselines. About 25 minutes."""

import json
import random
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import races
from benchmarks.report import Report
from benchmarks.wire import Wire, compile_trainer
from tests.rigs.window import saved
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.drill.simulate import play_drill
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.skills import SKILLS

CARDS = int(sys.argv[1]) if sys.argv[1:] and sys.argv[1].isdigit() else 200
DELAYS_MS = (260, 340)


def right_keys(seed: int, cards: int) -> list[str]:
    session = play_drill(DrillSettings(cards=cards), load_all(["clean"]), seed, SKILLS["expert"])
    return ["s" if trial.rule == "word" else trial.expected[0] for trial in session.trials]


def of_trainer(trip_ms: float) -> tuple[list[float], int]:
    """The errors, and the number of bytes drawn between cards and their answers."""
    with TemporaryDirectory() as home, Wire(home, "drill", "--cards", CARDS, "--seed", 1) as wire:
        wire.start_game()
        keys = right_keys(1, CARDS)
        answers = [wire.answer_card(key, random.uniform(*DELAYS_MS), trip_ms) for key in keys]
        wire.expect(rb"RESULTS")
        [session] = saved(home)
    pairs = zip(session["trials"], answers, strict=True)
    errors = [trial["rt_ms"] - true_ms for trial, (true_ms, _) in pairs]
    return errors, sum(len(drawn) for _, drawn in answers)


def of_baseline(name: str, trip_ms: float, cards: int) -> list[float]:
    command = (sys.executable, str(Path(__file__).with_name("baselines.py")))
    with TemporaryDirectory() as home:
        out, true = Path(home, "times.json"), []
        with Wire(home, name, cards, out, command=command) as wire:
            for _ in range(cards):
                at_ms, _ = wire.expect(rb"CARD")
                sent_ms, _ = wire.send_at(at_ms + trip_ms + random.uniform(*DELAYS_MS), "r")
                true.append(sent_ms - at_ms - trip_ms)
            wire.ended()
        return [ms - true_ms for ms, true_ms in zip(json.loads(out.read_text()), true, strict=True)]


def spread(errors: list[float]) -> float:
    low, _, high = quantiles(errors, n=4)
    return high - low


def main(report: Report) -> None:
    compile_trainer()
    local, drawn = of_trainer(0)
    far, drawn_far = of_trainer(80)
    errors = {("trainer", 0): local, ("trainer", 80): far}
    for name in ("bare", "prompt_toolkit", "textual"):
        errors[name, 0] = of_baseline(name, 0, CARDS)
        errors[name, 80] = of_baseline(name, 80, CARDS // 4)
    for (name, trip_ms), each in errors.items():
        figures = f"median {median(each):+.2f} ms, IQR {spread(each):.2f} ms"
        report.note(f"{name}, round trip {trip_ms} ms, {len(each)} cards: {figures}")
    own = abs(median(local))
    report.target(own <= 0.5, f"local median error {own:.2f} ms, at most 0.5")
    for name in ("prompt_toolkit", "textual"):
        share = own / median(errors[name, 0])
        report.target(share <= 0.2, f"{share:.3f} of {name}'s, at most 0.2")
    allowed = max(0.5, 2 * spread(errors["bare", 0]))
    report.target(spread(local) <= allowed, f"IQR {spread(local):.2f} ms, at most {allowed:.2f}")
    report.target(abs(median(far)) <= 1, f"across 80 ms {median(far):+.2f} ms, within 1")
    report.target(drawn + drawn_far == 0, f"{drawn + drawn_far} bytes drawn during a card")
    races.main(report)


if __name__ == "__main__":
    with Report() as report:
        main(report)
