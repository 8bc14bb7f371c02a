"""The slap drill as a player meets it."""

import json
import re
from statistics import fmean, median

import pytest

from tests.rigs import made, virtual
from tests.rigs.eyes import card_on
from tests.rigs.window import UNHURRIED, saved
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import offered
from trainer.terminal.size import Size


def test_calls_are_judged_by_eye_on_a_real_terminal(launch, home):
    window = launch("slap", "--cards", 3, "--skill", "novice", "--seed", 2, command=UNHURRIED)
    window.press("enter")
    for number in (1, 2, 3):
        call = (
            window.see(rf"(?s)call {number} of.*Dial\W+(?:([A-Z]+)\s|\w+ is out of time)")[1] or ""
        )
        card = card_on(window)
        window.idle(0.25)
        window.press("enter" if call.lower() == card.answer else "space")
    window.see("1 of 1 caught, 0 false slaps")
    assert [each["mistake"] == each["slapped"] for each in saved(home)[0]["calls"]] == [True] * 3


@pytest.mark.parametrize("link_ms", [0, 80, 240])
def test_a_slap_counts_from_when_the_call_was_seen(home, link_ms):
    def script(terminal):
        terminal.link_ms = link_ms
        yield "enter"
        yield from virtual.until(terminal, "· · ·", 1)
        while "· · ·" in terminal.text:
            yield 1
        yield terminal.cue_ms + link_ms + 432 - terminal.t_ms, "space"

    virtual.play(home, script, "slap --seed 1")
    assert saved(home)[0]["calls"][0]["rt_ms"] == pytest.approx(432, abs=0.01)


@pytest.mark.parametrize("rule", sorted(set(RULES) - set(offered("slap"))))
def test_a_rule_that_cannot_be_staged_is_refused_by_name(run, rule):
    code, _, err = run("simulate", "slap", "--rule", f"reverse,{rule}")
    assert (code, f"'{rule}' needs a table" in err) == (2, True)


def test_the_keys_for_pointing_work(home):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Say it")
        yield from ((500, "s"), (300, "3"), 1)
        assert re.search("Well pointed|not the word to point on", terminal.text)

    virtual.play(home, script, "slap --rule point --seed 1")
    assert [each["deed"] for each in saved(home)[0]["chances"]] == ["point"]


def test_the_figures_are_those_of_the_saved_calls(home, run):
    sessions = [made.simulated("slap", seed) for seed in range(3)]
    made.keep(home, *sessions)
    calls = [each for session in sessions for each in session.calls]
    [group] = json.loads(run("stats", "slap", "--json").out)["groups"]
    assert group["hit_rate"] == fmean(each.slapped for each in calls if each.mistake)
    assert group["false_rate"] == fmean(each.slapped for each in calls if not each.mistake)
    assert group["median_rt_ms"] == median(c.rt_ms for c in calls if c.rt_ms and c.mistake)
    assert re.search(r"\(d′ \d\.\d\).*would have beaten.*Fooled by", made.results_of(sessions[0]))


def test_it_is_dense(run):
    figures = json.loads(run("simulate", "slap", "--games", 20, "--seed", 1, "--json").out)
    assert figures["calls_per_minute"] >= 20


def test_the_rules_explain_shouting_and_pointing_only_where_they_are_in_play(home):
    def explained(flags):
        text = virtual.play(home, lambda _: iter(["?", 1]), f"slap {flags}").text
        return re.findall("Shouting|Pointing", text)

    assert explained("") == []
    assert explained("--rule point") == ["Pointing"]
    assert explained("--rule point --rule crossing-swords") == ["Shouting", "Pointing"]


@pytest.mark.parametrize("kind", ["slap", "stroop"])
def test_the_hosts_stand_over_the_results_only_where_there_is_room(kind):
    picture = made.ACTIVITIES[kind].screens.results(made.simulated(kind)).picture
    small, large = picture(Size(78, 8)), picture(Size(138, 28))
    assert len(small) <= 5
    assert ["Bolt", "Cog", "Dial"] in [row.plain.split() for row in large]
    assert len(large) <= 28
