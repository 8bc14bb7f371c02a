"""The MINDJOB drill: one card, and a word on how it went."""

from enum import Enum, auto
from itertools import takewhile

from rich.text import Text

from trainer.mindjob.answers import CardSet, verdict
from trainer.mindjob.pauses import RUN_IS_VOID
from trainer.mindjob.rules.drill import Drill, Phase, left_off_ms
from trainer.mindjob.rules.trials import score
from trainer.mindjob.sessions import DrillSession
from trainer.pauses import FREE_PAUSES
from trainer.progress.run_words import against_the_best
from trainer.ui.bindings import PAUSE, Binding, legend
from trainer.ui.layout import center_block, center_line, empty_place
from trainer.ui.page import ROOM, Page, with_foot
from trainer.ui.text import BLANK, BOLD, GOLD, KEY, faint, joined, line
from trainer.ui.words import in_ms

CARD_HEIGHT = 13
HOT_STREAK = 5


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


def page(drill: Drill, card_set: CardSet, t_ms: float, best: DrillSession | None = None) -> Page:
    settings = drill.settings
    if drill.phase is Phase.FEEDBACK:
        card, under = card_set.draw(drill.card, CARD_HEIGHT), verdict(drill.trials[-1], card_set)
        if card_set.aloud and (heard := drill.trials[-1].answer):
            under = [line(faint("heard "), card_set.spoken(drill.card, heard)), *under]
    elif drill.phase is Phase.CARD:
        card = card_set.draw(drill.card, CARD_HEIGHT)
        under = [line((f"› {drill.typed.upper()}_", "bold"))] if settings.answer == "typed" else []
    else:
        cue = line(("LAST CARD", f"bold {GOLD}")) if drill.last else faint("+")
        card, under = center_block(empty_place(card_set.width, CARD_HEIGHT, cue)), []
        if drill.quick and drill.trials and drill.trials[-1].outcome == "correct":
            under = verdict(drill.trials[-1], card_set)
    above = faint(" · ".join(map(card_set.rule_title, settings.rules)))
    if drill.pauses > FREE_PAUSES:
        above = line((RUN_IS_VOID, BOLD))
    body = [
        center_line(above),
        *card,
        *([] if card_set.aloud else [BLANK]),
        *map(center_line, under),
    ]
    if settings.answer != "typed":  # near the card, however far the foot of the window is
        body = with_foot(body, [center_line(card_set.key_row())], ROOM.height)
    return Page("DRILL", body, _progress(drill, t_ms), _standing(drill, best))


def _progress(drill: Drill, t_ms: float) -> str:
    counted = drill.phase is Phase.FEEDBACK and drill.trials[-1].outcome != "void"
    number = drill.answered + (not counted)
    if drill.length:
        return f"card {number} of {drill.length}"
    return f"card {number} · {max(drill.left_ms(t_ms) / 1000, 0):.0f} s left"


def _standing(drill: Drill, best: DrillSession | None) -> Text:
    since_a_miss = takewhile(lambda trial: not trial.missed, reversed(drill.trials))
    streak = sum(trial.outcome == "correct" for trial in since_a_miss)
    parts = [line((f"{streak} in a row", GOLD))] if streak >= HOT_STREAK else []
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
