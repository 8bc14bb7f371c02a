"""Reporting on the slap drill: figures, results, review, details and rows to export."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import asdict, replace
from rich.text import Text

from trainer.app.screens import ReviewStep, Screens, Summary
from trainer.mindjob.answers import CardSet
from trainer.mindjob.cards import chip
from trainer.mindjob.figures import (
    FORM_RUNS,
    RECENT_RUNS,
    TIME,
    DeckRun,
    median_rt_ms,
)
from trainer.mindjob.mistakes import counts_by_name, mistake_in_judging, name_of, tip_on_commonest
from trainer.mindjob.rules.judging.calls import Chance, JudgedCall, Judging, score
from trainer.mindjob.rules.rules_in_play import offered
from trainer.mindjob.rules.skills import SKILLS, skill_at
from trainer.mindjob.rules.stages import STAGES
from trainer.mindjob.screens import card_set_of, example_set, under_the_hosts
from trainer.mindjob.sessions import SlapSession
from trainer.mindjob.slap import drawing
from trainer.mindjob.slap.drawing import slap_rules
from trainer.mindjob.table.narration import calling
from trainer.progress.figures import Figures
from trainer.progress.groups import Group
from trainer.progress.run_words import counts_in_words
from trainer.progress.runs import Data
from trainer.progress.sheets import Sheet
from trainer.progress.then_and_now import Gauge
from trainer.seats import subject
from trainer.storage.export import Row
from trainer.terminal.size import WIDTH, Size
from trainer.ui.layout import LABEL, center_block, grid, labeled
from trainer.ui.page import Chapter
from trainer.ui.text import BAD, BLANK, GOOD, Lines, Part, faint, joined, line, pack_into_lines
from trainer.ui.words import capital, count_of, in_ms, last_few, percent

CAUGHT = (
    (0, "you catch no mistakes"),
    (0.45, "most mistakes get past you"),
    (0.55, "you catch about half of the mistakes"),
    (0.9, "you catch most mistakes"),
    (0.999, "you catch nearly every mistake"),
    (1, "you catch every mistake"),
)
"""Words for the share of mistakes caught, each with the highest share that it is true of."""
TOO_KEEN = 0.15
"""From this share of right calls slapped, the summary mentions false slaps too."""


def in_plain_words(judging: Judging) -> str:
    caught, false = judging.hit_rate, judging.false_rate
    if caught is None or false is None:
        return "too few calls to tell"
    catching = next(words for most, words in CAUGHT if caught <= most)
    if false < TOO_KEEN:
        return catching
    conjunction = "but" if caught > 0.55 else "and"
    return f"{catching}, {conjunction} you slap {false:.0%} of right calls"


def foolers(calls: Iterable[JudgedCall]) -> dict[str, int]:
    """Count the misjudged calls by the name of the kind of mistake."""
    return counts_by_name(map(mistake_in_judging, calls))


def slaps_quicker_by_skill(rts_ms: Sequence[float]) -> dict[str, int]:
    """Count, for each skill, how many of these slaps were quicker than its typical slap."""
    return {name: sum(ms < skill.slap_ms for ms in rts_ms) for name, skill in SKILLS.items()}


class SlapRun(DeckRun):
    """One saved slap drill, reduced to its score, its hits and false slaps, and its times."""

    def __init__(self, session: SlapSession) -> None:
        super().__init__(session)
        settings, calls = session.settings, session.calls
        self.length, self.played = f"{settings.cards} calls", len(calls)
        self.judging, self.points = Judging.of(calls), score(calls, session.chances)
        self.rts_ms = array("d", (c.rt_ms for c in calls if c.mistake and c.rt_ms is not None))
        tried = any(chance.outcome != "missed" for chance in session.chances)
        if calls and not (tried or any(call.got_a_key for call in calls)):
            self.idle, self.doubt = True, "No key was pressed."

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.points,) if self.points > 0 else ()

    @property
    def achievement(self) -> str:
        return f"score {self.points:,}"

    @property
    def summary(self) -> str:
        judging = self.judging
        caught = f"{judging.hits} of {judging.mistakes} caught"
        return f"{self.achievement}, {caught}, {judging.false} false"

    def as_json(self) -> Data:
        return {"score": self.points, **judging_figures(self.judging, median_rt_ms([self]))}


def judging_in(runs: Iterable[SlapRun]) -> Judging:
    return Judging.pooled(run.judging for run in runs)


def judging_figures(judging: Judging, median_slap_ms: float | None) -> Data:
    return {
        "hit_rate": judging.hit_rate,
        "false_rate": judging.false_rate,
        "d_prime": judging.d_prime,
        "median_rt_ms": median_slap_ms,
    }


class SlapFigures(Figures[SlapSession, SlapRun]):
    @staticmethod
    def run_of(session: SlapSession) -> SlapRun:
        return SlapRun(session)

    @staticmethod
    def tip(session: SlapSession) -> str | None:
        return tip_on_commonest(map(mistake_in_judging, session.calls))

    def gauges(self, group: Group[SlapRun]) -> Sequence[Gauge]:
        return (
            Gauge("Mistakes caught", lambda runs: judging_in(runs).hit_rate, percent),
            Gauge("Right calls slapped", lambda runs: judging_in(runs).false_rate, percent),
            replace(TIME, name="Time per slap"),
        )

    def foolers(self, group: Group[SlapRun]) -> dict[str, int]:
        recent = self.sessions_of(group.plausible[-RECENT_RUNS:])
        return foolers(call for session in recent for call in session.calls)

    def home_line(self) -> str:
        latest = judging_in(run for run in self.runs[-FORM_RUNS:] if run.plausible)
        return f"you catch {percent(latest.hit_rate)}" if latest.mistakes else ""

    def of_group(self, group: Group[SlapRun]) -> Data:
        return judging_figures(judging_in(group.plausible), median_rt_ms(group.plausible))


def call_rows(session: SlapSession) -> Iterator[Row]:
    for number, call in enumerate(session.calls, 1):
        derived = {"number": number, "call": call.said, "outcome": call.outcome}
        fooled_by = name_of(mistake_in_judging(call))
        yield asdict(call) | asdict(call.card) | derived | {"fooled_by": fooled_by}


COLUMNS = (
    *("number", "seat", "word", "ink", "background", "role", "deck", "last_card", "rule"),
    *("expected", "call", "mistake", "slapped", "outcome", "rt_ms", "fooled_by", "onset_ms"),
    "off_ms",
)
SLAP_SHEETS = {"slap": Sheet(COLUMNS, call_rows)}


MOST_MARKS = 56
"""This many marks fit into a row of the smallest window, if they have no gaps between them."""


def _calls(calls: Sequence[JudgedCall], room: Size) -> Lines:
    """Draw a mark for each call, with the mistakes in one row and the right calls in another."""
    mistakes = [call for call in calls if call.mistake][:MOST_MARKS]
    right = [call for call in calls if not call.mistake][:MOST_MARKS]
    has_room_for_gaps = 2 * max(len(mistakes), len(right)) <= MOST_MARKS + room.width - WIDTH
    gap = " " if has_room_for_gaps else ""

    def marks(row_calls: Iterable[JudgedCall], good: Part) -> Text:
        return joined((("✗", BAD) if call.misjudged else good for call in row_calls), gap)

    rows: list[list[Part]] = [
        ["Their mistakes", marks(mistakes, ("✓", GOOD))],
        ["", faint("✓ you slapped   ✗ you let it pass")],
        ["", ""],
        ["Their right calls", marks(right, faint("·"))],
        ["", faint("· you let it pass   ✗ you slapped")],
    ]
    picture = center_block(grid(rows, "><", gap=3), room.width)
    return under_the_hosts(picture, room, happy=not any(call.misjudged for call in calls))


def _details(session: SlapSession) -> Lines:
    run, card_set = SlapRun(session), card_set_of(session, (call.card for call in session.calls))
    misjudged = [_misjudged(call, card_set) for call in session.calls if call.misjudged]
    return [
        *_judging(run.judging),
        *_races(run.rts_ms),
        *_chances(session.chances),
        *labeled("Fooled by", *counts_in_words(foolers(session.calls))),
        BLANK,
        *grid(misjudged, "<~", width=WIDTH),
    ]


def _judging(judging: Judging) -> Lines:
    parts: list[Part] = [f"{capital(in_plain_words(judging))}."]
    if judging.d_prime is not None:
        parts.append(faint(f"(d′ {judging.d_prime:z.1f})"))
    return labeled("Judging", *pack_into_lines(parts, "  ", WIDTH - LABEL))


def _races(rts_ms: Sequence[float]) -> Lines:
    if not rts_ms:
        return []
    quicker = slaps_quicker_by_skill(rts_ms)
    won = {skill: percent(count / len(rts_ms)) for skill, count in quicker.items()}
    sentence = (
        f"Your good slaps would have beaten a typical novice {won['novice']} of the time, "
        f"a casual player {won['casual']}, and an expert {won['expert']}."
    )
    return labeled("Races", sentence)


def _chances(chances: Sequence[Chance]) -> Lines:
    lines = []
    for deed in ("shout", "point"):
        outcomes = Counter(str(chance.outcome) for chance in chances if chance.deed == deed)
        if outcomes:
            lines += labeled(f"{capital(deed)}ing", *counts_in_words(dict(outcomes)))
    return lines


def _misjudged(call: JudgedCall, card_set: CardSet) -> list[Part]:
    answer = card_set.spoken(call.card, call.expected)
    if call.outcome == "early":
        fault = "you slapped too soon"
    elif call.outcome == "false":
        fault = f"you slapped {answer}, which was right"
    elif call.said:
        fault = f"you let {card_set.spoken(call.card, call.said)} pass: it was {answer}"
    else:
        fault = "you let a stall pass"
    return [line(("✗ ", BAD), chip(call.card, card_set.palette)), fault]


def _call_in_words(call: JudgedCall, card_set: CardSet) -> Text:
    if call.said:
        return calling(call.seat, card_set.spoken(call.card, call.said))
    what = "was still thinking" if call.early else "ran out of time"
    return faint(f"{subject(call.seat)} {what}")


class SlapScreens(Screens[SlapSession, SlapFigures]):
    def rules(self, deck: str, palette: str) -> list[Chapter]:
        return slap_rules(example_set(deck, palette), offered("slap"))

    def results(self, session: SlapSession) -> Summary:
        run = SlapRun(session)
        judging = run.judging
        facts = (
            f"{judging.hits} of {judging.mistakes} caught, {count_of(judging.false, 'false slap')}"
        )
        picture = partial(_calls, session.calls)
        return Summary(f"{run.points:,}", "points", facts, picture, partial(_details, session))

    def comparison(self, session: SlapSession, saved: Sequence[SlapRun], stage: int | None) -> str:
        if stage is None:
            return ""
        rts_ms = SlapRun(session).rts_ms
        typical_ms = skill_at(STAGES[stage - 1].strength).slap_ms
        won = sum(ms < typical_ms for ms in rts_ms)
        sentence = f"{won} of your {len(rts_ms)} slaps were quick enough for stage {stage}."
        return sentence if len(rts_ms) > 1 else ""

    def steps(self, session: SlapSession) -> list[ReviewStep]:
        card_set = card_set_of(session, (call.card for call in session.calls))

        def verdict(number: int, call: JudgedCall) -> Lines:
            chances = [chance for chance in session.chances if chance.after_calls == number]
            return drawing.verdict(call, chances[:2], card_set)

        def picture(number: int, call: JudgedCall, room: Size) -> Lines:
            text = [_call_in_words(call, card_set), *verdict(number, call)]
            return drawing.reviewed_call(call, card_set, room, text)

        def in_print(number: int, call: JudgedCall) -> Lines:
            card = call.card
            face = line(chip(card, card_set.palette), f" {card.ink} on {card.background}:")
            return pack_into_lines(
                [face, _call_in_words(call, card_set), *verdict(number, call)], " "
            )

        return [
            ReviewStep(
                "call", call.misjudged, partial(picture, at, call), partial(in_print, at, call)
            )
            for at, call in enumerate(session.calls, 1)
        ]

    def details(self, figures: SlapFigures, group: Group[SlapRun]) -> Lines:
        recent = group.plausible[-RECENT_RUNS:]
        judging = judging_in(recent)
        period = last_few(len(recent), "run")
        rows: list[list[Part]] = [
            [faint(period), ""],
            ["mistakes caught", percent(judging.hit_rate)],
            ["right calls slapped", percent(judging.false_rate)],
            ["typical slap", in_ms(median_rt_ms(recent))],
        ]
        fooled = counts_in_words(figures.foolers(group))
        return [*grid(rows, "<>"), BLANK, *_judging(judging), *labeled("Fooled by", *fooled)]
