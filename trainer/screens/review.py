"""A saved session as steps to go through: levels, rounds, cards or turns."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from rich.text import Text

from trainer.activities import ACTIVITIES
from trainer.activities.mind import timeline
from trainer.activities.mind.par import Par
from trainer.activities.mind.tempo import drawing as tempo_drawing
from trainer.activities.mindjob import answers, narration
from trainer.activities.mindjob.answers import CardSet
from trainer.activities.mindjob.cards import chip, width_for
from trainer.games.mindjob import events as e
from trainer.games.mindjob.trials import Trial
from trainer.seats import PLAYER
from trainer.storage.decks import load, load_each
from trainer.storage.sessions import DrillSession, MindSession, Session, TableSession, TempoSession
from trainer.ui import layout
from trainer.ui.text import BLANK, Lines, line


class Step(Struct, frozen=True):
    name: str
    mistaken: bool
    picture: Callable[[], Lines]
    in_print: Callable[[], Lines]
    """The same without big cards, for a pipe or a file."""
    par: Par | None = None


def card_set_of(session: Session) -> CardSet:
    """A session needs no deck file. If its decks are still there, answers are in their language."""
    if not isinstance(session, DrillSession | TableSession):
        return CardSet((), "standard", {}, 0)
    wanted = session.settings.decks
    decks = [deck for name, deck in load_each().items() if deck and name in wanted]
    cards = [*session.trials, *(session.cards if isinstance(session, TableSession) else ())]
    width = width_for(card.word for card in cards)
    return CardSet(decks or [load("clean")], session.settings.palette, {}, width)


def in_print(session: Session) -> Iterator[Text]:
    yield from layout.heading(
        "REVIEW", session.id, ACTIVITIES[session.kind].run_of(session).achievement
    )
    for step in steps(session, card_set_of(session)):
        for _ in step.par.steps() if step.par else ():
            pass
        yield from step.in_print()


def steps(session: Session, card_set: CardSet) -> list[Step]:
    match session:
        case MindSession():
            return _levels(session)
        case TempoSession():
            return _rounds(session)
        case TableSession() if session.events:
            return _turns(session, card_set)
    return _cards(session, card_set)


def _levels(session: MindSession) -> list[Step]:
    def draw(at: int, par: Par) -> Lines:
        level = session.levels[at]
        return [
            timeline.verdict(level),
            *timeline.debrief(level, session.settings),
            timeline.par_line(par),
        ]

    found = []
    for at, level in enumerate(session.levels):
        if level.events:
            par = Par(session.settings, [level])
            picture = partial(draw, at, par)
            found.append(Step("level", level.lives_lost > 0, picture, picture, par))
    return found


def _rounds(session: TempoSession) -> list[Step]:
    def in_print(at: int) -> Lines:
        each = session.rounds[at]
        return [line(f"{each.card} on {each.top}: ", tempo_drawing.verdict(each))]

    return [
        Step("round", each.missed, partial(tempo_drawing.played, each), partial(in_print, at))
        for at, each in enumerate(session.rounds)
    ]


def _cards(session: DrillSession | TableSession, card_set: CardSet) -> list[Step]:
    def picture(trial: Trial) -> Lines:
        return [
            BLANK,
            *card_set.draw(trial, 13),
            BLANK,
            *map(layout.centered, answers.verdict(trial, card_set)),
        ]

    def in_print(trial: Trial) -> Lines:
        face = line(chip(trial, card_set.palette), f" {trial.ink} on {trial.background}:")
        return layout.flowed([face, *answers.verdict(trial, card_set)], " ")

    return [
        Step("card", trial.missed, partial(picture, trial), partial(in_print, trial))
        for trial in session.trials
    ]


def _turns(session: TableSession, card_set: CardSet) -> list[Step]:
    def picture(card: int, story: Callable[[], Lines]) -> Lines:
        return [*card_set.draw(session.cards[card], 9), BLANK, *story()]

    found = []
    for turn in narration.turns(session.events):
        story = partial(narration.story, turn, session.cards, card_set)
        drawn = partial(picture, narration.flip_of(turn).card, story)
        found.append(Step("turn", any(map(_players_fault, turn)), drawn, story))
    return found


def _players_fault(event: e.Event) -> bool:
    match event:
        case e.Called(seat=seat, outcome="wrong" | "early") | e.Stalled(seat=seat):
            return seat == PLAYER
        case e.Slapped(seat=seat, verdict="false" | "early"):
            return seat == PLAYER
    return False
