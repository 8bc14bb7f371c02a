"""What MINDJOB has to offer for a day's plan."""

from collections.abc import Iterator
from datetime import date
from typing import Any, cast

from trainer.activities.mindjob.answers import KINDS
from trainer.activities.mindjob.drill.figures import DrillFigures, DrillRun
from trainer.activities.mindjob.figures import AT_EASE, EASY_DEADLINE_MS, accuracy, struggles
from trainer.activities.mindjob.next_step import card_args
from trainer.activities.mindjob.slap.figures import SlapFigures
from trainer.games.mindjob.optional import RULES
from trainer.games.mindjob.settings import DEFAULT_DEADLINE_MS
from trainer.games.mindjob.skills import SKILLS
from trainer.progress.history import History
from trainer.progress.plan import PRESSING, Length, Offer, last_day
from trainer.storage.store import Store
from trainer.ui.words import last_few

CARD_MINUTES, CALL_MINUTES = 0.033, 0.048
TAUGHT = ("crossing-swords", "point", "reverse", "last-word", "clam-jammed", "monkey-slapper")

Args = tuple[str, ...]


def mindjob_offers(history: History, store: Store, day: date) -> Iterator[Offer]:
    """They keep the decks, colors, keys and way of answering of the last practice."""
    drills = cast(DrillFigures, history.figures["drill"])
    fixed = [
        run for run in drills.runs if not run.practice and run.conditions.deadline != "adaptive"
    ]
    like = next((run for run in reversed(fixed) if run.daily), None) or next(reversed(fixed), None)
    cards = tuple((like and card_args(like, ())) or ())
    way = like.conditions.answer if like else "keys"
    drill = ("drill", *cards, *(("--answer", way) if like else ()))
    aloud = (*cards, *(("--answer", way) if way == "voice" else ()))
    at_ease = len(fixed) >= 2 and min(accuracy(fixed[-n:]) or 0 for n in (1, 3)) >= AT_EASE
    eased = like is not None and like.conditions.deadline == EASY_DEADLINE_MS and not at_ease
    eased |= struggles(fixed[-2:])
    timed = (*drill, "--deadline", str(EASY_DEADLINE_MS if eased else DEFAULT_DEADLINE_MS))
    why = "The same every day, so that your speed can be compared."
    if eased:
        why = "With more time for each card, until the rules sit."
    measure = [Length(48 * CARD_MINUTES, (*timed, "--cards", "48", "--no-focus"))]
    yield Offer("Standard drill", why, measure, last_day(fixed), measure=True)
    if like and like.conditions.deadline != EASY_DEADLINE_MS and struggles(fixed[-2:]):
        why = "More time for each card, to learn the rules. Try the lesson too."
        easy = [Length(1, (*timed, "--cards", "24", "--no-focus"))]
        yield Offer("An easier start", why, easy, None, PRESSING)
    yield from _remedies(drills, fixed, timed)
    yield from _slaps(history, cards, day, eased=eased)
    yield from _table(history, aloud)
    if at_ease:
        racing = [Length(1.1, (*drill, "--deadline", "adaptive", "--seconds", "60", "--no-focus"))]
        last = last_day(drills.runs, lambda run: run.conditions.deadline == "adaptive")
        yield Offer(
            "Against the clock", "You are accurate, so the limit can press you.", racing, last
        )
        test, last = [Length(3, ("stroop", *aloud))], last_day(history.figures["stroop"].runs)
        yield Offer("Stroop test", "Each test narrows down your Stroop effect.", test, last, 0.5)


def _remedies(drills: DrillFigures, fixed: list[DrillRun], timed: Args) -> Iterator[Offer]:
    def last(practice: str) -> date | None:
        return last_day(drills.runs, lambda run: run.practice == practice)

    if (missed := sum(run.misses for run in fixed[-3:])) >= 6:
        count = min(missed, 16)
        again = [Length(count * CARD_MINUTES, ("drill", "--mistakes", "--cards", str(count)))]
        why = f"You missed {missed} in your {last_few(len(fixed[-3:]), 'drill')}. Meet them again."
        yield Offer("Missed cards", why, again, last("mistakes"), 1.5)
    if drills.main_group and (weak := drills.breakdown(drills.main_group).weaknesses):
        lengths = [
            Length(n * CARD_MINUTES, (*timed, "--focus", "--cards", str(n))) for n in (48, 24)
        ]
        why = f"Your cards show a weak spot: {KINDS[weak[0].kind]}."
        yield Offer("A weak spot", why, lengths, last("focus"), 3)


def _slaps(history: History, cards: Args, day: date, *, eased: bool) -> Iterator[Offer]:
    slaps = cast(SlapFigures, history.figures["slap"])
    plain = [run for run in slaps.runs if run.counts and not run.conditions.rules]
    skill = "novice" if eased or not plain else slaps.fitting_skill(plain)

    def calls(counts: tuple[int, ...], *rule: str) -> list[Length]:
        command = ("slap", *cards, "--skill", skill, *rule)
        return [
            Length(n * CALL_MINUTES * (1.4 if rule else 1), (*command, "--cards", str(n)))
            for n in counts
        ]

    why = "Most of a real game is judging the others."
    if plain and (latest := plain[-1].judging).mistakes:
        why = f"Last time you caught {latest.hits} of {latest.mistakes} mistakes."
    yield Offer("Slap drill", why, calls((48, 24)), last_day(plain), 2)
    if len(plain) >= 3 and not eased:
        rule = TAUGHT[day.toordinal() // 3 % len(TAUGHT)]
        why = f"Slaps under an optional rule: {RULES[rule].title(explicit=False)}."
        last = last_day(slaps.runs, lambda run: run.conditions.rules)
        yield Offer("A house rule", why, calls((24,), "--rule", rule), last, 0.6)


def _table(history: History, flags: Args) -> Iterator[Offer]:
    games: list[Any] = [run for run in history.figures["mindjob"].runs if run.counts]
    skills = list(SKILLS)
    skill = games[-1].conditions.skill if games else "novice"
    at = skills.index(skill) if skill in skills else 1
    alike = [run.won for run in games[-5:] if run.conditions.skill == skill]
    at += 1 if sum(alike) >= 3 else -1 if len(alike) == 5 and not any(alike) else 0
    skill = skills[max(0, min(at, len(skills) - 1))]
    game = [Length(2.8, ("mindjob", *flags, "--skill", skill))]
    yield Offer(
        "The table", f"All of it at once, against {skill} opponents.", game, last_day(games), 1.3
    )
