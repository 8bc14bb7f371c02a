"""The figures as plain data, for `--json`. The field names are public."""

from typing import Any

from trainer.progress.figures import AnyFigures, NextStep
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.progress.runs import Data, Run


def overview(history: History) -> Data:
    return {
        "sessions": len(history.runs),
        "practice_days": len(history.days),
        "streak": history.streak,
        "best_streak": history.best_streak,
        "next_step": _step(history.next_step()),
        **{kind: of_activity(figures) for kind, figures in history.figures.items()},
    }


def of_activity(figures: AnyFigures) -> Data:
    rank = figures.standing.rank
    return {
        "sessions": len(figures.runs),
        **figures.overall(),
        "rank": rank.name if rank else None,
        "next_step": _step(figures.step),
        "groups": [_group(group) | figures.of_group(group) for group in figures.groups],
    }


def _step(step: NextStep) -> Data:
    return {"reason": step.reason, "command": step.command}


def of_run(run: Run) -> Data:
    return {
        "id": run.id,
        "kind": run.kind,
        "started_at": run.started_at.isoformat(),
        "day": run.day.isoformat(),
        "completed": run.completed,
        "practice": run.practice,
        "plausible": run.plausible,
        "simulated": run.simulated,
        "settings": run.comparable.as_json(),
        **({"met_goal": run.met_goal} if run.stage else {}),
        **run.figures(),
    }


def _group(group: Group[Any]) -> Data:
    trend = group.trend
    return {
        "settings": group.latest.comparable.as_json(),
        "sessions": len(group.runs),
        "days": trend.days,
        "trend": trend.verdict,
        "change": trend.change,
        "change_interval": trend.interval,
        "accuracy_dropped": trend.accuracy_dropped,
        "next_checkpoint": trend.next_checkpoint,
        "since_start": group.since_start.verdict,
        "since_start_change": group.since_start.change,
        "bests": [of_run(run) | {"length": length} for length, run in group.bests.items()],
    }
