"""The screen that a game opens on: its rules, its settings and its keys."""

from collections.abc import Sequence

from trainer.games.mindjob.rules_in_play import RulesInPlay
from trainer.games.mindjob.settings import DrillSettings, TableSettings
from trainer.games.mindjob.skills import SKILLS
from trainer.play.brief import Brief
from trainer.progress.breakdown import KINDS
from trainer.screens import drill, rules, table
from trainer.screens.answers import Kit
from trainer.screens.examples import in_brief
from trainer.terminal.painter import Page
from trainer.ui import layout
from trainer.ui.text import BAD, BLANK, GOLD, line
from trainer.ui.words import count_of


def page(
    brief: Brief, keys: Sequence[tuple[str, str]], *, notes: Sequence[str], refusal: str
) -> Page:
    """The game's own keys stand at the foot of the body, above those of this screen."""
    banner = layout.wrapped(refusal, BAD)[:3] or layout.flowed(
        (n, f"bold {GOLD}") for n in notes if n
    )
    crowded = len(brief.body) + len(banner) + len(brief.key_rows) >= layout.HEIGHT - 4
    foot = [*banner, *[BLANK] * (not crowded), *brief.key_rows]
    room = layout.HEIGHT - 4 - len(foot)
    text = brief.body if len(brief.body) <= room else [row for row in brief.body if row]
    body = [*layout.exactly(room, [*[BLANK] * (len(text) < room - 1), *text]), *foot]
    return layout.frame(layout.heading(brief.title, brief.detail), body, layout.keys(*keys))


def for_drill(settings: DrillSettings, kit: Kit, leaning: str) -> Brief:
    typed = settings.answer == "typed"
    length = count_of(len(settings.replay) or settings.cards or 0, "card")
    if settings.seconds and not settings.replay:
        length = count_of(settings.seconds, "second")
    limit = f"You have {settings.deadline_ms / 1000:g} s a card"
    if settings.adaptive:
        limit = "The time for a card adapts, to keep you near 85% right"
    limit += ", and more for typing." if typed else "."
    body = [*in_brief(kit, settings.rules, typed=typed), BLANK, line(limit)]
    body.append(line("A quick right answer earns up to 110 points. A miss costs 120."))
    if settings.focus:
        kinds = " and ".join(KINDS[kind] for kind in settings.focus)
        body += [BLANK, *layout.wrapped(f"This drill leans on {kinds}. {leaning}")]
    body += [BLANK, *table.rules_in_play(RulesInPlay(settings.rules), kit, rows=4)]
    detail = f"{length} · {_decks(kit)}"
    return Brief("MINDJOB DRILL", detail, body, drill.key_rows(kit, typed)[:1])


def for_table(settings: TableSettings, kit: Kit) -> Brief:
    limit = f"You have {SKILLS[settings.skill].limit_ms / 1000:g} s to answer."
    body = [
        *in_brief(kit, settings.rules),
        BLANK,
        *layout.wrapped(f"{rules.TABLE} {limit}"),
        BLANK,
    ]
    body += table.rules_in_play(RulesInPlay(settings.rules), kit, rows=3)
    opponents = count_of(settings.players - 1, f"simulated {settings.skill} opponent")
    return Brief(
        "MINDJOB",
        f"{opponents} · {_decks(kit)}",
        body,
        table.key_rows(kit, RulesInPlay(settings.rules), settings.players),
    )


def _decks(kit: Kit) -> str:
    return "deck " + " + ".join(deck.name for deck in kit.decks)
