"""How to play each game, with example cards. Each chapter fits one page."""

from trainer.activities import ACTIVITIES
from trainer.activities.mind.rules import mind_rules, tempo_rules
from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.rules import mindjob_rules
from trainer.games.mindjob.optional import RULES
from trainer.ui import layout
from trainer.ui.text import BLANK, Lines


def in_print(kind: str, card_set: CardSet) -> Lines:
    """Every chapter about a game, one after another."""
    if kind in ("mind", "tempo"):
        title, chapters = (
            ACTIVITIES[kind].title.upper(),
            mind_rules() if kind == "mind" else tempo_rules(),
        )
    else:
        title, chapters = "MINDJOB", mindjob_rules(card_set, RULES, table=True)
    return [row for name, body in chapters for row in (*layout.heading(title, name), *body, BLANK)]
