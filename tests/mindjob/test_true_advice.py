"""Each thing that MINDJOB tells a player: a history of which it is true, and one of which not."""

import pytest
from msgspec.structs import asdict, replace

from tests.rigs import made
from trainer.mindjob.breakdown import Breakdown
from trainer.mindjob.drill.report import weak_in_words
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.interference import Interference
from trainer.mindjob.rules.judging.calls import JudgedCall, Judging
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.slap.report import SlapFigures, in_plain_words
from trainer.mindjob.stroop.report import beside_others
from trainer.mindjob.tips import card_tip

RED = Card(word="RED", word_color="red", ink="yellow", background="blue")
DARN = Card(word="DARN", role="swear", ink="black", background="blue")
FUDGE = Card(word="FUDGE", role="f-bomb", ink="black", background="blue")


def answered(card, said, outcome="wrong", rules=()):
    right = RulesInPlay(rules).answer_to(card)
    return Trial(**asdict(card), **asdict(right), answer=said, outcome=outcome, rt_ms=500)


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
    tip = card_tip([*others, *[MISSES[words]] * 8])
    assert (tip.startswith("On 8 cards you "), words in tip) == (True, True)
    assert [miss for miss in others if words in card_tip([miss])] == []


def test_someone_who_is_more_often_wrong_than_late_is_not_told_to_hurry():
    assert "first answer" not in card_tip([*MISSES.values(), MISSES["ran out of time"]])


def test_a_clean_run_gets_no_tip():
    assert card_tip([answered(RED, "yellow", "correct")]) is None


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
    ("caught", "false", "words"),
    [
        (0, 0, "you catch no mistakes"),
        (38, 0, "most mistakes get past you"),
        (50, 2, "you catch about half of the mistakes"),
        (75, 2, "you catch most mistakes"),
        (95, 2, "you catch nearly every mistake"),
        (100, 100, "you catch every mistake, but you slap 100% of right calls"),
    ],
)
def test_judging_is_told_as_its_figures_are(caught, false, words):
    assert in_plain_words(Judging(caught, 100, false, 100)) == words


def cards(f_bombs, missed):
    """Six hundred others, of which one in four is missed."""
    ink, black = answered(RED, "yellow", "correct"), replace(RED, ink="black")
    round_ = [
        ink,
        ink,
        *[answered(black, "blue", "correct")] * 2,
        answered(DARN, "darn", "correct"),
    ]
    others = [
        replace(t, outcome="wrong") if at % 4 == 0 else t for at, t in enumerate(round_ * 120)
    ]
    bombs = [
        answered(FUDGE, "blue", "wrong" if at < missed else "correct") for at in range(f_bombs)
    ]
    return Breakdown([others, bombs])


def test_a_kind_of_card_is_cleared_only_when_there_are_enough_of_it():
    assert weak_in_words(cards(21, 10)) == "too few to tell about F-bombs"
    assert weak_in_words(cards(60, 15)) == "no kind of card is worse than is usual"


def test_the_stats_open_on_what_is_played_now(home, run):
    skills = ["expert"] * 8 + ["casual"] * 30
    made.keep(
        home,
        *(made.simulated("slap", at, at, f"--cards 12 --skill {s}") for at, s in enumerate(skills)),
    )
    assert "expert table" in run("stats", "slap").out.splitlines()[0]


@pytest.mark.parametrize(
    ("low", "high", "answer", "words"),
    [
        (60, 110, "keys", "107 people had 86 ms at first, and 63 ms with practice."),
        (90, 140, "keys", "107 people had 86 ms at first, and 63 ms with practice. Yours is more."),
        (10, 60, "keys", "107 people had 86 ms at first, and 63 ms with practice. Yours is less."),
        (90, 140, "voice", ""),
        (-20, 140, "voice", "That could still be no effect at all."),
    ],
)
def test_a_stroop_effect_is_set_beside_people_who_were_counted_alike(low, high, answer, words):
    assert beside_others(Interference((low + high) / 2, (low, high)), answer) == words
