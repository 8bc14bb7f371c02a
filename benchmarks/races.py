"""Recorded minus true time, for slaps, tempo and plays in The Mind. A part of `timing`."""

import random
from itertools import pairwise
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.report import Report
from benchmarks.wire import Wire, compile_trainer, now_ms
from tests.rigs import made
from tests.rigs.window import saved

COUNT = 30
DELAYS_MS = (260, 340)


def delay_ms() -> float:
    return random.uniform(*DELAYS_MS)


def of_tempo(trip_ms: float) -> list[float]:
    with (
        TemporaryDirectory() as home,
        Wire(home, "tempo", "--rounds", COUNT, "--pace", 0.05) as wire,
    ):
        wire.start_game()
        true = [wire.answer_card(" ", delay_ms(), trip_ms)[0] for _ in range(COUNT)]
        wire.expect(rb"RESULTS")
        rounds = saved(home)[0]["rounds"]
    return [each["wait_ms"] - ms for each, ms in zip(rounds, true, strict=True)]


def of_a_level(seed: int, trip_ms: float) -> list[float]:
    """One card after each cue. Played blind, a level never stops for a mistake."""
    flags = ("--blind", "--level", 12, "--pace", 0.15, "--seed", seed)
    with TemporaryDirectory() as home, Wire(home, "mind", *flags) as wire:
        wire.start_game()
        wire.send_at(now_ms() + 1500, "\r")
        true, cue = [], wire.next_cue(trip_ms)
        while cue and len(true) < 6:
            seen_ms, _ = cue
            if not (cue := wire.next_cue(trip_ms, seen_ms + delay_ms())):
                true.append(wire.send_at(0, " ")[0] - seen_ms)
                cue = wire.next_cue(trip_ms, now_ms() + 10_000)
        wire.send_at(now_ms() + 100, "\x03")
        wire.ended()
        events = [
            e for e in saved(home)[0]["levels"][0]["events"] if e["type"] in ("start", "play")
        ]
    waits = [b["t_ms"] - a["t_ms"] for a, b in pairwise(events) if b.get("seat") == 0]
    return [recorded - ms for recorded, ms in zip(waits, true, strict=True)]


def of_the_mind(trip_ms: float) -> list[float]:
    return [error for seed in range(COUNT // 5) for error in of_a_level(seed, trip_ms)]


def of_a_slap(trip_ms: float) -> float:
    """The first call of an opponent, in a game of its own, since a false slap bars the next."""
    card = made.table(10, players=3, skill="novice").trials[0]
    flags = ("--players", 3, "--skill", "novice", "--seed", 10)
    with TemporaryDirectory() as home, Wire(home, "mindjob", *flags) as wire:
        wire.start_game()
        wire.send_at(now_ms() + 400, "\r")
        wire.answer_card("s" if card.rule == "word" else card.expected[0], 400, trip_ms)
        wire.next_cue(trip_ms)  # The first cue is the opponent's card, and the second is the call.
        cue = wire.next_cue(trip_ms)
        sent_ms, _ = wire.send_at(cue[0] + delay_ms(), " ")
        wire.send_at(now_ms() + 100, "\x03")
        wire.ended()
        return saved(home)[0]["slaps"][0]["rt_ms"] - (sent_ms - cue[0])


def of_slaps(trip_ms: float) -> list[float]:
    return [of_a_slap(trip_ms) for _ in range(COUNT)]


def main(report: Report) -> None:
    compile_trainer()
    for name, measure in {"slaps": of_slaps, "tempo": of_tempo, "The Mind": of_the_mind}.items():
        for trip_ms in (0, 80):
            errors = measure(trip_ms)
            low, _, high = quantiles(errors, n=4)
            report.target(
                abs(median(errors)) <= 1,
                f"{name}, round trip {trip_ms} ms, {len(errors)} keys: "
                f"median {median(errors):+.2f} ms, within 1; IQR {high - low:.2f} ms",
            )


if __name__ == "__main__":
    with Report() as report:
        main(report)
