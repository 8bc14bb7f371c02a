"""Sessions written out in full, with no chance in them, so that every figure of theirs is obvious.

Each builder takes `days_ago`, and any field of its session or of its settings. Sessions of one day
were played in the order in which they are built.
"""

import os
from datetime import datetime, timedelta
from itertools import count
from math import log
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from tests.rigs.made import history_of
from trainer.activities import ACTIVITIES
from trainer.home.day import Day
from trainer.mind.rules import events as mind_events
from trainer.mind.rules import stages as mind_stages
from trainer.mind.rules.level import Level
from trainer.mind.rules.puzzles.puzzle import Puzzle, PuzzleSettings
from trainer.mind.rules.record import LevelRecord
from trainer.mind.rules.settings import Settings
from trainer.mind.rules.tempo import Round, TempoSettings
from trainer.mind.rules.timing import MOTOR_MS
from trainer.mind.sessions import MindSession, PuzzleSession, TempoSession
from trainer.mindjob.rules import events as table_events
from trainer.mindjob.rules import stages as table_stages
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.cards import Card, answer_to
from trainer.mindjob.rules.judging.calls import JudgedCall, SlapSettings
from trainer.mindjob.rules.record import SlapRecord
from trainer.mindjob.rules.settings import DrillSettings, TableSettings
from trainer.mindjob.rules.stroop import StroopSettings, StroopTrial
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.sessions import (
    DrillSession,
    SlapSession,
    StroopSession,
    TableSession,
)
from trainer.progress.overview import Overview
from trainer.session_types import SESSION_TYPES
from trainer.storage.preferences import Preferences
from trainer.storage.store import Store

NOW = datetime(2024, 6, 12, 12).astimezone()
TODAY = NOW.date()
FUTURE = -100_000
"""As `days_ago`, it stands for a clock that was set wrongly."""
CARDS = {
    "ink": Card(word="RED", word_color="red", ink="blue", background="green", deck="clean"),
    "background": Card(word="RED", word_color="red", ink="black", background="green", deck="clean"),
    "word": Card(word="DARN", role="swear", ink="blue", background="green", deck="clean"),
    "f-bomb": Card(word="FUDGE", role="f-bomb", ink="blue", background="green", deck="clean"),
}
HAND = 10
_built = count()


def ago(days):
    return TODAY - timedelta(days)


def daily(build, values, until=0, **more):
    """One session a day for each value, the last of them `until` days ago."""
    values = list(values)
    return [
        build(value, days_ago=len(values) - at + until, **more)
        for at, value in enumerate(values, 1)
    ]


def _session(kind, settings, days_ago=0, **fields):
    chosen = {name: fields.pop(name) for name in list(fields) if name not in kind.__struct_fields__}
    at = NOW - timedelta(days_ago, hours=6) + timedelta(seconds=next(_built))
    session = kind.begun(0, at, settings=replace(settings, **chosen), **fields)
    session.completed = fields.get("completed", True)
    session.duration_ms = fields.get("duration_ms", 60_000)
    return session


def old(session):
    """The session as version 1.0 saved it."""
    return replace(session, version=None)


# MINDJOB


def right(ms=800, kind="ink", **more):
    answer = answer_to(card := CARDS[kind])
    fields = asdict(card) | asdict(answer) | {"answer": answer.expected, "outcome": "correct"}
    return Trial(**fields | {"rt_ms": ms} | more)


def wrong(kind="ink", said="red", **more):
    return right(800, kind, **{"answer": said, "outcome": "wrong"} | more)


def unanswered(outcome="timeout", **more):
    return right(None, answer=None, outcome=outcome, **more)


def drill(ms=800, misses=0, cards=48, trials=None, **more):
    """At 800 ms a right answer earns 80 points."""
    trials = [right(ms)] * (cards - misses) + [wrong()] * misses if trials is None else trials
    return _session(DrillSession, DrillSettings(cards=cards), trials=trials, **more)


def adaptive(settled_ms, cards=48, misses=0, **more):
    """Its first half is at 2,000 ms, and its second at the deadline that it settles at."""
    deadlines = [2000] * (cards // 2) + [settled_ms] * (cards // 2)
    trials = [wrong(deadline_ms=ms) for ms in deadlines[:misses]]
    trials += [right(400, deadline_ms=ms) for ms in deadlines[misses:]]
    return drill(cards=cards, trials=trials, adaptive=True, **more)


def stroop(ms=700, effect_ms=90, misses=0, cards=96, **more):
    """Neutral cards take `ms`. The others lie half of the effect to either side."""
    offs = {"congruent": -effect_ms / 2, "neutral": 0, "incongruent": effect_ms / 2}
    trials = [StroopTrial(**asdict(right(ms + off)), condition=of) for of, off in offs.items()]
    trials *= cards // 3
    trials[:misses] = [replace(trial, outcome="wrong") for trial in trials[:misses]]
    return _session(StroopSession, StroopSettings(cards=cards), trials=trials, **more)


def call(said="blue", kind="ink", slap_ms=None, **more):
    """Somebody's call, which the player slapped after so long, or else waved on."""
    answer = answer_to(card := CARDS[kind])
    fields = {"mistake": said != answer.expected, "waved_on": not slap_ms} | asdict(answer) | more
    return JudgedCall(card=card, seat=1, said=said, slapped=bool(slap_ms), rt_ms=slap_ms, **fields)


def slap(caught=16, false=0, ms=600, calls=None, **more):
    """Of 48 calls, 16 are mistakes."""
    if calls is None:
        calls = [call("red", slap_ms=ms)] * caught + [call("red")] * (16 - caught)
        calls += [call(slap_ms=300)] * false + [call()] * (32 - false)
    return _session(SlapSession, SlapSettings(), calls=calls, **more)


def table(left=(0, 3, 5, 7), stage=None, ms=800, misses=0, paid=(), slaps=(), out=(), **more):
    """A game that ends with so many cards `left` in each hand, out of ten. The player's is first.

    `paid` has the kind and the cost of each miss that was caught, and `out` the seats put out.
    """
    players, events = len(left), []
    settings = table_stages.at_stage(stage, players) if stage else TableSettings(players=players)
    board = Board(deck := [CARDS["ink"]] * HAND * players, players)

    def happens(event):
        events.append(event)
        board.apply(event)

    for kind, cost in paid:
        top = board.hands[0][0]
        deck[top] = CARDS.get(kind, CARDS["ink"])
        happens(table_events.Flipped(0, 0, top, answer_to(deck[top])))
        stalls = kind == "stalls"
        happens(table_events.Stalled(0, 0) if stalls else table_events.Called(0, 0, "red", "wrong"))
        happens(table_events.Moved(0, 1, 0, tuple(board.hands[1][:cost]), "slap"))
    for seat, cards in enumerate(left):
        happens(table_events.Moved(0, seat, "aside", tuple(board.hands[seat][cards:]), "slap"))
    for seat in out:
        happens(table_events.KnockedOut(0, seat))
    winner = min(board.standing, key=left.__getitem__)
    if completed := more.get("completed", True):
        happens(table_events.Won(0, winner))
    fields = {
        "trials": [right(ms)] * (8 - misses) + [wrong()] * misses,
        "slaps": [SlapRecord(0, s) if isinstance(s, str) else SlapRecord(0, *s) for s in slaps],
        "result": "unfinished" if not completed else "lost" if winner else "won",
    }
    return _session(TableSession, settings, cards=deck, events=events, **fields | more)


def met(stage, **more):
    """A game of MINDJOB at a stage, in which the player came first."""
    return table((0, 3, 5, 7), stage, **more)


def missed(stage, **more):
    """A game of MINDJOB at a stage, in which the player came last, with seven cards."""
    return table((7, 0, 3, 5), stage, **more)


# The Mind


def due_ms(gap):
    """The right wait at the usual pace."""
    return MOTOR_MS + 350 * gap


def level(number, settings, mistakes=0, lives=5, stretch=1.0):
    """The seats hold cards in turn. The player starts by rushing so many, and then waits."""
    seats, gap, t_ms, events = settings.players, 4 if settings.players == 2 else 3, 0, []
    cards = range(gap, gap * seats * number + 1, gap)
    hands = [tuple(cards[(seat - 1) % seats :: seats]) for seat in range(seats)]
    played = Level(settings, number, hands, lives, 0)
    deeds = [(0, 300)] * mistakes
    for at in range(mistakes * seats + 1, len(cards) + 1):
        deeds.append((at % seats, due_ms(gap) * (1 if at % seats else stretch)))
    for seat, wait_ms in deeds[:lives] if mistakes >= lives else deeds:
        for each in range(seats):
            events += played.act(t_ms, each, mind_events.Ready())
        t_ms += wait_ms
        events += played.act(t_ms, seat, mind_events.Play())
    return LevelRecord(number, lives, 0, hands, events)


def mind(cleared=3, lost=0, stage=None, players=2, stretch=1.0, **more):
    """A game that clears so many levels, and loses `lost` lives on the last of them.

    Unless that wins it, the next level takes one life more and ends it, or else is left unplayed.
    """
    settings = mind_stages.at_stage(stage, players) if stage else Settings(players)
    own = {name: more.pop(name) for name in list(more) if name in Settings.__struct_fields__}
    settings = replace(settings, **own)
    levels = [
        level(number, settings, lost * (number == cleared), stretch=stretch)
        for number in range(settings.first_level, cleared + 1)
    ]
    result = "won" if cleared == settings.final_level else "lost"
    if result == "lost":
        levels.append(level(max(cleared + 1, settings.first_level), settings, 1, lives=1))
    if not more.get("completed", True):
        result, levels[-1].events = "unfinished", []
    return _session(MindSession, settings, levels=levels, result=result, **more)


def puzzle(stretch=1.0, theme="short", gap=10, **more):
    """The player waits `stretch` times the right time. From 0.75 to 1.34 solves it."""
    t_ms, card = stretch * due_ms(gap), 20 + gap
    other = card - 1 if log(stretch) < -0.3 else card + 1
    plays = [mind_events.Played(t_ms, 0, card)]
    if abs(log(stretch)) > 0.3:
        (seat, high), low = ((0, card), (1, other)) if other < card else ((1, other), (0, card))
        mistake = mind_events.Mistake(t_ms, seat, high, (mind_events.Discard(*low),))
        plays = [mind_events.Played(t_ms, seat, high), mistake]
    position = LevelRecord(1, 1, 1, [(card,), (other,)], [mind_events.Started(0), *plays], top=20)
    usual = {"difficulty": 1000, "window": 0.3, "pace_s": 0.35}
    return Puzzle(theme=theme, card=card, position=position, **usual | more)


def star(*, due):
    """A puzzle in which the player throws a star."""
    thrown = puzzle(theme="star", star_due=due)
    thrown.position.events[1:] = [mind_events.StarThrown(1000)]
    return thrown


def puzzles(each=(1.0,) * 12, **more):
    """`each` has puzzles, or the stretch of their waits."""
    dealt = [one if isinstance(one, Puzzle) else puzzle(one) for one in each]
    if more.get("practice"):
        dealt = [replace(one, rated=False) for one in dealt]
    return _session(PuzzleSession, PuzzleSettings(), puzzles=dealt, **more)


def tempo(error=0.1, errors=None, outcome="played", **more):
    """Each wait is off by this share of four seconds."""
    rounds = [Round(20, 30, 4000, 4000 * (1 + off), outcome) for off in errors or [error] * 14]
    return _session(TempoSession, TempoSettings(), rounds=rounds, **more)


# What is made of them


def saved(*sessions):
    """The store of the test's home, with these sessions added to it."""
    folder = Path(os.environ["TRAINER_HOME"], "sessions")
    folder.mkdir(exist_ok=True)
    for session in sessions:
        (folder / f"{session.id}.json").write_bytes(msgspec.json.encode(session))
    return Store(folder, SESSION_TYPES)


def run_of(session):
    return ACTIVITIES[session.kind].run_of(session)


def runs_of(*sessions):
    return [run_of(session) for session in sessions]


def tip(session):
    return ACTIVITIES[session.kind].figures.tip(session)


def history(*sessions, since=None):
    return Overview(history_of(saved(*sessions)), ACTIVITIES, since=since)


def figures(*sessions, since=None):
    """Of the activity that these sessions are of."""
    return history(*sessions, since=since).figures[sessions[0].kind]


def facts(progress):
    return [tuple(fact) for fact in progress.facts]


def day(*sessions, games=None, minutes=5, players=None):
    """With `games`, the player has answered the first questions."""
    if games:
        seats = players or {"mind": 2, "mindjob": 4}
        folder = saved().folder.parent
        Preferences.change(folder, games=tuple(games.split()), minutes=minutes, players=seats)
    return Day(history(*sessions))
