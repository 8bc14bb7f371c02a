"""The fifteen optional rules, each in one place.

A rule may `judge` an event of a turn, which can give a penalty, and may `amend` any penalty before
it is paid. `reverse` and `last-word` also change what a card's answer is: see `cards.answer_to`.
"""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from trainer.errors import Refusal, unknown
from trainer.games.mindjob.board import Board
from trainer.games.mindjob.events import (
    Blurted,
    Checked,
    Event,
    Gestured,
    Pointed,
    Shouted,
    Slapped,
)
from trainer.games.mindjob.turn import Penalty, Turn

POINT_MS = 1200
SHOUTS = {"swords": "crossing-swords", "clam": "clam-jammed"}
"""The rule under which a pair of each role is shouted about."""

Judge = Callable[[Event, Turn, Board], Penalty | None]
Amend = Callable[[Penalty, Turn, Board], Penalty | None]


class Rule(Struct, frozen=True):
    id: str
    published: str
    summary: str
    judge: Judge | None = None
    amend: Amend | None = None
    in_drills: bool = False

    def title(self, explicit: bool) -> str:
        """The published names swear, so they are kept for the explicit decks."""
        return self.published if explicit else self.id.replace("-", " ").title()


def _have_another_one(event: Event, turn: Turn, board: Board) -> Penalty | None:
    if isinstance(event, Slapped) and event.verdict == "false":
        return Penalty("pile", "have-another-one", event.seat)
    return None


def _point(event: Event, turn: Turn, board: Board) -> Penalty | None:
    said_it = turn.card.role == "pointing" and turn.right.rule == "word" and not turn.mistaken
    in_time = turn.decided_ms is None or event.t_ms - turn.decided_ms <= POINT_MS
    if isinstance(event, Pointed) and said_it and in_time:
        return Penalty("pile", "point", event.at, rival=event.seat)
    return None


def _monkey_slapper(event: Event, turn: Turn, board: Board) -> Penalty | None:
    if isinstance(event, Slapped) and event.verdict == "early":
        return Penalty("pile", "monkey-slapper", event.seat)
    return None


def _crossing_swords(event: Event, turn: Turn, board: Board) -> Penalty | None:
    if isinstance(event, Shouted) and board.pair_on_top() == "swords" and len(turn.shouted) == 1:
        return Penalty("gift", "crossing-swords", None, rival=event.seat, cards=3)
    return None


def _make_it_rain(penalty: Penalty, turn: Turn, board: Board) -> Penalty:
    if penalty.kind != "gift" or penalty.reason != "slap" or penalty.rival is None:
        return penalty
    next_largest = max(board.counts[seat] for seat in board.others(penalty.rival))
    return replace(penalty, may_rain=board.counts[penalty.rival] >= max(2 * next_largest, 2))


def _levy(rule: str, applies: Callable[[Turn], bool]) -> Amend:
    """A rule that makes some mistakes cost one card from each player, on top of the pile."""

    def amend(penalty: Penalty, turn: Turn, board: Board) -> Penalty:
        owed = penalty.kind == "pile" and penalty.for_mistake and applies(turn)
        return replace(penalty, levy=penalty.levy or rule) if owed else penalty

    return amend


def _sudden_death(penalty: Penalty, turn: Turn, board: Board) -> Penalty | None:
    if not penalty.for_mistake:
        return penalty
    return Penalty("out", "sudden-death", turn.seat) if penalty.kind != "gift" else None


def _check_yoself(event: Event, turn: Turn, board: Board) -> Penalty | None:
    if isinstance(event, Checked) and event.rightly:
        return Penalty("pile", "check-yoself", turn.seat, rival=event.seat)
    return None


def _clam_jammed(event: Event, turn: Turn, board: Board) -> Penalty | None:
    first = len(turn.shouted) == 1 and turn.seat not in turn.shouted
    if isinstance(event, Shouted) and board.pair_on_top() == "clam" and first:
        return Penalty("gift", "clam-jammed", turn.seat, rival=event.seat, cards=3)
    return None


def _spit_it_out(event: Event, turn: Turn, board: Board) -> Penalty | None:
    if isinstance(event, Gestured) and turn.fidgeted_before:
        return Penalty("take-back", "spit-it-out", turn.seat)
    return None


def _involuntary_stupidity(event: Event, turn: Turn, board: Board) -> Penalty | None:
    if isinstance(event, Blurted) or (isinstance(event, Slapped) and event.verdict == "own"):
        rule = "involuntary-stupidity"
        return Penalty("pile", rule, turn.seat, for_mistake=True, levy=rule)
    return None


def _challenge(penalty: Penalty, turn: Turn, board: Board) -> Penalty:
    return replace(penalty, may_challenge=penalty.rival is not None)


RULES = {
    rule.id: rule
    for rule in (
        Rule(
            "have-another-one",
            "Have Another One",
            "Slap a right answer and you take the pile.",
            judge=_have_another_one,
        ),
        Rule(
            "point",
            "You're My Bitch",
            "Say {pointing}, then press a seat's number: it takes the pile.",
            judge=_point,
        ),
        Rule(
            "monkey-slapper",
            "Monkey Slapper",
            "Slap before the answer is due and you take the pile.",
            judge=_monkey_slapper,
        ),
        Rule(
            "crossing-swords",
            "Crossing Swords",
            "{swords} on {swords}: the first to shout gives anyone 3 cards.",
            judge=_crossing_swords,
        ),
        Rule(
            "make-it-rain",
            "Make It Rain",
            "Slap first with twice anyone's cards: deal out half of yours.",
            amend=_make_it_rain,
        ),
        Rule(
            "choke",
            "Choking On Cock",
            "A mistake on {swords} also costs a card from each player.",
            amend=_levy("choke", lambda turn: turn.card.role == "swords"),
        ),
        Rule(
            "sudden-death",
            "Sudden Death",
            "One mistake and you are out.",
            amend=_sudden_death,
            in_drills=True,
        ),
        Rule(
            "reverse",
            "Reverse Cowgirl",
            "For a swear word in black ink, say the background.",
            in_drills=True,
        ),
        Rule(
            "last-word",
            "Go Fuck Yourself",
            "If your last card is {f-bomb}, you must say it after all.",
            amend=_levy("last-word", lambda turn: turn.last_card and turn.card.role == "f-bomb"),
            in_drills=True,
        ),
        Rule(
            "check-yoself",
            "Check Yo'self",
            "Call a missed mistake next turn: who played on takes the pile.",
            judge=_check_yoself,
        ),
        Rule(
            "clam-jammed",
            "Clam Jammed",
            "{clam} on {clam}: the first to shout gives its player 3 cards.",
            judge=_clam_jammed,
        ),
        Rule(
            "blowing-it",
            "Blowing It",
            "A mistake on your last card also costs a card from each player.",
            amend=_levy("blowing-it", lambda turn: turn.last_card),
        ),
        Rule(
            "spit-it-out",
            "Spit It Out",
            "A stray key before answering, two turns running: take it back.",
            judge=_spit_it_out,
        ),
        Rule(
            "involuntary-stupidity",
            "Involuntary Stupidity",
            "Slap or correct your own mistake: the pile, and a card from each.",
            judge=_involuntary_stupidity,
        ),
        Rule(
            "challenge",
            "Challenge",
            "About to take cards? Race your rival on one card; the loser takes.",
            amend=_challenge,
        ),
    )
}


def offered(*, for_drill: bool) -> list[str]:
    return [rule.id for rule in RULES.values() if rule.in_drills or not for_drill]


def rule_ids(names: Iterable[str], *, for_drill: bool) -> tuple[str, ...]:
    """The rules with these ids or published names, in the order of `RULES`."""

    def letters(name: str) -> str:
        return "".join(filter(str.isalnum, name.casefold()))

    known = {letters(name): rule for rule in RULES.values() for name in (rule.id, rule.published)}
    allowed = offered(for_drill=for_drill)
    chosen = set()
    for name in names:
        rule = known.get(letters(name))
        if rule is None:
            raise unknown("rule", name, allowed)
        if rule.id not in allowed:
            raise Refusal(
                f"The rule '{rule.id}' needs a table: try 'trainer mindjob --rule {rule.id}'. "
                f"A drill takes: {', '.join(allowed)}."
            )
        chosen.add(rule.id)
    return tuple(rule for rule in RULES if rule in chosen)
