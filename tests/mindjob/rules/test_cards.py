from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import pytest

from tests.rigs import made
from trainer.mindjob.decks.files import built_in, load_all
from trainer.mindjob.rules.cards import PALETTES, Card, answer_to, is_dealt
from trainer.mindjob.rules.dealing import CardPrinter
from trainer.mindjob.rules.rules_in_play import RulesInPlay


def card(word, ink, background, role="color"):
    return Card(word=word, ink=ink, background=background, role=role)


@pytest.mark.rule("J1", "J2", "J3", "J4", "J29")
@pytest.mark.parametrize(
    ("printed", "answer", "reversed_answer"),
    [
        (card("ORANGE", "black", "green"), "green", "green"),
        (card("YELLOW", "red", "blue"), "red", "red"),
        (card("SHIT", "black", "blue", "swear"), "shit", "blue"),
        (card("SHIT", "red", "blue", "swear"), "shit", "shit"),
        (card("FUCK", "black", "orange", "f-bomb"), "orange", "orange"),
        (card("FUCK", "green", "orange", "f-bomb"), "green", "green"),
    ],
)
def test_the_three_rules_and_the_exception(printed, answer, reversed_answer):
    assert answer_to(printed).expected == answer
    assert RulesInPlay(["reverse"]).answer_to(printed).expected == reversed_answer


@pytest.mark.rule("J5", "J6", "J7")
@pytest.mark.parametrize("deck", list(built_in()))
@pytest.mark.parametrize(
    ("palette", "colors"),
    [("standard", "red orange yellow green blue purple"), ("colorblind", "red yellow blue white")],
)
def test_every_deck_deals_sound_cards_in_every_palette(deck, palette, colors):
    table = CardPrinter(load_all([deck]), palette, Random(0)).table_deck(doubled=True)
    cards = [*table, *made.drill(decks=(deck,), palette=palette).trials]
    assert {each.background for each in cards} == set(colors.split())
    assert {each.role for each in table} == {
        "color",
        "swear",
        "f-bomb",
        "pointing",
        "swords",
        "clam",
    }
    for each in cards:
        assert len({each.word_color, each.ink, each.background}) == 3
        assert each.word_color in (None, *colors.split())
        assert is_dealt(each.ink, each.background, palette)
    assert not is_dealt("purple", "blue", "standard")


@pytest.mark.parametrize("palette", list(PALETTES))
@pytest.mark.parametrize("extra", [{}, {"rules": ("reverse",)}, {"focus": ("word", "ink")}])
@pytest.mark.parametrize("seed", range(4))
def test_no_key_comes_twice_running_and_at_most_a_quarter_are_words(seed, palette, extra):
    trials = made.drill(seed, palette=palette, cards=100, **extra).trials
    keys = ["s" if trial.rule == "word" else trial.expected for trial in trials]
    assert all(first != second for first, second in pairwise(keys))
    assert all(keys[:cards].count("s") <= cards / 4 for cards in range(101))


@pytest.mark.parametrize("seed", range(5))
def test_a_drill_is_balanced_over_rules_colors_and_switches(seed):
    trials = made.drill(seed).trials
    rules = Counter(trial.rule for trial in trials)
    colors = Counter(trial.expected for trial in trials if trial.rule != "word")
    pairs = [(a.rule, b.rule) for a, b in pairwise(trials) if "word" not in (a.rule, b.rule)]
    assert abs(rules["ink"] - rules["background"]) <= 3
    assert len(colors) == 6
    assert max(colors.values()) - min(colors.values()) <= 3
    assert 0.4 <= sum(a != b for a, b in pairs) / len(pairs) <= 0.6


@pytest.mark.parametrize("cards", [48, 480])
def test_each_words_answers_are_spread_over_the_colors_open_to_it(cards):
    answers = defaultdict(Counter)
    for trial in made.drill(cards=cards).trials:
        if trial.rule != "word":
            answers[trial.word_color][trial.expected] += 1
    for own_color, counts in answers.items():
        spread = [counts[color] for color in PALETTES["standard"] if color != own_color]
        assert max(spread) - min(spread) <= 2


def test_two_decks_mix_their_languages():
    assert {trial.deck for trial in made.drill(decks=("de", "fr")).trials} == {"de", "fr"}


def test_focus_leans_on_a_kind_of_card():
    def f_bombs(**settings):
        return sum(trial.role == "f-bomb" for trial in made.drill(cards=200, **settings).trials)

    assert f_bombs(focus=("f-bomb",)) > 1.5 * f_bombs()


def colored_cards(game):
    """Thousands of standard cards whose answer is their ink."""
    if game == "drill":
        cards = [trial for seed in range(10) for trial in made.drill(seed, cards=500).trials]
    else:
        printer = CardPrinter(load_all(["clean"]), "standard", Random(0))
        cards = [each for _ in range(400) for each in printer.table_deck(doubled=False)]
    return [each for each in cards if answer_to(each).rule == "ink"]


def best_guess(cards, clue):
    """The share of inks that a player gets right who knows the commonest ink for each clue."""
    inks = defaultdict(Counter)
    for each in cards:
        inks[clue(each)][each.ink] += 1
    return sum(max(counts.values()) for counts in inks.values()) / len(cards)


@pytest.mark.parametrize("game", ["drill", "table"])
def test_neither_the_background_nor_the_word_gives_the_ink_away(game):
    cards = colored_cards(game)
    # Chance is one in three inks on a background, and one in five for a word.
    assert best_guess(cards, lambda each: each.background) < 0.37
    assert best_guess(cards, lambda each: each.word) < 0.24
    assert best_guess(cards, lambda each: (each.word, each.background)) < 0.5
