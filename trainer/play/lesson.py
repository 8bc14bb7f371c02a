"""The MINDJOB lesson: untimed cards that add one rule at a time, and teach the keys."""

from collections.abc import Iterable

from trainer.games.mindjob.cards import Card
from trainer.play.scene import Prompt
from trainer.play.stage import Stage
from trainer.screens import look
from trainer.screens.answers import Kit
from trainer.screens.examples import Example, examples
from trainer.screens.look import BAD, BOLD, GOOD, KEY, Part, line
from trainer.seats import subject
from trainer.terminal.painter import Page


def teach(stage: Stage, kit: Kit, rules: Iterable[str], *, slapping: bool) -> None:
    """Each rule comes twice: first with its key pointed out, then without."""
    steps = []
    for first, second in examples(kit, rules):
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
                kit, example.card, f"{at} of {len(steps)}", praise, f"{example.rule}.", hint
            )
            key = stage.ask(Prompt(page.copy, ("escape", example.key, *kit.keys.values())))
            if key == "escape":
                return
            if key == example.key:
                break
            praise = ("✗ Not quite. Try again.", BAD)
            if example.spoken:
                hint = line(f"The answer is {example.spoken}: press ", (example.key, KEY), ".")
        praise = ("✓ Right!", GOOD)


def _page(kit: Kit, card: Card, place: str, praise: Part, rule: str, hint: Part) -> Page:
    body = [
        look.centered(praise),
        look.centered((rule, BOLD)),
        *kit.draw(card, 13),
        look.BLANK,
        look.centered(hint),
    ]
    head = look.heading("LESSON", look.faint("take your time: nothing is timed"), place)
    return look.frame(head, body, kit.key_row(), look.keys(("Esc", "leave the lesson")))
