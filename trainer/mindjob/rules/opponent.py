"""A simulated player at the MINDJOB table. It sees the public events and plans what to do."""

from math import inf
from random import Random

from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import PALETTES
from trainer.mindjob.rules.skills import Answerer, Habit, Skill, reflex_ms
from trainer.mindjob.rules.turn import Turn
from trainer.mindjob.rules.view import View
from trainer.seats import PLAYER

FLIP_MS = 450
REST_MS = 1600
"""After a penalty, an opponent waits this long to flip, so that a person can follow the game."""
THINK_MS = 800
PLAY_ON = (0.46, 0.56)
"""An opponent flips the next card when a share in this range of the time to slap has passed."""


SEEN_COMING = 0.5
"""An opponent expects an unannounced stall, and slaps it in this share of its usual time."""
STALLS = 0.2
"""The share of an opponent's mistakes that are stalls. The others are wrong answers."""
HESITATES = 0.07
"""The share of cards on which an opponent hesitates but still answers in time."""
STALL_LENGTHS, HESITATION_LENGTHS = (1.0, 1.6), (0.55, 1.0)
"""The ranges of the lengths of an opponent's silences, as shares of the time limit."""


class Opponent:
    """One simulated seat. In the player's own seat it stands in for a person.

    It implements `rule.Bot`, through which the optional rules make it act.
    """

    def __init__(
        self, view: View, skill: Skill, habit: Habit, palette: str, rng: Random, hesitations: Random
    ) -> None:
        self.view = view
        self.skill = skill
        self._habit = habit
        self._rng = rng
        self._hesitations = hesitations
        self._answerer = Answerer(skill, PALETTES[palette], rng, self._habit)
        self._plans: list[tuple[float, e.Action]] = []
        self._slap_on_its_way: tuple[float, e.Action] | None = None
        """A slap that the player's stand-in still makes, like a person, after play moves on."""

    @property
    def due_ms(self) -> float:
        return self._plans[0][0] if self._plans else inf

    @property
    def turn(self) -> Turn:
        return self.view.turn

    @property
    def pair_on_top(self) -> str | None:
        return self.view.pair_on_top

    def next_action(self) -> e.Action:
        return self._plans.pop(0)[1]

    def observe(self, event: e.Event) -> None:
        """Update the opponent's plans after an event of the game."""
        me, t_ms = self.view.seat, event.t_ms
        match event:
            case e.Closed() | e.Voided() | e.DuelEnded():
                self._plans = [plan for plan in self._plans if plan is self._slap_on_its_way]
            case e.TurnBegan(_, seat, after_penalty) if seat == me:
                self.plan(t_ms + self.about(REST_MS if after_penalty else FLIP_MS), e.Flip())
            case e.Flipped(_, seat):
                if seat == me:
                    self._plans = []
                else:
                    self._plans = [plan for plan in self._plans if plan is self._slap_on_its_way]
                for rule in self.view.rules:
                    rule.on_any_flip(self, t_ms)
                if seat == me:
                    self._answer(t_ms)
                else:
                    self._watch_flip(t_ms)
            case e.Called(_, seat) | e.Stalled(_, seat):
                if seat == me:
                    for rule in self.view.rules:
                        rule.on_own_call(self, t_ms)
                else:
                    self.judge(t_ms)
            case e.Asked(_, seat, question, _, cards) if seat == me:
                self.plan(t_ms + self.about(THINK_MS), self._reply(question, cards))
            case e.DuelBegan(_, seats, card, right) if me in seats:
                rt_ms, answer = self._answerer.respond(card, right)
                self.plan(t_ms + rt_ms, e.Call(answer))

    def judge(self, t_ms: float) -> None:
        """Decide whether to slap another seat's answer or stall, or else to play on."""
        skill, view = self.skill, self.view
        if view.turn.mistaken:
            slap_chance = skill.notices
        else:
            slap_chance = skill.false_slaps * self._habit.false_slaps
        if self.chance(slap_chance):
            felt = view.turn.outcome == "timeout" and not view.limits.announces_stalls
            slap = self._add_plan(t_ms + self.reflex_ms() * (SEEN_COMING if felt else 1), e.Slap())
            self._slap_on_its_way = slap if view.seat == PLAYER else None
        elif view.flips_next:
            self.plan(t_ms + view.limits.slap_ms * self._rng.uniform(*PLAY_ON), e.Flip())

    def _answer(self, t_ms: float) -> None:
        turn = self.view.turn
        rt_ms, answer = self._answerer.respond(turn.card, turn.right)
        if self.view.seat != PLAYER:
            rt_ms, answer = self._with_hesitation(rt_ms, answer)
        self.plan(t_ms + rt_ms, e.Call(answer))
        for rule in self.view.rules:
            rule.on_own_flip(self, t_ms, rt_ms)

    def _with_hesitation(self, rt_ms: float, answer: str) -> tuple[float, str]:
        """Sometimes stall or hesitate, so that the player has silences of every length to judge."""
        rng, limit_ms = self._hesitations, self.view.limits.answer_ms
        right = self.view.turn.right.expected
        stall_chance = self._habit.dawdles
        if answer != right:
            stall_chance += STALLS
        if rng.random() < stall_chance:
            return max(rt_ms, limit_ms * rng.uniform(*STALL_LENGTHS)), right
        if rng.random() < HESITATES:
            return max(rt_ms, limit_ms * rng.uniform(*HESITATION_LENGTHS)), answer
        return rt_ms, answer

    def _watch_flip(self, t_ms: float) -> None:
        """React to another seat's flip. Now and then the opponent slaps before the answer."""
        if self.chance(self.skill.false_slaps * self._habit.false_slaps / 3):
            jump_ms = min(self.skill.mu_ms, self.view.limits.answer_ms) / 2
            self.plan(t_ms + self.about(jump_ms), e.Slap())
        for rule in self.view.rules:
            rule.on_others_flip(self, t_ms)

    def _reply(self, question: e.Question, cards: int) -> e.Action:
        if question == "challenge":
            return e.Decide(self.chance(0.8 if cards > 3 else 0.25))
        return e.Rain() if question == "give-or-rain" else e.Pick(self.leader())

    def leader(self) -> int:
        """Return the other seat with the fewest cards. A tie is broken at random."""
        counts = self.view.counts
        return min(self.view.others, key=lambda seat: (counts[seat], self._rng.random()))

    def reflex_ms(self) -> float:
        return reflex_ms(self.skill.slap_ms * self._habit.slap_speed, self._rng)

    def about(self, ms: float) -> float:
        """Draw a duration near `ms`, so that the opponent does not move like clockwork."""
        return ms * self._rng.uniform(0.8, 1.25)

    def chance(self, probability: float) -> bool:
        return self._rng.random() < probability

    def plan(self, t_ms: float, action: e.Action) -> None:
        self._add_plan(t_ms, action)

    def _add_plan(self, t_ms: float, action: e.Action) -> tuple[float, e.Action]:
        planned = (round(t_ms, 1), action)
        self._plans.append(planned)
        self._plans.sort(key=lambda plan: plan[0])
        return planned
