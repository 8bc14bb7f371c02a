"""The parts that the untimed screens of the MINDJOB activities share."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from rich.text import Text

from trainer.app.screens import ReviewStep
from trainer.cast.characters import Mood
from trainer.cast.faces import largest_faces
from trainer.mindjob import answers
from trainer.mindjob.answers import KINDS, CardSet, decks_of, fault_in, reason
from trainer.mindjob.breakdown import Answers
from trainer.mindjob.cards import chip, width_for
from trainer.mindjob.decks.files import load
from trainer.mindjob.figures import CardFigures, CardRun, answers_in
from trainer.mindjob.keys import LAYOUTS
from trainer.mindjob.mistakes import ADVICE
from trainer.mindjob.rules.cards import Card
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.sessions import CardSession, SlapSession
from trainer.mindjob.tabletop.still import HOSTS, hosts, still_table
from trainer.mindjob.tabletop.surface import BAD_NEWS, GOOD_NEWS, STOPPED
from trainer.mindjob.weak_spots import FEWEST_CARDS, WeakSpots
from trainer.progress.groups import Group
from trainer.progress.run_words import counts_in_words
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import grid, labeled, widest
from trainer.ui.text import (
    BAD,
    BLANK,
    BOLD,
    GOOD,
    Lines,
    Part,
    faint,
    line,
    pack_into_lines,
)
from trainer.ui.words import in_ms, last_few, listed, percent


def answer_facts(run: CardRun) -> str:
    facts = f"{percent(run.accuracy)} right"
    if run.rts_ms:
        facts += f", {in_ms(run.median_rt_ms)} a card"
    return facts + void_answers(run)


def void_answers(run: CardRun) -> str:
    return f", {run.misheard} void" if run.misheard else ""


def under_the_hosts(picture: Lines, room: Size, *, happy: bool) -> Lines:
    """Put the hosts' faces above a picture of the results, if the room has the rows to spare."""
    mood = Mood.HAPPY if happy else Mood.CALM
    faces = largest_faces(HOSTS, mood, Size(room.width, room.height - len(picture) - 1))
    if not faces:
        return picture
    return [*faces, BLANK, *picture]


def missed_cards(trials: Sequence[Trial], card_set: CardSet) -> Lines:
    missed = [_miss(trial, card_set) for trial in trials if trial.missed]
    if not missed:
        return [line(("✓ No card missed.", GOOD))] if trials else []
    table = grid(missed, "<<<")
    if widest(table) > WIDTH:  # With long words there is no room for the reasons.
        table = grid([row[:2] for row in missed], "<<")
    return [faint("The cards you missed, and their answers"), *table]


def _miss(trial: Trial, card_set: CardSet) -> list[Text]:
    answer = line((card_set.spoken(trial, trial.expected), BOLD), f", {fault_in(trial, card_set)}")
    why = reason(trial, trial.rule).partition(";")[0]
    return [line(("✗ ", BAD), chip(trial, card_set.palette)), answer, faint(why)]


def card_details(figures: CardFigures[Any, Any], group: Group[Any]) -> Lines:
    """Return a group's speed and accuracy for each kind of card, its misses and its weaknesses."""
    breakdown = figures.breakdown(group)
    period = last_few(breakdown.runs, "run")
    rows: list[list[Part]] = [[faint(name) for name in (period, "takes", "right", "cards")]]

    def row(name: Part, of: Answers) -> list[Part]:
        return [name, in_ms(of.median_rt_ms), percent(of.accuracy), faint(f"{of.cards:,}")]

    for kind, name in KINDS.items():
        rows.append(row(name, breakdown.figures(kind)))
    rows.append(row(("all runs", BOLD), answers_in(group.plausible)))
    misses = counts_in_words(breakdown.misses)
    return [
        *grid(rows, "<>>>", gap=3),
        BLANK,
        *labeled("Misses", *misses),
        *labeled("Weak", *weak_in_words(figures.weak_spots)),
    ]


def weak_in_words(weak_spots: WeakSpots) -> list[str]:
    """Return a sentence for each weakness with its cure, or else say why none is named."""
    if weak_spots.found:
        return [f"{weak.sentence} {ADVICE[weak.mistake].cure}" for weak in weak_spots.found]
    if weak_spots.cards < FEWEST_CARDS:
        return [f"too few cards to tell: {weak_spots.cards} of {FEWEST_CARDS}"]
    if weak_spots.unsettled:
        kinds = listed([KINDS[mistake.value] for mistake in weak_spots.unsettled])
        return [f"nothing yet, but more cards may show a weakness: {kinds}"]
    return ["no kind of card is worse than is usual"]


def card_steps(session: CardSession, card_set: CardSet) -> list[ReviewStep]:
    def picture(trial: Trial, room: Size) -> Lines:
        if trial.missed:
            mood, felt = Mood.SHOCKED, BAD_NEWS
        elif trial.outcome == "void":
            mood, felt = Mood.CALM, STOPPED
        else:
            mood, felt = Mood.HAPPY, GOOD_NEWS
        text = answers.verdict(trial, card_set)
        return still_table(room, card_set, trial, hosts(mood), text, felt=felt)

    def in_print(trial: Trial) -> Lines:
        face = line(chip(trial, card_set.palette), f" {trial.ink} on {trial.background}:")
        return pack_into_lines([face, *answers.verdict(trial, card_set)], " ")

    return [
        ReviewStep("card", trial.missed, partial(picture, trial), partial(in_print, trial))
        for trial in session.trials
    ]


def card_set_of(session: CardSession | SlapSession, cards: Iterable[Card]) -> CardSet:
    """Return the card set with which to draw the cards of a saved session."""
    width = width_for(card.word for card in cards)
    return CardSet(decks_of(session.settings), session.settings.palette, {}, width)


def example_set(deck: str, palette: str) -> CardSet:
    return CardSet.of([load(deck)], palette, LAYOUTS["initials"])
