"""Simulated players of Sprint and Survival: honest ones, and ones who look for a short cut."""

from random import Random

from msgspec.structs import replace

from trainer.mindjob.decks.files import load_all
from trainer.mindjob.drill.report import PresetRun
from trainer.mindjob.rules.cards import BLACK, PALETTES, SWEAR
from trainer.mindjob.rules.drill import Drill, Phase
from trainer.mindjob.rules.presets import as_preset
from trainer.mindjob.rules.settings import DrillSettings
from trainer.mindjob.rules.skills import Answerer
from trainer.mindjob.sessions import DrillSession

DECKS = load_all(["clean"])
READS_A_MISS_MS = 400
"""How soon a player who is in a hurry presses Enter after a miss."""


def honest(skill, colors, rng):
    return Answerer(skill, colors, rng).respond


def guessing(skill, colors, rng):
    """Press any key as soon as that is allowed."""
    return lambda card, right: (rng.uniform(250, 350), rng.choice([*colors, SWEAR]))


def mashing(skill, colors, rng):
    """Press ten keys a second, without looking."""
    return lambda card, right: (rng.uniform(0, 100), rng.choice([*colors, SWEAR]))


def guessing_between_two(skill, colors, rng):
    """Glance at the card, and name its ink or its background by chance, in half the usual time."""

    def respond(card, right):
        seen = card.background if card.ink == BLACK else rng.choice([card.ink, card.background])
        return max((skill.mu_ms + skill.tau_ms) / 2, 260), seen

    return respond


def ignoring_the_word(skill, colors, rng):
    """Blur the word and go by the colors alone, so that every swear word is missed.

    The player saves the whole of the Stroop effect, and makes half of their usual errors.
    """
    blurred = replace(skill, mu_ms=skill.mu_ms - skill.stroop_ms, errors=0, stroop_ms=0)
    timing = Answerer(blurred, colors, rng)

    def respond(card, right):
        rt_ms, _ = timing.respond(card, right)
        color = card.background if card.ink == BLACK else card.ink
        if rng.random() < skill.errors / 2:
            color = rng.choice([other for other in colors if other != color])
        return rt_ms, color

    return respond


SHORT_CUTS = [guessing, mashing, guessing_between_two, ignoring_the_word]


def play(preset, way, skill, seed, *, hurries=False, **settings):
    """Return the run of a player who answers in this way. One who `hurries` skips each verdict."""
    chosen = as_preset(DrillSettings(**settings), preset)
    drill, t_ms = Drill(chosen, DECKS, seed), 0.0
    respond = way(skill, PALETTES[chosen.palette], Random(seed))
    while not drill.over:
        if hurries and drill.can_go_on:
            t_ms = drill.closed_ms + READS_A_MISS_MS
            drill.go_on(t_ms)
            continue
        t_ms = drill.due_ms
        drill.wake(t_ms)
        if drill.phase is Phase.CARD:
            rt_ms, said = respond(drill.card, drill.right)
            if t_ms + rt_ms < drill.due_ms:
                drill.answer(t_ms + rt_ms, said)
    session = DrillSession.of(drill, seed)
    session.update(drill, t_ms)
    return PresetRun(session)


def ranked_result(run):
    """Return the result with which the run enters a top ten, or 0 if it cannot enter one."""
    return run.result if run.can_be_a_best else 0


def next_card(drill):
    """Wait for the next card, and return the time at which it came, or None if the run is over."""
    while not drill.over:
        t_ms = drill.due_ms
        drill.wake(t_ms)
        if drill.phase is Phase.CARD:
            return t_ms
    return None


def answer(drill, pattern, after_ms=500):
    """Play a card for each letter: r is right, w is wrong, and t is left to run out."""
    for letter in pattern:
        t_ms = next_card(drill)
        if letter == "t":
            drill.wake(drill.due_ms)
        else:
            drill.answer(t_ms + after_ms, drill.right.expected if letter == "r" else "no color")
