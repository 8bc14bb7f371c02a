"""The log of the table, read back as a player would, against where the cards really went."""

import re
from collections import Counter

import pytest

from tests.rigs import made
from tests.rigs.staged import Staged, card
from trainer.mindjob.answers import CardSet
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import turns
from trainer.mindjob.table.narration import story
from trainer.seats import NAMES

CARD_SET = CardSet.of(made.CLEAN, "standard", LAYOUTS["initials"])
SEATS = {name.lower(): seat for seat, name in enumerate(NAMES)}


def told(turn, cards):
    return " ".join(row.plain.strip() for row in story(turn, cards, CARD_SET, NAMES))


def read_back(text):
    """How many cards went from where to where, by the log."""
    moved, text = Counter(), text.lower()
    for giver, gifts in re.findall(r"(\w+) gives? (\d[^.]*)\.", text):
        for cards, taker in re.findall(r"(\d+)(?: cards?)? to (\w+)", gifts):
            moved[SEATS[giver], SEATS[taker]] += int(cards)
    for taker, givers in re.findall(r"(\w+) takes? 1 card each from ([^.]*)\.", text):
        moved.update((SEATS[giver], SEATS[taker]) for giver in re.split(", | and ", givers))
    for taker, cards in re.findall(r"(\w+) takes? the (?:card back|pile \((\d+))", text):
        moved["pile", SEATS[taker]] += int(cards or 1)
    return moved


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize(
    "rules",
    [tuple(set(RULES) - {"sudden-death"}), ("make-it-rain", "choke", "blowing-it"), tuple(RULES)],
    ids=len,
)
def test_the_log_says_who_gave_how_many_cards_to_whom(players, rules):
    for seed in range(8):
        session = made.table(seed, players=players, skill="novice", rules=rules)
        for turn in turns(session.events):
            truth = Counter()
            for move in turn:
                if isinstance(move, e.Moved) and move.target != "aside":
                    truth[move.source, move.target] += len(move.cards)
            text = told(turn, session.cards)
            assert read_back(text) == truth, text
            challenges = sum(isinstance(event, e.DuelCalled) for event in turn)
            assert len(re.findall(r"challenges? \w+\.", text)) == challenges, text


def last_turn(table):
    return told(turns(table.game.events)[-1], table.board.cards)


def test_a_seat_with_no_cards_left_is_not_said_to_give_one():
    table = Staged("choke", players=4, tops=[card("swords")])
    table.board.aside, table.board.hands[3] = table.board.hands[3], []
    assert "You take 1 card each from Bolt and Cog." in last_turn(table.err().slap(1).give(2))


def test_a_gift_that_a_challenge_stops_is_said_to_be_kept():
    table = Staged("challenge").err().slap(1).give(2).do(2, e.Decide(True)).wait()
    assert "Cog wins the challenge. Bolt keeps the 2 cards." in last_turn(
        table.do(2, e.Call("green"))
    )


@pytest.mark.parametrize(
    ("seat", "answer", "words"), [(2, "green", "Cog said it first."), (1, "red", "Bolt said RED.")]
)
def test_a_challenge_says_who_answered_what(seat, answer, words):
    table = Staged("challenge").err().slap(1).give(2).do(2, e.Decide(True)).wait()
    assert words in last_turn(table.do(seat, e.Call(answer)))


def test_every_turn_that_is_over_starts_with_its_card_and_no_other_line_does():
    session = made.table(3, players=3, skill="novice", rules=tuple(set(RULES) - {"sudden-death"}))
    closed = [turn for turn in turns(session.events) if e.Closed in map(type, turn)]
    for turn in closed:
        first, *rest = (row.plain for row in story(turn, session.cards, CARD_SET, NAMES))
        assert session.cards[turn[0].card].word in first
        assert all(row.startswith("  ") for row in rest)
    assert any({e.Called, e.Stalled}.isdisjoint(map(type, turn)) for turn in closed)


def test_an_early_slap_on_a_wrong_call_has_one_account():
    text = last_turn(Staged().flip().slap(2).say("purple").wait())
    assert "Cog slapped 1.31 s too early. No slap counted, so the mistake stands." in text
    assert "Nobody slapped it" in last_turn(Staged().err().wait())
