"""The tempo drill on screen, and its rules."""

from rich.text import Text

from trainer.mind.cards import NUMBER_HEIGHT, NUMBER_WIDTH, mind_example, number_card
from trainer.mind.rules import on_time
from trainer.mind.rules.tempo import Phase, Round, Tempo
from trainer.seats import subject
from trainer.ui.bindings import PAUSE, Binding, legend
from trainer.ui.layout import center_block, center_line, empty_place, labeled, side_by_side, wrap
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BAD, BLANK, BOLD, FAINT, GOOD, Lines, Part, faint, line

PARTNER = subject(1)
PLAY = Binding("space", "play your card", Tempo.play)
KEYS = legend([PLAY, PAUSE])
GAUGE = 25
"""How many columns the gauge has to each side of the middle. Its ends are 50% off."""


def page(tempo: Tempo) -> Page:
    if tempo.phase is Phase.FEEDBACK:
        body = played(tempo.rounds[-1])
    elif tempo.phase is Phase.ROUND:
        prompt = line(("Your card.", f"bold {GOOD}"), " Press Space when it is time.")
        body = [*_pair(tempo.top, tempo.card, "your card"), center_line(prompt)]
    elif tempo.phase is Phase.DEMONSTRATION:
        prompt = line((f"Watch {PARTNER}", BOLD), ", and feel how long each gap takes.")
        body = [*_pair(tempo.top, tempo.card, f"{PARTNER}'s card"), center_line(prompt)]
    else:
        text = f"{PARTNER} will show the pace." if tempo.demonstrating else "Your turn. Get ready."
        body = [*_pair(tempo.top, None, ""), center_line((text, BOLD))]
    number = min(tempo.done + (tempo.phase is not Phase.FEEDBACK), tempo.length)
    return Page("TEMPO", body, faint(f"beside {PARTNER}, simulated"), f"{number} of {tempo.length}")


def played(round_: Round) -> Lines:
    times = f"A gap of {round_.card - round_.top} takes {PARTNER} {round_.ideal_ms / 1000:.1f} s."
    return [
        *_pair(round_.top, round_.card, "your card"),
        center_line(verdict(round_)),
        center_line(_gauge(round_)),
        center_line(faint(f"{times} You waited {round_.wait_ms / 1000:.1f} s.")),
    ]


def verdict(round_: Round) -> Text:
    if round_.outcome != "played":
        return faint("Interrupted") if round_.outcome == "void" else line(("✗ Never played", BAD))
    mark, style = ("✗", BAD) if round_.missed else ("✓", GOOD)
    off_s, way = (
        abs(round_.wait_ms - round_.ideal_ms) / 1000,
        "late" if round_.error > 0 else "early",
    )
    text = f"{off_s:.2f} s {way} ({abs(round_.error):.0%})"
    if off_s < 0.005:
        text = "Dead on"
    elif round_.card - round_.top == 1 and round_.error < 0:
        text = "At once: it followed the pile"
    return line((f"{mark} {text}", f"bold {style}"))


def _pair(top: int, card: int | None, whose: str) -> Lines:
    held = number_card(card, "white") if card else empty_place(NUMBER_WIDTH, NUMBER_HEIGHT)
    pile = [center_line(faint("the pile"), width=NUMBER_WIDTH), *number_card(top)]
    hand = [center_line(faint(whose), width=NUMBER_WIDTH), *held]
    return [BLANK, BLANK, *center_block(side_by_side(pile, hand, gap=8)), BLANK]


def _gauge(round_: Round) -> Text:
    cells: list[Part] = [("─", FAINT)] * (2 * GAUGE + 1)
    cells[GAUGE] = ("┼", FAINT)
    offset = max(-GAUGE, min(round(round_.error * 2 * GAUGE), GAUGE))
    cells[GAUGE + offset] = ("●", BAD if round_.missed else GOOD)
    return line(faint("early "), *cells, faint(" late "))


TEMPO = (
    "A simulated partner plays a few cards, so that you can feel their pace. Then you see the "
    "pile and one card of your own. Play it when your partner would have. You are told at once how "
    "early or late you were."
)


def tempo_rules() -> list[Chapter]:
    steps = labeled("Pace", "A gap twice as wide takes about twice as long. Feel it; do not count.")
    steps += labeled(
        "Score", f"Your typical error, as a share of the right wait. On time is {on_time.RULE}."
    )
    return [("How to play", [*wrap(TEMPO), BLANK, *mind_example(), BLANK, *steps])]
