"""What the table shows while it is played, and in its results."""

import csv
import io
import json
import re
from itertools import islice, pairwise
from statistics import median

import pytest

from tests.rigs import made, virtual
from tests.rigs.staged import Staged, card
from tests.rigs.window import saved
from trainer.mindjob.answers import CardSet
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.record import turns
from trainer.mindjob.rules.settings import TableSettings
from trainer.mindjob.rules.table import Table
from trainer.mindjob.table import drawing, news
from trainer.mindjob.table.panels import panels
from trainer.mindjob.table.reasons import account_of, why
from trainer.mindjob.table.seats import edges, seats
from trainer.seats import subject
from trainer.terminal.size import Size
from trainer.ui.text import FAINT

CARD_SET = CardSet.of(made.CLEAN, "standard", LAYOUTS["initials"])


def pages(seed, *rules, players=4):
    """The table and its page in the smallest window, after each thing that happens."""
    settings = TableSettings(rules=rules, players=players, skill="novice")
    table = Table(settings, made.CLEAN, seed, made.SKILLS["novice"])
    while not table.over and len(table.game.events) < 600:
        table.wake(table.due_ms)
        yield table.game, [row.plain for row in drawing.page(table, CARD_SET, Size(78, 18)).body]


def test_a_mistake_that_can_still_be_called_is_not_given_away():
    hidden = 0
    for game, rows in pages(1, "check-yoself"):
        last = turns(game.events)[-2:][0]
        if game.phase.name == "OPEN" and game.turn.earlier_mistake:
            hidden += 1
            [row] = [row for row in rows[15:] if re.match("[?✓✗]", row)][-1:] or [""]
            said = rf"\? {subject(last[0].seat)} said \w+\. The verdict waits a turn\."
            assert not row or re.fullmatch(said, row)
            hidden -= not row
    assert hidden > 3
    assert any(row.startswith("✓") for _, rows in pages(1) for row in rows[15:])


def test_one_line_says_which_cards_went_where_and_why_and_the_stacks_show_it():
    table = Staged(players=4).turns(3).err().slap(1).give(2)
    played = turns(table.game.events)
    assert news.latest_payment(played, CARD_SET).plain == (
        "Bolt slapped Dial's miss: 2 from Bolt → Cog, 4 from the pile → Dial"
    )
    stacks, _, counts = seats(table.game, news.changes(played), 78, 1)
    assert stacks.plain.split() == ["║║│", "║│", "║║║│", "║║║║│"]
    assert re.split(r"  +", counts.plain.strip()) == [
        "5 cards",
        "3 cards −2",
        "7 cards +2",
        "9 cards +4",
    ]


def test_news_of_the_players_own_miss_fades_and_ends_with_their_next_card():
    table = Staged(players=2).turns(2).err().wait()

    def told():
        return news.own_news(turns(table.game.events), table.game.board.cards, CARD_SET)

    assert "On your turn" in told().plain
    table.turns(1)
    assert (told().plain[0], told().spans[0].style if told().spans else told().style) == (
        "✗",
        FAINT,
    )
    table.flip()
    assert told().plain == ""


def test_a_question_about_cards_does_not_stand_under_an_earlier_payment():
    asked = [
        rows[3].strip()
        for game, rows in pages(1)
        if game.phase.name == "ASKING"
        and not any(isinstance(x, e.Moved) for x in turns(game.events)[-1])
    ]
    assert (len(asked) > 5, set(asked)) == (True, {""})


@pytest.mark.parametrize("cells", [7, 16])
def test_a_stack_shows_every_card_that_it_has_room_for(cells):
    assert [sum(edges(cards, cells)) for cards in range(4 * cells - 1)] == list(
        range(4 * cells - 1)
    )


def test_with_every_rule_on_each_payment_has_its_line_for_over_two_seconds():
    rules, shown = [rule for rule in RULES if rule != "sudden-death"], []
    for seed in range(4):
        for game, rows in pages(seed, *rules, players=8):
            moves = [each for each in turns(game.events)[-1] if isinstance(each, e.Moved)]
            if moves and game.phase.name == "FLIPPING":
                assert len(rows) == 18
                assert re.fullmatch(r" *[^:]+: .*\d.* → \w+.*", rows[3]), rows[3]
                shown.append(moves[-1].t_ms)
    assert len(set(shown)) > 20
    assert median(b - a for a, b in pairwise(dict.fromkeys(shown))) > 2000


@pytest.mark.parametrize(
    ("deeds", "words"),
    [
        (lambda t: t.flip().do(0, e.Slap(), 1000), "✗ Your slap was 0.61 s too early."),
        (lambda t: t.flip().say().slap(0), "✗ False slap: Bolt's GREEN was right."),
        (lambda t: t.err().slap(0), "✓ Your slap was first  300 ms"),
        (lambda t: t.err().slap(2).do(0, e.Slap(), 90), "Your slap lost the race, by 0.09 s."),
        (lambda t: t.err().do(0, e.Slap(), 1720), "Your slap was 0.12 s too late."),
    ],
)
def test_the_player_is_told_what_came_of_each_slap(deeds, words):
    table = deeds(Staged().turns(1))
    assert news.own_news(turns(table.game.events), table.board.cards, CARD_SET).plain == words


@pytest.mark.parametrize(("skill", "announced"), [("novice", True), ("casual", False)])
def test_a_stall_shows_only_at_a_beginners_table(skill, announced):
    table, shown = Table(TableSettings(skill=skill), made.CLEAN, 3, made.SKILLS[skill]), set()
    while not table.over:
        table.wake(table.due_ms)
        if isinstance(last := table.game.events[-1], e.Stalled) and last.seat:
            shown.add(drawing.page(table, CARD_SET, Size(78, 18)).body[14].plain.split(" is ")[1])
    assert shown == {"stalling. Slap!" if announced else "thinking"}


def test_the_log_reads_downward_and_has_no_colors_of_cards():
    *_, (game, rows) = islice(pages(2), 9)
    log = rows[15:]
    closed = [turn for turn in turns(game.events) if e.Closed in map(type, turn)]
    assert (
        game.board.cards[closed[-1][0].card].word
        in [row for row in log if row[:1] in "✓✗" and row][-1]
    )
    styles = {
        span.style
        for row in panels(game, turns(game.events), CARD_SET, Size(78, 6))
        for span in row.spans
    }
    assert styles == {FAINT}


def ended(table, result="lost"):
    session = made.table(players=3)
    session.cards, session.events, session.result = table.board.cards, table.game.events, result
    return session


def test_the_results_say_what_decided_the_game():
    f_bomb = Staged(hand=12, tops=[*[card()] * 9, card("f-bomb")]).turns(9).err().slap(1).give(2)
    assert why(ended(f_bomb)) == "One miss, on an F-bomb, cost you 10 cards."
    assert why(ended(f_bomb.flip().wait().slap(2).give(0))) == (
        "Two misses cost you 13 cards. The worst, on an F-bomb, cost 10."
    )
    given = Staged().turns(1).err().slap(2).give(0)
    assert why(ended(given)) == "The others handed you 2 cards, and you gave away none."
    false = Staged("have-another-one").turns(1).flip().say().slap(0)
    assert why(ended(false)) == "Slaps that were false or early cost you 2 cards."
    assert (
        why(ended(Staged("sudden-death").err().slap(1))) == "One miss, on black ink, put you out."
    )
    won = Staged(hand=3).turns(1).err().slap(0).give(2)
    assert why(ended(won, "won")) == "You gave away 2 cards."


def test_the_cards_that_the_reason_counts_are_all_that_the_player_took():
    for seed in range(20):
        session = made.table(seed, rules=tuple(set(RULES) - {"sudden-death"}))
        account = account_of(session)
        taken = [x for x in session.events if isinstance(x, e.Moved) and x.target == 0]
        taken = [move for move in taken if move.reason != "card-before"]  # it was theirs
        counted = (
            sum(m.cards for m in account.misses) + account.for_false_slaps + account.from_others
        )
        assert counted == sum(len(move.cards) for move in taken)
        assert 0 < len(why(session)) <= 78


def test_wins_are_counted_in_the_stats(home, run):
    games = [made.table(seed) for seed in range(8)]
    made.keep(home, *games)
    wins = sum(game.result == "won" for game in games)
    [group] = json.loads(run("stats", "mindjob", "--json").out)["groups"]
    assert (group["games"], group["wins"], wins > 0) == (8, wins, True)
    assert f"{wins} of 8" in run("stats", "mindjob").out


def test_a_game_of_five_minutes_offers_sudden_death_and_waiting_does_not_count(home):
    def script(terminal):
        yield from ("enter", 400_000)
        yield from virtual.mash(terminal, "Five minutes", ("enter",))
        assert terminal.t_ms > 600_000
        yield from ("e", 1)
        assert "Five minutes" not in terminal.text

    virtual.play(home, script, "mindjob --players 8 --skill novice --seed 1")
    [session] = saved(home)
    assert session["events"][-1]["rule"] == "sudden-death"
    assert 300_000 <= session["duration_ms"] < 340_000


def test_the_results_name_the_winner_your_place_and_how_races_were_lost():
    session = next(game for game in map(made.table, range(9)) if game.result == "lost")
    text, [winner] = (
        made.results_of(session),
        [x.seat for x in session.events if isinstance(x, e.Won)],
    )
    assert re.search(
        rf"\d\w\w of 4 players .*1st {subject(winner)} 0 cards left",
        text,
    )
    lost = [each.behind_ms for each in session.slaps if each.outcome == "beaten"]
    assert f"{len(lost)} lost" in text
    assert f"You lost by {max(lost[0], 10) / 1000:.2f} s" in text
    assert "casual, slaps too fast" in text


def test_enter_hurries_the_table_and_a_slap_is_still_timed_from_its_call(home):
    right = made.table(78, players=3, skill="novice").trials[0]

    def script(terminal):
        yield from ("enter", "enter", "s" if right.rule == "word" else right.expected[0])
        yield from ((100, "enter"), 1)
        assert "Bolt is thinking" in terminal.text
        yield from virtual.until(terminal, "Bolt says", 1)
        yield terminal.cue_ms + 321 - terminal.t_ms, "space"

    virtual.play(home, script, "mindjob --players 3 --skill novice --seed 78")
    assert [each["rt_ms"] for each in saved(home)[0]["slaps"]] == [321]


def test_the_export_has_each_cards_onset_and_each_slaps_card_call_and_seat(home, run):
    session = made.table(2)
    made.keep(home, session)
    flips = [each for each in session.events if isinstance(each, e.Flipped)]
    cards = csv.DictReader(io.StringIO(run("export", "mindjob").out))
    assert [float(row["onset_ms"]) for row in cards] == [
        round(x.t_ms, 1) for x in flips if x.seat == 0
    ]
    slaps = list(csv.DictReader(io.StringIO(run("export", "slaps").out)))
    assert len(slaps) > 3
    for row in slaps:
        assert row["seat"] != "0"
        assert row["word"]
        if row["outcome"] != "early":
            assert (row["call"] == row["expected"]) == (row["outcome"] == "false")
