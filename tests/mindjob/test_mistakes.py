"""Which mistake a player of MINDJOB is told of, and in which words."""

import pytest
from msgspec.structs import asdict, replace

from tests.rigs import made
from tests.rigs.histories import (
    call,
    drill,
    figures,
    right,
    slap,
    stroop,
    table,
    tip,
    unanswered,
    wrong,
)
from trainer.mindjob.mistakes import ADVICE, Mistake, mistake_in_answer, name_of, tip_on
from trainer.mindjob.rules.cards import SWEAR, Card
from trainer.mindjob.rules.judging.calls import JudgedCall
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.slap.report import SlapFigures
from trainer.terminal.size import WIDTH

pytestmark = pytest.mark.usefixtures("clock")

RED = Card(word="RED", word_color="red", ink="yellow", background="blue")
DARN = Card(word="DARN", role="swear", ink="black", background="blue")
FUDGE = Card(word="FUDGE", role="f-bomb", ink="black", background="blue")


def answered(card, said, outcome="wrong", rules=()):
    right = RulesInPlay(rules).answer_to(card)
    return Trial(**asdict(card), **asdict(right), answer=said, outcome=outcome, rt_ms=500)


LOST = (3, 0)


@pytest.mark.parametrize(
    ("misses", "told"),
    [
        ([wrong("ink", "red")], "On 1 card you read the word."),
        ([wrong("ink", "green")], "On 1 card you named the other color."),
        ([wrong("ink", "yellow")], "On 1 card you gave an answer that was not on the card."),
        ([answered(RED, SWEAR)], "On 1 card you took a color word for a swear word."),
        ([answered(DARN, "green")], "On 1 card you gave a swear word a color."),
        ([wrong("word", "blue")], "On 1 card you gave a swear word a color."),
        ([wrong("f-bomb", "fudge")], "On 1 card you said the F-bomb."),
        ([unanswered("early")], "On 1 card you answered before you could see the card."),
        ([wrong(), *[wrong("ink", "green")] * 2], "On 2 cards you named the other color."),
        ([wrong(), *[unanswered()] * 2], "On 2 cards you ran out of time."),
        (
            [*[wrong()] * 2, *[wrong("ink", "green")] * 2, *[unanswered()] * 3],
            "On 2 cards you read the word.",
        ),
    ],
)
def test_a_drills_tip_is_for_its_commonest_miss_and_hurries_nobody_who_errs_more(misses, told):
    assert tip(drill(trials=[right(), *misses])).startswith(told)


def test_a_clean_run_gets_no_tip():
    assert [tip(build()) for build in (drill, table, slap, stroop)] == [None] * 4


@pytest.mark.parametrize(("misses", "told"), [(14, False), (15, True)])
def test_a_hasty_stroop_test_is_told_to_take_more_time(misses, told):
    assert ("Take a little more time" in (tip(stroop(misses=misses)) or "")) == told


@pytest.mark.parametrize(
    ("how", "slaps", "told"),
    [
        ({}, "false false early", "False slaps cost you"),
        ({"misses": 1}, "false false", "On 1 card you"),
        ({"misses": 4}, "false false false", "On 4 cards you"),
        ({"left": LOST}, "miss miss late", "Slaps shed cards fastest."),
        ({"left": LOST}, "miss beaten late", "Others slapped first."),
        ({"left": LOST}, "hit", "None"),
        ({}, "miss miss", "None"),
    ],
)
def test_a_tables_tip_is_for_what_went_wrong_most(how, slaps, told):
    assert str(tip(table(slaps=slaps.split(), **how))).startswith(told)


@pytest.mark.parametrize(
    ("misjudged", "told"),
    [
        (call("red"), "You let a color word pass that was read out."),
        (call("green"), "You let the wrong color pass."),
        (call("fudge", "f-bomb"), "You let a spoken F-bomb pass."),
        (call("blue", "word"), "You let a color pass on a swear word."),
        (call(None), "You let a stall pass."),
        (call("blue", "f-bomb", 500), "You slapped a color for the F-bomb."),
        (call("darn", "word", 500), "You slapped a spoken swear word."),
        (call("blue", "ink", 500), "You slapped a right call. That costs"),
        (call("blue", "ink", 500, early=True), "You slapped too soon."),
        (call("blue", "word", 500, rule="ink", mistake=False), "You slapped a right call. A black"),
    ],
)
def test_a_slap_drills_tip_is_for_what_fooled_the_player_most(misjudged, told):
    once = call("red", slap_ms=500), call("blue", "background")
    assert tip(slap(calls=[*once, misjudged, misjudged])).startswith(told)


def test_what_fools_a_judge_is_counted_in_the_last_thirty_drills():
    drills = figures(slap(calls=[call(None)]), *(slap(calls=[call("red")]) for _ in range(30)))
    assert drills.foolers(drills.main_group) == {"words read out": 30}


def tip_for(trials):
    return tip(drill(trials=trials))


MISSES = {
    "read the word": answered(RED, "red"),
    "Under Reverse": answered(DARN, "darn", rules=["reverse"]),
    "named the other color": answered(RED, "blue"),
    "said the F-bomb": answered(FUDGE, "fudge"),
    "gave a swear word a color": answered(DARN, "blue"),
    "not on the card": answered(RED, "green"),
    "ran out of time": answered(RED, None, "timeout"),
    "before you could see": answered(RED, "yellow", "early"),
}


@pytest.mark.parametrize("words", MISSES)
def test_a_tip_counts_the_commonest_miss_and_is_given_for_no_other(words):
    others = [miss for other, miss in MISSES.items() if other != words]
    tip = tip_for([*others, *[MISSES[words]] * 8])
    assert (tip.startswith("On 8 cards you "), words in tip) == (True, True)
    assert [miss for miss in others if words in tip_for([miss])] == []


def test_someone_who_is_more_often_wrong_than_late_is_not_told_to_hurry():
    assert "first answer" not in tip_for([*MISSES.values(), MISSES["ran out of time"]])


def test_a_right_answer_gets_no_tip():
    assert tip_for([answered(RED, "yellow", "correct")]) is None


def called(card, said, *, slapped=False, rules=(), **more):
    right = RulesInPlay(rules).answer_to(card)
    mistake = said != right.expected and not more.get("early")
    return JudgedCall(
        card=card, seat=1, **asdict(right), said=said, mistake=mistake, slapped=slapped, **more
    )


MISJUDGED = {
    "a color word pass": called(RED, "red"),
    "a word pass that": called(DARN, "darn", rules=["reverse"]),
    "the wrong color": called(RED, "blue"),
    "a spoken F-bomb": called(FUDGE, "fudge"),
    "a color pass on a swear word": called(DARN, "blue"),
    "a stall": called(RED, None),
    "a color for the F-bomb": called(FUDGE, "blue", slapped=True),
    "a spoken swear word": called(DARN, "darn", slapped=True),
    "as much as three": called(RED, "yellow", slapped=True),
    "A black swear word takes": called(DARN, "blue", slapped=True, rules=["reverse"]),
    "too soon": called(RED, None, slapped=True, early=True),
}


@pytest.mark.parametrize("words", MISJUDGED)
def test_a_slap_tip_is_for_its_own_kind_of_call_alone(words):
    session = made.simulated("slap", flags="--cards 1")
    tips = {key: SlapFigures.tip(replace(session, calls=[call])) for key, call in MISJUDGED.items()}
    assert [key for key, tip in tips.items() if words in tip] == [words]
    assert len(tips[words]) <= 78


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"answer": "red"}, "read the word"),
        ({"answer": "green"}, "named the other color"),
        ({"answer": "orange"}, "another key"),
        (
            {"word": "FUDGE", "role": "f-bomb", "word_color": None, "answer": "fudge"},
            "said the F-bomb",
        ),
    ],
)
def test_wrong_answers_are_told_apart(changes, name):
    card = {
        "word": "RED",
        "role": "color",
        "word_color": "red",
        "ink": "yellow",
        "background": "green",
    }
    missed = replace(
        made.drill().trials[0], rule="ink", expected="yellow", outcome="wrong", **card | changes
    )
    assert name_of(mistake_in_answer(missed)) == name


@pytest.mark.parametrize("mistake", [each for each in Mistake if not ADVICE[each].drill])
def test_every_tip_fits_a_line(mistake):
    assert len(f"→ {tip_on(mistake, 48)}") <= WIDTH
