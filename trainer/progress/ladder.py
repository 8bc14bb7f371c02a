"""Named ranks for each game, earned from saved results that count."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from trainer.games.mindjob.settings import STANDARD_CARDS
from trainer.progress.runs import Run


class Rank(Struct, frozen=True):
    name: str
    goal: str
    earns: Callable[[Run], bool]


class Standing(Struct, frozen=True):
    rank: Rank | None
    next: Rank | None


def _level(name: str, level: int) -> Rank:
    def earns(run: Run) -> bool:
        from_the_start = dict(run.like)["levels"].partition("-")[0] in ("all", "1")
        return run.score >= level and from_the_start

    return Rank(name, f"clear level {level}", earns)


def _tempo(name: str, error: int) -> Rank:
    goal = f"{error}% error, over 10+ rounds"
    return Rank(name, goal, lambda run: run.tries >= 10 and run.score >= 100 - error)


def _drill(name: str, points: int) -> Rank:
    goal, length = f"score {points:,} in {STANDARD_CARDS} cards", f"{STANDARD_CARDS} cards"
    return Rank(name, goal, lambda run: run.length == length and run.score >= points)


def _table(name: str, goal: str, skills: tuple[str, ...], players: int = 2) -> Rank:
    def earns(run: Run) -> bool:
        like = dict(run.like)
        return run.won and like["skill"] in skills and like["players"] >= players

    return Rank(name, goal, earns)


LADDERS = {
    "mind": (
        _level("Listener", 2),
        _level("In Step", 4),
        _level("Attuned", 7),
        Rank("One Mind", "win a whole game", lambda run: run.won),
        Rank("Telepath", "win, losing one life at most", lambda run: run.won and run.misses <= 1),
    ),
    "tempo": (
        _tempo("Toe Tapper", 50),
        _tempo("Drummer", 25),
        _tempo("Conductor", 15),
        _tempo("Metronome", 8),
    ),
    "drill": (
        _drill("Awake", 1000),
        _drill("Quick", 2200),
        _drill("Sharp", 3000),
        _drill("Razor", 3600),
        _drill("Unshakable", 4100),
    ),
    "mindjob": (
        Rank("Dealt In", "finish a game", lambda run: True),
        _table("Slapper", "win a game", ("novice", "casual", "expert")),
        _table("Regular", "beat casual opponents", ("casual", "expert")),
        _table("Card Shark", "beat three or more experts", ("expert",), players=4),
    ),
}


def standing(kind: str, runs: Iterable[Run]) -> Standing:
    ladder = LADDERS[kind]
    height = 0
    for run in runs:
        if run.kind == kind and run.counts:
            earned = (at + 1 for at in range(height, len(ladder)) if ladder[at].earns(run))
            height = max(earned, default=height)
    return Standing(ladder[height - 1] if height else None, next(iter(ladder[height:]), None))
