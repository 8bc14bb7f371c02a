"""Who sits at a table, and the weakness of each character."""

from itertools import pairwise
from random import Random
from statistics import fmean

from tests.rigs import made
from trainer.mindjob.decks.files import load_all
from trainer.mindjob.rules.cards import PALETTES, Card, answer_to
from trainer.mindjob.rules.company import draw_company, seat_habits, seat_names, seat_weaknesses
from trainer.mindjob.rules.events import Stalled
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.skills import SKILLS, Answerer, nearest_skill, skill_at
from trainer.seats import CAST

CLEAN = load_all(["clean"])


def test_a_table_that_names_no_company_seats_the_cast_in_order():
    settings = TableSettings(players=3)
    assert seat_names(settings) == ("You", "Bolt", "Cog")
    assert seat_weaknesses(settings) == ("", "falls for swear words", "slaps too fast")


def test_a_character_keeps_its_weakness_in_any_seat():
    settings = TableSettings(players=3, company=("Dial", "Bolt"))
    assert seat_names(settings) == ("You", "Dial", "Bolt")
    assert seat_weaknesses(settings) == ("", "dawdles", "falls for swear words")


def test_the_seats_of_unknown_characters_go_to_the_cast():
    assert seat_names(TableSettings(company=("\x1b[2J", "Cog"))) == ("You", "Cog", "Bolt", "Dial")


def test_the_seed_draws_the_company_and_everybody_gets_a_turn():
    tables = [draw_company(seed, 4) for seed in range(20)]
    assert tables == [draw_company(seed, 4) for seed in range(20)]
    assert len(set(tables)) > 15
    assert {len(set(table)) for table in tables} == {3}
    assert {name for table in tables for name in table} == set(CAST)


def test_dial_dawdles_in_the_first_seat_too():
    def stalls(name):
        settings = TableSettings(players=2, skill="expert", company=(name,))
        games = [made.play_table(settings, CLEAN, seed, SKILLS["expert"]) for seed in range(8)]
        events = [event for game in games for event in game.events]
        return sum(isinstance(event, Stalled) and event.seat == 1 for event in events)

    assert stalls("Dial") > 2 * stalls("Hex")


def test_watt_errs_more_often_right_after_a_miss():
    habit = seat_habits(TableSettings(players=2, company=("Watt",)))[1]
    answerer = Answerer(SKILLS["casual"], PALETTES["standard"], Random(0), habit)
    card = Card(word="RED", ink="blue", background="green", role="color", word_color="red")
    missed = [answerer.respond(card, answer_to(card))[1] != "blue" for _ in range(4000)]
    after_a_miss = fmean(now for before, now in pairwise(missed) if before)
    otherwise = fmean(now for before, now in pairwise(missed) if not before)
    assert after_a_miss > 2 * otherwise


def test_a_strength_lies_between_the_named_skills():
    assert skill_at(3) == SKILLS["casual"]
    assert SKILLS["sharp"].slap_ms < skill_at(3.5).slap_ms < SKILLS["casual"].slap_ms
    assert (nearest_skill(3.4), nearest_skill(3.6)) == ("casual", "sharp")


def test_below_sleepy_only_the_slapping_gets_worse():
    weak, sleepy = skill_at(-1), SKILLS["sleepy"]
    assert weak.notices < sleepy.notices
    assert weak.slap_ms > sleepy.slap_ms
    assert (weak.mu_ms, weak.errors, nearest_skill(-1)) == (sleepy.mu_ms, sleepy.errors, "sleepy")
