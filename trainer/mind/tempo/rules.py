"""How to play the tempo drill."""

from trainer.mind.cards import mind_example
from trainer.mind.rules import on_time
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK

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
