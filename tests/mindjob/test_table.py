import re

import pytest

from tests.rigs import made, virtual
from tests.rigs.eyes import card_on, next_card
from tests.rigs.staged import Staged
from tests.rigs.window import UNHURRIED, saved
from trainer.mindjob.answers import CardSet
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.table_keys import meant_by

CARD_SET = CardSet.of(made.CLEAN, "standard", LAYOUTS["initials"])


def test_a_flip_an_answer_a_slap_and_a_gift_are_played_told_and_saved(launch, home):
    flags = ("--players", 2, "--skill", "novice", "--limit", 20_000, "--seed", 10)
    window = launch("mindjob", *flags, command=UNHURRIED)
    window.choose("enter", "Your turn")
    window.press("enter")
    window.press(next_card(window, 1).key)
    window.see("· · ·")
    said = window.see(r"(?s)29 cards\n[^\w\n]*([A-Z]+)")[1]
    assert said.lower() != card_on(window).answer
    window.choose("space", "Give away 2 cards")
    window.choose("2", "You give 2 cards to Bolt. Bolt takes the pile")
    window.see(r"(?s)Bolt \+4.*33 cards.*27 cards −2")
    window.choose("escape", "Sudden Death")
    window.press("down", "down")
    window.choose("enter", "Sudden Death is on")
    window.press("q")
    assert window.ended() == 0
    [session] = saved(home)
    assert [trial["outcome"] for trial in session["trials"]] == ["correct"]
    assert [slap["outcome"] for slap in session["slaps"]] == ["hit"]
    assert (session["events"][-1]["rule"], session["clock"]) == ("sudden-death", "fence")


def test_rules_are_ticked_on_screen_stay_in_view_and_a_lost_game_has_results(launch, home):
    window = launch("mindjob", "--players", 2, "--skill", "expert", "--seed", 1)
    window.choose("o", "Optional rules")
    window.press(*["down"] * 3)
    window.choose("enter", "Have Another One")
    window.press(*["down"] * 6)
    window.choose("space", r"Sudden Death +\[✓\]")
    window.choose("enter", "Sudden Death ›")
    window.choose("escape", "l lesson")
    window.choose("enter", "(?s)Your turn.*Sudden Death")
    window.choose("enter", "Bolt wins")
    window.choose("enter", r"2nd You\n.* out")
    assert [(each["result"], each["settings"]["rules"]) for each in saved(home)] == [
        ("lost", ["sudden-death"])
    ]


def test_a_watched_table_plays_itself_and_saves_nothing(launch, home):
    window = launch("mindjob", "--watch", "--skill", "expert")
    window.choose("enter", "pile 2")
    window.press("ctrl-c")
    assert (window.ended(), saved(home)) == (130, [])


def test_a_challenge_is_offered_and_raced_on_one_timed_card(launch, home):
    window = launch(
        "mindjob", "--players", 2, "--skill", "expert", "--rule", "challenge", "--seed", 1
    )
    window.choose("enter", "Your turn")
    window.choose("enter", "v challenge Bolt")
    window.choose("v", "The first right answer wins")
    window.choose(next_card(window, 2).wrong_key, "Bolt wins the challenge")
    window.press("ctrl-c")
    window.ended()
    assert [event["type"] for event in saved(home)[0]["events"]].count("duel-end") == 1


@pytest.mark.parametrize(
    ("rule", "key", "action"),
    [
        ("point", "3", e.Pick(2)),
        ("crossing-swords", "x", e.Shout()),
        ("clam-jammed", "x", e.Shout()),
        ("check-yoself", "c", e.Check()),
        ("involuntary-stupidity", "r", e.Call("red")),
        ("reverse", "x", None),
    ],
)
def test_the_keys_of_the_optional_rules(rule, key, action):
    assert meant_by(key, Staged(rule).flip().say().game, CARD_SET) == action


def test_a_stray_key_on_ones_own_card_is_a_gesture_and_m_makes_it_rain():
    assert meant_by("z", Staged().flip().game, CARD_SET) == e.Gesture()
    assert meant_by("m", Staged().err().slap(1).game, CARD_SET) == e.Rain()


@pytest.mark.parametrize("rule", RULES)
def test_the_lesson_covers_a_rule_that_is_on_and_no_other(home, rule):
    def script(terminal):
        yield from ("l", 1)
        [key] = re.findall(r"(?:Press|Go on with)\s+(\w+)\.", terminal.text)
        yield from (key.lower(), 1)
        assert "? rules" in terminal.text

    pages = virtual.play(home, script, f"mindjob --rule {rule}").pages
    lesson = " ".join(page for page in pages if page.startswith("LESSON"))
    assert [each for each in RULES if f"{CARD_SET.rule_title(each)}." in lesson] == [rule]
