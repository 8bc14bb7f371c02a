"""The figures as plain data, for `--json`. The field names are public."""

from typing import Any

from msgspec import to_builtins

from trainer.activities.mindjob.breakdown import KINDS as CARD_KINDS
from trainer.progress.advice import next_step
from trainer.progress.groups import Group
from trainer.progress.history import History
from trainer.progress.ladder import standing
from trainer.progress.runs import Run
from trainer.storage.sessions import KINDS

Data = dict[str, Any]


def overview(history: History) -> Data:
    return {
        "sessions": len(history.runs),
        "practice_days": len({run.day for run in history.runs if run.tries}),
        "streak": history.streak,
        "next_step": _step(history, None),
        **{kind: of_game(history, kind) for kind in KINDS},
    }


def of_game(history: History, kind: str) -> Data:
    rank = standing(kind, history.runs).rank
    return {
        "sessions": history.sessions(kind),
        **(_timing(history) if kind == "mind" else {}),
        "rank": rank.name if rank else None,
        "next_step": _step(history, kind),
        "groups": [_group(history, group) for group in history.groups[kind]],
    }


def of_run(run: Run) -> Data:
    data: Data = {
        "id": run.id,
        "kind": run.kind,
        "started_at": run.started_at.isoformat(),
        "day": run.day.isoformat(),
        "completed": run.completed,
        "practice": run.practice,
        "plausible": run.plausible,
        "simulated": run.simulated,
        "settings": dict(run.like),
    }
    if run.kind == "mind":
        return data | {"won": run.won, "level_cleared": run.score, "lives_lost": run.misses}
    if run.kind == "tempo":
        return data | {"median_error": run.median}
    data |= {"accuracy": run.accuracy, "median_rt_ms": run.median}
    if run.kind == "mindjob":
        return data | {"won": run.won}
    return data | {"score": run.score, "settled_deadline_ms": run.settled_ms}


def _step(history: History, kind: str | None) -> Data:
    step = next_step(history, kind)
    return {"reason": step.reason, "command": step.command}


def _timing(history: History) -> Data:
    fit = history.fit
    data: Data = {}
    for name in ("pace_s", "noise", "exponent"):
        estimate = getattr(fit, name, None)
        data[name] = estimate.value if estimate else None
        data[f"{name}_interval"] = [estimate.low, estimate.high] if estimate else None
    return data | {
        "motor_ms": fit.motor_ms if fit else None,
        "rushes_long_gaps": fit.rushes_long_gaps if fit else None,
        "mistakes": dict(history.causes),
    }


def _group(history: History, group: Group) -> Data:
    trend = group.trend
    data: Data = {
        "settings": group.settings,
        "sessions": len(group.runs),
        "days": trend.days,
        "trend": trend.verdict,
        "change": trend.change,
        "change_interval": trend.interval,
        "accuracy_dropped": trend.accuracy_dropped,
        "next_checkpoint": trend.next_checkpoint,
        "bests": [of_run(run) | {"length": length} for length, run in group.bests.items()],
    }
    if group.kind in ("mind", "mindjob"):
        data["wins"] = sum(run.won for run in group.runs)
    if group.kind == "tempo":
        data["median_error"] = group.median
    if group.kind == "mindjob":
        data["slaps"] = to_builtins(history.slapping(group))
    if group.kind in ("drill", "mindjob"):
        breakdown = history.breakdown(group)
        data |= {
            "median_rt_ms": group.median,
            "accuracy": group.accuracy,
            "terminal_changed": group.terminal_change is not None,
            "by_kind": {kind: to_builtins(breakdown.figures(kind)) for kind in CARD_KINDS},
            "misses": dict(breakdown.blunders),
            "weaknesses": [weakness.kind for weakness in breakdown.weaknesses],
        }
    return data
