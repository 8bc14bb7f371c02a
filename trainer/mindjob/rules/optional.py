"""The fifteen optional rules. Each class holds all that its rule changes, and a `summary` of it."""

from typing import ClassVar

from msgspec.structs import replace

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.board import Board
from trainer.mindjob.rules.cards import BLACK, Card, Role
from trainer.mindjob.rules.rule import Bot, Rule, Staging
from trainer.mindjob.rules.trials import Trial
from trainer.mindjob.rules.turn import Penalty, Turn


class _Levy(Rule):
    """A rule under which some mistakes cost the pile plus one card from each other player."""

    def costs_extra(self, turn: Turn) -> bool:
        raise NotImplementedError

    def amend(self, penalty: Penalty, turn: Turn, board: Board) -> Penalty:
        owed = penalty.kind == "pile" and penalty.for_mistake and self.costs_extra(turn)
        return replace(penalty, levy=penalty.levy or self.id) if owed else penalty


class _ShoutAtAPair(Rule):
    """A rule under which seats race to shout when the top two cards both have `role`."""

    role: ClassVar[Role]
    invites = e.Shout

    def first_on_a_pair(self, turn: Turn, board: Board) -> bool:
        return board.pair_on_top() == self.role and len(turn.shouted) == 1

    def holds_up(self, turn: Turn, board: Board) -> bool:
        return board.pair_on_top() == self.role

    def on_any_flip(self, bot: Bot, t_ms: float) -> None:
        if bot.pair_on_top == self.role and bot.chance(bot.skill.notices):
            bot.plan(t_ms + 1.5 * bot.reflex_ms(), e.Shout())


class HaveAnotherOne(Rule):
    id = "have-another-one"
    published = "Have Another One"
    summary = "Slap a right answer and you take the pile."
    staging = Staging("f-bomb")
    lesson = "Bolt says {right}, which is right. Hands off.", None

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        if isinstance(event, e.Slapped) and event.verdict == "false":
            return Penalty("pile", self.id, event.seat)
        return None


class Point(Rule):
    id = "point"
    published = "You're My Bitch"
    summary = "Say {pointing}, then press a seat's number: it takes the pile."
    invites = e.Pick
    WITHIN_MS = 1200
    staging = Staging("pointing", black=False, players_card=True)
    lesson = "You have just said {right}. Point at Bolt.", e.Pick

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        said_it = turn.card.role == "pointing" and turn.right.rule == "word" and not turn.mistaken
        in_time = turn.decided_ms is None or event.t_ms - turn.decided_ms <= self.WITHIN_MS
        if isinstance(event, e.Pointed) and said_it and in_time:
            return Penalty("pile", self.id, event.at, rival=event.seat)
        return None

    def holds_up(self, turn: Turn, board: Board) -> bool:
        return turn.card.role == "pointing"

    def on_own_call(self, bot: Bot, t_ms: float) -> None:
        may_point = bot.turn.card.role == "pointing" and not bot.turn.mistaken
        if may_point and bot.chance(bot.skill.notices):
            bot.plan(t_ms + bot.about(self.WITHIN_MS / 2), e.Pick(bot.leader()))


class MonkeySlapper(Rule):
    id = "monkey-slapper"
    published = "Monkey Slapper"
    summary = "Slap before the answer is due and you take the pile."
    staging = Staging(hesitates=True)
    lesson = "Bolt is slow, but not out of time yet. Hands off.", None

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        if isinstance(event, e.Slapped) and event.verdict == "early":
            return Penalty("pile", self.id, event.seat)
        return None


class CrossingSwords(_ShoutAtAPair):
    id = "crossing-swords"
    published = "Crossing Swords"
    summary = "{swords} on {swords}: the first to shout gives anyone 3 cards."
    role = "swords"
    staging = Staging(role, on_same_role=True)
    lesson = "It falls on another like it. Shout.", e.Shout

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        if isinstance(event, e.Shouted) and self.first_on_a_pair(turn, board):
            return Penalty("gift", self.id, None, rival=event.seat, cards=3)
        return None


class MakeItRain(Rule):
    id = "make-it-rain"
    published = "Make It Rain"
    summary = "Slap first with twice anyone's cards: deal out half of yours."
    lesson = "You slapped first, with twice anyone's cards. Deal them out.", e.Rain

    def amend(self, penalty: Penalty, turn: Turn, board: Board) -> Penalty:
        if penalty.kind != "gift" or penalty.reason != "slap" or penalty.rival is None:
            return penalty
        next_largest = max(board.counts[seat] for seat in board.others(penalty.rival))
        if board.counts[penalty.rival] < max(2 * next_largest, 2):
            return penalty
        return replace(penalty, rain=self.id)


class Choke(_Levy):
    id = "choke"
    published = "Choking On Cock"
    summary = "A mistake on {swords} also costs a card from each player."
    staging = Staging("swords")
    lesson = "Bolt says {wrong}, and will pay extra. Slap.", e.Slap

    def costs_extra(self, turn: Turn) -> bool:
        return turn.card.role == "swords"


class SuddenDeath(Rule):
    id = "sudden-death"
    published = "Sudden Death"
    summary = "One mistake and you are out."
    when_added = "one mistake, once caught, and a seat is out"
    in_drills = True
    lesson = "Bolt says {wrong}. Slap, and Bolt is out.", e.Slap

    def amend(self, penalty: Penalty, turn: Turn, board: Board) -> Penalty | None:
        if not penalty.for_mistake:
            return penalty
        return None if penalty.kind == "gift" else Penalty("out", self.id, turn.seat)

    def ends_drill(self, latest: Trial) -> bool:
        return latest.missed


class Reverse(Rule):
    id = "reverse"
    published = "Reverse Cowgirl"
    summary = "For a swear word in black ink, say the background."
    in_drills = True
    staging = Staging("swear", black=True)
    lesson = "It is your card, so say {right}.", e.Call

    def is_said(self, card: Card, last_card: bool) -> bool | None:
        return False if card.role != "f-bomb" and card.ink == BLACK else None


class LastWord(_Levy):
    id = "last-word"
    published = "Go Fuck Yourself"
    summary = "If your last card is {f-bomb}, you must say it after all."
    in_drills = True
    announces_last_card = True
    staging = Staging("f-bomb", last_card=True)
    lesson = "It is your last card, so say it.", e.Call

    def is_said(self, card: Card, last_card: bool) -> bool | None:
        return True if last_card and card.role == "f-bomb" else None

    def costs_extra(self, turn: Turn) -> bool:
        return turn.last_card and turn.card.role == "f-bomb"


class CheckYoself(Rule):
    id = "check-yoself"
    published = "Check Yo'self"
    summary = "Call a missed mistake next turn: who played on takes the pile."
    invites = e.Check
    lesson = "Nobody slapped Bolt's {wrong}, and Cog has played on. Call it.", e.Check

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        if isinstance(event, e.Checked) and event.rightly:
            return Penalty("pile", self.id, turn.seat, rival=event.seat)
        return None

    def on_others_flip(self, bot: Bot, t_ms: float) -> None:
        if bot.turn.earlier_mistake and bot.chance(bot.skill.notices / 2):
            bot.plan(t_ms + bot.reflex_ms(), e.Check())


class ClamJammed(_ShoutAtAPair):
    id = "clam-jammed"
    published = "Clam Jammed"
    summary = "{clam} on {clam}: the first to shout gives its player 3 cards."
    role = "clam"
    staging = Staging(role, on_same_role=True)
    lesson = "Bolt lays it on another like it. Shout.", e.Shout

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        if (
            isinstance(event, e.Shouted)
            and event.seat != turn.seat
            and self.first_on_a_pair(turn, board)
        ):
            return Penalty("gift", self.id, turn.seat, rival=event.seat, cards=3)
        return None


class BlowingIt(_Levy):
    id = "blowing-it"
    published = "Blowing It"
    summary = "A mistake on your last card also costs a card from each player."
    staging = Staging(last_card=True)
    lesson = "On its last card, Bolt says {wrong}. Slap.", e.Slap

    def costs_extra(self, turn: Turn) -> bool:
        return turn.last_card


class SpitItOut(Rule):
    id = "spit-it-out"
    published = "Spit It Out"
    summary = "A stray key before answering, two turns running: take it back."
    lesson = "It is your card. Touch no key but the answer.", e.Call

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        if isinstance(event, e.Gestured) and turn.fidgeted_before:
            return Penalty("take-back", self.id, turn.seat)
        return None

    def on_own_flip(self, bot: Bot, t_ms: float, rt_ms: float) -> None:
        # A fidget is a habit: one makes the next more likely.
        if bot.chance(bot.skill.errors * (3 if bot.turn.fidgeted_before else 1)):
            bot.plan(t_ms + rt_ms / 2, e.Gesture())


class InvoluntaryStupidity(Rule):
    id = "involuntary-stupidity"
    published = "Involuntary Stupidity"
    summary = "Slap or correct your own mistake: the pile, and a card from each."
    lesson = "You said {wrong}. Keep still, and it may pass.", None

    def judge(self, event: e.Event, turn: Turn, board: Board) -> Penalty | None:
        match event:
            case e.Blurted() | e.Slapped(verdict="own"):
                return Penalty("pile", self.id, turn.seat, for_mistake=True, levy=self.id)
        return None

    def on_own_call(self, bot: Bot, t_ms: float) -> None:
        if bot.turn.mistaken and bot.chance(2 * bot.skill.errors):
            bot.plan(t_ms + bot.about(400), e.Slap())


class Challenge(Rule):
    id = "challenge"
    published = "Challenge"
    summary = "About to take cards? Race your rival on one card; the loser takes."
    lesson = "Cog slapped you, and the pile is coming. Challenge.", e.Decide

    def amend(self, penalty: Penalty, turn: Turn, board: Board) -> Penalty:
        return penalty if penalty.rival is None else replace(penalty, challenge=self.id)


RULES: dict[str, Rule] = {
    rule.id: rule
    for rule in (
        HaveAnotherOne(),
        Point(),
        MonkeySlapper(),
        CrossingSwords(),
        MakeItRain(),
        Choke(),
        SuddenDeath(),
        Reverse(),
        LastWord(),
        CheckYoself(),
        ClamJammed(),
        BlowingIt(),
        SpitItOut(),
        InvoluntaryStupidity(),
        Challenge(),
    )
}
"""The optional rules by id, in the order in which they are applied."""
