"""Remedies made to order, for tests of the plan that are not about the evidence behind them."""

from msgspec.structs import replace

from trainer.mindjob.ladder import MindjobPath
from trainer.mindjob.rules.judging.calls import SlapSettings
from trainer.progress.game_path import Part, Remedy

SLAP_DRILL = Part("Slap drill", "You miss many wrong calls.", 1, "slap", SlapSettings(), "")


def plant(monkeypatch, needs):
    """Give MINDJOB a remedy for each name in `needs`. The test may change `needs` afterward."""

    def remedies(path, minutes):
        return [Remedy(need, replace(SLAP_DRILL, name=name)) for name, need in needs.items()]

    monkeypatch.setattr(MindjobPath, "remedies", remedies)
    return needs
