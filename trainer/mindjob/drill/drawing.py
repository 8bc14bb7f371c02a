"""The MINDJOB drill: one card on the table, a word on how it went, and the streak so far."""

from enum import Enum, auto
from itertools import takewhile

from rich.text import Text

from trainer.cast.characters import Mood
from trainer.mindjob.answers import CardSet, verdict
from trainer.mindjob.pauses import RUN_IS_VOID
from trainer.mindjob.rules.drill import Drill, Phase, left_off_ms
from trainer.mindjob.rules.trials import score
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
    return legend([*TYPING, PAUSE] if typed else [PAUSE])


def page(
    drill: Drill,
    card_set: CardSet,
    t_ms: float,
    best: DrillSession | None = None,
    room: Size = ROOM,
) -> Page:
    typed, streak = drill.settings.answer == "typed", _streak(drill)
    keys_on_the_table = not typed and keys_under_the_card(room)
    foot = [] if typed or keys_on_the_table else [center_line(card_set.key_row(), width=room.width)]
    size = Size(room.width, room.height + 1 - len(foot))  # The rule above the keys gives way.
    layout = lay_out(size, len(SPECTATORS), with_keys=keys_on_the_table, watching=True)
    missed = drill.phase is Phase.FEEDBACK and drill.trials[-1].missed
    cheering = drill.phase is not Phase.CARD and is_milestone(streak)
    felt = surface.LIVE
    if missed:
        felt = surface.BAD_NEWS
    elif cheering:
        felt = surface.GOOD_NEWS
    canvas = surface.table_canvas(layout, felt)
    looks = [
        SeatLook(name, mood=Mood.SHOCKED if missed else mood_at(streak, place))
        for place, name in enumerate(SPECTATORS)
    ]
    draw_opponents(canvas, layout, looks, colored=missed or cheering)
    if drill.phase in (Phase.CARD, Phase.FEEDBACK):
        surface.draw_open_card(canvas, layout, drill.card, card_set)
    else:
        cue = ("LAST CARD", NOTICE) if drill.last else ("+", QUIET)
        surface.draw_card_place(canvas, layout, card_set.width, [cue])
    canvas.write_centered(layout.middle_x, layout.card_row - 1, _above_the_card(drill, card_set))
    surface.write_rows(canvas, layout, layout.text_row, _under_the_card(drill, card_set))
    if layout.keys_row is not None:
        canvas.write_centered(layout.middle_x, layout.keys_row, card_set.key_row())
    draw_streak(canvas, layout, streak, colored=cheering)
    return Page("DRILL", [*canvas.lines(), *foot], _progress(drill, t_ms), _standing(drill, best))


def _above_the_card(drill: Drill, card_set: CardSet) -> Part:
    if card_set.aloud and drill.phase is Phase.FEEDBACK and (heard := drill.trials[-1].answer):
        return line(("heard ", QUIET), card_set.spoken(drill.card, heard))
    if drill.pauses > FREE_PAUSES:
        return RUN_IS_VOID, BRIGHT
    return " · ".join(map(card_set.rule_title, drill.settings.rules)), QUIET


def _under_the_card(drill: Drill, card_set: CardSet) -> Lines:
    if drill.phase is Phase.FEEDBACK:
        return verdict(drill.trials[-1], card_set)
    if drill.phase is Phase.CARD:
        if drill.settings.answer == "typed":
            return [line((f"› {drill.typed.upper()}_", BRIGHT))]
        return []
    if drill.quick and drill.trials and drill.trials[-1].outcome == "correct":
        return verdict(drill.trials[-1], card_set)
    return []


def _streak(drill: Drill) -> int:
    since_a_miss = takewhile(lambda trial: not trial.missed, reversed(drill.trials))
    return sum(trial.outcome == "correct" for trial in since_a_miss)


def _progress(drill: Drill, t_ms: float) -> str:
    counted = drill.phase is Phase.FEEDBACK and drill.trials[-1].outcome != "void"
    number = drill.answered + (not counted)
    if drill.length:
        return f"card {number} of {drill.length}"
    return f"card {number} · {max(drill.left_ms(t_ms) / 1000, 0):.0f} s left"


def _standing(drill: Drill, best: DrillSession | None) -> Text:
    parts = []
    if drill.settings.adaptive:
        parts.append(faint(f"limit {in_ms(drill.deadline_ms)}"))
    parts.append(line(f"score {score(drill.trials):,}"))
    if best and drill.answered and drill.pauses <= FREE_PAUSES:
        parts.append(against_the_best(lead_over(best, drill), " ms" * drill.settings.adaptive))
    return joined(parts)


def lead_over(best: DrillSession, drill: Drill) -> int:
    """The lead over the best run at the same point: in points, or in ms if the deadline adapts."""
    so_far = best.counted[: drill.answered]
    if drill.settings.adaptive:
        return round(left_off_ms(so_far) - drill.deadline_ms)
    if drill.settings.seconds:
        now_ms = drill.trials[-1].onset_ms or 0
        so_far = [trial for trial in best.counted if (trial.onset_ms or 0) <= now_ms]
    return score(drill.trials) - score(so_far)
