"""What is told of a table game: its results, its stats and its export."""

import csv
import io
import json
import re

import pytest

from tests.rigs import histories, made, virtual
from tests.rigs.reading import rows
from tests.rigs.staged import Staged, card
from tests.rigs.window import saved
from trainer.cast.characters import character
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.company import seat_names
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.table.figures import standings_of
from trainer.mindjob.table.lineup import lineup
from trainer.mindjob.table.reasons import account_of, why
from trainer.seats import subject
from trainer.terminal.size import Size
from trainer.ui.layout import widest
from trainer.ui.words import ordinal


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
    assert f"{wins} of 8" in run("stats", "mindjob", "--group", 1).out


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
    assert re.search(rf"\d\w\w of 4 players .*1st {subject(winner)} 2nd .* 0 cards left", text)
    assert f"{subject(winner)}: “{character(subject(winner)).say('won', 0)}”" in text
    lost = [each.behind_ms for each in session.slaps if each.outcome == "beaten"]
    assert f"{len(lost)} lost" in text
    assert f"You lost by {max(lost[0], 10) / 1000:.2f} s" in text
    assert "casual, slaps too fast" in text


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("room", [Size(78, 7), Size(78, 9), Size(138, 28)])
def test_everybody_stands_in_the_order_of_the_finish_at_any_table(seats, room):
    session = histories.table(tuple(reversed(range(seats))))
    names = seat_names(session.settings)
    picture = lineup(standings_of(session), names, room, finished=True)
    places = [f"{ordinal(place)} {name}" for place, name in enumerate(reversed(names), 1)]
    assert " ".join(places) in rows(picture)
    assert "▄" in picture[1].plain + picture[2].plain
    assert len(picture) <= room.height
    assert widest(picture) <= room.width


def test_enter_hurries_the_table_and_a_slap_is_still_timed_from_its_call(home):
    right = made.table(78, players=3, skill="novice").trials[0]

    def script(terminal):
        yield from ("enter", "enter", "s" if right.rule == "word" else right.expected[0])
        yield from ((100, "enter"), 1)
        assert "· · ·" in terminal.text
        while "· · ·" in terminal.text:
            yield 1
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
