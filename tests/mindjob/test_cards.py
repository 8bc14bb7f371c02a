"""How MINDJOB cards are drawn."""

import re

import pytest

from tests.rigs import made, virtual
from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import word_card
from trainer.mindjob.decks.files import built_in, load_all
from trainer.mindjob.keys import LAYOUTS
from trainer.ui.letters import big


def card_set(*decks, palette="standard"):
    return CardSet.of(load_all(decks), palette, LAYOUTS["initials"])


@pytest.mark.parametrize("deck", list(built_in()))
def test_every_word_is_drawn_whole_in_big_letters_on_one_size_of_card(deck):
    cards = card_set(deck)
    for word in cards.decks[0].words:
        rows = big(word.text, cards.width - 4)
        step = len(rows[0]) // len(word.text)
        inked = [
            any(row[at : at + step].strip() for row in rows) for at in range(0, len(rows[0]), step)
        ]
        assert inked == [letter != " " for letter in word.text]
    drawn = [
        word_card(trial, "standard", cards.width, 9) for trial in made.drill(decks=(deck,)).trials
    ]
    assert {(len(card), line.cell_len) for card in drawn for line in card} == {(9, cards.width)}


def test_an_accent_is_drawn_and_a_word_the_font_lacks_is_written_out():
    assert big("GRÜN", 52) != big("GRUN", 52)
    assert "💩" in big("💩", 52)
    assert max(map(len, big("くそ" * 3, 52))) <= 52


def test_under_reverse_the_ready_screen_gives_the_reversed_answer(home):
    text = virtual.play(home, lambda _: iter([1]), "drill --rule reverse").text
    assert re.search(r"(?s)DARN .* DARN .*→ DARN +→ PURPLE .*Black swear", text)
