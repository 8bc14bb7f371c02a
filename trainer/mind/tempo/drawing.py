"""The tempo drill on screen, and its rules."""

from collections.abc import Sequence
from itertools import takewhile

from rich.text import Text

from trainer.cast.characters import Mood
from trainer.mind.cards import mind_example, number_card
from trainer.mind.rules import on_time
from trainer.mind.rules.tempo import Phase, Round, Tempo
from trainer.mind.table_picture import TablePicture
from trainer.seats import subject
from trainer.terminal.size import Size
from trainer.ui.bindings import PAUSE, Binding, legend
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BAD, BLANK, BOLD, FAINT, GOOD, Lines, Part, faint, line

PARTNER = subject(1)
PLAY = Binding("space", "play your card", Tempo.play)
KEYS = legend([PLAY, PAUSE])
KEYS_WHILE_WATCHING = legend([PAUSE])
GAUGE = 25
"""How many columns the gauge has to each side of the middle. Its ends are 50% off."""


def page(tempo: Tempo, room: Size, progress: float = 1.0) -> Page:
    size = Size(room.width, room.height + 1)
    mood, card, whose = Mood.CALM, None, ""
    words: list[Part]
    if tempo.phase is Phase.FEEDBACK:
        latest = tempo.rounds[-1]
        picture = _table(size, latest.top, latest.card, "your card", _mood_after(latest))
        words = _feedback(latest)
    else:
        if tempo.phase is Phase.ROUND:
            card, whose = tempo.card, "your card"
            words = ["", line(("Your card.", f"bold {GOOD}"), " Press Space when it is time.")]
        elif tempo.phase is Phase.DEMONSTRATION:
            mood, card, whose = Mood.FOCUSED, tempo.card, f"{PARTNER}'s card"
            words = ["", line((f"Watch {PARTNER}", BOLD), ", and feel how long each gap takes.")]
        elif tempo.demonstrating:
            words = ["", (f"{PARTNER} will show the pace.", BOLD)]
        else:
            words = ["", ("Your turn. Get ready.", BOLD)]
        picture = _table(size, tempo.top, card, whose, mood)
    picture.say(*words)
    picture.streak(streak(tempo.rounds), progress)
    number = tempo.done
    if tempo.phase is not Phase.FEEDBACK:
        number = min(tempo.done + 1, tempo.length)
    return Page("TEMPO", picture.lines(), f"beside {PARTNER}", f"{number} of {tempo.length}")


def streak(rounds: Sequence[Round]) -> int:
    """Return how many of the latest rounds in a row were on time, ignoring interrupted rounds."""
    counted = [round_ for round_ in reversed(rounds) if round_.outcome != "void"]
    return len(list(takewhile(lambda round_: not round_.missed, counted)))


def played(round_: Round, room: Size) -> Lines:
    """Return the picture of a finished round for the review."""
    picture = _table(room, round_.top, round_.card, "your card", _mood_after(round_))
    picture.say(*_feedback(round_))
    return picture.lines()


def _mood_after(round_: Round) -> Mood:
    if round_.outcome == "void":
        return Mood.CALM
    return Mood.WORRIED if round_.missed else Mood.HAPPY


def _feedback(round_: Round) -> list[Part]:
    times = f"A gap of {round_.card - round_.top} takes {PARTNER} {round_.ideal_ms / 1000:.1f} s."
    waited = f"You waited {round_.wait_ms / 1000:.1f} s."
    return ["", verdict(round_), _gauge(round_), faint(f"{times} {waited}")]


def verdict(round_: Round) -> Text:
    """Return the line that says how early or late a round's card was played."""
    if round_.outcome != "played":
        return faint("Interrupted") if round_.outcome == "void" else line(("✗ Never played", BAD))
    mark, style = ("✗", BAD) if round_.missed else ("✓", GOOD)
    off_s = abs(round_.wait_ms - round_.ideal_ms) / 1000
    way = "late" if round_.error > 0 else "early"
    text = f"{off_s:.2f} s {way} ({abs(round_.error):.0%})"
    if off_s < 0.005:
        text = "Dead on"
    elif round_.card - round_.top == 1 and round_.error < 0:
        text = "At once: it followed the pile"
    return line((f"{mark} {text}", f"bold {style}"))


def _table(size: Size, top: int, card: int | None, whose: str, mood: Mood) -> TablePicture:
    """Return a picture of the pile and, beside it, the held card if there is one."""
    picture = TablePicture(size, piles=2, foot_rows=4)
    picture.seat(1, PARTNER, mood=mood)
    picture.pile(number_card(top, None, picture.scale), faint("the pile"))
    if card:
        picture.pile(number_card(card, None, picture.scale), (whose, BOLD), pile=1)
    else:
        picture.empty_pile(pile=1)
    return picture


def _gauge(round_: Round) -> Text:
    cells: list[Part] = [("─", FAINT)] * (2 * GAUGE + 1)
    cells[GAUGE] = ("┼", FAINT)
    offset = max(-GAUGE, min(round(round_.error * 2 * GAUGE), GAUGE))
    cells[GAUGE + offset] = ("●", BAD if round_.missed else GOOD)
    return line(faint("early "), *cells, faint(" late "))


TEMPO = (
    "Bolt plays a few cards, so that you can feel the pace. Then you see the "
    "pile and one card of your own. Play it when Bolt would have. You are told at once how "
    "early or late you were."
)


def tempo_rules() -> list[Chapter]:
    steps = labeled("Pace", "A gap twice as wide takes about twice as long. Feel it; do not count.")
    steps += labeled(
        "Score", f"Your typical error, as a share of the right wait. On time is {on_time.RULE}."
    )
    return [("How to play", [*wrap(TEMPO), BLANK, *mind_example(), BLANK, *steps])]
