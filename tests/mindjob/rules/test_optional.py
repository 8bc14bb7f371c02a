import pytest

from tests.rigs import made
from tests.rigs.staged import Staged, card
from trainer.errors import Refusal
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.game import Phase
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import rule_ids


@pytest.mark.rule("J22")
def test_have_another_one_a_false_slap_takes_the_pile():
    table = Staged("have-another-one").turns(1).flip().say().slap(2)
    assert (table.counts, table.game.slap_bans.cards[2]) == ([5, 5, 8], 0)


@pytest.mark.rule("J23")
@pytest.mark.parametrize(
    ("role", "after_ms", "counts"),
    [("pointing", 500, [5, 6, 7]), ("pointing", 1300, [5, 6, 6]), ("swear", 500, [5, 6, 6])],
)
def test_point_the_seat_pointed_at_in_time_takes_the_pile(role, after_ms, counts):
    assert (
        Staged("point", tops=[card(role)]).flip().say().do(0, e.Pick(2), after_ms).counts == counts
    )


@pytest.mark.rule("J24")
def test_monkey_slapper_a_slap_before_the_answer_takes_the_pile():
    assert Staged("monkey-slapper").turns(1).flip().slap(2).say().counts == [5, 5, 8]


@pytest.mark.rule("J25")
def test_crossing_swords_the_first_shout_gives_three_to_anyone():
    table = (
        Staged("crossing-swords", tops=[card("swords")] * 2).flip().do(1, e.Shout()).say().wait()
    )
    assert table.flip().do(2, e.Shout()).do(0, e.Shout()).say().wait().give(0).counts == [8, 5, 3]


@pytest.mark.rule("J26")
def test_make_it_rain_a_slapper_with_twice_the_cards_deals_out_half():
    table = Staged("make-it-rain").turns(5).err().slap(0)
    assert table.game.asked.question == "give"
    assert table.give(2).turns(1).counts == [2, 4, 11]
    assert table.err().slap(2).do(2, e.Rain()).counts == [6, 6, 6]


@pytest.mark.rule("J27")
@pytest.mark.parametrize("stall", [True, False])
def test_choke_a_mistake_on_the_swords_word_costs_a_card_from_each(stall):
    table = Staged("choke", tops=[card("swords")])
    assert (table.flip().wait() if stall else table.err()).slap(1).give(2).counts == [8, 3, 7]


@pytest.mark.rule("J28")
def test_sudden_death_the_pile_stays_and_the_last_one_in_wins():
    table = Staged("sudden-death").err().slap(1)
    assert (table.board.standing, len(table.board.pile)) == ([1, 2], 1)
    assert table.err().slap(2).board.winner == 2


@pytest.mark.rule("J29")
def test_reverse_saying_a_black_swear_word_is_a_mistake():
    table = Staged("reverse", tops=[card("swear")]).flip().say("swear")
    assert (table.game.turn.mistaken, table.game.turn.right.expected) == (True, "green")


@pytest.mark.rule("J30")
def test_last_word_a_last_f_bomb_must_be_said():
    def last_card():
        table = Staged("last-word", hand=4, tops=[card("f-bomb")])
        table.board.aside, table.board.hands[0] = table.board.hands[0][1:], [0]
        return table.flip()

    assert last_card().say("f-bomb").wait().board.winner == 0
    assert last_card().say("green").slap(1).give(2).counts == [3, 1, 5]


@pytest.mark.rule("J31")
def test_check_yoself_who_played_on_takes_the_pile():
    assert Staged("check-yoself").err().wait().flip().say().do(2, e.Check()).counts == [5, 7, 6]
    table = Staged("check-yoself").turns(1).flip().say().do(2, e.Check())
    assert (table.counts, table.game.slap_bans.cards[2]) == ([5, 5, 6], 1)


@pytest.mark.rule("J32")
def test_clam_jammed_the_first_shout_gives_three_to_who_laid_the_second():
    table = Staged("clam-jammed", tops=[card("clam")] * 2).turns(1)
    assert table.flip().do(2, e.Shout()).do(0, e.Shout()).say().wait().counts == [5, 8, 3]


@pytest.mark.rule("J33", "J20")
@pytest.mark.parametrize("rules", [("blowing-it",), ("blowing-it", "choke")])
def test_blowing_it_costs_a_card_from_each_and_only_once_with_another_penalty(rules):
    table = Staged(*rules, tops=[card("swords")])
    table.board.aside, table.board.hands[0] = table.board.hands[0][1:], [0]
    assert table.err().slap(1).give(2).counts == [3, 3, 7]


@pytest.mark.rule("J34")
def test_spit_it_out_a_gesture_two_turns_running_takes_the_card_back():
    table = Staged("spit-it-out").flip().do(0, e.Gesture()).say().wait().turns(2)
    table.flip().do(0, e.Gesture())
    assert (table.counts, table.game.flipper, len(table.board.pile)) == ([5, 5, 5], 1, 3)


@pytest.mark.rule("J35")
@pytest.mark.parametrize("giveaway", [e.Slap(), e.Call("green")])
def test_involuntary_stupidity_giving_away_a_mistake_costs_the_pile_and_a_card_each(giveaway):
    assert Staged("involuntary-stupidity").err().do(0, giveaway).counts == [8, 5, 5]
    assert Staged().err().do(0, giveaway).counts == [5, 6, 6]


@pytest.mark.rule("J36")
@pytest.mark.parametrize(
    ("seat", "answer", "counts"),
    [
        (0, "green", [5, 5, 8]),
        (0, "red", [6, 4, 8]),
        (1, "green", [6, 4, 8]),
        (1, "red", [5, 5, 8]),
    ],
)
def test_challenge_the_loser_of_one_card_takes_the_pile(seat, answer, counts):
    table = Staged("challenge").err().slap(1).give(2).do(2, e.Decide(False))
    table.do(0, e.Decide(True)).wait().do(seat, e.Call(answer))
    assert (table.counts, table.game.phase) == (counts, Phase.FLIPPING)


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule not in ("reverse", "last-word")])
def test_the_opponents_play_by_each_rule(rule):
    def invoked(session):
        reasons = (event.reason for event in session.events if isinstance(event, e.Moved))
        return rule in reasons

    assert any(invoked(made.table(seed, skill="novice", rules=(rule,))) for seed in range(60))


def test_a_rule_is_named_by_its_id_or_its_published_name():
    assert len(RULES) == 15
    assert rule_ids(["Reverse Cowgirl", "check yo’self", "CHOKE"], "mindjob") == (
        "choke",
        "reverse",
        "check-yoself",
    )
    with pytest.raises(Refusal, match="'challenge' needs a table"):
        rule_ids(["challenge"], "drill")


@pytest.mark.parametrize("action", [e.Pick(2), e.Shout(), e.Check()], ids=repr)
def test_what_no_rule_in_play_invites_does_nothing(action):
    table = Staged("reverse").flip().say()
    before = list(table.game.events)
    assert table.do(0, action).do(1, action).game.events == before
