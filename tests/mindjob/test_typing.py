"""A word counts however its speakers usually type it."""

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.mindjob.decks.files import load
from trainer.mindjob.rules.spelling import Vocabulary


def deck(home, text):
    (home / "own.toml").write_text(f'base = "clean"\n{text}', encoding="utf-8")
    return str(home / "own.toml")


@pytest.mark.parametrize(
    ("word", "ways"),
    [
        ("GRÜN", "grün grun gruen GRUEN gru\u0308n"),
        ("KIRMIZI", "kırmızı kirmizi"),
        ("YEŞİL", "yeşil yesil yeşi\u0307l"),
        ("ŻÓŁTY", "żółty zolty zółty"),
        ("RØD", "rød rod roed"),
        ("BLÅ", "blå bla blaa"),
        ("weiß", "weiß weiss"),
        ("ЗЕЛЁНЫЙ", "зелёный зеленый"),
        ("κόκκινος", "κόκκινος κοκκινος"),
        ("xanh lá", "xanhla xanhlá"),
        ("あかいろ", "あかいろ akairo"),
        ("CACA D'OIE", "cacad'oie cacadoie cacad’oie"),
    ],
)
def test_the_usual_ways_to_type_a_word(home, word, ways):
    words = Vocabulary([load(deck(home, f'colors.green = "{word}"'))])
    assert {words.answer(way, "red") for way in ways.split()} == {"green"}


@pytest.mark.parametrize(
    ("one", "other"), [("año", "ano"), ("мой", "мои"), ("đồ", "đỏ"), ("sık", "sik")]
)
@pytest.mark.parametrize("text", ['swears = ["{}", "{}"]', 'swears = ["{}"]\ncolors.red = "{}"'])
def test_words_that_differ_in_an_accent_are_two_words(home, text, one, other):
    words = Vocabulary([load(deck(home, text.format(one, other)))])
    assert len({None, words.answer(one, ""), words.answer(other, "")}) == 3


def test_where_two_words_collide_the_accent_has_to_be_typed(home):
    words = Vocabulary([load(deck(home, 'swears = ["đồ"]\ncolors.red = "đỏ"'))])
    assert [words.answer(typed, "red") for typed in ("do", "đo", "đỏ")] == [None, None, "red"]


def test_a_turkish_word_is_printed_in_turkish_capitals(home):
    own = load(deck(home, 'colors = { red = "kırmızı", green = "yeşil" }'))
    assert {"KIRMIZI", "YEŞİL"} < {word.text for word in own.words}


def test_what_was_typed_when_time_ran_out_is_kept_and_shown(home):
    def script(terminal):
        assert "green is GRÜN" in terminal.text
        yield "enter"
        yield from virtual.until(terminal, "› _")
        yield from ((300, letter) for letter in "green")
        yield from virtual.until(terminal, "Too slow, with GREEN typed. The answer is GRÜN.")

    virtual.play(home, script, "drill --deck de --answer typed --seed 2 --cards 1")
    assert [(t["outcome"], t["answer"]) for t in saved(home)[0]["trials"]] == [("timeout", "green")]


def test_a_word_sent_whole_by_an_input_method_is_right(drill, home):
    own = deck(home, 'colors = { red = "あかいろ", green = "みどりいろ" }')
    assert made.drill(2, decks=(own,)).trials[0].expected == "green"
    window = drill(1, "--answer", "typed", "--seed", 2, "--deck", own)
    window.see("› _")
    window.idle(0.35)
    window.send("みどりいろ")
    window.see("100% right")


@pytest.mark.parametrize("eraser", ["clear", "backspace"])
def test_a_stray_key_that_is_rubbed_out_does_not_make_the_answer_too_soon(home, eraser):
    first = made.drill(1, cards=1, answer="typed").trials[0]

    def script(terminal):
        yield "enter"
        while not terminal.cards:
            yield 1
        yield from ((50, "x"), (200, eraser), *((100, letter) for letter in first.expected), 1)

    virtual.play(home, script, "drill --answer typed --cards 1 --seed 1")
    [trial] = saved(home)[0]["trials"]
    assert (trial["outcome"], trial["first_key_ms"] > 300) == ("correct", True)
