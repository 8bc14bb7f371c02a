"""The game's words by synthetic voices: `make bench NAME=voice_synthetic ARGS="FOLDER MODEL..."`.

Each MODEL is the .onnx file of a piper voice, and gets a folder in FOLDER that the voice benchmark
can read. These are not people. Piper draws at random, so no two runs give the same takes.
"""

import sys
from pathlib import Path

import numpy as np

import trainer.voice  # noqa: F401  It turns off the telemetry of onnxruntime, which piper loads.
from tests.rigs import sounds

WORDS = (
    "red orange yellow green blue purple black darn heck shoot drat rats fudge meanie rooster kitty"
)
OTHERS = "wait no sorry oops what okay"
TALK = (
    "Did anybody remember to take the bread out of the oven before we sat down?",
    "The train was late again this morning, so I walked the rest of the way.",
    "We could go on Saturday if the weather holds, and be home in time for dinner.",
    "I think she left her keys on the shelf by the door, under the newspaper.",
)
TAKES = 7


def cut_to_the_word(sound: np.ndarray) -> np.ndarray:
    power = np.convolve(sound**2, np.ones(80) / 80, "same")
    heard = np.flatnonzero(power > power.max() / 10**3.2)
    return sound[heard[0] : heard[-1]]


def record(model: Path, folder: Path) -> None:
    from piper import PiperVoice, SynthesisConfig

    voice, rng = PiperVoice.load(model), np.random.default_rng(0)

    def save(text: str, path: Path) -> None:
        pace = SynthesisConfig(length_scale=rng.uniform(0.9, 1.1))
        said = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text, pace)])
        size = len(said) * sounds.RATE // voice.config.sample_rate
        resampled = np.fft.irfft(np.fft.rfft(said)[: size // 2 + 1], size)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(sounds.wav(cut_to_the_word(resampled) / 2))

    for take in range(TAKES):
        for word in WORDS.split():
            save(f"{word}.", folder / f"{word}_{take}.wav")
        for word in OTHERS.split():
            save(f"{word}.", folder / "others" / f"{word}_{take}.wav")
        save("um,", folder / "hesitations" / f"um_{take}.wav")
    for take, sentence in enumerate(TALK):
        save(sentence, folder / "talk" / f"talk_{take}.wav")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for model in map(Path, sys.argv[2:]):
        record(model, Path(sys.argv[1], model.stem))
