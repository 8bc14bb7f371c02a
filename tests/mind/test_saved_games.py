"""A saved game of The Mind stays within reach, is named where it is offered, and counts once."""

import json
from datetime import timedelta

import pytest
from msgspec.structs import replace

from tests.rigs import made, virtual
from tests.rigs.made import history_of
from tests.rigs.window import saved
from trainer.activities import ACTIVITIES
from trainer.app.seat import WatchedSeat
from trainer.errors import Refusal
from trainer.home.day import Day
from trainer.mind.game.saved import interrupted_game
from trainer.mind.game.simulate import play_mind
from trainer.mind.rules import events as e
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.stages import at_stage
from trainer.mind.rules.timing import Timing
from trainer.progress.overview import Overview
from trainer.storage.sessions import Resumption, new_id

STEADY, RASH = Timing(0.35, 0.02), Timing(0.01, 0)


def finished(settings, days_ago=0, player=STEADY):
    return play_mind(settings, 1, player, made.ago(days_ago))


def left_at(level, settings, days_ago=1, cards=0):
    """A game that was left in this level, after so many of its cards."""
    game = finished(settings, days_ago)
    levels = game.levels[:level]
    events = levels[-1].events
    plays = [at for at, event in enumerate(events) if isinstance(event, e.Played)]
    levels[-1].events = events[: plays[cards - 1] + 1] if cards else []
    return replace(game, completed=False, result="unfinished", levels=levels, duration_ms=0)


def at_home(home, stage=1):
    path = Day(Overview(history_of(made.keep(home)), ACTIVITIES)).paths["mind"]
    resumed = path.game_at(stage).resumes
    return resumed.id if resumed else None


def ready_screen(home, command, **more):
    return virtual.play(home, lambda terminal: iter([1]), command, **more).text


def finishes(terminal):
    yield "enter"
    yield from virtual.mash(terminal)
    yield 1


@pytest.mark.parametrize("other", ["mind --stage 1", "mind --stage 2", "mind --players 3"])
def test_a_saved_game_is_still_offered_after_another_was_started_and_left_at_once(home, other):
    game = left_at(3, at_stage(1, 2))
    store = made.keep(home, game)
    virtual.play(home, lambda terminal: iter(["enter", 1]), other)
    assert len(saved(home)) == 2
    assert (
        at_home(home)
        == interrupted_game(history_of(store)).id
        == interrupted_game(history_of(store), 1).id
        == game.id
    )
    for command in ("mind", "mind --stage 1"):
        assert "Saved at level 3: stage 1 for 2." in ready_screen(home, command)


def test_a_card_or_two_of_a_new_game_do_not_push_aside_one_that_has_cleared_levels(home):
    game, new = left_at(3, at_stage(1, 2), 2), left_at(1, at_stage(1, 2), cards=1)
    store = made.keep(home, game, new)
    assert at_home(home) == interrupted_game(history_of(store), 1).id == game.id
    assert interrupted_game(history_of(store)).id == new.id


def test_a_game_that_was_left_in_its_first_level_is_offered_too(home):
    made.keep(home, game := left_at(1, at_stage(1, 2), cards=1))
    assert at_home(home) == game.id


def test_only_finishing_a_game_of_the_same_kind_ends_the_offer_and_the_flag_still_works(home):
    game = left_at(3, at_stage(1, 2), days_ago=3)
    store = made.keep(home, game, finished(Settings(), 2), finished(at_stage(1, 2), 4))
    assert at_home(home) == game.id
    assert "r resume" in ready_screen(home, "mind --stage 1")
    store.save(finished(at_stage(1, 2), 1))
    assert at_home(home) is None
    assert "resume" not in ready_screen(home, "mind --stage 1")
    assert interrupted_game(history_of(store)).id == game.id


def test_the_game_that_was_played_last_comes_before_the_one_that_was_started_last(home):
    old, new = left_at(3, at_stage(1, 2), days_ago=5), left_at(2, at_stage(1, 2), days_ago=3)
    old.resumed.append(Resumption(made.ago(1), 0))
    assert interrupted_game(history_of(made.keep(home, old, new))).id == at_home(home) == old.id


def test_a_ready_screen_names_the_saved_game_or_is_silent(home):
    made.keep(home, left_at(2, Settings(3, blind=True)))
    assert "Saved at level 2: a blind game for 3." in ready_screen(home, "mind --team stranger")
    for text in (
        ready_screen(home, "mind --stage 1"),
        ready_screen(home, "mind --watch", seat=WatchedSeat),
    ):
        assert "Saved" not in text
        assert "resume" not in text


def test_a_game_that_is_finished_in_two_windows_counts_once_and_the_second_says_so(home, run):
    made.keep(home, left_at(5, at_stage(2, 2)))
    first = []

    def finishes_second(terminal):
        yield from ("enter", 1)
        first.append(virtual.play(home, finishes, "mind --resume").loop.latest)
        yield from virtual.mash(terminal)
        yield 1

    second = virtual.play(home, finishes_second, "mind --resume")
    assert "already ended in another window" in second.text
    assert [game["completed"] for game in saved(home)] == [True, True]
    assert [game["id"] for game in json.loads(run("history", "--json").out)] == [first[0].id]
    assert [game.get("duplicate") for game in saved(home)] == [None, True]
    assert not made.run_of(second.loop.latest).counts


def test_a_window_that_was_left_unfinished_does_not_keep_a_finished_game_on_offer(home):
    store = made.keep(home, left_at(3, at_stage(1, 2)))

    def leaves_later(terminal):
        yield from ("enter", 1)
        virtual.play(home, finishes, "mind --resume")

    virtual.play(home, leaves_later, "mind --resume")
    assert len(saved(home)) == 2
    assert at_home(home) is None
    with pytest.raises(Refusal, match="no interrupted game"):
        interrupted_game(history_of(store))


@pytest.mark.parametrize(("command", "key"), [("mind --resume", "enter"), ("mind", "r")])
def test_a_ready_screen_does_not_resume_what_another_window_has_finished(home, command, key):
    made.keep(home, left_at(3, at_stage(1, 2)))

    def waits(terminal):
        yield 1
        virtual.play(home, finishes, "mind --resume")
        yield from (key, 1)

    assert "played to its end in another window" in virtual.play(home, waits, command).text
    assert len(saved(home)) == 1


def test_a_ready_screen_resumes_from_where_another_window_has_got_to(home):
    game, further = left_at(2, at_stage(1, 2)), left_at(3, at_stage(1, 2))
    store = made.keep(home, game)

    def waits(terminal):
        yield 1
        store.save(replace(game, levels=further.levels))
        yield from ("enter", 1)

    assert "Level 3 of 12" in virtual.play(home, waits, "mind --resume").text
    assert len(saved(home)) == 1


def branch(game, minutes_later):
    """The game as version 1.2 saved it from one of two windows, without a mark."""
    resumed = [Resumption(game.started_at + timedelta(minutes=minutes_later), 0)]
    return replace(game, id=new_id("mind", game.started_at), resumed=resumed)


def test_two_files_of_one_win_from_an_earlier_version_do_not_clear_a_stage(home):
    won = finished(at_stage(2, 2), days_ago=1)
    assert won.result == "won"
    first, second = branch(won, 10), branch(won, 20)
    store = made.keep(home, first, second)
    figures = made.figures(store, "mind")
    assert ([run.id for run in figures.runs], figures.ladder.cleared) == ([first.id], 0)
    assert store.ids() == {first.id}
    assert store.find(second.id) == second


def test_a_win_in_the_second_window_does_not_replace_a_loss_in_the_first(home):
    won = finished(at_stage(2, 2), days_ago=1)
    lost = replace(finished(at_stage(12, 2), player=RASH), started_at=won.started_at)
    assert lost.result == "lost"
    store = made.keep(home, branch(lost, 10), branch(won, 60))
    assert [game.result for game in store.sessions()] == ["lost"]


def test_the_mark_of_a_duplicate_outweighs_the_times(home):
    won = finished(at_stage(2, 2), days_ago=1)
    paused_for_long, first = replace(branch(won, 1), duplicate=True), branch(won, 30)
    assert list(made.keep(home, paused_for_long, first).sessions()) == [first]


def test_a_player_who_forgot_one_of_two_branches_keeps_the_other(home):
    won = finished(at_stage(2, 2), days_ago=1)
    first, second = branch(won, 10), branch(won, 20)
    store = made.keep(home, first, second)
    store.forget(first)
    assert list(store.sessions()) == [second]


def test_two_games_that_began_in_the_same_second_are_two(home):
    won = finished(at_stage(2, 2), days_ago=1)
    assert len(made.keep(home, branch(won, 10), replace(branch(won, 20), seed=2)).ids()) == 2


@pytest.mark.parametrize("mode", ["", "--blind", "--extreme"])
@pytest.mark.parametrize("pace", ["0.3", "5"])
def test_the_fullest_ready_screen_has_room_for_the_saved_game(home, mode, pace):
    made.keep(home, left_at(3, Settings(3, blind=True)))
    text = ready_screen(home, f"mind --players 4 --team stranger --pace {pace} {mode}")
    assert "Saved at level 3: a blind game for 3." in " ".join(text.split())
