"""The results of Sprint and Survival: the run's place in the top ten, and one key to go again."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.app import results_drawing
from trainer.app.activity import Activities
from trainer.app.prompts import Act
from trainer.app.results import Results
from trainer.app.seat import Seat
from trainer.app.setup import AnySetup
from trainer.cast.faces import FaceSize
from trainer.mindjob.drill.presets.host import host_with_a_remark
from trainer.mindjob.drill.presets.top_ten import Rival, Rivals, leader_among, ranking
from trainer.mindjob.drill.report import PresetRun, run_chart
from trainer.mindjob.rules.presets import LEAST_SPRINT_ACCURACY
from trainer.mindjob.sessions import DrillSession
from trainer.progress.bests import TOP
from trainer.progress.run_words import why_no_record
from trainer.terminal.size import Size
from trainer.ui.bindings import Binding
from trainer.ui.layout import center_block, center_line, grid, side_by_side, widest, wrap
from trainer.ui.page import Page, center_in_width, drop_blanks_to_fit
from trainer.ui.text import (
    ACCENT,
    BLANK,
    BOLD,
    FAINT,
    GOLD,
    GOOD,
    Lines,
    Part,
    faint,
    line,
)
from trainer.ui.words import count_of, in_ms, ordinal, percent

SHORTEST_BAR, LONGEST_BAR = 6, 16
GAP = 2
LARGE_ROOM = Size(110, 30)
"""A room of at least this size has the host's large face."""
MOST_RIVALS = 7
FEWEST_CHART_ROWS = 8


class PresetResults(Results):
    """The screen after Sprint or Survival."""

    def __init__(
        self,
        rivals: Rivals,
        seat: Seat,
        activities: Activities,
        setup: AnySetup,
        session: DrillSession,
        way_back: Callable[[], AnySetup | None] | None,
    ) -> None:
        super().__init__(seat, activities, setup, session, way_back)
        self._trials = session.counted
        self._this_run = run = PresetRun(session)
        # The ready screen has read everybody's runs. This run is added even if it was not saved.
        earlier = [other for other in setup.history.runs(setup.kind) if other.id != run.id]
        self._ranking = ranking([*earlier, run], setup.settings)
        self._rivals = rivals.bests(setup.settings)
        self.work = None

    def bindings(self) -> list[Binding[Act]]:
        """Enter plays again. The key `a` does too, as it does after any other drill."""
        again = partial(self._choose, self._setup)
        others = [key for key in super().bindings() if key.key not in ("enter", "a")]
        return [Binding("enter", "again", again), Binding("a", "", again), *others]

    def draw(self, room: Size) -> Page:
        run, summary = self._this_run, self._summary
        is_new_best = len(self._ranking) > 1 and self._ranking[0] is run
        beside = [(summary.caption, BOLD), summary.facts, *_placing(run, self._ranking)]
        leader = leader_among(self._rivals)
        if leader and leader.is_alike and run in self._ranking:
            beside.append(_against(leader, run))
        style = GOLD if is_new_best else ACCENT
        lead = results_drawing.lead(summary.headline, style, beside, festive=is_new_best)
        host = host_with_a_remark(self._trials, self._face_size(room), is_new_best=is_new_best)
        lists = _lists(run, self._ranking, self._rivals, room.width - widest(host) - GAP)
        middle = host
        if lists:
            margin = [BLANK] * ((len(host) - len(lists)) // 2)
            middle = side_by_side(host, [*margin, *lists], gap=GAP)
        body = [*center_in_width(lead, room.width), BLANK, *center_block(middle, room.width)]
        closing: Lines = []
        if run.status:
            closing = wrap(faint(why_no_record(run)))
        elif self._tip and not is_new_best:
            closing = wrap(line(("→ ", ACCENT), self._tip))
        if len(body) + len(closing) < room.height:
            body.append(BLANK)
        body += (center_line(row, width=room.width) for row in closing)
        rows_for_the_chart = room.height - len(body) - 2
        if rows_for_the_chart >= FEWEST_CHART_ROWS:
            body += [BLANK, *run_chart(self._trials, Size(room.width, rows_for_the_chart))]
        body = [*[BLANK] * ((room.height - len(body)) // 2), *body]
        return Page("RESULTS", drop_blanks_to_fit(body, room.height), run.length)

    def _face_size(self, room: Size) -> FaceSize:
        if room.width < LARGE_ROOM.width:
            return FaceSize.SMALL if self._rivals else FaceSize.NORMAL
        return FaceSize.LARGE if room.height >= LARGE_ROOM.height else FaceSize.NORMAL


def _placing(run: PresetRun, best_first: Sequence[PresetRun]) -> list[Part]:
    """Say where the run landed among the player's runs, and how much it lacked."""
    if run not in best_first:
        if run.status or run.preset == "survival":
            return []
        return [
            faint(f"The top ten needs {percent(LEAST_SPRINT_ACCURACY)} right, and a score above 0.")
        ]
    if len(best_first) == 1:
        return [faint("Your first result. Now beat it.")]
    place = best_first.index(run) + 1
    if place == 1:
        return [
            line(("★ New best!", f"bold {GOLD}"), faint(f" Before: {best_first[1].achievement}"))
        ]
    if place <= TOP:
        placed: Part = (f"{ordinal(place)} in your top ten", f"bold {GOOD}")
        to_beat, prize = best_first[0], "a new best"
    else:
        placed = f"Number {place:,} of your {len(best_first):,}"
        to_beat, prize = best_first[TOP - 1], "the top ten"
    lacking = count_of(to_beat.result + 1 - run.result, run.unit)
    return [placed, faint(f"{lacking} short of {prize}")]


def _against(rival: Rival, run: PresetRun) -> Part:
    """Say how far the run is from another player's best."""
    lead = run.result - rival.best.result
    if lead == 0:
        return f"Tied with {rival.short_name}"
    margin = count_of(abs(lead), run.unit)
    if lead > 0:
        return f"{margin} ahead of {rival.short_name}", f"bold {GOOD}"
    return f"{margin} behind {rival.short_name}"


def _lists(
    run: PresetRun, best_first: Sequence[PresetRun], rivals: Sequence[Rival], width: int
) -> Lines:
    """Return the player's top ten, with the other players' bests beside it.

    The bars of the top ten take the width that is left, and are left out if that is too little.
    """
    lists = []
    if rivals:
        lists.append(_all_players(best_first, rivals))
        width -= widest(lists[0]) + GAP
    if best_first:
        top_ten = _top_ten(run, best_first, bar_width=0)
        bar_width = min(width - widest(top_ten) - GAP, LONGEST_BAR)
        if bar_width >= SHORTEST_BAR:
            top_ten = _top_ten(run, best_first, bar_width)
        lists.insert(0, top_ten)
    return side_by_side(*lists, gap=GAP) if lists else []


def _top_ten(run: PresetRun, best_first: Sequence[PresetRun], bar_width: int) -> Lines:
    rows = []
    for place, listed in enumerate(best_first[:TOP], 1):
        bar = ""
        if bar_width:
            length = max(round(bar_width * listed.result / best_first[0].result), 1)
            bar = ("▬" * length).ljust(bar_width + GAP)
        rows.append(_row(place, listed, bar, run))
    return [faint("YOUR TOP TEN"), *grid(rows, ">>><", gap=GAP)]


def _row(place: int, listed: PresetRun, bar: str, this_run: PresetRun) -> list[Part]:
    """Return the cells of one place: its number, result, bar with limit or accuracy, and day."""
    figure = f"{percent(listed.accuracy):>4} right"
    if listed.limit_ms:
        figure = f"limit {in_ms(listed.limit_ms):>8}"
    if listed is this_run:
        style = f"bold {GOLD}"
        cells = [f"› {place}", listed.achievement, bar + figure, "this run"]
        return [(cell, style) for cell in cells]
    day = "today" if listed.day == this_run.day else f"{listed.day:%b %d}"
    return [faint(str(place)), listed.achievement, line((bar, ACCENT), faint(figure)), (day, FAINT)]


def _all_players(best_first: Sequence[PresetRun], rivals: Sequence[Rival]) -> Lines:
    """Return the bests of everybody who shares the computer, the player's own among them."""
    shown = list(rivals[:MOST_RIVALS])
    own = Rival("You", best_first[0], is_alike=True) if best_first else None
    if own:
        shown.append(own)
    rows: list[list[Part]] = []
    for player in sorted(shown, key=lambda player: player.best.result, reverse=True):
        style = f"bold {GOLD}" if player is own else ""
        name, result = player.short_name, f"{player.best.result:,}"
        rows.append([(name, style), (result, style), faint("" if player.is_alike else "*")])
    lines = [faint("EVERYBODY'S BEST"), *grid(rows, "<><", gap=1)]
    if len(rivals) > MOST_RIVALS:
        lines.append(faint(f"and {len(rivals) - MOST_RIVALS} more"))
    if not all(player.is_alike for player in shown):
        lines.append(faint("* other settings"))
    return lines
