"""How to take the Stroop test, and what its figures mean."""

from trainer.mindjob.rules.stroop import PEOPLE_AT_FIRST_MS, PEOPLE_LATER_MS
from trainer.ui.layout import labeled, wrap
from trainer.ui.page import Chapter
from trainer.ui.text import BLANK

STROOP_IN_BRIEF = (
    "Name the color of the ink, and never mind what the word says. Some words agree with their "
    "ink, some disagree, and some are only X's."
)


NORMS = f"107 people had {PEOPLE_AT_FIRST_MS} ms at first, and {PEOPLE_LATER_MS} ms with practice."


def stroop_rules() -> list[Chapter]:
    body = [
        *wrap(STROOP_IN_BRIEF),
        BLANK,
        *labeled(
            "Effect",
            "How much longer you take when the word disagrees than when it agrees. Nobody can "
            "help reading, and this is what that costs. Below zero, you were faster, which one "
            "test can show by chance.",
        ),
        *labeled(
            "Range",
            "Answers vary so much that one test only narrows it down. Your tests are pooled, and "
            "four halve the range.",
        ),
        *labeled(
            "Others",
            f"{NORMS} They used keys (Hedge, Powell and Sumner 2018), so a spoken test is not "
            "set beside them.",
        ),
    ]
    return [("The Stroop test", body)]
