"""The slap drill on screen: a card, its call, a word on how it was judged, and the rules."""

from collections.abc import Collection
from itertools import takewhile

from msgspec.structs import replace
from rich.text import Text

from trainer.cast.characters import Mood
from trainer.mindjob.answers import CardSet, reason
from trainer.mindjob.how_to_play import mindjob_rules
from trainer.mindjob.pauses import RUN_IS_VOID
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.judging.calls import Chance, JudgedCall, Position, score
from trainer.mindjob.rules.judging.dealing import SEATS
from trainer.mindjob.rules.judging.drill import Phase, SlapDrill
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rules_in_play import RulesInPlay
from trainer.mindjob.table.narration import off_by
from trainer.mindjob.table_keys import SHOUT
from trainer.mindjob.tabletop import surface
from trainer.mindjob.tabletop.layout import lay_out
from trainer.mindjob.tabletop.motion import draw_slap
from trainer.mindjob.tabletop.seats import HIGHLIGHT, THINKING, SeatLook, draw_opponents
from trainer.mindjob.tabletop.still import still_table
from trainer.mindjob.tabletop.streak import draw_streak, is_milestone
from trainer.mindjob.tabletop.surface import BRIGHT, QUIET
from trainer.mindjob.voices import SPEAKING
from trainer.pauses import FREE_PAUSES
from trainer.seats import NAMES, PLAYER, subject, whose
from trainer.terminal.size import Size
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter, Page
from trainer.ui.text import BAD, BLANK, BOLD, GOLD, GOOD, Lines, faint, joined, line
from trainer.ui.words import capital, in_ms

MOODS = {
    "hit": Mood.SHOCKED,
    "miss": Mood.HAPPY,
    "pass": Mood.HAPPY,
    "false": Mood.ANGRY,
    "early": Mood.ANGRY,
}
"""How the seat that called takes each verdict."""


def page(drill: SlapDrill, card_set: CardSet, room: Size, *, only_heard: bool = False) -> Page:
    """Return the page of a slap drill in play. A call that is `only_heard` is not written."""
    script, streak = drill.script, _streak(drill)
    size = Size(room.width, room.height + 1)  # The rule above the keys gives way.
    layout = lay_out(size, SEATS - 1, with_hands=False)
    judged = drill.latest[0] if drill.phase is Phase.VERDICT else None
    # A call that rightly stands is gone in a moment, and colors would only flicker for it.
    stopped = judged is not None and (judged.outcome != "pass" or is_milestone(streak))
    felt = surface.LIVE
    if judged and stopped:
        felt = surface.BAD_NEWS if judged.misjudged else surface.GOOD_NEWS
    canvas = surface.table_canvas(layout, felt)
    looks = [_look(drill, seat, card_set) for seat in range(1, SEATS)]
    if only_heard:
        looks[script.seat - 1] = replace(looks[script.seat - 1], call=SPEAKING)
    draw_opponents(canvas, layout, looks, colored=stopped)
    if drill.phase in (Phase.TURN, Phase.VERDICT):
        surface.draw_open_card(canvas, layout, script.position.card, card_set)
    else:
        note = ("Your card", BRIGHT) if script.seat == PLAYER else ("+", QUIET)
        surface.draw_card_place(canvas, layout, card_set.width, [note])
    if judged and judged.slapped:
        draw_slap(canvas, layout, script.position.card, card_set.width, PLAYER, NAMES)
    above = _situation(script.position, script.seat)
    canvas.write_centered(layout.middle_x, layout.card_row - 1, above)
    under = _under_the_card(drill, card_set)
    if layout.text_row + len(under) <= layout.player_row:
        draw_streak(canvas, layout, streak, colored=stopped)
    surface.write_rows(canvas, layout, layout.text_row, under)
    number = len(drill.calls)
    # At the verdict on another seat's call, that call has already been counted.
    if drill.phase is not Phase.VERDICT or script.seat == PLAYER:
        number = min(number + 1, drill.length)
    standing = f"score {score(drill.calls, drill.chances):,}"
    if drill.pauses > FREE_PAUSES:
        standing = RUN_IS_VOID
    return Page("SLAP DRILL", canvas.lines(), f"call {number} of {drill.length}", standing)


def reviewed_call(call: JudgedCall, card_set: CardSet, room: Size, text: Lines) -> Lines:
    """Return the picture of a saved call, as it was at its verdict, with this text under it."""
    looks = [SeatLook(name) for name in NAMES[1:SEATS]]
    said = card_set.spoken(call.card, call.said) if call.said else THINKING
    looks[call.seat - 1] = SeatLook(NAMES[call.seat], mood=MOODS[call.outcome], call=said)
    situation = _situation(call, call.seat)
    if situation:
        text = [situation, *text]
    felt = surface.BAD_NEWS if call.misjudged else surface.GOOD_NEWS
    slapper = PLAYER if call.slapped else None
    return still_table(room, card_set, call.card, looks, text, felt=felt, slapper=slapper)


def _situation(position: Position, seat: int) -> Text:
    """Say whether the card is the seat's last, and which word it falls on, if either matters."""
    parts = []
    if position.last_card:
        parts.append(line((f"{capital(whose(seat))} last card!", BRIGHT)))
    if position.under:
        parts.append(line(("on top of ", QUIET), (position.under.word, BRIGHT)))
    return joined(parts)


def _streak(drill: SlapDrill) -> int:
    return len(list(takewhile(lambda call: not call.misjudged, reversed(drill.calls))))


def _said(drill: SlapDrill, card_set: CardSet) -> str:
    """Return the word that has been called on the card that is up, or "" before the call."""
    for event in reversed(drill.turn.events):
        if isinstance(event, e.Called | e.CalledLate):
            return card_set.spoken(drill.script.position.card, event.answer)
    return ""


def _look(drill: SlapDrill, seat: int, card_set: CardSet) -> SeatLook:
    """Return a seat's look. Until the verdict, it is the same for a right call and a wrong one."""
    look = SeatLook(NAMES[seat], active=seat == drill.script.seat)
    if not look.active or drill.phase not in (Phase.TURN, Phase.VERDICT):
        return look
    said, judged = _said(drill, card_set), drill.latest[0]
    if drill.phase is Phase.VERDICT and judged:
        return replace(look, mood=MOODS[judged.outcome], call=said or THINKING)
    return replace(look, mood=Mood.HAPPY if said else Mood.CALM, call=said or THINKING)


def _under_the_card(drill: SlapDrill, card_set: CardSet) -> Lines:
    if drill.phase is Phase.VERDICT:
        return verdict(*drill.latest, card_set)
    if drill.phase is not Phase.TURN:
        call = drill.latest[0]
        if call and call.off_ms is not None and not call.early:
            return call_verdict(call, card_set)
        return []
    seat, said = drill.script.seat, _said(drill, card_set)
    stalled = any(isinstance(event, e.Stalled) for event in drill.turn.events)
    if seat == PLAYER and said:
        return [line((f" {said} ", HIGHLIGHT))]
    if seat == PLAYER:
        return [line(("Too slow!" if stalled else "Say it", BRIGHT))]
    if stalled and not said and drill.turn.turn.limits.announces_stalls:
        return [line((f"{subject(seat)} is out of time", BRIGHT))]
    return []


def verdict(call: JudgedCall | None, chances: list[Chance], card_set: CardSet) -> Lines:
    """Say how the player judged a call, and what came of each chance to shout or to point."""
    lines = call_verdict(call, card_set) if call else []
    lines += [chance_verdict(chance) for chance in chances]
    costs = call.costs if call else ()
    for rule in costs:
        if rule in RULES and not RULES[rule].invites:
            title = card_set.rule_title(rule)
            lines.append(line((f"At a table, {title} would cost cards for that.", GOLD)))
            break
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
    fault = "You let it pass" if call.off_ms is None else f"Too late, by {off_by(call.off_ms)}"
    if call.said is None:
        return [line((f"✗ {fault}.", f"bold {BAD}"), " That silence was over the limit.")]
    return [line((f"✗ {fault}.", f"bold {BAD}"), " The answer is ", answer, "."), why]


def chance_verdict(chance: Chance) -> Text:
    word = chance.card.word
    under = chance.under.word if chance.under else word
    if chance.outcome == "taken":
        return line((f"✓ Well {chance.deed}ed", f"bold {GOOD}"))
    advice = {
        ("shout", "missed"): f"{word} on {under}: shout with {SHOUT.key}.",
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


def slap_rules(card_set: CardSet, rules: Collection[str]) -> list[Chapter]:
    """Return the chapters of the rules. Shouting and pointing come up only if a rule has them."""
    judging = [
        *wrap(SLAP_IN_BRIEF),
        BLANK,
        *labeled(
            "Points", SLAP_POINTS, "One call in three deserves a slap. No score ends below 0."
        ),
        *labeled(
            "Too soon",
            "A slap before the call is a false slap. Nobody is barred here, and no rule moves "
            "cards.",
        ),
    ]
    in_play = RulesInPlay(rules)
    shouts, points = in_play.invite(e.Shout()), in_play.invite(e.Pick(1))
    if shouts:
        judging += labeled(
            "Shouting",
            "Under a rule about pairs, the card underneath is named above. If it is the same "
            f"word of that rule, shout with {SHOUT.key}.",
        )
    if points:
        judging += labeled(
            "Pointing",
            "Under the rule about pointing, some cards are yours. Say the word and, if it is the "
            "one to point on, press a seat's number.",
        )
    if shouts or points:
        judging += labeled("", "A shout or a point earns 60. A miss costs 40, a needless one 120.")
    judging += labeled(
        "d′",
        "How well you tell mistakes from right calls, however keen you are to slap. 0 is "
        "guessing, and 3 is nearly perfect.",
    )
    return [("Judging", judging), *mindjob_rules(card_set, rules, table=False)]
