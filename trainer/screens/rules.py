"""How to play each game, with example cards. Each chapter fits one page."""

from collections.abc import Iterable

from trainer.games.mind.settings import LEVELS, REWARDS
from trainer.games.mindjob.optional import RULES
from trainer.screens.answers import Kit
from trainer.screens.cards import small_cards, word_card
from trainer.screens.examples import examples
from trainer.ui import layout
from trainer.ui.text import BLANK, BOLD, GOLD, Lines, faint, line

Chapter = tuple[str, Lines]

MIND = (
    "You and your simulated teammates each hold cards from 1 to 100. Play them all onto one pile, "
    "lowest first, with no turns and no talking. All you have is time: the further your card is "
    "from the pile, the longer you wait."
)
TEMPO = (
    "A simulated partner plays a few cards, so that you can feel their pace. Then you see the "
    "pile and one card of your own. Play it when your partner would have. You are told at once how "
    "early or late you were."
)
TABLE = (
    "Flip and answer on your turn. On the others' turns, slap a wrong answer or a stall: you give "
    "2 cards away, and whoever erred takes the pile. The first empty hand wins."
)
MIND_EXTREME = (
    "You and your simulated teammates play all your cards in order onto two piles, with no turns "
    "and no talking. All you have is time: the further a card is from its pile, the longer "
    "you wait."
)
BLIND = "Cards go down face down. If any lie out of order when the level ends, it costs one life."
EXTREME = (
    "White 1 to 50 goes up on one pile while red 50 to 1 goes down on another. Space plays your "
    "lowest white, d your highest red. On some levels a pile lies face down."
)


def term(name: str, text: str) -> Lines:
    return layout.labeled(name, *layout.wrapped(text, width=layout.WIDTH - layout.LABEL))


def mind_example() -> Lines:
    hands = layout.beside(
        [faint("the pile"), *small_cards([23])],
        [faint("your hand"), *small_cards([26, 71], [26])],
        [
            BLANK,
            line("26 is near the pile: play it in a second or so."),
            line("71 is far: then sit out a long wait."),
        ],
        gap=3,
    )
    return [line("  ", row) for row in hands]


def mind_basics(*, blind: bool = False) -> Lines:
    mistake = term("Mistake", "A card that skips a lower one costs a life. Play goes on.")
    return [
        *([] if blind else mistake),
        *term("Star", "If every hand is raised, everyone sets aside their lowest card."),
        *term("Refocus", "Anyone may stop the game. All waiting then starts again."),
    ]


def mind() -> list[Chapter]:
    tables = "; ".join(f"{players} players, {levels} levels" for players, levels in LEVELS.items())

    def after(reward: str) -> str:
        return ", ".join(str(level) for level, prize in REWARDS.items() if prize == reward)

    more = [
        *term("Levels", f"Level 1 deals one card each, level 2 two, and so on. {tables}."),
        *term("Supplies", "The team starts with a life for each player, and one star."),
        *term(
            "Rewards",
            f"A star after levels {after('star')}, up to 3; a life after {after('life')}, up to 5.",
        ),
        *term("The end", "Clear the last level to win. Lose the last life and the game is over."),
        BLANK,
        *term("Blind", BLIND),
        *term("Extreme", EXTREME),
    ]
    first = [*layout.wrapped(MIND), BLANK, *mind_example(), BLANK, *mind_basics()]
    return [("How to play", first), ("A whole game", more)]


def tempo() -> list[Chapter]:
    steps = term("Pace", "A gap twice as wide takes about twice as long. Feel it; do not count.")
    steps += term("Score", "Your typical error, as a share of the right wait. Within 20% is a hit.")
    return [("How to play", [*layout.wrapped(TEMPO), BLANK, *mind_example(), BLANK, *steps])]


def mindjob(kit: Kit, rules: Iterable[str], *, table: bool) -> list[Chapter]:
    chapters = []
    cards = [first for first, _ in examples(kit)]
    for title, pair in (("The color rules", cards[:2]), ("Swear words", cards[2:])):
        blocks = [
            [
                line((each.rule, BOLD)),
                *word_card(each.card, kit.palette, 38, 9),
                layout.centered("say ", (each.spoken, BOLD), width=38),
            ]
            for each in pair
        ]
        chapters.append((title, [BLANK, *layout.beside(*blocks)]))
    if table:
        chapters.append(("At the table", _table()))
    chosen = [row for rule in RULES if rule in rules for row in _optional(rule, kit)]
    chapters += [("Optional rules", chosen[at : at + 16]) for at in range(0, len(chosen), 16)]
    return chapters


def in_print(kind: str, kit: Kit) -> Lines:
    """Every chapter about a game, one after another."""
    if kind in ("mind", "tempo"):
        title, chapters = layout.TITLES[kind].upper(), mind() if kind == "mind" else tempo()
    else:
        title, chapters = "MINDJOB", mindjob(kit, RULES, table=True)
    return [row for name, body in chapters for row in (*layout.heading(title, name), *body, BLANK)]


def _optional(rule: str, kit: Kit) -> Lines:
    title = line((kit.rule_title(rule), GOLD), faint(f"  --rule {rule}"))
    return [title, line(f"  {kit.rule_summary(rule)}")]


def _table() -> Lines:
    return [
        *term(
            "Your turn",
            "Flip your top card and answer it before the limit. A right answer stays on the pile.",
        ),
        *term(
            "Slapping",
            "On the others' turns, slap a wrong answer or a stall. The first slap gives 2 "
            "cards to any seat. Whoever erred takes the pile, and flips next.",
        ),
        *term(
            "Judge",
            "Slap a right answer, or too soon, and you cannot slap the next card; more "
            "cards, if most of your slaps are false. A "
            "mistake that nobody slaps stands.",
        ),
        *term("Winning", "The first empty hand wins. A last card has to outlast the slaps."),
        *term("No end?", "Sudden Death can be switched on from the pause menu."),
    ]
