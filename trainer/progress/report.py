"""These functions give progress as plain data, for `--json`. The field names are public."""

from collections.abc import Iterable
from typing import Any

from trainer.progress.figures import AnyFigures
from trainer.progress.game_path import GamePath, Part
from trainer.progress.groups import Group
from trainer.progress.ladder import STAGES
from trainer.progress.overview import Overview
from trainer.progress.runs import Data, Run
from trainer.storage.players import Player, addressed_to


def of_both_games(overview: Overview, paths: Iterable[GamePath], step: Part) -> Data:
    """Return what `trainer stats --json` prints. `step` is the next thing to play."""
    player = overview.history.player
    data = {
        "sessions": len(overview.runs),
        "practice_days": len(overview.days),
        "streak": overview.streak,
        "best_streak": overview.best_streak,
        "next_step": _step(step, player),
        "paths": {path.game: _path(path) for path in paths},
    }
    for kind, figures in overview.figures.items():
        data[kind] = of_activity(figures, step, player)
    return data


def of_activity(figures: AnyFigures, step: Part, player: Player) -> Data:
    """Return what `trainer stats KIND --json` prints."""
    return {
        "sessions": len(figures.runs),
        **figures.overall(),
        "next_step": _step(step, player),
        "groups": [_group(group) | figures.of_group(group) for group in figures.groups],
    }


def _path(path: GamePath) -> Data:
    ladder = path.ladder
    return {
        "stage": ladder.next_to_clear,
        "stages": STAGES,
        "readiness": path.readiness.as_json(),
        "verdict": path.judgment.verdict,
        "plateau": path.judgment.plateau,
        "skills": [row.as_json() for row in path.skills],
        "cleared": ladder.cleared,
        "standing": ladder.standing,
        "offered": path.offered,
        "goal": path.goal(ladder.next_to_clear),
    }


def _step(step: Part, player: Player) -> Data:
    return {"reason": f"{step.name}. {step.why}", "command": addressed_to(player, step.command)}


def of_run(run: Run) -> Data:
    """Return one run as `trainer history --json` lists it."""
    data: Data = {
        "id": run.id,
        "kind": run.kind,
        "started_at": run.started_at.isoformat(),
        "day": run.day.isoformat(),
        "completed": run.completed,
        "practice": run.practice,
        "plausible": run.plausible,
        "simulated": run.simulated,
        "settings": run.comparable.as_json(),
    }
    if run.stage:
        data["met_goal"] = run.met_goal
    return data | run.as_json()


def _group(group: Group[Any]) -> Data:
    return {
        "settings": group.latest.comparable.as_json(),
        "sessions": len(group.runs),
        "days": len(group.by_day),
        "bests": [of_run(run) | {"length": length} for length, run in group.bests.items()],
    }
