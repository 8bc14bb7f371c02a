"""Every card can be read, and its ink and its background each have one clear name."""

from itertools import combinations, product
from math import dist

import pytest
from rich.color import Color
from rich.style import Style

from tests.rigs.vision import VISIONS, chroma, hue, lightness, oklab, seen
from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import card_lines, chip, swatch
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.examples import examples
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.rules.cards import BLACK, COLORS, PALETTES, Card, is_dealt
from trainer.mindjob.rules.stroop import INKS

TYPICAL_COLORS = {
    "red": "#ff0000",
    "orange": "#ff8c00",
    "yellow": "#ffff00",
    "green": "#00ff00",
    "blue": "#0000ff",
    "purple": "#9400d3",
}
HUES = {name: hue(seen(Color.parse(code))) for name, code in TYPICAL_COLORS.items()}
ONLY_IN_OLD_SESSIONS = [
    ("red", "blue"),
    ("orange", "green"),
    ("yellow", "green"),
    ("green", "orange"),
    ("green", "yellow"),
    ("blue", "yellow"),
]


def dealt_pairs(palette):
    pairs = product([*PALETTES[palette], BLACK], PALETTES[palette])
    return [(ink, background) for ink, background in pairs if is_dealt(ink, background, palette)]


def shown_pairs(palette):
    """The pairs of MINDJOB, of the Stroop test, and of sessions that earlier releases saved."""
    pairs = dealt_pairs(palette) + [(ink, BLACK) for ink in INKS[palette]]
    if palette == "standard":
        pairs += ONLY_IN_OLD_SESSIONS
    return pairs


EVERY_CARD = [(*pair, palette) for palette in PALETTES for pair in shown_pairs(palette)]


def drawn(ink, background, palette):
    """The colors of a big card's letters and of what lies behind them."""
    row = card_lines(Card(word="X", ink=ink, background=background), palette, 56)[4]
    [letters] = [span for span in row.spans if "█" in row.plain[span.start : span.end]]
    style = Style.parse(letters.style)
    return style.color, style.bgcolor


def clear_name(color):
    """The name of a color, or None if it is dull, dark, or a quarter of the way to another hue."""
    rgb = seen(color)
    if chroma(rgb) < 0.01:
        return {0: "black", 100: "white"}.get(round(lightness(rgb)))
    if chroma(rgb) < 0.13 or lightness(rgb) < 25:
        return None
    turns = {name: (angle - hue(rgb) + 180) % 360 - 180 for name, angle in HUES.items()}
    nearest = min(turns, key=lambda name: abs(turns[name]))
    to_other_side = min(
        abs(turn) for turn in turns.values() if turn * turns[nearest] <= 0 < abs(turn)
    )
    return nearest if 3 * abs(turns[nearest]) < to_other_side else None


def lightness_apart(colors, vision="typical"):
    first, second = (lightness(seen(color, vision)) for color in colors)
    return abs(first - second)


def test_the_measures_reject_what_players_could_not_name_or_read():
    amber, green, purple, red = map(Color.from_ansi, (214, 34, 92, 160))
    assert clear_name(amber) is None
    assert lightness_apart((purple, green)) < 25
    assert lightness_apart((red, green)) < 25


@pytest.mark.parametrize(("ink", "background", "palette"), EVERY_CARD)
def test_an_ink_and_its_background_each_have_one_clear_name(ink, background, palette):
    assert [clear_name(color) for color in drawn(ink, background, palette)] == [ink, background]


@pytest.mark.parametrize(("ink", "background", "palette"), EVERY_CARD)
def test_an_ink_is_much_lighter_or_darker_than_its_background(ink, background, palette):
    assert lightness_apart(drawn(ink, background, palette)) >= 25


@pytest.mark.parametrize("vision", VISIONS)
def test_the_colorblind_palette_can_be_read_and_told_apart_with_any_vision(vision):
    for ink, background in shown_pairs("colorblind"):
        apart = lightness_apart(drawn(ink, background, "colorblind"), vision)
        assert apart >= 20, (ink, background)
    for first, second in combinations(shown_pairs("colorblind"), 2):
        if first[1] == second[1]:
            inks = [oklab(seen(drawn(*pair, "colorblind")[0], vision)) for pair in (first, second)]
            assert dist(*inks) >= 0.15, (first, second)


@pytest.mark.parametrize("palette", PALETTES)
def test_a_background_has_one_shade_whatever_is_dealt_on_it_and_its_key_has_that_shade(palette):
    for ink, background in dealt_pairs(palette):
        key = Style.parse(swatch("k", background, palette).spans[0].style)
        assert drawn(ink, background, palette)[1] == key.bgcolor
        assert lightness_apart((key.color, key.bgcolor)) >= 40


@pytest.mark.parametrize("palette", PALETTES)
def test_any_card_that_a_session_can_hold_is_drawn_alike_when_big_and_when_small(palette):
    for ink, background in product([*COLORS, BLACK], repeat=2):
        [span] = chip(Card(word="X", ink=ink, background=background), palette).spans
        style = Style.parse(span.style)
        assert (style.color, style.bgcolor) == drawn(ink, background, palette)


@pytest.mark.parametrize("palette", PALETTES)
def test_the_examples_of_the_rules_are_cards_that_are_dealt(palette):
    card_set = CardSet.of(load_all(["clean"]), palette, LAYOUTS["initials"])
    cards = [example.card for pair in examples(card_set) for example in pair]
    assert {(card.ink, card.background) for card in cards} <= set(dealt_pairs(palette))
