"""One concrete next step, with its command. A fault is named only when the figures show it."""

from msgspec import Struct

from trainer.activities.mindjob.breakdown import FEWEST_CARDS, KINDS
from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.progress.groups import Group
from trainer.progress.history import History


class Step(Struct, frozen=True):
    reason: str
    command: str
    urgent: bool = False
    """Whether it answers a proven weakness, or a game never tried."""


def next_step(history: History, kind: str | None = None) -> Step:
    if kind:
        return _STEPS[kind](history, history.main_group(kind))
    steps = {kind: next_step(history, kind) for kind in _STEPS}
    last_played = {run.kind: run.started_at.timestamp() for run in history.runs}
    # Of the pressing ones, the game that has waited longest, so that advice does not get stuck.
    chosen = min(steps, key=lambda kind: (not steps[kind].urgent, last_played.get(kind, 0)))
    return steps[chosen]


def _flags(group: Group) -> str:
    """The flags that deal the same cards as this group's."""
    like = group.settings
    flags = [f"--deck {deck}" for deck in like["decks"] if like["decks"] != ("clean",)]
    flags += [f"--rule {rule}" for rule in RulesInPlay(like["rules"]).changing_answers]
    usual = {"palette": "standard", "keys": "initials", "answer": "keys"}
    flags += [
        f"--{name} {like[name]}" for name in usual if like.get(name) not in (None, usual[name])
    ]
    return "".join(f" {flag}" for flag in flags)


def _drill(history: History, group: Group | None) -> Step:
    if group is None:
        return Step("A first drill sets your baseline.", "trainer drill", urgent=True)
    command, breakdown = f"trainer drill{_flags(group)}", history.breakdown(group)
    if breakdown.weaknesses:
        weak = breakdown.weaknesses[0]
        reason = f"Your weak spot is {KINDS[weak.kind]}: {weak.evidence}."
        return Step(reason, f"{command} --focus", urgent=True)
    if breakdown.cards < FEWEST_CARDS:
        more = FEWEST_CARDS - breakdown.cards
        return Step(f"{more} more cards, and a weak spot can be told from luck.", command)
    if len(breakdown.rts_ms) < 0.85 * breakdown.cards:
        return Step("Misses cost you more than speed earns. Take more time.", command)
    return Step(
        "No kind of card holds you back. Press for speed.", f"{command} --deadline adaptive"
    )


def _mind(history: History, group: Group | None) -> Step:
    fit = history.fit
    if fit is None:
        return Step("A game or two of The Mind will show your pace.", "trainer mind", group is None)
    if fit.rushes_long_gaps:
        return Step("You rush long gaps. Practice sitting them out.", "trainer tempo", urgent=True)
    if fit.noise.low > 0.25:
        return Step("Your waits vary a lot for the same gap.", "trainer tempo", urgent=True)
    if fit.noise.high < 0.2:
        return Step("You are steady. Now follow another's pace.", "trainer mind --team stubborn")
    return Step("Nothing stands out in your timing. Play on.", "trainer mind")


def _tempo(history: History, group: Group | None) -> Step:
    if group is None:
        return Step("Two minutes of tempo train your feel for a gap.", "trainer tempo")
    if (group.runs[-1].median or 1) <= 0.15:
        return Step("You can hold a pace. Take it to a table.", "trainer mind --team stubborn")
    return Step("Aim for a typical error under 15%.", "trainer tempo")


def _mindjob(history: History, group: Group | None) -> Step:
    if group is None:
        return Step("Try your answers at a table.", "trainer mindjob --skill novice")
    slaps, skill = history.slapping(group), group.settings["skill"]
    command = f"trainer mindjob{_flags(group)} --skill "
    if slaps.false >= 10 and 2 * slaps.false > slaps.hits:
        return Step("Many of your slaps are false. Judge first.", command + skill, urgent=True)
    if slaps.misses >= 10 and slaps.misses > slaps.hits:
        return Step(
            "Mistakes slip by you. Answer every card silently.", command + skill, urgent=True
        )
    if (group.accuracy or 0) < 0.75:
        return Step("Your own cards cost you most. Drill them.", f"trainer drill{_flags(group)}")
    harder = {"novice": "casual", "casual": "expert"}.get(skill)
    if harder and sum(run.won for run in group.counted[-5:]) >= 3:
        return Step(f"You have the measure of {skill} opponents.", command + harder)
    return Step("Watch the others' cards as closely as your own.", command + skill)


_STEPS = {"drill": _drill, "mind": _mind, "tempo": _tempo, "mindjob": _mindjob}
