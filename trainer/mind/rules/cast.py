"""How each robot of the cast plays The Mind: steadily, apart from one habit."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from trainer.chance import stream
from trainer.mind.rules.temperaments import Temperament
from trainer.seats import CAST, Names

USUAL_NOISE = 0.12
"""The noise of a robot whose habit is something other than its noise."""
LEAN = 0.2
"""At full strength, Bolt subtracts this from the log of the table's pace, and Dial adds it."""


@lru_cache
def cast_at(strength: float) -> dict[str, Temperament]:
    """Return each robot's temperament by name. `strength` scales the habits, and 1 is full.

    Cog's steadiness helps the player, so it is not scaled. Hex's refusal to adapt is not scaled
    either, but matters less because a team with mild habits starts nearer to the player's pace.
    """

    def robot(habit: str, manner: str, **traits: float) -> Temperament:
        return replace(Temperament(USUAL_NOISE, "", manner, habit=habit), **traits)

    return {
        "Bolt": robot("rushes", "rushes: always a little early", lean=-LEAN * strength),
        "Cog": robot("steady", "steady, but adapts to your pace", noise=0.06),
        "Dial": robot("dawdles", "dawdles: always a little late", lean=LEAN * strength),
        "Flux": robot(
            "erratic", "erratic: now early, now late", noise=USUAL_NOISE + 0.2 * strength
        ),
        "Gizmo": robot("jumps in", "jumps in after another's card", hurry=1 - 0.3 * strength),
        "Hex": robot("never adapts", "never adapts, so you must", attention=0),
        "Relay": robot(
            "copies you", "copies your pace at once, slips and all", copies=0.5 + 0.3 * strength
        ),
        "Watt": robot("drags", "drags long gaps", drag=0.3 * strength),
    }


def drawn_company(seats: int, company_seed: int, among: Sequence[str] = CAST) -> Names:
    """Return the names of `seats` different robots, drawn from `among`.

    Consecutive seeds deal from one shuffle of the cast until it runs out, so that a player keeps
    meeting new company.
    """
    shuffle, table = divmod(company_seed, len(among) // seats)
    shuffled = stream(shuffle, "company").sample(among, len(among))
    return tuple(shuffled[table * seats : (table + 1) * seats])
