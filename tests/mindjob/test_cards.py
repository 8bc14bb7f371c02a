"""How MINDJOB cards are drawn."""

import re

import pytest

from tests.rigs import made, virtual
from tests.rigs.staged import card
from trainer.cast.characters import Mood
from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import card_lines
from trainer.mindjob.decks.files import built_in, load_all
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.tabletop.still import hosts, still_table
from trainer.ui.layout import widest
from trainer.ui.letters import big
from trainer.ui.page import ROOM
from trainer.ui.text import line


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
        card_lines(trial, "standard", cards.width) for trial in made.drill(decks=(deck,)).trials
    ]
    assert {(len(card), widest(card)) for card in drawn} == {(9, cards.width + 2)}


def test_an_accent_is_drawn_and_a_word_the_font_lacks_is_written_out():
    assert big("GRÜN", 52) != big("GRUN", 52)
    assert "💩" in big("💩", 52)
    assert max(map(len, big("くそ" * 3, 52))) <= 52


def test_under_reverse_the_ready_screen_gives_the_reversed_answer(home):
    text = virtual.play(home, lambda _: iter([1]), "drill --rule reverse").text
    assert re.search(r"(?s)DARN .* DARN .*→ DARN +→ PURPLE .*Black swear", text)


@pytest.mark.parametrize("size", [(80, 23), (140, 45)])
def test_the_examples_before_a_first_game_each_have_an_answer_and_its_reason(home, size):
    text = virtual.play(home, lambda _: iter([1]), "mindjob --stage 1", size).text
    answers = "→ +y +YELLOW +→ +r +RED +→ +s +DARN"
    assert re.search(rf"{answers}\s+Black ink:.*Colored ink:.*Swear word:", text)
    assert re.search("ink: background.*ink: ink.*word: itself", text)


@pytest.mark.parametrize(
    ("rows_of_text", "has_hosts", "has_card"),
    [(4, True, True), (9, False, True), (19, False, False)],
)
def test_a_long_text_under_a_card_takes_the_place_of_the_hosts_and_then_of_the_card(
    rows_of_text, has_hosts, has_card
):
    text = [line(f"row {number}.") for number in range(rows_of_text)]
    lines = still_table(ROOM, card_set("clean"), card(), hosts(Mood.CALM), text)
    shown = "\n".join(row.plain for row in lines)
    assert len(lines) == ROOM.height + 1
    assert all(row.plain in shown for row in text)
    assert ("Bolt" in shown, big("COLOR", 52)[3] in shown) == (has_hosts, has_card)
