"""What `trainer decks` and `trainer doctor` print about decks and colors."""

from collections.abc import Mapping

from trainer.games.mindjob.cards import Deck
from trainer.games.mindjob.colors import PALETTES
from trainer.screens import look
from trainer.screens.answers import Kit
from trainer.screens.cards import swatch, word_card
from trainer.screens.examples import examples
from trainer.screens.look import BAD, BLANK, BOLD, Lines, Part, faint, line


def listing(decks: Mapping[str, Deck | None]) -> Lines:
    rows: list[list[Part]] = []
    for name, deck in decks.items():
        if deck is None:
            rows.append(
                [(name, BOLD), ("has a fault", BAD), "", faint("see 'trainer decks check'")]
            )
        else:
            words = look.count(len(deck.words), "word")
            rows.append([(name, BOLD), deck.title[:40], words, faint("explicit" * deck.explicit)])
    return look.grid(rows, "<<><")


def samples(kit: Kit) -> Lines:
    [deck] = kit.decks
    lines = look.heading(deck.name, deck.title)
    for example, _ in examples(kit):
        answer = line(f"{example.rule}. For {example.card.word}, say ", (example.spoken, BOLD), ".")
        lines += [*word_card(example.card, kit.palette, kit.width, 9), answer, BLANK]
    for title, roles in (("Colors", ("color",)), ("Swear words", ("swear",))):
        words = [word.text for word in deck.words if word.role in roles]
        lines += look.wrapped(f"{title}: {', '.join(words) or 'only those with a role'}")
    special = [
        f"{word.role} {word.text}" for word in deck.words if word.role not in ("color", "swear")
    ]
    return lines + look.wrapped(f"Roles: {', '.join(special)}")


def palettes() -> list[tuple[str, Part]]:
    return [
        (name, look.joined((swatch(color, color, name) for color in colors), " "))
        for name, colors in PALETTES.items()
    ]
