"""How to play each game, with example cards. Each chapter fits one page."""

from collections.abc import Iterable

from trainer.activities.mind.rules import mind_rules, tempo_rules
from trainer.games.mindjob.optional import RULES
from trainer.screens.answers import Kit
from trainer.screens.cards import word_card
from trainer.screens.examples import examples
from trainer.ui import layout
from trainer.ui.layout import Chapter, term
from trainer.ui.text import BLANK, BOLD, GOLD, Lines, faint, line

TABLE = (
    "Flip and answer on your turn. On the others' turns, slap a wrong answer or a stall: you give "
    "2 cards away, and whoever erred takes the pile. The first empty hand wins."
)


def mindjob(kit: Kit, rules: Iterable[str], *, table: bool) -> list[Chapter]:
    chapters = []
    cards = [first for first, _ in examples(kit)]
    for title, pair in (("The color rules", cards[:2]), ("Swear words", cards[2:])):
        blocks = [
            [
                line((each.rule, BOLD)),
                *word_card(each.card, kit.palette, 38, 9),
                layout.centered("say ", (each.spoken, BOLD), width=38),
            ]
            for each in pair
        ]
        chapters.append((title, [BLANK, *layout.beside(*blocks)]))
    if table:
        chapters.append(("At the table", _table()))
    chosen = [row for rule in RULES if rule in rules for row in _optional(rule, kit)]
    chapters += [("Optional rules", chosen[at : at + 16]) for at in range(0, len(chosen), 16)]
    return chapters


def in_print(kind: str, kit: Kit) -> Lines:
    """Every chapter about a game, one after another."""
    if kind in ("mind", "tempo"):
        title, chapters = (
            layout.TITLES[kind].upper(),
            mind_rules() if kind == "mind" else tempo_rules(),
        )
    else:
        title, chapters = "MINDJOB", mindjob(kit, RULES, table=True)
    return [row for name, body in chapters for row in (*layout.heading(title, name), *body, BLANK)]


def _optional(rule: str, kit: Kit) -> Lines:
    title = line((kit.rule_title(rule), GOLD), faint(f"  --rule {rule}"))
    return [title, line(f"  {kit.rule_summary(rule)}")]


def _table() -> Lines:
    return [
        *term(
            "Your turn",
            "Flip your top card and answer it before the limit. A right answer stays on the pile.",
        ),
        *term(
            "Slapping",
            "On the others' turns, slap a wrong answer or a stall. The first slap gives 2 "
            "cards to any seat. Whoever erred takes the pile, and flips next.",
        ),
        *term(
            "Judge",
            "Slap a right answer, or too soon, and you cannot slap the next card; more "
            "cards, if most of your slaps are false. A "
            "mistake that nobody slaps stands.",
        ),
        *term("Winning", "The first empty hand wins. A last card has to outlast the slaps."),
        *term("No end?", "Sudden Death can be switched on from the pause menu."),
    ]
