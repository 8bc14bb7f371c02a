"""The options that each game offers on screen."""

from collections.abc import Iterable, Mapping
from typing import Any

from trainer.games.mind.settings import LEVELS, Settings
from trainer.games.mind.temperaments import TEMPERAMENTS
from trainer.games.mindjob.cards import Deck
from trainer.games.mindjob.rules_in_play import offered
from trainer.games.mindjob.settings import HARD_BY_DESIGN
from trainer.games.mindjob.skills import SKILLS
from trainer.play.options import Checklist, Choice, Option, Value
from trainer.screens.answers import Kit
from trainer.seats import subject

PACE = Choice(
    "Pace",
    [
        Value("near your own", {"pace_fixed": False}, "Drawn anew each game, around your pace."),
        *(
            Value(f"{s} s a number", {"pace_fixed": True, "pace_s": s})
            for s in (0.2, 0.35, 0.5, 0.8, 1.2)
        ),
    ],
)


def _simple(label: str, field: str, values: Mapping[Any, str] | Iterable[Any]) -> Choice:
    abouts = values if isinstance(values, Mapping) else dict.fromkeys(values, "")
    return Choice(label, [Value(str(each), {field: each}, about) for each, about in abouts.items()])


def for_mind(settings: Settings) -> list[Option]:
    def team(players: int, seat: int = 0, name: str = "") -> tuple[str, ...]:
        names = tuple(name if at == seat else settings.temperament(at) for at in range(1, players))
        return names[:1] if len(set(names)) == 1 else names

    def teammate(seat: int) -> Choice:
        values = [
            Value(
                name,
                {"team": team(settings.players, seat, name)},
                f"{kind.manner}; to win: {kind.difficulty}",
            )
            for name, kind in TEMPERAMENTS.items()
        ]
        return Choice(subject(seat), values)

    tables = [
        Value(
            str(players),
            {
                "players": players,
                "team": team(players),
                "first_level": min(settings.first_level, levels),
            },
            f"{levels} levels",
        )
        for players, levels in LEVELS.items()
    ]
    modes = [
        Value("base", {"blind": False, "extreme": False}),
        Value("blind", {"blind": True, "extreme": False}, "Every card goes down face down."),
        Value("Extreme", {"blind": False, "extreme": True}, "One pile goes up, and one down."),
    ]
    levels = {
        at: "Practice: it sets no record." * (at > 1)
        for at in range(1, LEVELS[settings.players] + 1)
    }
    teammates = map(teammate, range(1, settings.players))
    return [
        Choice("Players", tables),
        *teammates,
        Choice("Mode", modes),
        _simple("First level", "first_level", levels),
        PACE,
    ]


def for_tempo() -> list[Option]:
    return [_simple("Rounds", "rounds", (7, 14, 21, 28)), PACE]


def for_cards(decks: Mapping[str, Deck]) -> list[Option]:
    items = {
        name: (name, deck.title + ": it has real swear words" * deck.explicit)
        for name, deck in decks.items()
    }
    palettes = {"standard": "Six colors.", "colorblind": "Red, yellow, blue and white."}
    layouts = {"initials": "r o y g b p, and s", "home-row": "a s d f j k, and l"}
    return [
        Checklist("Decks", "decks", items, may_be_empty=False),
        _simple("Palette", "palette", palettes),
        _simple("Keys", "keys", layouts),
    ]


def rules(kit: Kit, *, for_drill: bool) -> Checklist:
    ids = offered(for_drill=for_drill)
    items = {rule: (kit.rule_title(rule), kit.rule_summary(rule)) for rule in ids}
    return Checklist("Optional rules", "rules", items)


def for_drill() -> list[Option]:
    lengths = [Value(f"{n} cards", {"cards": n, "seconds": None}) for n in (12, 24, 48, 96)]
    lengths += [Value(f"{n} seconds", {"cards": None, "seconds": n}) for n in (30, 60, 120)]
    deadlines = [
        *(
            Value(f"{ms / 1000:g} s", {"adaptive": False, "deadline_ms": ms})
            for ms in (1000, 1500, 2500, 4000)
        ),
        Value("adaptive", {"adaptive": True}, "It keeps you near 85% right."),
    ]
    answers = {"keys": "One key for each answer.", "typed": "Type the word: closer to saying it."}
    focus = [
        Value("off", {"focus": ()}),
        Value("weak spots", {"focus": HARD_BY_DESIGN}, "Practice: it sets no record."),
    ]
    return [
        Choice("Length", lengths),
        Choice("Deadline", deadlines),
        _simple("Answer", "answer", answers),
        Choice("Focus", focus),
    ]


def for_table() -> list[Option]:
    skills = {
        name: f"{skill.limit_ms / 1000:g} s to answer a card." for name, skill in SKILLS.items()
    }
    return [_simple("Players", "players", range(2, 9)), _simple("Opponents", "skill", skills)]
