"""Drawing the drill: the card on the table, the verdict on its answer, and the streak so far."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile

from msgspec.structs import replace
from rich.text import Text

from trainer.cast.characters import Mood
from trainer.mindjob.answers import CardSet, verdict
from trainer.mindjob.pauses import RUN_IS_VOID
from trainer.mindjob.rules.drill import Drill, Phase, left_off_ms
from trainer.mindjob.rules.trials import Trial, score
from trainer.mindjob.sessions import DrillSession
from trainer.mindjob.tabletop import surface
from trainer.mindjob.tabletop.layout import keys_under_the_card, lay_out
from trainer.mindjob.tabletop.seats import SeatLook, draw_opponents
from trainer.mindjob.tabletop.streak import draw_streak, is_milestone, mood_at
from trainer.mindjob.tabletop.surface import BRIGHT, NOTICE, QUIET
from trainer.pauses import FREE_PAUSES
from trainer.progress.run_words import against_the_best
from trainer.seats import CAST
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, legend
from trainer.ui.layout import center_line
from trainer.ui.page import ROOM, Page
from trainer.ui.text import KEY, Lines, Part, faint, joined, line
from trainer.ui.words import in_ms

SPECTATORS = CAST[:3]


class Typing(Enum):
    """What a key does while an answer is being typed."""

    LETTER = auto()
    ERASE = auto()
    CLEAR = auto()
    FINISH = auto()


TYPING = (
    Binding("", "type the answer", Typing.LETTER, cap=("Letters", KEY)),
    Binding("backspace", "", Typing.ERASE),
    Binding("clear", "clear", Typing.CLEAR, cap=("Ctrl-U", KEY)),
    Binding("enter", "finish", Typing.FINISH),
)
"""The keys for typing an answer. Any key that is not listed is a letter."""


GO_ON = (Binding("enter", "go on", True), Binding("space", "", True))


def key_row(typed: bool) -> Text:
    """Return the legend at the foot of the page, which has no answer keys."""
    return legend([*TYPING, PAUSE] if typed else [PAUSE])


class DrillTable:
    """The picture of a drill's table: the card or its place, the verdict and the keys.

    The caller draws the spectators and whatever else it needs on `canvas`, and then takes `lines`.
    """

    def __init__(self, drill: Drill, card_set: CardSet, room: Size, spectators: int) -> None:
        typed = drill.settings.answer == "typed"
        keys_on_the_table = not typed and keys_under_the_card(room)
        self._foot = []
        if not typed and not keys_on_the_table:
            self._foot.append(center_line(card_set.key_row(), width=room.width))
        # The table also takes the row of the rule above the legend.
        size = Size(room.width, room.height + 1 - len(self._foot))
        layout = lay_out(size, spectators, with_keys=keys_on_the_table, watching=True)
        felt = surface.LIVE
        if shows_a_miss(drill):
            felt = surface.BAD_NEWS
        elif _is_cheering(drill):
            felt = surface.GOOD_NEWS
        # A scoreboard needs the table to begin below the faces, as it does with plates beside them.
        table_layout = replace(layout, plates_beside=True) if drill.settings.preset else layout
        canvas = surface.table_canvas(table_layout, felt)
        if drill.phase in (Phase.CARD, Phase.FEEDBACK):
            surface.draw_open_card(canvas, layout, drill.card, card_set)
        else:
            cue = ("LAST CARD", NOTICE) if drill.last else ("+", QUIET)
            surface.draw_card_place(canvas, layout, card_set.width, [cue])
        above = _above_the_card(drill, card_set)
        canvas.write_centered(layout.middle_x, layout.card_row - 1, above)
        surface.write_rows(canvas, layout, layout.text_row, _under_the_card(drill, card_set))
        if layout.keys_row is not None:
            canvas.write_centered(layout.middle_x, layout.keys_row, card_set.key_row())
        self.canvas, self.layout = canvas, layout
        self.is_colored = felt is not surface.LIVE
        """Whether the faces may have color, as they do after a miss and at a streak's milestone."""

    def lines(self) -> Lines:
        return [*self.canvas.lines(), *self._foot]


def page(
    drill: Drill,
    card_set: CardSet,
    t_ms: float,
    best: DrillSession | None = None,
    room: Size = ROOM,
) -> Page:
    """Return the page of an ordinary drill. `best` is the run that the player is up against."""
    streak = streak_of(drill)
    spectators = []
    for place, name in enumerate(SPECTATORS):
        mood = Mood.SHOCKED if shows_a_miss(drill) else mood_at(streak, place)
        spectators.append(SeatLook(name, mood=mood))
    table = DrillTable(drill, card_set, room, len(spectators))
    draw_opponents(table.canvas, table.layout, spectators, colored=table.is_colored)
    draw_streak(table.canvas, table.layout, streak, colored=_is_cheering(drill))
    return Page("DRILL", table.lines(), _progress(drill, t_ms), _standing(drill, best))


def shows_a_miss(drill: Drill) -> bool:
    """Return whether the verdict on a missed card is on screen."""
    return drill.phase is Phase.FEEDBACK and drill.trials[-1].missed


def _is_cheering(drill: Drill) -> bool:
    return drill.phase is not Phase.CARD and is_milestone(streak_of(drill))


def _above_the_card(drill: Drill, card_set: CardSet) -> Part:
    """Return what was heard, or a warning that the run is void, or the optional rules in play."""
    if card_set.aloud and drill.phase is Phase.FEEDBACK:
        heard = drill.trials[-1].answer
        if heard:
            return line(("heard ", QUIET), card_set.spoken(drill.card, heard))
    if drill.pauses > FREE_PAUSES:
        return RUN_IS_VOID, BRIGHT
    if not drill.settings.rules:
        return ""
    titles = " · ".join(map(card_set.rule_title, drill.settings.rules))
    label = "Rule" if len(drill.settings.rules) == 1 else "Rules"
    return f"{label} in play: {titles}", QUIET


def _under_the_card(drill: Drill, card_set: CardSet) -> Lines:
    """Return the verdict, or what has been typed.

    A quick drill keeps the verdict on a right answer up during the wait, so that it can be read.
    """
    if drill.phase is Phase.FEEDBACK:
        return verdict(drill.trials[-1], card_set)
    if drill.phase is Phase.CARD:
        if drill.settings.answer == "typed":
            return [line((f"› {drill.typed.upper()}_", BRIGHT))]
        return []
    if drill.quick and drill.trials and drill.trials[-1].outcome == "correct":
        return verdict(drill.trials[-1], card_set)
    return []


def streak_of(drill: Drill) -> int:
    """Return the number of right answers since the latest miss."""
    since_a_miss = takewhile(lambda trial: not trial.missed, reversed(drill.trials))
    return sum(trial.outcome == "correct" for trial in since_a_miss)


def _progress(drill: Drill, t_ms: float) -> str:
    number = drill.answered + 1
    if drill.phase is Phase.FEEDBACK and drill.trials[-1].outcome != "void":
        number = drill.answered  # The card that is on screen has been counted already.
    if drill.length:
        return f"card {number} of {drill.length}"
    return f"card {number} · {max(drill.left_ms(t_ms) / 1000, 0):.0f} s left"


def _standing(drill: Drill, best: DrillSession | None) -> Text:
    parts = []
    if drill.settings.adaptive:
        parts.append(faint(f"limit {in_ms(drill.deadline_ms)}"))
    parts.append(line(f"score {score(drill.trials):,}"))
    if best and drill.answered and drill.pauses <= FREE_PAUSES:
        unit = " ms" if drill.settings.adaptive else ""
        parts.append(against_the_best(lead_over(best, drill), unit))
    return joined(parts)


def lead_over(best: DrillSession, drill: Drill) -> int:
    """Return the drill's lead over the best run at the same point. A negative number is a lag.

    The lead is in milliseconds of the deadline if the deadline adapts, and otherwise in points.
    The same point is the same time in a drill against the clock, and otherwise the same card.
    """
    if drill.settings.adaptive:
        return round(left_off_ms(best.counted[: drill.answered]) - drill.deadline_ms)
    if drill.settings.seconds:
        return score(drill.trials) - _score_at(best.counted, drill.closed_ms)
    return score(drill.trials) - score(best.counted[: drill.answered])


def _score_at(trials: Sequence[Trial], t_ms: float) -> int:
    """Return the score that a run had at this time.

    The card that was then in play counts in proportion. If it did not count, a player who has just
    answered would seem half a card ahead of an equally good run.
    """
    earlier_ms = 0.0
    for index, trial in enumerate(trials):
        closed_ms = (trial.onset_ms or 0) + (trial.rt_ms or trial.deadline_ms or 0)
        if closed_ms > t_ms:
            share = (t_ms - earlier_ms) / (closed_ms - earlier_ms)
            return score(trials[:index]) + round(share * score([trial]))
        earlier_ms = closed_ms
    return score(trials)
