"""What `trainer simulate` prints."""

from typing import Any

from trainer.activities import ACTIVITIES
from trainer.ui import layout
from trainer.ui.charts import bar
from trainer.ui.text import BLANK, BOLD, Lines, Part, faint, line
from trainer.ui.words import count_of, in_ms, percent


def report(kind: str, figures: dict[str, Any]) -> Lines:
    rows: list[tuple[str, Part]] = []
    if "win_rate" in figures:
        low, high = figures["win_rate_interval"]
        rate = line(
            (f"{figures['win_rate']:.1%}", BOLD), faint(f"  95% interval {low:.1%} to {high:.1%}")
        )
        rows.append(("win rate" if kind == "mind" else "wins of seat 0", rate))
    if kind == "mind":
        rows.append(("mean level reached", f"{figures['mean_levels']:.2f}"))
        rows.append(("mistakes per level", f"{figures['mistakes_per_level']:.3f}"))
    elif kind == "tempo":
        rows.append(("typical error", percent(figures["median_error"])))
    else:
        rows.append(("accuracy", percent(figures["accuracy"])))
        rows.append(("median reaction", in_ms(figures["median_rt_ms"])))
    if kind == "drill":
        rows.append(("mean score", f"{figures['mean_score']:,.0f}"))
        rows.append(("mean last deadline", in_ms(figures["mean_last_deadline_ms"])))
    if kind == "mindjob":
        rows.append(("slaps", ", ".join(f"{name} {n:,}" for name, n in figures["slaps"].items())))
    rows.append(("median length", "{} min {} s".format(*divmod(figures["median_seconds"], 60))))
    head = layout.heading(
        ACTIVITIES[kind].title.upper(), count_of(figures["games"], "simulated game")
    )
    return [*head, *layout.grid(rows, "<<"), *_levels(figures.get("levels_reached"))]


def _levels(reached: dict[int, int] | None) -> Lines:
    if not reached:
        return []
    most = max(reached.values())
    rows: list[list[Part]] = [[faint("level reached"), faint("games"), ""]]
    for level in range(min(reached), max(reached) + 1):
        games = reached.get(level, 0)
        rows.append([str(level), f"{games:,}", bar(games / most, 50)])
    return [BLANK, *layout.grid(rows, ">><")]
