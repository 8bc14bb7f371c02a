"""The ladder: how games move the standing, and which stages they clear."""

import re
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from tests.rigs import made
from trainer.progress import stage_words
from trainer.progress.ladder import Ladder, standing_after
from trainer.progress.runs import Sitting
from trainer.ui.text import line

PLACED = 6
"""After this many misses, the steps have their usual size."""


def game(written, at):
    """A stage, and then + (goal met), - (missed), ! (left while losing) or ? (left otherwise).

    A game in brackets had a chosen seed.
    """
    completed = "!" not in written and "?" not in written
    return SimpleNamespace(
        id=str(at),
        stage=int(written.strip("[+-!?]")),
        standing_played_at=None,
        met_goal="+" in written,
        losing="!" in written,
        completed=completed,
        counts=completed and "[" not in written,
        practice="seeded" if "[" in written else None,
        plausible=True,
        took_part=True,
        misdated=False,
        sittings=[Sitting(made.ago(500 - at), 0, False)],
    )


def ladder(games):
    runs = [game(written, at) for at, written in enumerate(games.split())]
    return Ladder(reversed(runs))


@pytest.mark.parametrize(
    ("standing", "stage", "met_goal", "after"),
    [
        (5.5, 5, True, 5.8),
        (5.5, 5, False, 5.05),
        (5.9, 4, True, 6.2),
        (5.0, 3, True, 5.0),
        (5.0, 3, False, 4.55),
        (5.0, 6, False, 4.55),
        (5.9, 7, False, 5.9),
        (5.9, 7, True, 6.2),
        (1.1, 1, False, 1.0),
        (12.9, 12, True, 12.99),
    ],
)
def test_a_game_moves_the_standing_unless_it_is_a_win_far_below_or_a_loss_far_above(
    standing, stage, met_goal, after
):
    assert standing_after(standing, PLACED, stage, met_goal) == after


def test_the_steps_are_large_until_a_few_goals_have_been_missed():
    assert [standing_after(5, misses, 5, True) for misses in (0, 3, 6, 99)] == [6.5, 5.9, 5.3, 5.3]
    assert ladder("1+ 2+ 4+ 5+ 7+ 8+ 10+ 11+").offered == 12


@pytest.mark.parametrize(
    ("games", "cleared"),
    [
        ("", 0),
        ("1- 1+", 1),
        ("1+ 2+", 1),
        ("1+ 2+ 2- 2- 2- 2+", 2),
        ("1+ 2+ [2+]", 1),
        ("7+ 3- 7+ 2- 2- 2- 2+ 2+", 7),
    ],
)
def test_a_stage_is_cleared_for_good_once_its_goal_has_been_met_twice(games, cleared):
    assert ladder(games).cleared == cleared


def test_clearing_a_high_stage_lifts_the_standing_to_the_next():
    assert (ladder("9+").offered, ladder("9+ 9+").offered) == (2, 10)


def test_a_game_left_while_losing_is_a_loss_once_another_replaces_it():
    before = ladder("1+ 2+ 4+").standing
    assert ladder("1+ 2+ 4+ 5!").standing == ladder("1+ 2+ 4+ 5! [5+]").standing == before
    assert ladder("1+ 2+ 4+ 5! 5+").standing == ladder("1+ 2+ 4+ 5- 5+").standing
    assert ladder("1+ 2+ 4+ 5! 5?").standing == ladder("1+ 2+ 4+ 5-").standing < before
    assert ladder("1+ 2+ 3! 3!").forfeited == {"2"}


def test_a_game_that_is_left_costs_nothing_if_it_was_going_well():
    assert ladder("1+ 2+ 3? 3+").standing == ladder("1+ 2+ 3+").standing
    assert ladder("1+ 2+ 3+?").standing == ladder("1+ 2+ 3+").standing


def test_the_company_changes_only_when_a_game_has_counted():
    seeds = [ladder(games).company_seed for games in ("1+", "1+ 2!", "1+ [2+]", "1+ 2-")]
    assert seeds[0] == seeds[1] == seeds[2] != seeds[3]


def cleared_in_release_3(games):
    """Two of the last three games at a stage cleared it, and one game cleared the first stage."""
    cleared, results = 0, {}
    for run in (game(written, at) for at, written in enumerate(games)):
        if run.counts:
            results.setdefault(run.stage, []).append(run.met_goal)
            if sum(results[run.stage][-3:]) >= (1 if run.stage == 1 else 2):
                cleared = max(cleared, run.stage)
    return cleared


@pytest.mark.parametrize("seed", range(20))
def test_what_release_3_cleared_stays_cleared(seed):
    random, games = Random(seed), []
    for _ in range(40):
        stage = min(cleared_in_release_3(games) + random.choice([1, 1, 1, 3]), 12)
        games.append(f"{stage}{random.choice('++--!?')}")
        assert ladder(" ".join(games)).cleared >= cleared_in_release_3(games)


def test_a_player_who_was_stuck_at_a_stage_is_offered_one_a_little_below_it():
    climb = " ".join(f"{stage}+ {stage}- {stage}+" for stage in range(1, 8))
    stuck = ladder(climb + " 8-" * 30)
    assert (stuck.cleared, stuck.offered) == (7, 6)


def test_only_the_game_that_clears_a_stage_is_said_to():
    assert [move.clears for move in ladder("2+ 2- 2+ 2+").moves] == [False, False, True, False]


@pytest.mark.parametrize(
    ("games", "standing"),
    [("1+ 2-", 2.0), ("1+ 9- 2-", 2.0), ("1+ 2- 2-", 1.7), ("1+ 2+ 4-", 4.0), ("1+ 2+ 4- 4-", 3.7)],
)
def test_a_first_loss_stops_at_the_foot_of_a_new_stage_and_a_second_just_below(games, standing):
    assert ladder(games).standing == standing


def careers(seed):
    """The games so far, before each of 80 games that are won by the toss of a coin."""
    random, games = Random(seed), ""
    for _ in range(80):
        yield games
        games += f" {ladder(games).offered}{random.choice('+-')}"


@pytest.mark.parametrize("seed", range(5))
def test_one_loss_never_undoes_a_promotion_and_a_cleared_stage_leads_on(seed):
    *_, games = careers(seed)
    moves = ladder(games).moves
    promotions = [pair for pair in pairwise(moves) if int(pair[0].after) > int(pair[0].before)]
    assert len(promotions) > 3
    assert all(int(following.after) >= int(up.after) for up, following in promotions)
    assert all(move.after >= min(move.run.stage + 1, 12) for move in moves if move.clears)


@pytest.mark.parametrize("seed", range(5))
def test_the_wins_that_are_named_lead_to_the_stage_that_is_named_and_fewer_do_not(seed):
    for games in careers(seed):
        now = ladder(games)
        if now.offered < 12:
            told = stage_words.to_do(now, now.offered)
            times, stage = re.fullmatch(r"Win (.+) to move up to stage (\d+)\.", told).groups()
            assert stage_words.wins_to_go(now) == f"win {times.split()[0]} to move up"
            wins = {"once": 1, "twice": 2}.get(times) or int(times.removesuffix(" times"))
            win = f" {now.offered}+"
            assert ladder(games + win * (wins - 1)).offered == now.offered
            assert ladder(games + win * wins).offered == int(stage)


@pytest.mark.parametrize(
    ("games", "told"),
    [
        ("", "Stage 1 · win once to move up"),
        ("1- 1- 1- 1- 1- 1- 1+", "Stage 2 · win twice to move up"),
        ("11+ 11+ 12+", "Stage 12 · win once to clear it"),
        ("12+ 12+", "Stage 12 · all cleared"),
    ],
)
def test_the_standing_is_told_as_the_wins_to_go(games, told):
    assert stage_words.where(ladder(games)).plain == told


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [
        (1.0, 2.5, "▲ from stage 1"),
        (5.2, 5.5, ""),
        (5.5, 5.15, ""),
        (5.2, 4.85, "▼ from stage 5"),
        (1.0, 1.0, ""),
    ],
)
def test_a_change_of_the_standing_is_told_in_stages(before, after, told):
    assert line(stage_words.change(before, after)).plain == told


@pytest.mark.parametrize(
    ("games", "told"),
    [
        ("1+", "Up to stage 2!"),
        ("1+ 2+", "Up to stage 4! Early steps are large."),
        ("1+ 2+ 4+ 5+ 7- 7- 6-", "Back to stage 5, a bit easier."),
        ("7+ 7+", "Up to stage 8!"),
        ("1+ 2-", "You keep your new stage."),
        ("1- 1- 1+ 2-", "This loss sets you back one win."),
        ("1+ 2- 2-", "Back to stage 1, a bit easier."),
        ("1-", ""),
        ("1- 1- 1-", ""),
        ("1+ 9-", "A try this high costs nothing."),
        ("1+ 2+ 1+", "Too easy to move you up."),
        ("1+ 2! 1+", "The game you left was a loss."),
        ("1- 1- 1- 1- 1- 1- 1+ 2+", ""),
        ("12+ 12+ 12+", ""),
    ],
)
def test_a_move_is_explained(games, told):
    found = ladder(games)
    assert stage_words.about_a_move(found, found.moves[-1]) == told


@pytest.mark.parametrize(
    ("games", "stage", "told"),
    [
        ("", 1, "Win once to move up to stage 2."),
        ("1+", 2, "Win once to move up to stage 4."),
        ("1+", 7, "Win twice to move up to stage 8."),
        ("1+", 12, "Win twice to clear the stage."),
        ("3+ 3+", 2, "This stage is too easy to move you up."),
        ("12+ 12+", 12, "You have cleared every stage."),
    ],
)
def test_a_player_is_told_where_a_stages_goal_leads(games, stage, told):
    assert stage_words.to_do(ladder(games), stage) == told


@pytest.mark.parametrize("seed", range(5))
def test_a_longer_way_up_and_a_skipped_stage_never_come_without_their_reason(seed):
    explained = 0
    for games, more in pairwise(careers(seed)):
        before, after = ladder(games), ladder(more)
        move = after.moves[-1]
        told = stage_words.about_a_move(after, move)
        if abs(after.offered - before.offered) > 1 and after.offered != move.run.stage + 1:
            assert told.endswith("Early steps are large.")
        if before.offered == after.offered < 12:
            added = after.way_up(after.offered).wins - before.way_up(before.offered).wins
            expected = {1: "one win.", 2: "two wins."}[added] if added > 0 else ""
            assert told.partition("This loss sets you back ")[2] == expected
            explained += added > 0
    assert explained


@pytest.mark.parametrize(
    ("games", "goal", "told"),
    [
        ("", "Win (3 s to answer)", "Win once to move up to stage 2."),
        ("", "Clear level 5", "Win once to move up to stage 2. Meeting the goal is a win."),
        ("3+ 3+", "Clear level 5", "This stage is too easy to move you up."),
    ],
)
def test_a_win_is_explained_where_the_goal_is_less_than_winning(games, goal, told):
    assert stage_words.to_do_for_goal(ladder(games), 1, goal).plain == told
