"""The legend names each answer key in the words of the deck, and that key gives that answer."""

import re

import pytest

from tests.rigs import made, virtual
from trainer.mindjob.answers import CardSet
from trainer.mindjob.decks.files import built_in, load, load_all
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.rules.cards import PALETTES
from trainer.terminal.size import WIDTH


def legend_of(names, palette="standard", layout="initials"):
    row = CardSet.of(load_all(names), palette, LAYOUTS[layout]).key_row()
    assert row.cell_len <= WIDTH
    return " ".join(row.plain.split())


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("name", built_in())
def test_each_key_stands_beside_the_decks_own_word(name, palette, layout):
    shown = legend_of([name], palette, layout).upper().replace("]", "")
    for word in load(name).words:
        if word.color in PALETTES[palette]:
            assert f"{LAYOUTS[layout][word.color].upper()} {word.text} " in shown


@pytest.mark.parametrize("kind", ["drill --rule reverse", "stroop", "mindjob --rule reverse"])
@pytest.mark.parametrize("keys", [[], ["l"], ["enter"]], ids=["ready", "lesson", "play"])
def test_every_screen_with_answer_keys_has_the_decks_words(home, kind, keys):
    text = virtual.play(home, lambda _: iter([*keys, 1]), f"{kind} --deck de").text
    assert re.search(r"y +GELB +g +GRÜN", text)
    assert "yellow" not in text


def test_the_key_that_the_legend_gives_for_a_word_is_scored_as_that_word(home):
    def script(terminal):
        yield "enter"
        for trial in made.drill(1, decks=("de",), cards=12).trials:
            shown = terminal.cards
            while terminal.cards == shown:
                yield 10
            words = {word.color: word.text for word in load("de").words}
            yield re.search(rf"(\w) +{words.get(trial.expected, 'swear')}\b", terminal.text)[1]
        yield from virtual.until(terminal, "RESULTS")

    assert "100% right" in virtual.play(home, script, "drill --deck de --cards 12 --seed 1").text


def test_a_mix_has_every_language_if_they_fit_and_else_the_one_that_the_keys_do_not_spell():
    assert "y yellow/GELB" in legend_of(["clean", "de"], "colorblind")
    assert "y GELB g GRÜN" in legend_of(["clean", "de"])
    assert "y yellow g green" in legend_of(["en-gb", "en-us"])


@pytest.mark.parametrize(
    ("pattern", "start"), [("{}ISH TINTED", "r REDIS"), ("VERY DARK {}", "r …")]
)
def test_long_words_are_shortened_so_that_they_still_differ(tmp_path, pattern, start):
    colors = PALETTES["standard"]
    lines = [f'{color} = "{pattern.format(color.upper())}"' for color in colors]
    (deck := tmp_path / "long.toml").write_text("\n".join(['base = "clean"', "[colors]", *lines]))
    shown = legend_of([str(deck)])
    assert shown.startswith(start)
    assert re.findall(r"\b([roygbps]) ", shown) == list("roygbps")
