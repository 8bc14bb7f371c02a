"""Spoken games while the calls leak: `make bench NAME=sound_leak ARGS="SPEAKER [GAMES]"`.

The speaker is a folder made by `voice_synthetic`. Each deal is played twice at once through
PulseAudio: in silence, and with the calls reaching the microphone 10 dB under the player's voice.
The player flips as soon as the table allows it, which is often while a call is still sounding.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from tempfile import TemporaryDirectory

from benchmarks.report import Report
from benchmarks.voice import enrolled, speakers_in
from benchmarks.voice_live import Timed, asks_for_an_answer
from benchmarks.voice_rooms import Speaker
from tests.rigs import sounds
from tests.rigs.eyes import card_on
from tests.rigs.loudspeaker import Recording
from tests.rigs.microphone import VirtualMicrophone
from tests.rigs.window import saved
from trainer.voice.enrollment import TAKES

LEAK_DB = -10
CLIP_LEVEL = 0.12
"""The root mean square at which the clips are rendered."""
GAIN = sounds.LEVEL / CLIP_LEVEL * 10 ** (LEAK_DB / 20)
THINK_S = 0.35
GAME = ("mindjob", "--players", 2, "--skill", "casual", "--limit", 2500, "--answer", "voice")


def answer_each_card(
    window: Timed, microphone: VirtualMicrophone, speaker: Speaker
) -> list[tuple[float, float]]:
    """Return when each card was seen, and when the player began to answer it."""
    answered, cards_ms = window.fences, []
    while "RESULTS" not in window.text:
        window.idle(0.03)
        if asks_for_an_answer(window) and window.fences > answered and (card := card_on(window)):
            window.idle(THINK_S)
            answered, takes = window.fences, speaker.words[card.answer][TAKES:]
            cards_ms.append(window.replied_ms)
            microphone.say(takes[len(cards_ms) % len(takes)])
        elif "PAUSED" in window.text:
            window.press("escape")
        elif not asks_for_an_answer(window):
            window.press("enter")
    return list(zip(cards_ms, microphone.onsets_ms, strict=True))


def play(folder: str, seed: int, flag: str) -> Counter[str]:
    [speaker] = speakers_in(f"{folder}/talk", [folder])
    with (
        TemporaryDirectory() as home,
        VirtualMicrophone(with_a_speaker=True) as microphone,
        Recording(microphone, lambda block: microphone.leak(GAIN * block)) as recording,
    ):
        enrolled(speaker, home)
        with Timed(home, *GAME, "--seed", seed, flag, env=microphone.env, about=b"") as window:
            window.see("test your voice")
            window.press("enter")
            answers = answer_each_card(window, microphone, speaker)
        trials = saved(home)[0]["trials"]
    counts = Counter(trial["outcome"] for trial in trials)
    counts.update(spoken=len(answers), calls=len(recording.words_ms))
    # An answer that is timed before the player could have spoken can only be a leak.
    counts["leaks"] = sum(0 < (trial["rt_ms"] or 0) < 1000 * THINK_S - 100 for trial in trials)
    for card_ms, said_ms in answers:
        counts["overlaps"] += any(a < said_ms and card_ms < b for a, b in recording.sounds)
    return counts


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    seeds = range(int(sys.argv[2]) if len(sys.argv) == 3 else 3)
    totals: dict[str, Counter[str]] = {"--no-sound": Counter(), "--sound": Counter()}
    with Report() as report, ProcessPoolExecutor(2) as pool:
        for seed in seeds:
            games = {flag: pool.submit(play, sys.argv[1], seed, flag) for flag in totals}
            for flag, game in games.items():
                totals[flag].update(game.result())
                report.note(f"deal {seed}, {flag}: {dict(game.result())}")
        silent, leaking = (100 * each["correct"] / each["spoken"] for each in totals.values())
        heard = totals["--sound"]
        told = f"recognized: {silent:.1f}% in silence, {leaking:.1f}% with leaks (3 points less)"
        report.target(silent - leaking <= 3 and heard["calls"] > 0, told)
        report.target(not heard["leaks"], f"calls taken for an answer: {heard['leaks']} (0)")
        report.target(not heard["overlaps"], f"sounds over a card: {heard['overlaps']} (0)")
