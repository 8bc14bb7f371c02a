"""The options that each game offers on screen."""

from collections.abc import Mapping

from trainer.games.mindjob.cards import Deck
from trainer.games.mindjob.rules_in_play import offered
from trainer.games.mindjob.settings import HARD_BY_DESIGN
from trainer.games.mindjob.skills import SKILLS
from trainer.play.options import Checklist, Choice, Option, Value, simple
from trainer.screens.answers import Kit


def for_cards(decks: Mapping[str, Deck]) -> list[Option]:
    items = {
        name: (name, deck.title + ": it has real swear words" * deck.explicit)
        for name, deck in decks.items()
    }
    palettes = {"standard": "Six colors.", "colorblind": "Red, yellow, blue and white."}
    layouts = {"initials": "r o y g b p, and s", "home-row": "a s d f j k, and l"}
    return [
        Checklist("Decks", "decks", items, may_be_empty=False),
        simple("Palette", "palette", palettes),
        simple("Keys", "keys", layouts),
    ]


def rules(kit: Kit, *, for_drill: bool) -> Checklist:
    ids = offered(for_drill=for_drill)
    items = {rule: (kit.rule_title(rule), kit.rule_summary(rule)) for rule in ids}
    return Checklist("Optional rules", "rules", items)


def for_drill() -> list[Option]:
    lengths = [Value(f"{n} cards", {"cards": n, "seconds": None}) for n in (12, 24, 48, 96)]
    lengths += [Value(f"{n} seconds", {"cards": None, "seconds": n}) for n in (30, 60, 120)]
    deadlines = [
        *(
            Value(f"{ms / 1000:g} s", {"adaptive": False, "deadline_ms": ms})
            for ms in (1000, 1500, 2500, 4000)
        ),
        Value("adaptive", {"adaptive": True}, "It keeps you near 85% right."),
    ]
    answers = {"keys": "One key for each answer.", "typed": "Type the word: closer to saying it."}
    focus = [
        Value("off", {"focus": ()}),
        Value("weak spots", {"focus": HARD_BY_DESIGN}, "Practice: it sets no record."),
    ]
    return [
        Choice("Length", lengths),
        Choice("Deadline", deadlines),
        simple("Answer", "answer", answers),
        Choice("Focus", focus),
    ]


def for_table() -> list[Option]:
    skills = {
        name: f"{skill.limit_ms / 1000:g} s to answer a card." for name, skill in SKILLS.items()
    }
    return [simple("Players", "players", range(2, 9)), simple("Opponents", "skill", skills)]
