"""The slap drill on screen: a card, its call, a word on how it was judged, and the rules."""

from collections.abc import Iterable

from rich.text import Text

from trainer.mindjob.answers import CardSet, reason
from trainer.mindjob.cards import chip
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.mindjob.pauses import RUN_IS_VOID
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.judging.calls import Chance, JudgedCall, Position, score
from trainer.mindjob.rules.judging.drill import Phase, SlapDrill
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.table.narration import calling, off_by
from trainer.mindjob.table_keys import SHOUT
from trainer.pauses import FREE_PAUSES
from trainer.seats import PLAYER, subject, whose
from trainer.ui.layout import center_block, center_line, empty_place, labeled, wrap
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, Lines, faint, joined, line
from trainer.ui.words import capital, in_ms

CARD_HEIGHT = 11
"""The card is short, so that it and the call under it are seen at once."""


def page(drill: SlapDrill, card_set: CardSet) -> Page:
    script, under = drill.script, []
    if drill.phase is Phase.WAITING:
        note = line(("Your card", f"bold {GOOD}")) if script.seat == PLAYER else faint("+")
        card = center_block(empty_place(card_set.width, CARD_HEIGHT, note))
        if (call := drill.latest[0]) and call.off_ms is not None and not call.early:
            under = [BLANK, BLANK, *call_verdict(call, card_set)]
    else:
        card, under = card_set.draw(script.position.card, CARD_HEIGHT), [_call(drill, card_set)]
    if drill.phase is Phase.VERDICT:
        under += [BLANK, *verdict(*drill.latest, card_set)]
    body = [
        center_line(line_above_card(script.position, script.seat, card_set)),
        *card,
        *map(center_line, under),
    ]
    number = min(
        len(drill.calls) + (drill.phase is not Phase.VERDICT or script.seat == PLAYER), drill.length
    )
    standing = f"score {score(drill.calls, drill.chances):,}"
    if drill.pauses > FREE_PAUSES:
        standing = RUN_IS_VOID
    return Page("SLAP DRILL", body, f"call {number} of {drill.length}", standing)


def line_above_card(position: Position, seat: int, card_set: CardSet) -> Text:
    which = (f"{capital(whose(seat))} last card!", f"bold {GOLD}") if position.last_card else ""
    under = line(faint("on "), chip(position.under, card_set.palette)) if position.under else ""
    return joined(part for part in (line(which), under) if part)


def _call(drill: SlapDrill, card_set: CardSet) -> Text:
    seat, call = drill.script.seat, drill.latest[0]
    if drill.phase is Phase.VERDICT and call and call.early:
        return faint(f"{subject(seat)} was still thinking")
    for event in reversed(drill.turn.events):
        if isinstance(event, e.Called | e.CalledLate):
            return calling(seat, card_set.spoken(drill.script.position.card, event.answer))
        if isinstance(event, e.Stalled) and seat == PLAYER:
            return line(("Too slow!", BOLD))
        if isinstance(event, e.Stalled) and (
            drill.turn.turn.limits.announces_stalls or drill.phase is Phase.VERDICT
        ):
            return line((f"{subject(seat)} is out of time", BOLD))
    return faint("Say it" if seat == PLAYER else f"{subject(seat)} is thinking")


def verdict(call: JudgedCall | None, chances: list[Chance], card_set: CardSet) -> Lines:
    lines = call_verdict(call, card_set) if call else []
    lines += [chance_verdict(chance) for chance in chances]
    paid = (
        [rule for rule in call.costs if rule in RULES and not RULES[rule].invites] if call else []
    )
    lines += [
        line((f"At a table, {card_set.rule_title(rule)} would cost cards for that.", GOLD))
        for rule in paid[:1]
    ]
    return lines or [faint("That is not the word to point on.")]


def call_verdict(call: JudgedCall, card_set: CardSet) -> Lines:
    answer = line((card_set.spoken(call.card, call.expected), BOLD))
    why = line(f"{capital(reason(call.card, call.rule))}.")
    match call.outcome:
        case "hit":
            how = "a stall" if call.rt_ms is None else in_ms(call.rt_ms)
            return [line(("✓ Slapped", f"bold {GOOD}"), faint(f"  {how}"))]
        case "pass" if call.off_ms is not None:
            return [line(("✓ It was right.", GOOD), f" Your slap was {off_by(call.off_ms)} late.")]
        case "pass":
            return [line(("✓ It stands", GOOD))]
        case "early":
            by = f", by {off_by(call.off_ms)}" if call.off_ms else ""
            return [line((f"✗ Too soon{by}.", f"bold {BAD}"), " The seat still had time.")]
        case "false":
            return [line(("✗ False slap.", f"bold {BAD}"), " ", answer, " was right."), why]
    fault = "You let it by" if call.off_ms is None else f"Too late, by {off_by(call.off_ms)}"
    if call.said is None:
        return [line((f"✗ {fault}.", f"bold {BAD}"), " That silence was over the limit.")]
    return [line((f"✗ {fault}.", f"bold {BAD}"), " The answer is ", answer, "."), why]


def chance_verdict(chance: Chance) -> Text:
    word = chance.card.word
    if chance.outcome == "taken":
        return line((f"✓ Well {chance.deed}ed", f"bold {GOOD}"))
    advice = {
        (
            "shout",
            "missed",
        ): f"{word} on {chance.under.word if chance.under else word}: shout with {SHOUT.key}.",
        ("shout", "needless"): "Shout only when a card falls on its like.",
        ("point", "missed"): f"Say {word}, and point straight after.",
        ("point", "needless"): f"{word} is not the word to point on.",
    }
    return line((f"✗ {advice[chance.deed, chance.outcome]}", f"bold {BAD}"))


SLAP_IN_BRIEF = (
    "Another seat flips a card and calls it. Slap a wrong call, or a seat that runs out of time. "
    "Let a right call stand."
)
SLAP_POINTS = "A slap earns up to 110, letting stand 20. A miss costs 40, a false slap 120."


def slap_rules(card_set: CardSet, rules: Iterable[str]) -> list[Chapter]:
    colors, swears, *optional = mindjob_rules(card_set, rules, table=False)
    judging = [
        *wrap(SLAP_IN_BRIEF),
        BLANK,
        *labeled(
            "Points", SLAP_POINTS, "One call in three deserves a slap. No score ends below 0."
        ),
        *labeled(
            "Shouting",
            "Under a rule about pairs, the card underneath is shown above. If it is the same "
            "word of that rule, shout with x.",
        ),
        *labeled(
            "Pointing",
            "Under that rule some cards are yours. Say the word and, if it is the one to point "
            "on, press a seat's number. A shout or a point earns 60, a missed one costs 40, and "
            "a needless one 120.",
        ),
        *labeled(
            "Too soon",
            "A slap before the call is a false slap. Nobody is barred here, and no rule moves "
            "cards.",
        ),
        *labeled(
            "d′",
            "How well you tell mistakes from right calls, however keen you are to slap. 0 is "
            "guessing, and 3 is nearly perfect.",
        ),
    ]
    return [("Judging", judging), colors, swears, *optional]
