"""What `trainer decks` and `trainer doctor` print about decks and colors."""

from collections.abc import Mapping

from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import card_lines, swatch
from trainer.mindjob.examples import examples
from trainer.mindjob.rules.cards import PALETTES, Deck
from trainer.ui.layout import grid, wrap
from trainer.ui.page import heading
from trainer.ui.text import BAD, BLANK, BOLD, Lines, Part, cut_name, faint, joined, line
from trainer.ui.words import count_of


def listing(decks: Mapping[str, Deck | None]) -> Lines:
    rows: list[list[Part]] = []
    for name, deck in decks.items():
        if deck is None:
            advice = faint("see 'trainer decks check'")
            rows.append([(name, BOLD), ("has a fault", BAD), "", advice])
        else:
            words = count_of(len(deck.words), "word")
            warning = faint("explicit" if deck.explicit else "")
            rows.append([(name, BOLD), cut_name(deck.title, 40), words, warning])
    return grid(rows, "<<><")


def samples(card_set: CardSet) -> Lines:
    """Return example cards and the word lists of the one deck in `card_set`."""
    [deck] = card_set.decks
    lines = heading(deck.name, deck.title)
    for example, _ in examples(card_set):
        answer = line(f"{example.rule}. For {example.card.word}, say ", (example.spoken, BOLD), ".")
        lines += [*card_lines(example.card, card_set.palette, card_set.width), answer, BLANK]
    for title, role in (("Colors", "color"), ("Swear words", "swear")):
        words = [word.text for word in deck.words if word.role == role]
        lines += wrap(f"{title}: {', '.join(words) or 'only those with a role'}")
    special = [
        f"{word.role} {word.text}" for word in deck.words if word.role not in ("color", "swear")
    ]
    return lines + wrap(f"Roles: {', '.join(special)}")


def palettes() -> list[tuple[str, Part]]:
    return [
        (name, joined((swatch(color, color, name) for color in colors), " "))
        for name, colors in PALETTES.items()
    ]
