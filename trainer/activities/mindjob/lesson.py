"""The MINDJOB lesson: untimed cards that add one rule at a time, and teach the keys."""

from collections.abc import Iterable

from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.examples import Example, examples
from trainer.games.mindjob.cards import Card
from trainer.play.loop import Loop
from trainer.play.scene import Prompt
from trainer.seats import subject
from trainer.terminal.painter import Page
from trainer.ui import layout
from trainer.ui.layout import centered
from trainer.ui.text import BAD, BLANK, BOLD, GOOD, KEY, Part, faint, line


def teach(loop: Loop, card_set: CardSet, rules: Iterable[str], *, slapping: bool) -> None:
    """Each rule comes twice: first with its key pointed out, then without."""
    steps = []
    for first, second in examples(card_set, rules):
        hint = line(f"Here that is {first.spoken}, so press ", (first.key, KEY), ".")
        steps += [(first, hint), (second, line("Now one on your own."))]
    if slapping:
        card = steps[2][0].card
        hint = line(f"{subject(1)} says {card.word}, which is wrong. Press ", ("Space", KEY), ".")
        steps.append(
            (Example("On the others' turns, slap their mistakes", card, "", "space"), hint)
        )
    praise: Part = ""
    for at, (example, hint) in enumerate(steps, 1):
        while True:
            page = _page(
                card_set, example.card, f"{at} of {len(steps)}", praise, f"{example.rule}.", hint
            )
            key = loop.ask(Prompt(page.copy, ("escape", example.key, *card_set.keys.values())))
            if key == "escape":
                return
            if key == example.key:
                break
            praise = ("✗ Not quite. Try again.", BAD)
            if example.spoken:
                hint = line(f"The answer is {example.spoken}: press ", (example.key, KEY), ".")
        praise = ("✓ Right!", GOOD)


def _page(card_set: CardSet, card: Card, place: str, praise: Part, rule: str, hint: Part) -> Page:
    body = [
        centered(praise),
        centered((rule, BOLD)),
        *card_set.draw(card, 13),
        BLANK,
        centered(hint),
    ]
    head = layout.heading("LESSON", faint("take your time: nothing is timed"), place)
    return layout.frame(head, body, card_set.key_row(), layout.keys(("Esc", "leave the lesson")))
