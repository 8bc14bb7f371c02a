"""kill -9 at 200 random moments, half of them within 30 ms of a key, when a save is under way."""

import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Report
from benchmarks.timing import right_keys
from benchmarks.wire import Wire, compile_trainer, now_ms
from trainer.session_types import SESSION_TYPES
from trainer.storage.store import Store

KILLS = 200


def drill(wire: Wire, seed: int, rng: random.Random) -> int:
    keys = right_keys(seed, rng.randint(1, 3))
    for key in keys:
        wire.answer_card(key, 300)
    return len(keys)


def mind(wire: Wire, seed: int, rng: random.Random) -> int:
    """Level 1 is over once the only card has been played and the rest skipped."""
    at_ms, _ = wire.expect(rb"when you are ready")
    for after_ms, key in ((1200, "\r"), (1400, " "), (1700, "\r")):
        wire.send_at(at_ms + after_ms, key)
    return 1


def kill(seed: int) -> tuple[int, int]:
    """The files that could not be read, and the cards or levels that were lost."""
    rng, play = random.Random(seed), drill if seed % 4 else mind
    with TemporaryDirectory() as home:
        with Wire(home, play.__name__, "--seed", seed) as wire:
            wire.start_game()
            played = play(wire, seed, rng)
            wire.send_at(now_ms() + rng.uniform(0, rng.choice((30, 600))), "")
            wire.process.kill()
        store = Store(Path(home, "sessions"), SESSION_TYPES)
        [session] = store.sessions()
        kept = len(session.trials) if play is drill else sum(each.over for each in session.levels)
        return len(store.skipped), played - kept


if __name__ == "__main__":
    compile_trainer()
    with Report() as report, ThreadPoolExecutor(4) as pool:
        unreadable, lost = zip(*pool.map(kill, range(KILLS)), strict=True)
        report.target(not any(unreadable), f"{sum(unreadable)} unreadable files in {KILLS} kills")
        report.target(max(lost) <= 1, f"at most {max(lost)} lost, in {sum(map(bool, lost))} kills")
