"""The optional rules that a game is played with, and choosing them by name."""

from collections.abc import Iterable, Iterator

from trainer.errors import Refusal, unknown
from trainer.mindjob.rules import events as e
from trainer.mindjob.rules.cards import BLACK, Answer, Card, answer_to
from trainer.mindjob.rules.optional import RULES
from trainer.mindjob.rules.rule import Rule


class RulesInPlay:
    """The optional rules of one game, in the order in which they are applied."""

    def __init__(self, ids: Iterable[str] = ()) -> None:
        """Unknown ids, which another version may have saved, are ignored."""
        wanted = set(ids)
        self._rules = [rule for rule in RULES.values() if rule.id in wanted]

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def __contains__(self, rule: Rule) -> bool:
        return rule in self._rules

    def add(self, rule: Rule) -> None:
        self._rules = [known for known in RULES.values() if known is rule or known in self._rules]

    def answer_to(self, card: Card, *, last_card: bool = False) -> Answer:
        """Return the right answer to a card. The first optional rule that applies decides."""
        for rule in self._rules:
            said = rule.is_said(card, last_card)
            if said is not None:
                return answer_to(card, said=said)
        return answer_to(card)

    def invite(self, action: e.Action) -> bool:
        """Return whether a rule in play allows this kind of action."""
        return any(rule.invites is type(action) for rule in self)

    @property
    def changing_answers(self) -> tuple[str, ...]:
        """Return the ids of the rules that change the answer to a swear word in black ink."""
        card = Card(word="", ink=BLACK, background="red", role="swear")
        return tuple(rule.id for rule in self if rule.is_said(card, False) is not None)


def changes_an_answer(rule_id: str) -> bool:
    """Return whether the rule changes the right answer to any card, even just a last card."""
    return type(RULES[rule_id]).is_said is not Rule.is_said


def offered(kind: str) -> list[str]:
    """Return the ids of the rules that the activity `kind` can be played with."""
    if kind == "drill":
        return [rule.id for rule in RULES.values() if rule.in_drills]
    if kind == "slap":
        return [rule.id for rule in RULES.values() if rule.staging]
    return list(RULES)


def rule_ids(names: Iterable[str], kind: str) -> tuple[str, ...]:
    """Convert rule ids or published names to ids, in the order of `RULES`.

    Raise `Refusal` for an unknown rule, or one that the activity `kind` does not offer.
    """

    def letters(name: str) -> str:
        return "".join(filter(str.isalnum, name.casefold()))

    known = {letters(rule.id): rule for rule in RULES.values()}
    known |= {letters(rule.published): rule for rule in RULES.values()}
    allowed = offered(kind)
    chosen = set()
    for name in names:
        rule = known.get(letters(name))
        if rule is None:
            raise unknown("rule", name, allowed)
        if rule.id not in allowed:
            raise Refusal(
                f"The rule '{rule.id}' needs a table: try 'trainer mindjob --rule {rule.id}'. "
                f"This drill takes: {', '.join(allowed)}."
            )
        chosen.add(rule.id)
    return tuple(rule for rule in RULES if rule in chosen)
