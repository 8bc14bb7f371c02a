"""The MINDJOB lesson: untimed cards that add one rule at a time, and teach the keys."""

from trainer.mindjob.cards import SWEAR, Card, answer_to
from trainer.play.scene import Prompt
from trainer.play.stage import Stage
from trainer.screens import look
from trainer.screens.answers import Kit, reason
from trainer.screens.look import BAD, BOLD, GOOD, KEY, Page, Part, line
from trainer.screens.rules import examples
from trainer.seats import subject


def teach(stage: Stage, kit: Kit, *, slapping: bool) -> None:
    """Each rule comes twice: first with its key pointed out, then without."""
    steps = []
    for (rule, first), (_, second) in zip(examples(kit), examples(kit, variant=1), strict=True):
        answer = line(
            f"Here that is {_spoken(kit, first)}, so press ", (_key(kit, first), KEY), "."
        )
        steps.append((first, f"{rule}.", answer, _key(kit, first)))
        steps.append((second, f"{rule}.", line("Now one on your own."), _key(kit, second)))
    if slapping:
        card = steps[2][0]
        wrong = line(f"{subject(1)} says {card.word}, which is wrong. Press ", ("Space", KEY), ".")
        steps.append((card, "On the others' turns, slap their mistakes.", wrong, "space"))
    praise: Part = ""
    for at, (card, rule, hint, right) in enumerate(steps, 1):
        while True:
            page = _page(kit, card, f"{at} of {len(steps)}", praise, rule, hint)
            key = stage.ask(Prompt(page.copy, ("escape", right, *kit.keys.values())))
            if key == "escape":
                return
            if key == right:
                break
            why = (
                "Slap it" if right == "space" else look.capital(reason(card, answer_to(card).rule))
            )
            praise, hint = "", line(("✗ Not quite. ", BAD), f"{why}: press ", (right, KEY), ".")
        praise = ("✓ Right!", GOOD)


def _key(kit: Kit, card: Card) -> str:
    right = answer_to(card)
    return kit.keys[SWEAR if right.rule == "word" else right.expected]


def _spoken(kit: Kit, card: Card) -> str:
    return kit.spoken(card, answer_to(card).expected)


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
