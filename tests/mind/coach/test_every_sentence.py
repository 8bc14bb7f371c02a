"""Whatever the coach says of a simulated game is checked against its events, read afresh."""

import re
from math import exp, log
from statistics import fmean
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs import made
from trainer.mind.coach import talk, words
from trainer.mind.coach.debrief import accounts, your_cards
from trainer.mind.coach.judgment import judgments
from trainer.mind.coach.story import story
from trainer.mind.game.figures import card_rows
from trainer.mind.rules import events as e
from trainer.mind.rules.timing import Timing
from trainer.seats import NAMES

CARD = r"(\w+?)(?:'s|r) (\d+)"
SECONDS = r"([\d.]+) s"
games = st.builds(
    lambda seed, players, team, noise: made.mind(
        seed, player=Timing(0.35, noise), players=players, team=(team,), lives=5, stars=2
    ),
    st.integers(0, 10**6),
    st.integers(2, 4),
    st.sampled_from(["novice", "expert", "hasty", "stranger"]),
    st.sampled_from([0.1, 0.3, 0.6]),
)


class Left(NamedTuple):
    """How a card left its hand."""

    top: int
    waited_s: float
    ten_s: float
    due_s: float
    fell: int
    """The card that was played then: itself, or the one that skipped it."""
    others: list[int]
    after_other: bool

    @property
    def miss(self):
        return log(self.waited_s / self.due_s)


def read(level):
    seat_of = {card: seat for seat, hand in enumerate(level.hands) for card in hand}
    held, left, top, since_ms, by = set(seat_of), {}, 0, 0, None
    team = level.beliefs[1:]
    first = (exp(fmean(b.log_pace for b in team)), round(1 + fmean(b.bend for b in team), 2))
    for event in level.events:
        if isinstance(event, e.Started):
            since_ms, by = event.t_ms, None
        elif isinstance(event, e.StarThrown):
            held -= {each.card for each in event.discards}
            top = min(
                (d.card for d in event.discards if d.seat in map(seat_of.get, held)), default=top
            )
        elif isinstance(event, e.Played):
            known = [(p.pace_s, p.exponent) for p in level.paces if p.t_ms <= since_ms]
            pace_s, exponent = [first, *known][-1]
            gone = {card for card in held if card <= event.card}
            for card in gone:
                due_s = 0.4 + 10 * pace_s * ((card - top) / 10) ** exponent
                others = sorted(c for c in held if seat_of[c] != seat_of[card])
                waited_s = max(event.t_ms - since_ms, 1) / 1000
                after = by not in (None, seat_of[card])
                left[card] = Left(
                    top, waited_s, 0.4 + 10 * pace_s, due_s, event.card, others, after
                )
            held, top, since_ms, by = held - gone, event.card, event.t_ms, event.seat
    return seat_of, left


def shown(seconds):
    return pytest.approx(float(seconds), abs=0.06)


def check_owners(text, seat_of, speaker=None):
    for who, card in re.findall(r"\b([Yy]our|[Mm]y|\w+'s) (\d+)\b", text):
        name = {"your": "You", "my": speaker}.get(who.lower(), who[:-2])
        assert NAMES[seat_of[int(card)]] == name, text


def check_account(text, left, seat_of):
    due = rf"{CARD} was due at {SECONDS} \(gap (\d+)\), and {CARD} at {SECONDS} \(gap (\d+)\)\."
    pace = rf"The table's pace: {SECONDS} for a gap of ten.*?\."
    when = rf"(?:after {SECONDS}|just as \d+ fell|with no wait)"
    whole = rf"✗\d+ (.*): {when}, .*?\. {due} {pace}(?: ([A-Z].*))?"
    head, waited, _, low, low_s, low_gap, _, high, high_s, high_gap, ten, cure = re.fullmatch(
        whole, text
    ).groups()
    low, high = int(low), int(high)
    skipped, played = left[low], left[high]
    assert skipped.fell == high > low
    assert played.waited_s == shown(waited) if waited else played.waited_s < 0.25
    assert played.ten_s == shown(ten)
    assert (skipped.due_s, played.due_s) == (shown(low_s), shown(high_s))
    assert (low - skipped.top, high - played.top) == (int(low_gap), int(high_gap))
    if blamed := re.fullmatch(r"(\w+) w(?:as|ere) (early|late) with (\d+)(, and .* too)?", head):
        card = high if blamed[2] == "early" else low
        assert (blamed[1], int(blamed[3])) == (NAMES[seat_of[card]], card)
        assert (left[card].miss < 0) == (blamed[2] == "early")
        assert blamed[2] == "late" or abs(played.miss) > skipped.miss
    elif head == "Too close for anyone":
        assert played.due_s < max(1.14 * skipped.due_s, skipped.due_s + 0.4)
        assert abs(played.miss) < 0.201 > skipped.miss
    else:
        assert (head, skipped.miss > 0) == ("Both were off", True)
    if cure is None:  # An earlier account of the level has told of the player's lean.
        assert not text.startswith("✗1 ")
        return
    own = next((card for card in (high, low) if seat_of[card] == 0), None)
    gap, miss = (own - left[own].top, left[own].miss) if own else (0, 0)
    assert {
        "After a teammate's card, start your wait afresh.": miss < 0 and left[own].after_other,
        "Sit out a long gap to its end.": miss < 0 and gap >= 15,
        "Wait longer than feels right.": miss < 0,
        "Near the pile, have your finger ready.": miss > 0 and gap <= 5,
        "Do not slow down in a long gap.": miss > 0 and gap >= 15,
        "Go when it first feels like time.": miss > 0,
        "Yours was early too.": miss < 0,
        "Yours was late too.": miss > 0,
        "Nothing for you to change.": not head.startswith("You"),
        "This one was not clearly yours.": not head.startswith("You"),
        "This table is faster than you: go sooner.": not head.startswith("You were early"),
        "This table is slower than you: wait longer.": not head.startswith("You were late"),
        "Bad luck. Such a gap calls for a star.": head.startswith("Too close") and gap >= 20,
        "Bad luck.": head.startswith("Too close"),
    }[cure], text


def check_card(row, left, seat_of, level):
    found = re.fullmatch(rf"(\d+) (?:(\d+) {SECONDS} {SECONDS} )?\S (.*)", row)
    card, said, how = int(found[1]), found[5], left.get(int(found[1]))
    starred = [
        d.card for each in level.events if isinstance(each, e.StarThrown) for d in each.discards
    ]
    if not found[2]:
        assert {
            "star": card in starred,
            "never played": card not in starred and how is None,
            "no wait nobody else had cards": how and not how.others,
        }[said]
        return
    assert (card - how.top, how.due_s, how.waited_s) == (
        int(found[2]),
        shown(found[3]),
        shown(found[4]),
    )
    grade = re.match(r"(\d+)% (early|late)|on time|skipped|\d+× too long", said)
    if grade[1]:
        off = int(grade[1]) * (1 if grade[2] == "late" else -1)
        assert 100 * (how.waited_s / how.due_s - 1) == pytest.approx(off, abs=0.7)
    elif grade[0] == "on time":
        assert abs(how.miss) < 0.17 or abs(how.waited_s - how.due_s) < 0.401 or card == how.top + 1
    note = said.removeprefix(grade[0]).strip()
    numbers = [int(each) for each in re.findall(r"\d+", note)]
    assert {
        "": lambda: how.fell == card,
        "it skipped a card": lambda: how.others[0] < card and grade[0] != "on time",
        "unlucky: it skipped a card": lambda: how.others[0] < card and grade[0] == "on time",
        "still held when skipped": lambda: how.fell > card and how.miss > 0,
        "no sign that you were late": lambda: how.fell > card and grade[0] == "skipped",
        "lucky: nobody held": lambda: how.miss < 0 and how.top < numbers[0] < card < how.others[0],
        "lucky: was due": lambda: how.miss > 0 and numbers == how.others[:1],
        "nice: just before": lambda: numbers == how.others[:1] and numbers[0] - card <= 3,
        "nice: waited for": lambda: numbers == [how.top] and card - how.top <= 3,
    }[re.sub(r" (\w+'s )?[\d–]+", "", note)](), row


def check_topic(topic, left, level, after):
    mine, theirs = left.get(topic.mine), left.get(topic.theirs)
    pace = after[topic.seat].log_pace - level.beliefs[topic.seat].log_pace
    own = [left[card] for card in level.hands[0] if card in left and left[card].others]
    assert {
        "i_rushed": lambda: mine.miss < 0 and theirs.fell == topic.mine,
        "i_lagged": lambda: mine.miss > 0 and mine.fell == topic.theirs,
        "you_rushed": lambda: theirs.miss < 0 and mine.fell == topic.theirs,
        "you_lagged": lambda: theirs.miss > 0 and theirs.fell == topic.mine,
        "both": lambda: mine.fell == theirs.fell,
        "close": lambda: mine.fell == theirs.fell and abs(mine.miss - theirs.miss) < 0.5,
        "slower": lambda: pace > 0.15,
        "quicker": lambda: pace < -0.15,
        "got_in": lambda: 0 < topic.mine - topic.theirs <= 3,
        "held_back": lambda: theirs.top == topic.mine,
        "spared": lambda: theirs.miss > 0 and theirs.others[0] == topic.mine,
        "long_wait": lambda: topic.theirs - theirs.top >= 15 and abs(theirs.miss) < 0.17,
        "star": lambda: topic.mine not in left,
        "in_step": lambda: all(abs(h.miss) < 0.17 or abs(h.waited_s - h.due_s) < 0.8 for h in own),
    }[topic.name](), topic


def plain(rows):
    return " ".join(" ".join(row.plain for row in rows).split())


@given(games)
@pytest.mark.slow
def test_every_account_grade_and_remark_is_true_of_the_events(game):
    ahead = [*game.levels[1:], game.levels[-1]]
    for judgment, then in zip(judgments(game.levels, game.settings), ahead, strict=True):
        level = judgment.level
        seat_of, left = read(level)
        assert len(accounts(judgment)) == level.lives_lost
        for text in map(plain, accounts(judgment)):
            check_owners(text, seat_of)
            check_account(text, left, seat_of)
        rows = [plain([row]) for row in your_cards(judgment)[1 : len(level.hands[0]) + 1]]
        assert tuple(int(row.split()[0]) for row in rows) == level.hands[0]
        for row in rows:
            check_owners(row, seat_of)
            check_card(row, left, seat_of, level)
        for topic in talk.topics(judgment, then.beliefs, anyone=1):
            check_topic(topic, left, level, then.beliefs)
            for turn in range(4):
                check_owners(talk.said(topic, judgment, turn), seat_of, NAMES[topic.seat])


@given(games)
@settings(max_examples=25)
def test_the_export_and_the_story_agree_with_the_accounts(game):
    judged, rows = list(judgments(game.levels, game.settings)), list(card_rows(game))
    heads = [words.headline(blame) for each in judged for blame in each.blames]
    told = {"rushed": "early with", "lagged": "late with", "both": " off", "close": "Too close"}
    for row, head in zip([row for row in rows if row["cause"]], heads, strict=True):
        assert told[row["cause"]] in head
        assert row["cause_seat"] is None or head.startswith(NAMES[row["cause_seat"]])
    levels, grades = {each.level: each for each in game.levels}, [row["grade"] for row in rows]
    for sentence in story(judged):
        a, b, c = [*map(int, re.findall(r"\d+", sentence)), 0][:3]
        if sentence.startswith("Down to one life"):
            assert levels[a].lives - levels[a].lives_lost == 1
            assert sum(each.cleared for each in game.levels[a:]) == b
        elif sentence.startswith("Levels"):
            assert not any(levels[number].lives_lost for number in range(a, b + 1))
        elif sentence.startswith("Your waits"):
            assert [a, b, c] == list(map(grades.count, ("on time", "early", "late")))
        else:
            how = read(levels[b])[1][a]
            assert (a - how.top, abs(how.miss) < 0.17) == (c, True)
