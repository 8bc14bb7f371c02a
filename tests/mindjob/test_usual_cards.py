"""Deck, palette, keys and way of answering are chosen once, and follow the player."""

import shutil

import pytest

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.mindjob.decks.choices import CardChoices

KINDS = ("drill", "slap", "stroop", "mindjob")


def choose(terminal, label):
    yield "o"
    yield from virtual.point_at(terminal, f"› {label}")
    yield from ("right", "escape", 1)


def of_each(home, name):
    return [getattr(made.setup(home, kind).settings, name, None) for kind in KINDS]


@pytest.mark.parametrize("kind", KINDS)
def test_a_palette_that_is_chosen_anywhere_holds_everywhere(home, kind):
    virtual.play(home, lambda terminal: choose(terminal, "Palette"), kind)
    assert of_each(home, "palette") == ["colorblind"] * 4
    assert made.setup(home, "slap --palette standard").settings.palette == "standard"


def test_typing_is_kept_for_the_drill_and_leaves_the_others_their_keys(home):
    virtual.play(home, lambda terminal: choose(terminal, "Answer"), "drill")
    assert of_each(home, "answer") == ["typed", None, "keys", "keys"]


def test_a_flag_holds_for_one_run_even_if_something_else_is_chosen_in_it(home):
    def script(terminal):
        yield from choose(terminal, "Keys")
        yield from ("enter", (2000, "a"), 3000)

    virtual.play(home, script, "drill --cards 1 --deck de --palette colorblind")
    assert saved(home)[0]["settings"]["decks"] == ["de"]
    assert CardChoices.read(home) == CardChoices(keys="home-row")
    assert of_each(home, "decks") == [("clean",)] * 4


def test_what_the_config_says_of_the_drill_holds_until_another_is_chosen(home):
    (home / "config.toml").write_text('[drill]\npalette = "Colorblind"\ndeck = "fr"')
    assert (of_each(home, "palette"), of_each(home, "decks")) == (["colorblind"] * 4, [("fr",)] * 4)
    CardChoices.change(home, palette="standard")
    assert made.setup(home, "slap").settings.palette == "standard"


def test_sessions_that_are_copied_without_a_deck_keep_the_rest_and_name_it(home, tmp_path):
    (tmp_path / "away").mkdir()
    (tmp_path / "away" / "ours.toml").write_text('base = "clean"')
    flags = (
        f"--deck {(tmp_path / 'away').as_posix()}/ours.toml --palette colorblind --keys home-row"
    )
    made.keep(home, made.simulated("drill", flags=flags))
    assert of_each(home, "decks") == [("ours",)] * 4
    shutil.rmtree(tmp_path / "away")
    settings = made.setup(home, "drill").settings
    assert (settings.decks, settings.palette, settings.keys) == (
        ("clean",),
        "colorblind",
        "home-row",
    )
    assert "Your deck 'ours' was not found" in virtual.play(home, lambda _: iter([1]), "drill").text


def test_without_the_voice_extra_a_player_who_chose_voice_is_given_keys(home, monkeypatch):
    monkeypatch.setattr("trainer.voice.extra.installed", lambda: False)
    CardChoices.change(home, answer="voice")
    assert "you answer with keys" in virtual.play(home, lambda _: iter([1]), "mindjob").text


def test_missed_cards_come_again_with_the_deadline_and_the_way_of_answering(home):
    session = made.drill(skill=made.SKILLS["novice"], deadline_ms=6000, answer="typed")
    made.keep(home, session)
    for setup in (
        made.setup(home, "drill --mistakes"),
        ACTIVITIES["drill"].starter(made.own_history()).of_mistakes(session),
    ):
        assert (setup.settings.deadline_ms, setup.settings.answer) == (6000, "typed")
    settings = made.setup(home, "drill --mistakes --deadline 900 --answer keys").settings
    assert (settings.deadline_ms, settings.answer) == (900, "keys")
    with pytest.raises(Refusal, match="with that deck have no missed card"):
        made.setup(home, "drill --mistakes --deck de")
    with pytest.raises(Refusal, match="cannot go with --palette"):
        made.setup(home, "drill --mistakes --palette colorblind")


def test_a_drill_that_was_left_at_its_first_card_hides_no_earlier_misses(home):
    left = made.drill(decks=("de",))
    left.trials, left.completed = [], False
    made.keep(home, made.drill(days_ago=1, skill=made.SKILLS["novice"]), left)
    assert made.setup(home, "drill --mistakes").settings.replay
