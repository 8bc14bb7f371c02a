"""What a teammate says between levels, when talk is allowed. Each line is true of the level."""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from trainer.chance import stream
from trainer.mind.coach.judgment import Judgment
from trainer.mind.coach.words import LONG_GAP
from trainer.mind.rules.belief import Belief
from trainer.mind.rules.cards import label
from trainer.mind.rules.events import StarThrown
from trainer.seats import PLAYER, whose
from trainer.ui.words import capital

NOTICEABLE = 1.18
LINES = {
    "I rushed": (
        "My {mine} came too soon. Sorry.",
        "I got restless with my {mine}. That one is on me.",
        "I should have sat on my {mine} a while longer.",
        "My {mine} jumped the queue. I'll breathe next time.",
    ),
    "I lagged": (
        "I dozed off on my {mine}. Sorry.",
        "My {mine} should have been down by then. My fault.",
        "I hugged my {mine} too long.",
        "That was my {mine} holding things up.",
    ),
    "you rushed": (
        "I was still sitting on my {mine} when {theirs} fell.",
        "{Theirs} caught me with my {mine} in my hand.",
        "Easy! My {mine} never had a chance against {theirs}.",
        "Give me a moment next time: I had my {mine} under {theirs}.",
    ),
    "you lagged": (
        "I waited for {theirs} as long as I dared, and then played my {mine}.",
        "It was so quiet that I thought my {mine} was next. Then came {theirs}.",
        "Trust yourself: {theirs} was due before my {mine}.",
        "I never guessed that {theirs} was still out under my {mine}.",
    ),
    "both": (
        "My {mine} and {theirs}: we were not in step there.",
        "Let's share the blame for my {mine} and {theirs}.",
        "My {mine} and {theirs} got crossed. Let's find one pace.",
    ),
    "close": (
        "My {mine} and {theirs}! Nobody gets those right every time.",
        "Cruel deal, my {mine} beside {theirs}.",
        "My {mine} and {theirs} were a coin toss.",
    ),
    "face down": (
        "So {first} went down before {then}. I had no idea.",
        "{first} before {then}? It felt so right at the time.",
    ),
    "slower": (
        "This table is slower than I thought. I'll hold back.",
        "No hurry, I see. I'm slowing down.",
    ),
    "quicker": (
        "This table is quicker than I thought. I'll keep up.",
        "You like it brisk. I'm speeding up.",
    ),
    "got in": (
        "Phew. I had my {mine} right behind {theirs}.",
        "{Theirs} slipped in just under my {mine}. Beautiful.",
    ),
    "held back": (
        "My {mine}, then {theirs}. Thanks for waiting!",
        "You had {theirs} and still let my {mine} through. Good nerves.",
    ),
    "spared": (
        "I very nearly put my {mine} down before {theirs}.",
        "Good thing I dawdled with my {mine}: {theirs} took its time.",
    ),
    "long wait": (
        "That was a long silence before {theirs}, and just the right one.",
        "You sat out {theirs} perfectly.",
    ),
    "star": (
        "The star took my {mine} off my hands.",
        "So now you know about my {mine}. Thanks, star.",
    ),
    "in step": ("Every wait of yours was right on the beat.", "I could set my clock by you."),
    "clean": (
        "Not one card out of place.",
        "Clean. Keep it like that.",
        "No lives lost. I'll take that.",
        "All in order, and not a word spoken.",
        "That one went through.",
    ),
    "rough": ("That was a rough one.", "Let's shake that one off."),
}


class Topic(NamedTuple):
    """Something for a seat to remark on: a key of `LINES`, and the cards that its line names."""

    name: str
    seat: int
    mine: int = 0
    theirs: int = 0


def remark(judgment: Judgment, beliefs_after: list[Belief], seed: int) -> tuple[int, str]:
    """A seat, and what it says about one of the most striking things that happened."""
    level = judgment.level
    rng = stream(seed, "talk", level.level)
    anyone = rng.randrange(1, len(level.hands))
    plain = Topic("rough" if level.lives_lost else "clean", anyone)
    topic = rng.choice(topics(judgment, beliefs_after, anyone) or [plain])
    return topic.seat, said(topic, judgment, turn=seed + level.level)


def topics(judgment: Judgment, beliefs_after: list[Belief], anyone: int) -> list[Topic]:
    return list(_mistakes(judgment, anyone)) or list(_feats(judgment, beliefs_after, anyone))


def said(topic: Topic, judgment: Judgment, turn: int) -> str:
    """A topic in words. The wordings take turns, so that two levels in a row never share one."""
    wordings, mine, other = LINES[topic.name], label(topic.mine), label(topic.theirs)
    theirs = f"{whose(judgment.seat_of(topic.theirs), judgment.names)} {other}"
    return wordings[turn % len(wordings)].format(
        mine=mine, theirs=theirs, Theirs=capital(theirs), first=mine, then=other
    )


def _mistakes(judgment: Judgment, anyone: int) -> Iterator[Topic]:
    for blame in judgment.blames:
        for speaker, other in ((blame.played, blame.skipped), (blame.skipped, blame.played)):
            who = "I " if blame.seat == speaker.seat else "you " if blame.seat == PLAYER else ""
            if speaker.seat != PLAYER and (who or blame.seat is None):
                yield Topic(who + blame.cause, speaker.seat, speaker.card, other.card)
    for misorder in judgment.misorders:
        yield Topic("face down", anyone, misorder.first, misorder.then)


def _feats(judgment: Judgment, after: list[Belief], anyone: int) -> Iterator[Topic]:
    level = judgment.level
    for seat in range(1, len(level.beliefs)):
        change = exp(after[seat].log_pace - level.beliefs[seat].log_pace)
        if max(change, 1 / change) > NOTICEABLE:
            yield Topic("slower" if change > 1 else "quicker", seat)
    for card in judgment.cards:
        if card.luck and card.luck.seat:
            yield Topic(card.luck.kind, card.luck.seat, card.luck.card, card.card)
        elif card.held and card.grade == "on time" and card.held.gap >= LONG_GAP:
            yield Topic("long wait", anyone, theirs=card.card)
    for event in level.events:
        for discard in event.discards if isinstance(event, StarThrown) else ():
            if discard.seat != PLAYER:
                yield Topic("star", discard.seat, discard.card)
    grades = [card.grade for card in judgment.cards if card.held]
    if len(grades) > 1 and set(grades) == {"on time"}:
        yield Topic("in step", anyone)
