"""What the table shows while it is played, and in its results."""

import csv
import io
import re

from tests.rigs import made, virtual
from tests.rigs.window import saved
from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.table import drawing
from trainer.games.mindjob import events as e
from trainer.games.mindjob.optional import RULES
from trainer.games.mindjob.record import turns
from trainer.games.mindjob.settings import TableSettings
from trainer.games.mindjob.table import Table
from trainer.seats import subject
from trainer.storage.keys import LAYOUTS
from trainer.terminal.size import Size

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
            [row] = [row for row in rows[12:] if re.match("[?✓✗]", row)][:1]
            assert re.fullmatch(
                rf"\? .* {subject(last[0].seat)} said \w+\. The verdict waits a turn\.", row
            )
    assert hidden > 3
    assert any(row.startswith("✓") for _, rows in pages(1, "check-yoself") for row in rows[12:])


def test_with_every_rule_on_the_cause_of_a_penalty_shows():
    rules, seen = [rule for rule in RULES if rule != "sudden-death"], 0
    for seed in range(4):
        for game, rows in pages(seed, *rules, players=8):
            turn = turns(game.events)[-1]
            moves = [each for each in turn if isinstance(each, e.Moved)]
            if moves and game.phase.name == "FLIPPING":
                seen, log = seen + 1, " ".join(" ".join(rows[12:]).split())
                assert len(rows) == 18
                cause = (
                    "slapped it first"
                    if moves[0].reason == "slap"
                    else CARD_SET.rule_title(moves[0].reason)
                )
                assert cause in log or "gave the mistake away" in log, log
    assert seen > 20


def test_the_results_name_the_winner_your_place_and_how_races_were_lost():
    session = next(game for game in map(made.table, range(9)) if game.result == "lost")
    text, [winner] = (
        made.results_of(session),
        [x.seat for x in session.events if isinstance(x, e.Won)],
    )
    assert re.search(
        rf"{subject(winner)} won\. You came \d\w\w of 4\. 1st {subject(winner)} 0 cards left", text
    )
    lost = [each.behind_ms for each in session.slaps if each.outcome == "beaten"]
    assert f"{len(lost)} lost" in text
    assert f"You lost by {lost[0]:,.0f}" in text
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
