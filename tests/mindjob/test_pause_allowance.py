"""In all of MINDJOB, a run with more than a few paused cards does not count."""

from math import inf

import pytest

from tests.rigs import made, virtual
from tests.rigs.staged import Staged
from trainer.app.clocks import play_out
from trainer.mindjob.answers import CardSet
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.pauses import RUN_IS_VOID, WIN_IS_VOID, pauses_used
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.drill import Drill
from trainer.mindjob.rules.game import Phase
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.mindjob.rules.judging.drill import Phase as SlapPhase
from trainer.mindjob.rules.judging.drill import SlapDrill
from trainer.mindjob.rules.record import pauses_in
from trainer.mindjob.rules.settings import DrillSettings, TableSettings
from trainer.mindjob.rules.skills import SKILLS
from trainer.mindjob.rules.stages import at_stage
from trainer.mindjob.rules.table import Table
from trainer.mindjob.sessions import TableSession
from trainer.mindjob.table.scene import TableScene
from trainer.pauses import FREE_PAUSES
from trainer.progress.ladder import Ladder
from trainer.seats import PLAYER
from trainer.terminal.inputs import Cause, Interruption

CARD_SET = CardSet.of(made.CLEAN, "standard", LAYOUTS["initials"])


def pause_on_cards(terminal, cards):
    for _ in range(cards):
        shown = terminal.cue_ms
        while terminal.cue_ms == shown:
            yield 10
        yield from ((50, "escape"), 1, "escape", 1)


def latest(home):
    return next(made.keep(home).sessions(newest_first=True))


@pytest.mark.parametrize("kind", ["drill", "stroop", "slap"])
@pytest.mark.parametrize("pauses", [FREE_PAUSES, FREE_PAUSES + 1])
def test_one_pause_past_the_allowance_keeps_a_run_from_counting(home, kind, pauses):
    def script(terminal):
        yield "enter"
        yield from pause_on_cards(terminal, pauses)
        yield from virtual.mash(terminal, keys=("enter",) if kind == "slap" else ("r",))
        yield 1

    cards = 4 if kind == "drill" else 6
    terminal = virtual.play(home, script, f"{kind} --cards {cards}")
    too_many = pauses > FREE_PAUSES
    assert pauses_used(latest(home)) == pauses
    assert made.run_of(latest(home)).paused_too_often == too_many
    assert ("More than 3 cards were paused" in terminal.text) == too_many
    if too_many:
        assert not made.run_of(latest(home)).counts


@pytest.mark.parametrize("kind", ["drill", "stroop", "slap"])
def test_the_next_screen_of_the_run_says_that_it_no_longer_counts(home, kind):
    def script(terminal):
        yield "enter"
        yield from pause_on_cards(terminal, FREE_PAUSES)
        assert RUN_IS_VOID not in terminal.text
        yield from pause_on_cards(terminal, 1)

    assert RUN_IS_VOID in virtual.play(home, script, kind).text


KINDS = ["drill", "stroop", "slap", "mindjob"]


def until_a_card_is_in_play(terminal):
    shown = terminal.cue_ms
    while terminal.cue_ms == shown:
        yield (10, "enter") if "Your turn" in terminal.text else 10


@pytest.mark.parametrize("kind", KINDS)
def test_the_pause_menu_counts_down_the_allowance(home, kind):
    menus = []

    def script(terminal):
        yield "enter"
        for _ in range(FREE_PAUSES + 1):
            yield from until_a_card_is_in_play(terminal)
            yield from ((50, "escape"), 1)
            menus.append(terminal.text)
            yield from ("escape", 1)

    virtual.play(home, script, kind)
    penalty = "only a loss counts" if kind == "mindjob" else "this run does not count"
    told = ["2 more cards", "1 more card", f"one more card, and {penalty}", "Paused too often"]
    assert [words in menu for words, menu in zip(told, menus, strict=True)] == [True] * 4


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("cause", "counts"), [(Cause.FROZEN, False), (Cause.UNFOCUSED, True)])
def test_a_freeze_is_free_and_switching_windows_is_not(home, kind, cause, counts):
    def script(terminal):
        yield "enter"
        for _ in range(FREE_PAUSES + 1):
            yield from until_a_card_is_in_play(terminal)
            yield from ((50, Interruption(cause, terminal.t_ms + 50)), 1)
            assert "PAUSED" in terminal.text
            yield from ("escape", 1)

    assert ("Paused too often" in virtual.play(home, script, kind).text) == counts


def test_the_table_says_so_too(home):
    def script(terminal):
        yield "enter"
        for _ in range(FREE_PAUSES + 1):
            assert WIN_IS_VOID not in terminal.text
            yield from ("enter", (300, "escape"), 1, "escape", 1)

    assert WIN_IS_VOID in virtual.play(home, script, "mindjob --stage 1").text


def test_a_pause_between_cards_a_fault_and_a_misheard_answer_are_free():
    drill = Drill(DrillSettings(answer="voice"), made.CLEAN, 1)
    drill.pause(10)
    drill.resume(10)
    drill.wake(t_ms := drill.due_ms)
    drill.pause(t_ms + 500, chosen=False)
    drill.resume(t_ms + 500)
    drill.wake(t_ms := drill.due_ms)
    drill.misheard(t_ms + 500, "unclear")
    drill.pause(t_ms + 500)
    assert ([trial.outcome for trial in drill.trials], drill.pauses) == (["void", "void"], 0)

    table = Table(TableSettings(), made.CLEAN, 1)
    table.pause(0)
    table.act(100, PLAYER, e.Flip())
    table.pause(500, "unclear")
    table.act(600, PLAYER, e.Flip())
    table.pause(900, chosen=False)
    assert sum(isinstance(event, e.Voided) for event in table.game.events) == 2
    assert pauses_in(table.game.events) == 0


@pytest.mark.parametrize("kind", ["drill", "slap"])
def test_walking_away_uses_one_pause(home, kind):
    def script(terminal):
        yield "enter"
        yield from virtual.until(terminal, "Are you still there?", 500)
        yield "enter"
        yield from virtual.mash(terminal, keys=("enter", "r"))

    virtual.play(home, script, f"{kind} --cards 24 --seed 1")
    assert pauses_used(latest(home)) == 1


def stage_game(seed, skill, pauses):
    """A game at stage 1, in which the player pauses on their first cards."""
    table = Table(at_stage(1, 4), made.CLEAN, seed, SKILLS[skill])
    for _ in range(pauses):
        while table.game.phase is not Phase.OPEN:
            table.wake(t_ms := table.due_ms)
        table.pause(t_ms + 1)
    play_out(table)
    session = TableSession.of(table, seed)
    session.update(table)
    return made.run_of(session)


def test_a_stage_is_not_cleared_with_too_many_pauses():
    fair, paused = (stage_game(1, "master", FREE_PAUSES + more) for more in (0, 1))
    assert (fair.met_goal, paused.met_goal) == (True, True)
    assert (Ladder([fair]).cleared, Ladder([paused]).cleared) == (1, 0)
    assert "without a miss" not in paused.summary


def test_pausing_does_not_take_a_lost_game_off_the_path():
    games = (stage_game(seed, "sleepy", FREE_PAUSES + 1) for seed in range(40))
    lost = next(game for game in games if not game.met_goal)
    assert Ladder([lost]).games == [lost]
    assert not lost.can_be_a_best


@pytest.mark.parametrize(("slapper", "used"), [(1, 1), (2, 0)])
def test_a_pause_on_a_call_counts_only_if_the_player_then_slaps(slapper, used):
    table = Staged().err()
    table.game.pause(table.t_ms, by=1)
    table.slap(slapper)
    assert pauses_in(table.game.events) == used


def test_a_penalty_that_was_earned_before_the_pause_is_paid():
    table = Staged("monkey-slapper").turns(2).flip().slap(0)
    table.game.pause(table.t_ms, by=0)
    assert (list(table.counts), table.board.pile) == ([7, 5, 6], [])


def test_a_wrong_spoken_answer_outlasts_a_pause():
    table = Table(TableSettings(answer="voice"), made.CLEAN, 1)
    scene = TableScene(table, CARD_SET, TableSession.of(table, 1))
    table.act(0, PLAYER, e.Flip())
    scene.hear(600, "red" if table.game.turn.right.expected != "red" else "blue")
    scene.pause(700)
    scene.resume(700)
    assert scene.due_ms < inf
    scene.wake(scene.due_ms)
    assert [trial.outcome for trial in scene.session(3000).trials] == ["wrong"]


def test_a_needless_shout_in_the_slap_drill_outlasts_a_pause():
    drill = SlapDrill(SlapSettings(rules=("crossing-swords",)), made.CLEAN, 1)
    drill.wake(t_ms := drill.due_ms)
    while drill.phase is not SlapPhase.TURN or drill.turn.invited:
        drill.wake(t_ms := drill.due_ms)
    drill.chances.clear()
    drill.act(t_ms + 50, e.Shout())
    drill.pause(t_ms + 100)
    assert [chance.outcome for chance in drill.chances] == ["needless"]
