"""How late a teammate's card appears, what a waiting game costs, and how fast Esc acts. Linux."""

from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.report import Report
from benchmarks.wire import Wire, compile_trainer, now_ms
from tests.rigs.window import saved

GAMES = 10


def lateness_ms(seed: int) -> list[float]:
    """The player only says ready. Each card is due so long after the reply to the cue before."""
    flags = ("--players", 4, "--level", 8, "--pace", 0.1, "--blind", "--seed", seed)
    with TemporaryDirectory() as home, Wire(home, "mind", *flags) as wire:
        wire.start_game()
        wire.send_at(now_ms() + 1200, "\r")
        seen = [wire.next_cue()[0]]
        while cue := wire.next_cue(until_ms=now_ms() + 6000):
            seen.append(cue[0])
        wire.send("\x03")
        wire.ended()
        events = saved(home)[0]["levels"][0]["events"]
    dues = sorted({e["t_ms"] for e in events if e["type"] in ("start", "play")})
    pairs = zip(pairwise(seen), pairwise(dues[: len(seen)]), strict=True)
    return [(b - a) - (due - before) for (a, b), (before, due) in pairs]


def waiting_and_escape() -> tuple[float, list[float]]:
    with TemporaryDirectory() as home, Wire(home, "mind", "--pace", 5, "--seed", 1) as wire:
        wire.start_game()
        wire.send_at(now_ms() + 1500, "\r")
        wire.next_cue()

        def cpu_ms() -> float:
            return int(Path(f"/proc/{wire.process.pid}/schedstat").read_text().split()[0]) / 1e6

        before_ms = cpu_ms()
        wire.send_at(now_ms() + 10_000, "")
        share, delays = (cpu_ms() - before_ms) / 10_000, []
        for _ in range(20):
            sent_ms, _ = wire.send_at(now_ms() + 200, "\x1b")
            delays.append(wire.expect(rb"PAUSED")[0] - sent_ms)
            wire.send_at(now_ms() + 200, "\r")
    return share, delays


def main(report: Report) -> None:
    compile_trainer()
    late = [ms for seed in range(GAMES) for ms in lateness_ms(seed)]
    within = sum(ms <= 5 for ms in late)
    most = f"95th percentile {quantiles(late, n=20)[-1]:.1f}, worst {max(late):.1f}"
    report.note(f"a teammate's card is late by a median of {median(late):.1f} ms, {most}")
    report.target(within == len(late), f"{within} of {len(late)} cards within 5 ms")
    share, delays = waiting_and_escape()
    report.target(share < 0.01, f"a waiting game uses {share:.2%} of a core, under 1%")
    report.target(max(delays) <= 100, f"Esc acts in at most {max(delays):.0f} ms, within 100")


if __name__ == "__main__":
    with Report() as report:
        main(report)
