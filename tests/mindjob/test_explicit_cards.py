"""An explicit card comes only from a deck that the player chose for one game, or for all."""

import json

import pytest

from tests.rigs import made, virtual
from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.errors import Refusal
from trainer.home.day import Day
from trainer.mindjob.decks.usual import usual_cards
from trainer.mindjob.rules.skills import SKILLS
from trainer.progress.overview import Overview

KINDS = ("drill", "slap", "stroop", "mindjob")
SLOPPY = SKILLS["sleepy"]


def write_choices(home, **choices):
    home.mkdir(exist_ok=True)
    (home / "cards.json").write_text(json.dumps(choices))


def keep_drills(home, deck, days_ago=1, **settings):
    drills = [
        made.drill(seed, days_ago + seed / 100, SLOPPY, decks=(deck,), deadline_ms=1500, **settings)
        for seed in range(3)
    ]
    return made.keep(home, *drills)


def planned_parts(store):
    path = Day(Overview(history_of(store), ACTIVITIES)).paths["mindjob"]
    remedies = [remedy.part for remedy in path.remedies(2)]
    return [path.measure(), path.part_for(path.next_game), *remedies]


def decks_dealt(settings):
    return {*settings.decks, *(card.deck for card in getattr(settings, "replay", ()))}


def default_decks(home):
    return {name for kind in KINDS for name in made.setup(home, kind).settings.decks}


def test_no_part_of_the_plan_deals_a_deck_that_was_played_by_a_flag(home):
    write_choices(home, decks=["clean"])
    for part in planned_parts(keep_drills(home, "en-us")):
        assert decks_dealt(part.settings) == {"clean"}, part.name


@pytest.mark.parametrize("usual", ["clean", "fr"])
def test_the_missed_cards_are_those_of_the_usual_deck_even_behind_later_drills(home, usual):
    write_choices(home, decks=[usual])
    keep_drills(home, usual, days_ago=2)
    keep_drills(home, "en-us")
    assert decks_dealt(made.setup(home, "drill --mistakes").settings) == {usual}


def test_the_missed_cards_of_an_explicit_deck_have_to_be_asked_for(home):
    write_choices(home)
    keep_drills(home, "en-us")
    with pytest.raises(Refusal, match="Add --deck en-us to play them"):
        made.setup(home, "drill --mistakes")
    settings = made.setup(home, "drill --mistakes --deck en-us").settings
    assert settings.replay
    assert decks_dealt(settings) == {"en-us"}


@pytest.mark.parametrize("content", [None, "", "{}", '{"decks": ["cle', "[]", '{"decks": 3}'])
def test_a_lost_or_damaged_file_never_makes_an_explicit_deck_the_default(home, content):
    store = keep_drills(home, "en-us")
    if content is not None:
        (home / "cards.json").write_text(content)
    assert default_decks(home) == {"clean"}
    for part in planned_parts(store):
        assert decks_dealt(part.settings) == {"clean"}, part.name


@pytest.mark.parametrize(
    "text", ['base = "de"', 'base = "clean"\nexplicit = true', 'base = "clean"\nswears = ["shit"]']
)
def test_a_players_own_explicit_deck_is_not_carried_over_whether_or_not_it_says_so(home, text):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "party.toml").write_text(text)
    keep_drills(home, "party")
    assert default_decks(home) == {"clean"}


def test_the_migration_keeps_every_other_choice_names_the_deck_and_happens_once(home):
    settings = {"palette": "colorblind", "keys": "home-row", "answer": "typed"}
    store = keep_drills(home, "de", **settings)
    terminal = virtual.play(home, lambda _: iter([1, "enter", 1]), "slap")
    assert any("To keep the explicit deck 'de'" in page for page in terminal.pages)
    assert json.loads((home / "cards.json").read_text()) == settings

    made.keep(home, made.drill(decks=("fr",)))
    usual = usual_cards(history_of(store))
    assert (list(usual.decks), usual.palette, usual.note) == (["clean"], "colorblind", "")


def test_starting_a_game_leaves_a_damaged_file_as_it_is(home):
    keep_drills(home, "clean")
    (home / "cards.json").write_text('{"decks": ["de"')
    virtual.play(home, lambda _: iter(["enter", 1]), "drill")
    assert (home / "cards.json").read_text() == '{"decks": ["de"'


def test_ticking_one_deck_does_not_make_the_deck_of_a_flag_usual(home):
    def script(terminal):
        yield "o"
        yield from virtual.point_at(terminal, "› Decks")
        yield from ("enter", 1)
        yield from virtual.point_at(terminal, "English, mild words")
        yield from ("space", "escape", "escape", 1)

    terminal = virtual.play(home, script, "drill --deck de")
    assert "clean + de decks" in terminal.text
    assert default_decks(home) == {"clean"}
